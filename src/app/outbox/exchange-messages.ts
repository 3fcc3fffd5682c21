import type { OldBoard } from "../../store/boards.ts";
import type { ExchangeMessage } from "../../store/exchanges.ts";
import type { App } from "../app.ts";
import type { Post } from "./posts.ts";

type Key = Pick<ExchangeMessage, "gameId" | "step">;
type Redraw = Omit<OldBoard, "channelId">;

const keyOf = ({ gameId, step }: Key) => `${gameId} ${step}`;

/** Which message tells each exchange, and how much of it. It is recorded with the outbox, in the same batches. */
export class ExchangeMessages {
  readonly #app: App;
  readonly #unrecorded = new Map<string, ExchangeMessage>();
  readonly #toRepost = new Map<string, Key & { channelId: string }>();

  constructor(app: App) {
    this.#app = app;
  }

  get hasUnrecorded(): boolean {
    return this.#unrecorded.size + this.#toRepost.size > 0;
  }

  #latest(stored: ExchangeMessage): ExchangeMessage {
    return { ...(this.#unrecorded.get(keyOf(stored)) ?? stored), changedAt: stored.changedAt };
  }

  /** Undefined for a step that is home to no exchange. */
  of({ gameId, step }: Key): ExchangeMessage | undefined {
    const stored = this.#app.store.exchanges.message(gameId, step);
    return stored && this.#latest(stored);
  }

  /** Notes what a post has shown, and gives the earlier copies of it. */
  sent({ row: { gameId }, story }: Post, pageIds: (string | undefined)[]): Redraw[] {
    const before = story && this.of({ gameId, step: story.step });
    if (!story || !before) return [];
    const posted = pageIds.slice(0, story.pages).flatMap((id) => id ?? []);
    const messageIds = posted.length > 0 ? posted : before.messageIds;
    this.#unrecorded.set(keyOf(before), { ...before, messageIds, drawnAt: story.drawnAt });
    const copies = before.messageIds.filter((id) => !messageIds.includes(id));
    return copies.map((messageId) => ({ messageId, gameId, step: story.step, grown: 0 }));
  }

  /** Gives the messages to edit because their exchanges have gone on, apart from those that `willBeDrawn` anyway. */
  takeGrown(channelId: string, gameId: number, willBeDrawn: (message: ExchangeMessage) => boolean): Redraw[] {
    const behind = this.#app.store.exchanges.messagesBehind(gameId).map((stored) => this.#latest(stored));
    return behind.flatMap((message) => {
      if (message.drawnAt >= message.changedAt || willBeDrawn(message)) return [];
      this.#unrecorded.set(keyOf(message), { ...message, drawnAt: message.changedAt });
      const [messageId, ...otherPages] = message.messageIds;
      if (messageId && otherPages.length === 0) return { messageId, gameId, step: message.step, grown: 1 };
      this.repost(channelId, message);
      return [];
    });
  }

  /** Has an exchange posted anew, whole, since its message cannot hold it. */
  repost(channelId: string, { gameId, step }: Key): void {
    this.#toRepost.set(keyOf({ gameId, step }), { channelId, gameId, step });
  }

  /** Call it inside a transaction, and `recorded` once that has committed. */
  record(): void {
    const { store, now } = this.#app;
    for (const message of this.#unrecorded.values()) store.exchanges.noteDrawn(message);
    for (const { channelId, gameId, step } of this.#toRepost.values()) {
      const isQueued = store.unsent.posts(channelId).some((row) => row.gameId === gameId && row.step === step);
      // Its game may have been erased meanwhile.
      if (!isQueued && store.exchanges.message(gameId, step))
        store.unsent.addPost(channelId, { gameId, step, at: now(), kind: "post", pings: "", anonymous: 0 });
    }
  }

  recorded(): void {
    this.#unrecorded.clear();
    this.#toRepost.clear();
  }
}
