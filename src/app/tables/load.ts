import { z } from "zod";
import type { Adventure } from "../../engine/adventure.ts";
import { isOver, type Upgrade } from "../../engine/rules.ts";
import type { GameState, SeatId } from "../../engine/world.ts";
import type { GameRow } from "../../store/games.ts";
import { allowForOutage } from "../../table/clocks.ts";
import { type StepEvent, tableEventSchema } from "../../table/events.ts";
import { readMeta } from "../../table/meta.ts";
import type { Seat, Table } from "../../table/table.ts";
import type { Stamp } from "../../ui/control-id.ts";
import type { Game } from "../../ui/game.ts";
import type { App } from "../app.ts";
import { readStoredAdventure } from "./stored-adventure.ts";

/** A table with the row and seats that it was read from, which a commit compares it with. */
export interface StoredTable extends Table {
  game: Game;
  row: GameRow;
  storedSeats: readonly Seat[];
  /** As it was when the game was started, and how long its JSON is. */
  adventure?: Adventure;
  adventureSize?: number;
  /** For a finished game, the channel that its story can still be posted to. */
  showcaseId?: string | null;
}

/** A stored game that cannot be read. Its row is left as it is, for someone to mend. */
export class DamagedGame extends Error {
  readonly row: GameRow;
  constructor(row: GameRow, cause: unknown) {
    super(`Stored game ${row.id} cannot be read`, { cause });
    this.row = row;
  }
}

export function formatOf({ rules }: Game): number {
  return (rules.stored.upgrades?.length ?? 0) + 1;
}

/** Brings a state, an event or a secret from the format that it was stored in to the current one, and checks it. */
export function readStored(game: Game, what: keyof Upgrade, format: number, stored: unknown): unknown {
  if (format < 1 || format > formatOf(game)) throw new RangeError(`Unknown format ${format}`);
  const { upgrades = [], [what]: schema } = game.rules.stored;
  return schema.parse(upgrades.slice(format - 1).reduce((old, upgrade) => upgrade[what](old), stored));
}

export function readState(game: Game, { format, state }: { format: number; state: string }): GameState {
  return readStored(game, "state", format, JSON.parse(state)) as GameState;
}

const eventsSchema = z.array(z.object({ table: tableEventSchema, exchange: z.int(), game: z.unknown() }).partial());

export function readEvents(game: Game, { format, events }: { format: number; events: string }): StepEvent[] {
  return eventsSchema
    .parse(JSON.parse(events))
    .map(({ table, exchange, ...one }) =>
      table ? { table } : { game: readStored(game, "event", format, one.game), exchange },
    );
}

/** Or else the damage, which may be in the row, or a bug in an upgrade. Only its cause tells which. */
export function readGame(games: readonly Game[], row: GameRow, adventureJson?: string) {
  try {
    const game = games.find((one) => one.key === row.kind);
    if (!game) throw new RangeError("It is of a kind that this release does not have");
    const adventure = adventureJson === undefined ? undefined : readStoredAdventure(adventureJson);
    const [state, meta] = [readState(game, row), readMeta(JSON.parse(row.meta))];
    return { game, rules: game.rules, state, meta, adventure, adventureSize: adventureJson?.length };
  } catch (cause) {
    return new DamagedGame(row, cause);
  }
}

function readTable({ store, games, log, damagedGames }: App, row: GameRow): StoredTable {
  const read = readGame(games, row, store.adventures.of(row.id));
  if (read instanceof DamagedGame) {
    if (!damagedGames.has(row.id))
      log.warn({ channel: row.channelId, game: row.id, err: read }, "a stored game cannot be read");
    damagedGames.add(row.id);
    throw read;
  }
  damagedGames.delete(row.id);
  const seats = store.games.seats(row.id);
  const showcaseId = row.live || row.unplayed || row.shared ? null : store.servers.settings(row.guildId).showcaseId;
  const table = { ...read, showcaseId, row, seats, storedSeats: seats };
  for (const outage of store.outages.after(table.meta.outage)) table.meta = allowForOutage(table, outage);
  return table;
}

/** For a row from a list. What it reads is not kept, since the row may have changed after it was listed. */
export function loadTable(app: App, row: GameRow): StoredTable {
  return (row.live && app.liveTables.byId(row.id)) || readTable(app, row);
}

function loadAndKeep(app: App, row: GameRow | undefined): StoredTable | undefined {
  const table = row && readTable(app, row);
  if (table) app.liveTables.keep(table);
  return table;
}

/** The channel's latest game: the live one, or else the last to finish. */
export function tableIn(app: App, channelId: string): StoredTable | undefined {
  return app.liveTables.inChannel(channelId) ?? loadAndKeep(app, app.store.games.latestIn(channelId));
}

export function tableById(app: App, id: number): StoredTable {
  const table = app.liveTables.byId(id) ?? loadAndKeep(app, app.store.games.byId(id));
  if (!table) throw new RangeError(`There is no stored game ${id}`);
  return table;
}

/** What `load` gives, or nothing if that game is damaged. */
export function unlessDamaged(load: () => StoredTable | undefined): StoredTable | undefined {
  try {
    return load();
  } catch (error) {
    if (error instanceof DamagedGame) return undefined;
    throw error;
  }
}

export function isLatest({ store }: App, { state, row }: StoredTable): boolean {
  return !isOver(state) || store.games.latestIn(row.channelId)?.id === row.id;
}

export function stampOf({ row, meta }: StoredTable): Stamp {
  return { game: row.buttonNumber, undos: meta.undos, step: meta.step };
}

export function seatViewAt({ rules, state, adventure }: StoredTable, seat: SeatId): unknown {
  return rules.seatView(state, seat, adventure);
}
