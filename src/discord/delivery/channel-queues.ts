import { setTimeout as sleep } from "node:timers/promises";
import { publicMessage } from "../render.ts";
import { ChannelQueue, type QueueParts, type WaitingInteraction } from "./channel-queue.ts";
import type { Responder } from "./responder.ts";

// How long an interaction waits for its turn, leaving time to answer it privately within Discord's 3 s.
const TURN_MS = 1200;
const AFTER_FAILURE_MS = 60_000;

interface Running {
  queue: ChannelQueue;
  draining: Promise<void> | null;
  /** It was woken while draining, and should look once more. */
  wokenAgain: boolean;
  wakeAt: number;
  /** Private replies that are on their way, and that go before the channel's posts. */
  repliesUnderWay: number;
}

/** Keeps a queue for each channel that has something to hear, so that a slow channel holds up no other. */
export class ChannelQueues {
  readonly #parts: QueueParts;
  readonly #channels = new Map<string, Running>();
  #stopped = false;

  constructor(parts: QueueParts) {
    this.#parts = parts;
  }

  #running(channelId: string): Running {
    let running = this.#channels.get(channelId);
    if (!running) {
      const queue = new ChannelQueue(channelId, this.#parts);
      running = { queue, draining: null, wokenAgain: false, wakeAt: 0, repliesUnderWay: 0 };
      this.#channels.set(channelId, running);
    }
    return running;
  }

  /** Resolves to whether the post went out in answer to the interaction. If not, it is posted later. */
  postAsResponse(
    channelId: string,
    own: Omit<WaitingInteraction, "used" | "stopWaiting">,
    mayPost: boolean,
  ): Promise<boolean> {
    const { queue } = this.#running(channelId);
    return new Promise((resolve) => {
      const timer = setTimeout(() => queue.release((one) => one === waiting && !own.responder.answered), TURN_MS);
      const waiting: WaitingInteraction = {
        ...own,
        used: false,
        stopWaiting() {
          clearTimeout(timer);
          resolve(waiting.used);
        },
      };
      queue.add(waiting);
      queue.noteInteraction(own.responder, mayPost);
      this.#wake(channelId);
    });
  }

  /** For a move that is answered in private, whose board is about to be edited. */
  async takeBoardToken(channelId: string, pressed: string, responder: Responder): Promise<void> {
    if (!responder.answered && this.#running(channelId).queue.isBoardWithoutToken(pressed))
      await this.#parts.boards.takeToken(pressed, responder);
  }

  /** Any interaction is a chance to send what a channel has missed, once its own private reply is out. */
  async postAfter(
    channelId: string,
    reply: Promise<void>,
    publicMove: Responder | undefined,
    mayPost: boolean,
  ): Promise<void> {
    const running = this.#running(channelId);
    running.repliesUnderWay += 1;
    await reply.finally(() => {
      running.repliesUnderWay -= 1;
      running.queue.noteInteraction(publicMove, mayPost);
      this.#wake(channelId);
    });
  }

  /**
   * Resolves to whether the channel has heard everything, by the bot's own posts and in time for a first response.
   * If not, its board is redrawn where that can be done, so that it shows how things stand.
   */
  async postNow(channelId: string, mayPost: boolean): Promise<boolean> {
    const { outbox, boards, images, log } = this.#parts;
    const running = this.#running(channelId);
    running.queue.noteInteraction(undefined, mayPost);
    this.#wake(channelId);
    await Promise.race([running.draining, sleep(TURN_MS)]);
    if (outbox.waiting(channelId).every(({ kind }) => kind === "edit")) return true;
    const post = outbox.redraw(channelId);
    const [page] = post?.pages ?? [];
    if (post?.edits && page) {
      boards
        .edit(channelId, post.edits, publicMessage(page, post, images))
        .catch((err) => log.warn({ channel: channelId, err }, "the board could not be redrawn"));
    }
    return false;
  }

  /** Starts on whatever has been queued in the outbox since the last call. */
  sendNew(): void {
    for (const channelId of this.#parts.outbox.newChannels()) {
      if (this.#running(channelId).repliesUnderWay === 0) this.#wake(channelId);
    }
  }

  /** Wakes the queues whose pause is over. */
  tick(): void {
    for (const [channelId, { draining, wakeAt, repliesUnderWay }] of this.#channels) {
      if (!draining && repliesUnderWay === 0 && wakeAt <= performance.now()) this.#wake(channelId);
    }
  }

  #wake(channelId: string): void {
    const running = this.#running(channelId);
    running.wokenAgain = true;
    if (!this.#stopped) running.draining ??= this.#drain(channelId, running);
  }

  async #drain(channelId: string, running: Running): Promise<void> {
    let wakeAt: number | null;
    do {
      running.wokenAgain = false;
      wakeAt = await running.queue.drain().catch((err) => {
        this.#parts.log.error({ channel: channelId, err }, "a channel's output failed");
        return performance.now() + AFTER_FAILURE_MS;
      });
    } while (running.wokenAgain);
    running.draining = null;
    running.queue.release(() => true);
    running.wakeAt = wakeAt ?? Number.POSITIVE_INFINITY;
    if (wakeAt === null && running.repliesUnderWay === 0) this.#channels.delete(channelId);
  }

  /** Resolves once what is on its way has arrived. The rest is on disk for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#channels.values()].map(({ draining }) => draining));
  }
}
