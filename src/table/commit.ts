import type { Move, Seal, Whisper } from "../engine/outcome.ts";
import type { Wait } from "../engine/rules.ts";
import type { Model, SeatId } from "../engine/world.ts";
import type { Weight } from "../ui/game.ts";
import { nextDeadline, syncClocks, syncReminders } from "./deadlines.ts";
import { includesEvent, type StepEvent, type TableEvent, weightOf } from "./events.ts";
import { UNDO_LIMIT } from "./meta.ts";
import { isOver, playersAt, type Table, userInSeat } from "./table.ts";
import { formatOf, type Venue } from "./venue.ts";

export interface Change {
  /** Null for the clock's own steps, and for those whose author must not be known. */
  by: { seat: SeatId; interactionId: string | null } | null;
  /** Told before the move's own events. */
  events?: TableEvent[];
  move?: Move<Model>;
  /** For an undo, which brings back a state without being a move that could itself be undone. */
  restores?: unknown;
  /** Starts every clock again, and calls everyone who is awaited. */
  afresh?: boolean;
  /** Pinged besides whoever the game newly awaits. */
  calls?: SeatId[];
  /** The clock made this move, so the table may turn out to be deserted. */
  timedOut?: boolean;
  /** Posts the whole table. */
  showsTable?: boolean;
  /** Its post must not go as anyone's reply. */
  anonymous?: boolean;
}

export interface Step {
  number: number;
  weight: Weight;
  events: StepEvent[];
  /** The actor's whispers that travel with the reply. */
  replies: Whisper<unknown>[];
}

/** Whoever one list of waits names for something that the other did not. */
function newlyIn(now: Wait[], before: Wait[]): SeatId[] {
  const seats = new Set<SeatId>();
  for (const wait of now) {
    const known = before.filter(({ key }) => key === wait.key);
    for (const seat of wait.seats) if (!known.some((old) => old.seats.includes(seat))) seats.add(seat);
  }
  return [...seats];
}

export function sealUndo({ store }: Venue, table: Table, seal: Seal): void {
  store.steps.dropSnapshots(table.id);
  Object.assign(table.meta.undo, { depth: 0, floor: seal });
}

function keepForUndo({ store }: Venue, table: Table): void {
  const { undo, step } = table.meta;
  if (undo.depth === UNDO_LIMIT) undo.floor = "limit";
  else undo.depth += 1;
  undo.slot = (undo.slot + 1) % UNDO_LIMIT;
  store.steps.saveSnapshot(table.id, undo.slot, { step, format: formatOf(table.game), state: table.stateJson });
}

/** After a move, sees to it that the table still has a host, and that nothing waits on someone who has gone. */
function followSeats(table: Table): TableEvent[] {
  const { meta, game, state } = table;
  const players = playersAt(table);
  const held = [...players, ...game.rules.vacancies(state)];
  meta.offers = meta.offers.filter((offer) => held.includes(offer.from));
  if (meta.claim && !players.includes(meta.claim.seat)) meta.claim = null;
  if (players.includes(meta.host)) return [];
  meta.host = meta.claim?.seat ?? game.rules.director(state) ?? players[0] ?? meta.host;
  meta.claim = null;
  return [{ type: "host-changed", seat: meta.host }];
}

/** An invitation is its host's word, so it lapses with them, unless it is to their own seat. */
function lapseOffers({ meta }: Table): TableEvent[] {
  const lapsed = meta.offers.filter(({ by, from }) => by !== meta.host && by !== from);
  meta.offers = meta.offers.filter((offer) => !lapsed.includes(offer));
  return lapsed.map(({ to }) => ({ type: "offer-withdrawn", to }));
}

function saveSeats({ store }: Venue, table: Table, signed: boolean): void {
  const players = playersAt(table);
  for (const seat of table.seats) {
    if (!seat.played && players.includes(seat.seat)) Object.assign(seat, { played: 1, unsaved: true });
    if (signed && seat.unsaved) store.games.saveSeat(table.id, seat);
  }
}

/** Those to call when everything starts afresh: whoever the prompt puts first. */
function foremost(waits: Wait[]): Wait[] {
  const pressing = waits.filter(({ background, seats }) => !background && seats.length > 0);
  return pressing.length > 0 ? pressing : waits;
}

function applyMove(venue: Venue, table: Table, move: Move<Model>, timedOut: boolean): StepEvent[] {
  const { meta, game, state: before } = table;
  const wasOver = meta.step > 1 && isOver(table);
  if (move.seal) sealUndo(venue, table, move.seal);
  else if (meta.step > 1 && !wasOver) keepForUndo(venue, table);
  venue.adopt(table, move.state);
  meta.undo.lastChange = meta.step;
  const events: StepEvent[] = move.events.map((event) => ({ game: game.rules.stored.event.parse(event) }));

  if (isOver(table)) {
    sealUndo(venue, table, "ending");
    venue.store.games.finish(table.id);
    Object.assign(meta, { pause: null, claim: null, offers: [] });
    return events;
  }
  if (playersAt(table).length === 0) {
    const ending = game.rules.end(table.state, venue.worldOf(table));
    return [...events, { table: { type: "ended", seat: null } }, ...applyMove(venue, table, ending, false)];
  }
  events.push(...followSeats(table).map((event) => ({ table: event })));
  // A new round or a change of seat, which are sealed, can also leave nobody answering.
  if (
    (timedOut || move.seal) &&
    !meta.pause &&
    game.rules.isDeserted(table.state) &&
    (timedOut || !game.rules.isDeserted(before))
  ) {
    meta.pause = { why: "deserted", moment: ++meta.moment };
    events.push({ table: { type: "deserted" } });
  }
  return events;
}

/** One DM for each seat, however many things it is told. */
function queueDms(venue: Venue, table: Table, whispers: Whisper<unknown>[]): void {
  for (const seat of new Set(whispers.map((whisper) => whisper.seat))) {
    const userId = userInSeat(table, seat);
    if (!userId || !venue.store.people.preferences(userId).dms) continue;
    const own = whispers.filter((whisper) => whisper.seat === seat);
    venue.store.unsent.addWhisper({
      gameId: table.id,
      seat,
      at: venue.now(),
      expected: own.some((whisper) => whisper.via === "dm") ? 1 : 0,
      format: formatOf(table.game),
      secrets: JSON.stringify(own.map((whisper) => whisper.secret)),
    });
    venue.stirred.whispers = true;
  }
}

export function saveTable({ store, justCommitted }: Venue, table: Table): void {
  const dueAt = nextDeadline(table.meta);
  const row = [table.id, formatOf(table.game), JSON.stringify(table.meta), table.stateJson] as const;
  if (dueAt === table.dueAt) store.games.save(...row);
  else store.games.saveWithDue(...row, dueAt);
  table.dueAt = dueAt;
  justCommitted.delete(table.id);
}

/**
 * The one way that a game changes: writes a step and all that follows from it. One with no events only draws the
 * table again, and leaves no record. Call it inside a transaction.
 */
export function commit(venue: Venue, table: Table, change: Change): Step {
  const { store } = venue;
  const { meta } = table;
  const now = venue.now();
  const actor = change.by?.seat ?? null;
  const waitedBefore = change.afresh ? [] : table.game.rules.awaited(table.state);

  const emptyBefore = change.move ? table.game.rules.vacancies(table.state).length : 0;

  meta.step += 1;
  if (change.by) meta.activeAt = now;
  const events: StepEvent[] = (change.events ?? []).map((event) => ({ table: event }));
  if (change.move) events.push(...applyMove(venue, table, change.move, change.timedOut ?? false));
  if (change.restores !== undefined) venue.adopt(table, change.restores);
  if (includesEvent(events, "host-changed")) events.push(...lapseOffers(table).map((event) => ({ table: event })));

  const waits = meta.pause ? [] : table.game.rules.awaited(table.state);
  const newlyAwaited = newlyIn(change.afresh ? foremost(waits) : waits, waitedBefore);
  if (change.afresh) meta.clocks = [];
  syncClocks(table, now);
  syncReminders(table, newlyAwaited, now);

  // Only the host can fill a seat that has just fallen empty.
  const emptied = change.move && table.game.rules.vacancies(table.state).length > emptyBefore ? [meta.host] : [];
  const called = [...new Set([...newlyAwaited, ...emptied, ...(change.calls ?? [])])].filter((seat) => seat !== actor);
  const told = change.showsTable ? "table" : weightOf(table.game, events);
  // An edit notifies nobody, so whoever becomes awaited needs a new message.
  const weight = told === "edit" && called.length > 0 ? "post" : told;

  if (events.length > 0 && (told !== "edit" || includesEvent(events, "line-saved"))) meta.storyLines += 1;
  saveSeats(venue, table, change.by !== null);
  saveTable(venue, table);
  if (events.length > 0) {
    store.steps.add(table.id, change.by?.interactionId ?? null, {
      number: meta.step,
      seat: actor,
      at: now,
      format: formatOf(table.game),
      events: JSON.stringify(events),
    });
  }
  // An edit redraws the channel's prompt, which is its latest game's.
  if (weight !== "edit" || venue.isLatest(table)) {
    const pings = meta.pace === "voice" ? "" : called.join(" ");
    const anonymous = change.anonymous ? 1 : 0;
    store.unsent.addPost(table.channelId, { gameId: table.id, step: meta.step, at: now, weight, pings, anonymous });
    venue.stirred.channels.add(table.channelId);
  }
  table.lastStep = { number: meta.step, events };
  venue.justCommitted.set(table.id, table);

  const whispers = change.move?.whispers ?? [];
  const replies = whispers.filter(({ seat, via }) => seat === actor && via !== "dm");
  queueDms(
    venue,
    table,
    whispers.filter((whisper) => !replies.includes(whisper) && whisper.via !== "aside"),
  );
  return { number: meta.step, weight, events, replies };
}
