import { randomInt } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { GameState } from "../engine/world.ts";
import type { GameRow } from "../store/games.ts";
import type { Store } from "../store/store.ts";
import type { Meta } from "../table/meta.ts";
import type { Game } from "../ui/game.ts";
import type { Values } from "./request.ts";

/** What all tables share. */
export interface App {
  store: Store;
  games: readonly Game[];
  log: Logger;
  /** The operator's privacy notice, for Help to link to. */
  privacyUrl?: string;
  now(): number;
  randomInt(below: number): number;
  /** Each person's latest refused forms, newest last. Kept in memory, so that a refusal stores nothing. */
  drafts: LRUCache<string, { id: string; values: Values }[]>;
  /** By live game. Nothing changes a state or a meta in place, so one that has been checked serves while its text is the same. */
  checkedGames: LRUCache<number, { row: GameRow; state: GameState; meta: Meta }>;
}

export function createApp(parts: Pick<App, "store" | "games" | "log"> & Partial<App>): App {
  return {
    now: () => Date.now(),
    randomInt: (below) => randomInt(below),
    drafts: new LRUCache({ max: 2000 }),
    checkedGames: new LRUCache({ max: 2000 }),
    ...parts,
  };
}
