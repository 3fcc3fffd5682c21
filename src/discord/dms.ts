import { RESTJSONErrorCodes } from "discord.js";
import pLimit from "p-limit";
import { type Letter, letterFor, settleLetter } from "../table/letters.ts";
import { Recent } from "../table/recent.ts";
import type { Venue } from "../table/venue.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { BackOff } from "./back-off.ts";
import type { Channels } from "./channels.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { privateMessages } from "./render.ts";

// A backlog of DMs waits here, where it neither times out nor crowds out the channels' posts.
const AT_ONCE = 16;

/** One person's DMs that have yet to go, oldest first. */
interface Queue {
  ids: number[];
  queuedAt: number;
  backOff: BackOff;
  sending: Promise<void> | null;
}

/** Discord will not deliver this DM. A refusal of the bot's token or of its pace says nothing about the person. */
function isUndeliverable(error: unknown): boolean {
  return wasRefused(error) && error.status !== 401 && !hasCode(error, RESTJSONErrorCodes.OpeningDirectMessagesTooFast);
}

/** Sends stored whispers by DM, in order for each person. One stays stored until it arrives or is refused. */
export class Dms {
  readonly #venue: Venue;
  readonly #channels: Channels;
  readonly #onSettled: () => void;
  readonly #dmChannels = new Recent<string, string>(20_000);
  readonly #queues = new Map<string, Queue>();
  readonly #inTurn = pLimit(AT_ONCE);
  #lastTaken = 0;
  #stopped = false;

  constructor(venue: Venue, channels: Channels, onSettled: () => void) {
    this.#onSettled = onSettled;
    this.#venue = venue;
    this.#channels = channels;
  }

  /** Takes up the DMs that were stored since the last call. */
  wake(): void {
    for (const { id, userId } of this.#venue.store.unsent.whispersAfter(this.#lastTaken)) {
      this.#lastTaken = id;
      const reader = userId ?? "";
      const queue = this.#queues.get(reader) ?? {
        ids: [],
        queuedAt: performance.now(),
        backOff: new BackOff(),
        sending: null,
      };
      queue.ids.push(id);
      queue.backOff.reconsider(true);
      this.#queues.set(reader, queue);
    }
    this.tick();
  }

  tick(): void {
    for (const [userId, queue] of this.#queues) {
      if (queue.backOff.notBefore <= performance.now())
        queue.sending ??= this.#inTurn(() => this.#drain(userId, queue));
    }
  }

  async #drain(userId: string, queue: Queue): Promise<void> {
    try {
      for (let id = queue.ids[0]; id !== undefined && !this.#stopped; id = queue.ids[0]) {
        settleLetter(this.#venue, id, await this.#isRefused(userId, id));
        queue.ids.shift();
        this.#onSettled();
      }
      this.#queues.delete(userId);
    } catch (err) {
      // Neither the game nor the person is named: who was being told something can itself be a secret.
      this.#venue.log.warn({ err }, "a DM was put off");
      queue.backOff.failed(err, performance.now() - queue.queuedAt);
      queue.sending = null;
    }
  }

  /** Sends one DM. A failure that may pass is thrown. */
  async #isRefused(userId: string, whisperId: number): Promise<boolean> {
    const letter = letterFor(this.#venue, whisperId);
    try {
      if (letter) await this.#send(userId, letter);
      return false;
    } catch (err) {
      if (!isUndeliverable(err)) throw err;
      this.#venue.log.debug({ err }, "a DM was refused");
      this.#dmChannels.delete(userId);
      return true;
    }
  }

  async #send(userId: string, { screen, nonce }: Letter): Promise<void> {
    const channelId = this.#dmChannels.get(userId) ?? (await this.#channels.openDm(userId));
    this.#dmChannels.set(userId, channelId);
    for (const [index, body] of privateMessages({ screen, stamp: NO_GAME }, "dm").entries()) {
      await this.#channels.post(channelId, body, `${nonce}-${index}`);
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#queues.values()].map(({ sending }) => sending));
  }
}
