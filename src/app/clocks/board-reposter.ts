import { isOver } from "../../engine/rules.ts";
import type { App } from "../app.ts";
import { runAsBot } from "../tables/commit.ts";
import { tableIn, unlessDamaged } from "../tables/load.ts";

const LINES_THAT_BURY = 12;
const QUIET_MS = 5000;
// Past this the chat is no longer about the game, and buttons that followed it around would be nagging.
const ABANDONED_MS = 30 * 60_000;

/** Counts the chat under each live game's board, and posts the board again once it is out of sight. */
export class BoardReposter {
  readonly #app: App;
  readonly #counts = new Map<string, number>();
  readonly #lastLineAt = new Map<string, number>();

  constructor(app: App) {
    this.#app = app;
  }

  chatLine(channelId: string): void {
    if (!this.#app.store.games.isLiveIn(channelId)) return;
    const count = (this.#counts.get(channelId) ?? 0) + 1;
    this.#counts.set(channelId, count);
    if (count >= LINES_THAT_BURY) this.#lastLineAt.set(channelId, performance.now());
  }

  boardPosted(channelId: string): void {
    this.#counts.delete(channelId);
    this.#lastLineAt.delete(channelId);
  }

  tick(): void {
    const app = this.#app;
    for (const [channelId, at] of this.#lastLineAt) {
      if (performance.now() - at < QUIET_MS) continue;
      this.boardPosted(channelId);
      app.store.atomically(() => {
        const table = unlessDamaged(() => tableIn(app, channelId));
        if (!table || isOver(table.state) || table.meta.adjourned || table.meta.pace !== "live") return;
        if (app.now() - table.meta.activeAt > ABANDONED_MS || app.store.unsent.posts(channelId).length > 0) return;
        runAsBot(app, table, { type: "show", as: "board" });
      });
    }
  }
}
