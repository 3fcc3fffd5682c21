import type { Logger } from "pino";
import type { World } from "../engine/world.ts";
import type { GameRow } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Game } from "../ui/game.ts";
import { allowForOutage } from "./deadlines.ts";
import { metaSchema } from "./meta.ts";
import { Recent } from "./recent.ts";
import type { Values } from "./request.ts";
import { isOver, type Table } from "./table.ts";

/** A stored game that cannot be read. Its row is left as it is, for someone to mend. */
export class DamagedGame extends Error {
  readonly row: GameRow;
  constructor(row: GameRow) {
    // The cause is left out: a parser's message quotes what it read, and that may be a secret.
    super(`Stored game ${row.id} cannot be read`);
    this.row = row;
  }
}

/** What `load` gives, or nothing if that game is damaged. */
export function readable(load: () => Table | undefined): Table | undefined {
  try {
    return load();
  } catch (error) {
    if (error instanceof DamagedGame) return undefined;
    throw error;
  }
}

export function formatOf(game: Game): number {
  return game.rules.stored.upgrades.length + 1;
}

export function readState(game: Game, stored: { format: number; state: string }): unknown {
  if (stored.format < 1 || stored.format > formatOf(game)) throw new RangeError(`Unknown format ${stored.format}`);
  const { state, upgrades } = game.rules.stored;
  const pending = upgrades.slice(stored.format - 1);
  return state.parse(pending.reduce<unknown>((old, upgrade) => upgrade.state(old), JSON.parse(stored.state)));
}

type CheckedState = Pick<Table, "state" | "stateJson">;

/** Null if the row is damaged. Rules never change a state, so one already checked serves while its text is the same. */
export function readGame(games: readonly Game[], row: GameRow, checked?: CheckedState) {
  const game = games.find((one) => one.key === row.kind);
  if (!game) return null;
  try {
    const meta = metaSchema.parse(JSON.parse(row.meta));
    const current = row.format === formatOf(game);
    const state = current && checked?.stateJson === row.state ? checked.state : readState(game, row);
    return { game, meta, state, stateJson: current ? row.state : JSON.stringify(state) };
  } catch {
    return null;
  }
}

export interface VenueParts {
  store: Store;
  games: readonly Game[];
  log: Logger;
  privacyUrl?: string;
  now(): number;
  randomInt(below: number): number;
}

/** What all tables share, and the way to load one. */
export class Venue {
  readonly store: Store;
  readonly games: readonly Game[];
  readonly log: Logger;
  readonly privacyUrl: string | undefined;
  readonly now: () => number;
  readonly randomInt: (below: number) => number;
  /** Channels that gained a step, and whether a DM was queued, since whoever sends them last looked. */
  readonly stirred = { channels: new Set<string>(), whispers: false };
  /** Each person's latest refused forms, newest last. Kept in memory, so that a refusal stores nothing. */
  readonly drafts = new Recent<string, { id: string; values: Values }[]>(2000);
  /** Tables as their last commit left them, so that posting it need not load them again. */
  readonly justCommitted = new Recent<number, Table>(200);
  readonly #checked = new Recent<number, CheckedState>(4000);

  constructor(parts: VenueParts) {
    this.store = parts.store;
    this.games = parts.games;
    this.log = parts.log;
    this.privacyUrl = parts.privacyUrl;
    this.now = parts.now;
    this.randomInt = parts.randomInt;
  }

  /** The channel's current game: the live one, or else the last to finish. */
  tableIn(channelId: string): Table | undefined {
    const row = this.store.games.latestIn(channelId);
    return row && this.#load(row);
  }

  /** For what must work even in a channel whose game is damaged. */
  readableTableIn(channelId: string): Table | undefined {
    return readable(() => this.tableIn(channelId));
  }

  isLatest(table: Table): boolean {
    return !isOver(table) || this.store.games.latestIn(table.channelId)?.id === table.id;
  }

  tableById(id: number): Table {
    const row = this.store.games.byId(id);
    if (!row) throw new RangeError(`There is no stored game ${id}`);
    return this.#load(row);
  }

  #load(row: GameRow): Table {
    const { id, guildId, channelId, number, dueAt } = row;
    const checked = this.#checked.get(id);
    const read = readGame(this.games, row, checked);
    if (!read) throw new DamagedGame(row);
    const { game, meta, state, stateJson } = read;
    if (state !== checked?.state) this.#checked.set(id, { state, stateJson });
    const seats = this.store.games.seats(id);
    const table = { id, guildId, channelId, number, dueAt, game, meta, state, stateJson, seats };
    for (const outage of this.store.outages.after(meta.outage)) allowForOutage(table, outage);
    return table;
  }

  /** Checks a new state before it is stored, so that a faulty rule costs one move and not the game. */
  adopt(table: Table, state: unknown): void {
    table.game.rules.stored.state.parse(state);
    table.state = state;
    table.stateJson = JSON.stringify(state);
    this.#checked.set(table.id, { state: table.state, stateJson: table.stateJson });
  }

  worldOf({ meta, guildId }: Pick<Table, "meta" | "guildId">): World {
    return {
      now: this.now(),
      pace: meta.pace,
      randomInt: this.randomInt,
      nextMoment: () => ++meta.moment,
      serverList: (key) => this.store.people.list(guildId, key),
    };
  }
}
