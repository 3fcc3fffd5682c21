import { LRUCache } from "lru-cache";
import type { RowWatcher } from "../../store/row-watcher.ts";
import type { StoredTable } from "./load.ts";

const MOST_KEPT = 2500;
/** In characters of JSON. It is room for that many built-in adventures, or a few hundred of the largest. */
const MOST_ADVENTURE_TEXT = 50_000_000;

/** Live games as they are stored, so that a move, its post and its tidying need not each read and check one. */
export class LiveTables {
  readonly #rowWatcher: RowWatcher;
  readonly #byId = new LRUCache<number, StoredTable>({
    max: MOST_KEPT,
    maxSize: MOST_ADVENTURE_TEXT,
    sizeCalculation: ({ adventureSize = 1 }) => adventureSize,
    dispose: ({ row }) => this.#byChannel.delete(row.channelId),
  });
  readonly #byChannel = new Map<string, number>();

  constructor(rowWatcher: RowWatcher) {
    this.#rowWatcher = rowWatcher;
    rowWatcher.listen((gameId) => (gameId === null ? this.#byId.clear() : this.#byId.delete(gameId)));
  }

  byId(gameId: number): StoredTable | undefined {
    this.#rowWatcher.checkOtherWriters();
    return this.#byId.get(gameId);
  }

  /** A live game is always its channel's latest. */
  inChannel(channelId: string): StoredTable | undefined {
    return this.byId(this.#byChannel.get(channelId) ?? 0);
  }

  keep(table: StoredTable): void {
    if (!table.row.live) return;
    this.#byId.set(table.row.id, table);
    this.#byChannel.set(table.row.channelId, table.row.id);
  }
}
