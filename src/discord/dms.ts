import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { RESTJSONErrorCodes } from "discord.js";
import { letterFor, settleLetter } from "../table/letters.ts";
import { Recent } from "../table/recent.ts";
import type { Venue } from "../table/venue.ts";
import { NO_GAME } from "../ui/control-id.ts";
import type { Channels } from "./channels.ts";
import { askedPause, hasCode, wasRefused } from "./failures.ts";
import { privateMessages } from "./render.ts";

const PAUSES_MS = [500, 2000, 10_000, 60_000];
// A backlog of DMs waits here, where it neither times out nor crowds out the channels' posts.
const AT_ONCE = 16;

/** Sends stored whispers by DM, in order for each person. A DM that fails stops nothing. */
export class Dms {
  readonly #venue: Venue;
  readonly #channels: Channels;
  readonly #onSettled: () => void;
  readonly #dmChannels = new Recent<string, string>(20_000);
  readonly #queues = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #inLine: (() => void)[] = [];
  #sending = 0;
  #lastTaken = 0;

  constructor(venue: Venue, channels: Channels, onSettled: () => void) {
    this.#onSettled = onSettled;
    this.#venue = venue;
    this.#channels = channels;
    setMaxListeners(0, this.#stopping.signal);
  }

  wake(): void {
    for (const { id, userId } of this.#venue.store.unsent.whispersAfter(this.#lastTaken)) {
      this.#lastTaken = id;
      const reader = userId ?? "";
      const queue = (this.#queues.get(reader) ?? Promise.resolve())
        .then(() => this.#deliver(id, reader))
        .then(this.#onSettled)
        .catch((err) => this.#venue.log.warn({ err }, "a DM was left for the next start"))
        .finally(() => this.#queues.get(reader) === queue && this.#queues.delete(reader));
      this.#queues.set(reader, queue);
    }
  }

  async #deliver(whisperId: number, userId: string): Promise<void> {
    for (let failures = 0; !this.#stopping.signal.aborted; failures++) {
      try {
        await this.#inTurn(() => this.#send(whisperId, userId));
      } catch (error) {
        // The bot is about to stop for its token, which says nothing about this person's DMs.
        if (wasRefused(error) && error.status === 401) throw error;
        const pause = PAUSES_MS[failures];
        const passing = !wasRefused(error) || hasCode(error, RESTJSONErrorCodes.OpeningDirectMessagesTooFast);
        if (passing && pause) {
          await sleep(Math.max(pause, askedPause(error)), undefined, { signal: this.#stopping.signal });
          continue;
        }
        // Neither the game nor the person is named: who was being told something can itself be a secret.
        this.#venue.log.debug({ err: error }, "a DM could not be delivered");
        this.#dmChannels.delete(userId);
        return settleLetter(this.#venue, whisperId, true);
      }
      return settleLetter(this.#venue, whisperId, false);
    }
  }

  async #inTurn(send: () => Promise<void>): Promise<void> {
    if (++this.#sending > AT_ONCE) await new Promise<void>((resolve) => this.#inLine.push(resolve));
    try {
      await send();
    } finally {
      this.#sending--;
      this.#inLine.shift()?.();
    }
  }

  async #send(whisperId: number, userId: string): Promise<void> {
    const letter = letterFor(this.#venue, whisperId);
    if (!letter) return;
    const channelId = this.#dmChannels.get(userId) ?? (await this.#channels.openDm(userId));
    this.#dmChannels.set(userId, channelId);
    for (const [index, body] of privateMessages({ screen: letter.screen, stamp: NO_GAME }, "dm").entries()) {
      await this.#channels.post(channelId, body, `${letter.nonce}-${index}`);
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#queues.values());
  }
}
