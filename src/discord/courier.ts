import { setTimeout as sleep } from "node:timers/promises";
import { BACKLOG_LIMIT } from "../table/call.ts";
import type { Exchange } from "./exchange.ts";
import { Feet } from "./feet.ts";
import { type Carrier, Lane, type LaneParts } from "./lane.ts";
import { publicMessage } from "./render.ts";

// How long an interaction waits for its turn, leaving time to answer it privately within Discord's 3 s.
const TURN_MS = 1200;

interface Running {
  lane: Lane;
  draining: Promise<void> | null;
  /** Something was added after the lane last looked. */
  stirred: boolean;
  wakeAt: number;
}

/** Keeps a lane for each channel that has something to hear, so that a slow channel holds up no other. */
export class Courier {
  readonly #parts: LaneParts;
  readonly #lanes = new Map<string, Running>();
  #stopped = false;

  constructor(parts: Omit<LaneParts, "feet">) {
    this.#parts = { ...parts, feet: new Feet(parts.channels) };
  }

  isFlooded(channelId: string): boolean {
    return this.#lanes.has(channelId) && this.#parts.outbox.waiting(channelId).length >= BACKLOG_LIMIT;
  }

  #running(channelId: string): Running {
    let running = this.#lanes.get(channelId);
    if (!running) {
      running = { lane: new Lane(channelId, this.#parts), draining: null, stirred: false, wakeAt: 0 };
      this.#lanes.set(channelId, running);
    }
    return running;
  }

  /** Resolves to whether the interaction's own response carried the step. If not, it is posted some other way. */
  carry(channelId: string, trip: Omit<Carrier, "carried" | "leave">, mayPost: boolean): Promise<boolean> {
    const { lane } = this.#running(channelId);
    return new Promise((resolve) => {
      const timer = setTimeout(() => lane.release((one) => one === carrier && !trip.exchange.answered), TURN_MS);
      const carrier: Carrier = {
        ...trip,
        carried: false,
        leave() {
          clearTimeout(timer);
          resolve(carrier.carried);
        },
      };
      lane.board(carrier);
      this.visit(channelId, trip.exchange, mayPost);
    });
  }

  /** Any interaction is a chance to send what a channel has missed. */
  visit(channelId: string, spare: Exchange | undefined, mayPost: boolean): void {
    this.#running(channelId).lane.visit(spare, mayPost);
    this.wake(channelId);
  }

  /**
   * Resolves to whether the channel has heard everything, by the bot's own posts and in time for a first response.
   * If not, its last message is redrawn where that can be done, so that it shows how things stand.
   */
  async postNow(channelId: string, mayPost: boolean): Promise<boolean> {
    const { outbox, feet, log } = this.#parts;
    this.visit(channelId, undefined, mayPost);
    await Promise.race([this.#running(channelId).draining, sleep(TURN_MS)]);
    if (outbox.waiting(channelId).every(({ weight }) => weight === "edit")) return true;
    const post = outbox.redraw(channelId);
    const [page] = post?.pages ?? [];
    if (post?.edits && page) {
      feet
        .edit(channelId, post.edits, publicMessage(page, post))
        .catch((err) => log.debug({ channel: channelId, err }, "the last message could not be redrawn"));
    }
    return false;
  }

  wake(channelId: string): void {
    const running = this.#running(channelId);
    running.stirred = true;
    if (!this.#stopped) running.draining ??= this.#drain(channelId, running);
  }

  async #drain(channelId: string, running: Running): Promise<void> {
    let wakeAt: number | null;
    do {
      running.stirred = false;
      wakeAt = await running.lane.drain().catch((err) => {
        this.#parts.log.error({ channel: channelId, err }, "a channel's output failed");
        return Number.POSITIVE_INFINITY;
      });
    } while (running.stirred);
    running.draining = null;
    running.lane.release(() => true);
    if (wakeAt === null) this.#lanes.delete(channelId);
    else running.wakeAt = wakeAt;
  }

  tick(): void {
    for (const [channelId, { draining, wakeAt }] of this.#lanes) {
      if (!draining && wakeAt <= performance.now()) this.wake(channelId);
    }
  }

  /** Resolves once what is on its way has arrived. The rest is on disk for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#lanes.values()].map(({ draining }) => draining));
  }
}
