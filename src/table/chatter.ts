import { commit } from "./commit.ts";
import { isOver } from "./table.ts";
import type { Venue } from "./venue.ts";

const OUT_OF_SIGHT = 12;
const LULL_MS = 5000;
// Past this the chat is no longer about the game, and buttons that followed it around would be nagging.
const ABANDONED_MS = 30 * 60_000;

/** Counts the chat under each live game's buttons, and brings them back down when it has buried them. */
export class Chatter {
  readonly #venue: Venue;
  readonly #counts = new Map<string, number>();
  readonly #buriedAt = new Map<string, number>();

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  heard(channelId: string): void {
    if (!this.#venue.store.games.isLiveIn(channelId)) return;
    const count = (this.#counts.get(channelId) ?? 0) + 1;
    this.#counts.set(channelId, count);
    if (count >= OUT_OF_SIGHT) this.#buriedAt.set(channelId, performance.now());
  }

  controlsPosted(channelId: string): void {
    this.#counts.delete(channelId);
    this.#buriedAt.delete(channelId);
  }

  tick(): void {
    const venue = this.#venue;
    for (const [channelId, lastHeard] of this.#buriedAt) {
      if (performance.now() - lastHeard < LULL_MS) continue;
      this.controlsPosted(channelId);
      venue.store.atomically(() => {
        const table = venue.readableTableIn(channelId);
        if (!table || isOver(table) || table.meta.pace !== "live") return;
        if (venue.now() - table.meta.activeAt > ABANDONED_MS || venue.store.unsent.posts(channelId).length > 0) return;
        commit(venue, table, { by: null, events: [{ type: "controls-moved" }] });
      });
    }
  }
}
