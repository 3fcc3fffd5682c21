import { RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { App } from "../app/app.ts";
import { type Dm, drawDm, settleDm } from "../app/dms.ts";
import { imagesIn } from "../app/images.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { BackOff } from "./back-off.ts";
import type { BotApi } from "./bot-api.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { privateMessages } from "./render.ts";

// A backlog of DMs waits here, where it neither times out nor crowds out the channels' posts.
const AT_ONCE = 16;
// The library opens DMs one at a time, so a live table's would wait behind each of these.
const UNHURRIED_AT_ONCE = 2;

/** One person's DMs that have yet to go, oldest first. */
interface Queue {
  ids: number[];
  queuedAt: number;
  /** All of them are from games by post. */
  unhurried: boolean;
  backOff: BackOff;
  sending: Promise<void> | null;
}

/** Discord will not deliver this DM. A refusal of the bot's token or of its pace says nothing about the person. */
function isUndeliverable(error: unknown): boolean {
  return wasRefused(error) && error.status !== 401 && !hasCode(error, RESTJSONErrorCodes.OpeningDirectMessagesTooFast);
}

/** Sends stored DMs, in order for each person. One stays stored until it arrives or is refused. */
export class DmQueues {
  readonly #app: App;
  readonly #api: BotApi;
  readonly #onSettled: () => void;
  readonly #dmChannels = new LRUCache<string, string>({ max: 20_000 });
  readonly #queues = new Map<string, Queue>();
  readonly #inTurn = pLimit(AT_ONCE);
  #unhurriedUnderWay = 0;
  #lastTaken = 0;
  #stopped = false;

  constructor(app: App, api: BotApi, onSettled: () => void) {
    this.#onSettled = onSettled;
    this.#app = app;
    this.#api = api;
  }

  /** Takes up the DMs that were stored since the last call. */
  sendNew(): void {
    for (const { id, userId, byPost } of this.#app.store.unsent.dmsAfter(this.#lastTaken)) {
      this.#lastTaken = id;
      const reader = userId ?? "";
      const queue = this.#queues.get(reader) ?? {
        ids: [],
        queuedAt: performance.now(),
        unhurried: true,
        backOff: new BackOff(),
        sending: null,
      };
      queue.ids.push(id);
      queue.unhurried &&= byPost === 1;
      // Posting it and, the first time, opening the DM.
      queue.backOff.notBefore = queue.unhurried ? this.#api.bookUnhurried(this.#dmChannels.has(reader) ? 1 : 2) : 0;
      this.#queues.set(reader, queue);
      this.#sendIfDue(reader, queue);
    }
  }

  tick(): void {
    for (const [userId, queue] of this.#queues) this.#sendIfDue(userId, queue);
  }

  #sendIfDue(userId: string, queue: Queue): void {
    const { unhurried } = queue;
    if (queue.sending || this.#stopped || (unhurried && this.#unhurriedUnderWay >= UNHURRIED_AT_ONCE)) return;
    if (queue.backOff.notBefore > performance.now()) return;
    if (unhurried) this.#unhurriedUnderWay += 1;
    queue.sending = this.#inTurn(async () => {
      await this.#drain(userId, queue);
      if (!unhurried) return;
      this.#unhurriedUnderWay -= 1;
      this.tick();
    });
  }

  async #drain(userId: string, queue: Queue): Promise<void> {
    try {
      for (let id = queue.ids[0]; id !== undefined && !this.#stopped; id = queue.ids[0]) {
        settleDm(this.#app, id, await this.#isRefused(userId, id));
        queue.ids.shift();
        this.#onSettled();
      }
      this.#queues.delete(userId);
    } catch (err) {
      // Neither the game nor the person is named: who was being told something can itself be a secret.
      this.#app.log.warn({ err }, "a DM was put off");
      queue.backOff.failed(err, performance.now() - queue.queuedAt);
      queue.sending = null;
    }
  }

  /** Sends one DM. A failure that may pass is thrown. */
  async #isRefused(userId: string, id: number): Promise<boolean> {
    const dm = drawDm(this.#app, id);
    try {
      if (dm) await this.#send(userId, dm);
      return false;
    } catch (err) {
      if (!isUndeliverable(err)) throw err;
      this.#app.log.debug({ err }, "a DM was refused");
      this.#dmChannels.delete(userId);
      return true;
    }
  }

  async #send(userId: string, { screen, nonce }: Dm): Promise<void> {
    const channelId = this.#dmChannels.get(userId) ?? (await this.#api.openDm(userId));
    this.#dmChannels.set(userId, channelId);
    for (const [index, message] of privateMessages(
      { screen, stamp: NO_GAME },
      "dm",
      imagesIn(this.#app.store),
    ).entries()) {
      await this.#api.post(channelId, message, `${nonce}-${index}`);
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#queues.values()].map(({ sending }) => sending));
  }
}
