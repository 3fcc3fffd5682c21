import { isRefusal, type SecretFor } from "../../engine/outcome.ts";
import { inLobby, isOver } from "../../engine/rules.ts";
import type { OutboxRow } from "../../store/unsent.ts";
import type { TableWorld } from "../../table/change.ts";
import { nextDeadline } from "../../table/clocks.ts";
import type { Command } from "../../table/commands.ts";
import { type Decision, decide, THE_BOT } from "../../table/decide.ts";
import { includesEvent } from "../../table/events.ts";
import { metaSchema } from "../../table/meta.ts";
import { isComputer, type Seat, userInSeat } from "../../table/table.ts";
import type { App } from "../app.ts";
import { spellings } from "../languages.ts";
import { ownEvents, saveExchanges } from "./exchanges.ts";
import { formatOf, isLatest, readState, type StoredTable } from "./load.ts";
import { postKindOf } from "./post-kinds.ts";
import { saveCharacters } from "./saved-characters.ts";

export function worldOf({ store, now, randomInt }: App, table: StoredTable): TableWorld {
  const { id, guildId } = table.row;
  return {
    gameId: id,
    adventure: table.adventure,
    now: now(),
    randomInt,
    serverList: (key) => store.people.list(guildId, key),
    spellings: (message) => spellings(message, table.meta.language),
    snapshot(slot) {
      const stored = store.steps.snapshot(id, slot);
      if (!stored) throw new RangeError(`Game ${id} lacks the snapshot in slot ${slot}`);
      const { step } = stored;
      return { state: readState(table.game, stored), step, mover: store.steps.get(id, step)?.seat ?? null };
    },
    maySaveCharacter(seat, key) {
      const userId = userInSeat(table, seat);
      return userId !== null && store.characters.hasRoom(userId, key);
    },
    wantsReminders(seat) {
      const userId = userInSeat(table, seat);
      return userId !== null && store.people.preferences(userId).reminders;
    },
  };
}

export interface Committed {
  table: StoredTable;
  /** How the channel hears of it, and its place in the outbox. Null if it hears nothing. */
  post:
    | (Pick<OutboxRow, "id" | "kind"> & {
        /** It adds to the story, in a new message or an old one. */ isTold: boolean;
      })
    | null;
}

function saveUndo({ store }: App, { row }: StoredTable, { undo, table }: Decision): void {
  if (undo === "clear") store.steps.dropSnapshots(row.id);
  else if (undo && "undone" in undo) {
    store.steps.markUndone(row.id, undo.undone);
    store.pictures.noteUndone(row.id, undo.undone);
  } else if (undo)
    store.steps.saveSnapshot(row.id, undo.keepIn, { step: table.meta.step, format: row.format, state: row.state });
}

function saveGame(app: App, before: StoredTable, { table, by }: Decision, newLines: number): StoredTable {
  const { store } = app;
  const { game, adventure, adventureSize } = before;
  // Checked before it is stored, so that a faulty rule costs one move and not the game.
  game.rules.stored.state.parse(table.state);
  metaSchema.parse(table.meta);
  const row = {
    ...before.row,
    format: formatOf(game),
    meta: JSON.stringify(table.meta),
    state: JSON.stringify(table.state),
    dueAt: nextDeadline(table.meta),
    storyLines: before.row.storyLines + newLines,
  };
  store.games.save(row);
  // An onlooker, or whoever played the X-card, must leave no trace.
  for (const seat of by === null ? [] : table.seats)
    if (!before.storedSeats.includes(seat)) store.games.saveSeat(row.id, seat);
  // Field by field, since a decision's table may still carry the old row.
  const { rules, state, meta } = table;
  const withSeats = (seats: readonly Seat[]) => ({
    game,
    rules,
    row,
    state,
    meta,
    seats,
    storedSeats: seats,
    adventure,
    adventureSize,
  });
  if (isOver(state))
    store.games.finish(row.id, { unplayed: inLobby(before.state), prepared: rules.hasPreparations(state) });
  else app.liveTables.keep(withSeats(store.games.seats(row.id)));
  return withSeats(table.seats);
}

/** One DM for each seat, however many things it is told. */
function queueDms({ store, now }: App, table: StoredTable, secrets: SecretFor<unknown>[]): void {
  for (const seat of new Set(secrets.map((one) => one.seat))) {
    const userId = userInSeat(table, seat);
    if (!userId || isComputer(table, seat) || !store.people.preferences(userId).dms) continue;
    const own = secrets.filter((one) => one.seat === seat);
    store.unsent.addDm({
      gameId: table.row.id,
      seat,
      at: now(),
      expected: own.some(({ via }) => via === "dm") ? 1 : 0,
      format: table.row.format,
      secrets: JSON.stringify(own.map(({ secret }) => secret)),
    });
  }
}

/** Stores a decision, with the post and the DMs that it owes. Call it inside a transaction. */
export function commit(app: App, before: StoredTable, decision: Decision, interactionId: string | null): Committed {
  const { store } = app;
  const { by, events, secrets, calls } = decision;
  const at = app.now();
  const isTold = postKindOf(before.game, events) !== "edit";
  const isStory = isTold || includesEvent(events, "line-saved");
  const table = saveGame(app, before, decision, isStory ? 1 : 0);
  const { row, meta } = table;
  const eventsJson = JSON.stringify(events);
  for (const json of [row.state, eventsJson]) store.people.noteWritings(row.id, json);
  saveUndo(app, before, decision);
  saveCharacters(app, before.row.state ? before : null, table, decision.savedCharacters ?? []);

  store.pictures.noteUses(row.id, row.state, null);
  if (isStory) store.pictures.noteUses(row.id, eventsJson, meta.step);
  store.pictures.dropUnshown(row.id);
  if (events.length > 0) {
    for (const one of events) if ("game" in one) table.rules.stored.event.parse(one.game);
    const step = { number: meta.step, seat: by, at, format: row.format, events: eventsJson };
    store.steps.add(row.id, by === null ? null : interactionId, step);
    saveExchanges(app, table, decision);
  }
  queueDms(
    app,
    table,
    secrets.filter(({ seat, via }) => via === "dm" || (seat !== by && via !== "command-only")),
  );

  const own = events.length > 0 ? postKindOf(table.game, ownEvents(app, table, meta.step, events)) : decision.show;
  // An edit notifies nobody, so whoever becomes awaited needs a new message. And it redraws the latest game's board.
  const cannotEdit = own === "edit" && (calls.length > 0 || !isLatest(app, table));
  if (!own || (cannotEdit && calls.length === 0 && !isTold)) return { table, post: null };
  const kind = cannotEdit ? "post" : own;
  const pings = meta.pace === "voice" ? "" : calls.join(" ");
  const anonymous = decision.anonymous ? 1 : 0;
  const id = store.unsent.addPost(row.channelId, { gameId: row.id, step: meta.step, at, kind, pings, anonymous });
  return { table, post: { id, kind, isTold } };
}

/** Decides and stores one of the bot's own commands, which are never refused. Call it inside a transaction. */
export function runAsBot(app: App, table: StoredTable, command: Command): Committed {
  const decision = decide(table, THE_BOT, command, worldOf(app, table));
  if (isRefusal(decision)) throw new Error(`${table.game.key} refused the bot's own ${command.type}`);
  return commit(app, table, decision, null);
}
