import { randomInt } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Store } from "../store/store.ts";
import type { Game } from "../ui/game.ts";
import type { Values } from "./request.ts";
import { LiveTables } from "./tables/live-tables.ts";

/** What all tables share. */
export interface App {
  store: Store;
  games: readonly Game[];
  log: Logger;
  /** The operator's privacy notice, for Help to link to. */
  privacyUrl?: string;
  /** Where players report a problem to the operator. */
  supportUrl?: string;
  now(): number;
  randomInt(below: number): number;
  /** Each person's latest refused forms, newest last. Kept in memory, so that a refusal stores nothing. */
  drafts: LRUCache<string, { id: string; values: Values }[]>;
  /** Who has a form or a command open, by user id. */
  writers: LRUCache<string, { channelId: string; since: number }>;
  liveTables: LiveTables;
  /** The games whose damage has been logged. */
  damagedGames: Set<number>;
}

export function createApp(parts: Pick<App, "store" | "games" | "log"> & Partial<App>): App {
  return {
    now: () => Date.now(),
    randomInt: (below) => randomInt(below),
    drafts: new LRUCache({ max: 2000 }),
    writers: new LRUCache({ max: 2000 }),
    liveTables: new LiveTables(parts.store.rowWatcher),
    damagedGames: new Set(),
    ...parts,
  };
}
