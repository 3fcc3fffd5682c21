import { InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import type { Drawing, Outbox } from "../table/outbox.ts";
import type { Post } from "../table/posts.ts";
import { BackOff } from "./back-off.ts";
import type { Channels } from "./channels.ts";
import type { Exchange } from "./exchange.ts";
import { hasCode, wasRefusedForContent, wasTurnedAway } from "./failures.ts";
import type { Feet } from "./feet.ts";
import { type MessageBody, publicMessage } from "./render.ts";

/** An interaction that is waiting to carry its own step to the channel. */
export interface Carrier {
  exchange: Exchange;
  gameId: number;
  step: number;
  /** For a bookkeeping step, the public message that was pressed. */
  updates: string | undefined;
  carried: boolean;
  leave(): void;
}

export interface LaneParts {
  outbox: Outbox;
  channels: Channels;
  feet: Feet;
  log: Logger;
  onControlsPosted(channelId: string): void;
  /** The bot may have been removed from a server. */
  onNoAccess(): void;
}

/** How far one step has got. */
interface Attempt extends Drawing {
  pagesSent: number;
}

/** Sends one channel's output, one message at a time, by the best route that is open. */
export class Lane {
  readonly #channelId: string;
  readonly #parts: LaneParts;
  readonly #backOff = new BackOff();
  readonly #carriers = new Set<Carrier>();
  /** A recent public move, whose follow-ups can reach the channel when the bot itself cannot. */
  #spare: Exchange | undefined;
  #attempt: Attempt | undefined;

  constructor(channelId: string, parts: LaneParts) {
    this.#channelId = channelId;
    this.#parts = parts;
  }

  visit(spare: Exchange | undefined, mayPost: boolean): void {
    this.#spare = spare ?? this.#spare;
    this.#backOff.reconsider(mayPost);
  }

  board(carrier: Carrier): void {
    this.#carriers.add(carrier);
  }

  release(leaving: (carrier: Carrier) => boolean): void {
    for (const carrier of this.#carriers) {
      if (!leaving(carrier)) continue;
      this.#carriers.delete(carrier);
      carrier.leave();
    }
  }

  /** Resolves to the time at which to call again, or to null when the channel has heard everything. */
  async drain(): Promise<number | null> {
    const { outbox, feet } = this.#parts;
    for (;;) {
      const post = outbox.next(this.#channelId, this.#attempt);
      if (!post) return null;
      const attempt = this.#attemptAt(post);
      // If the prompt has shrunk since the last page went out, its own page must still follow.
      const index = Math.min(attempt.pagesSent, post.pages.length - 1);
      const page = post.pages[index];
      // The X-card notice cannot go as a reply, and must not dam the moves behind it. Their prompts tell of the pause.
      if (!page || (post.anonymous && this.#backOff.barred && this.#carriers.size > 0)) {
        await this.#finish(post, undefined);
        continue;
      }

      // Later pages prefer the channel, where a nonce makes a retry safe.
      const carrier = index === 0 || this.#backOff.shut ? this.#carrierFor(post) : undefined;
      const exchange = carrier?.exchange ?? this.#spareFor(post);
      if (post.edits && !carrier) this.release((one) => one.updates !== undefined);
      const readyAt = Math.max(this.#backOff.notBefore, post.edits ? feet.editableAt(this.#channelId) : 0);
      if (!exchange && performance.now() < readyAt) return readyAt;
      if (!exchange && outbox.isOutOfReach(this.#channelId)) return null;

      try {
        const body = publicMessage(page, post);
        const nonce = `${post.nonce}-${attempt.detail[0]}${index.toString(36)}`;
        const messageId = await (post.edits
          ? this.#edit(post.edits, body, exchange)
          : this.#post(post, body, exchange ?? nonce));
        this.#backOff.succeeded(!exchange);
        if (carrier) carrier.carried = true;
        attempt.pagesSent = index + 1;
        if (attempt.pagesSent < post.pages.length) continue;
        await this.#finish(post, messageId);
        // Any step made since has woken this lane again, so there is no need to look.
        if (post.clears) return null;
      } catch (error) {
        this.#recover(error, post, attempt, exchange);
      }
    }
  }

  #attemptAt({ id }: Post): Attempt {
    if (this.#attempt?.id !== id) this.#attempt = { id, anew: false, detail: "full", pagesSent: 0 };
    return this.#attempt;
  }

  #carrierFor(post: Post): Carrier | undefined {
    if (post.anonymous) return undefined;
    for (const carrier of this.#carriers) {
      const { exchange, gameId, step, updates } = carrier;
      const fits = post.edits ? updates === post.edits && !exchange.answered : step === post.step;
      if (fits && gameId === post.gameId && exchange.usable) return carrier;
    }
    return undefined;
  }

  #spareFor(post: Post): Exchange | undefined {
    return this.#backOff.shut && !post.edits && !post.anonymous && this.#spare?.usable ? this.#spare : undefined;
  }

  /** Through an interaction or, given a nonce, straight to the channel. */
  async #post(post: Post, body: MessageBody, route: Exchange | string): Promise<string | undefined> {
    if (post.retires) body.flags |= MessageFlags.SuppressNotifications;
    if (typeof route === "string") return this.#parts.channels.post(this.#channelId, body, route);
    const first = !route.answered;
    const messageId = await route.send(body, "public");
    if (messageId && post.anchor) {
      this.#parts.feet.remember(this.#channelId, messageId, {
        exchange: route,
        which: first ? "@original" : messageId,
      });
    }
    return messageId;
  }

  async #edit(messageId: string, body: MessageBody, exchange: Exchange | undefined): Promise<string> {
    const { feet } = this.#parts;
    if (exchange) {
      await exchange.respond(InteractionResponseType.UpdateMessage, body);
      feet.remember(this.#channelId, messageId, { exchange, which: "@original" });
    } else await feet.edit(this.#channelId, messageId, body);
    return messageId;
  }

  async #finish(post: Post, messageId: string | undefined): Promise<void> {
    this.#parts.outbox.sent(this.#channelId, post, messageId);
    if (post.anchor && messageId) this.#parts.onControlsPosted(this.#channelId);
    this.release((one) => one.gameId === post.gameId && one.step <= post.step);
    if (post.retires) await this.#retire(post, post.retires);
  }

  /** Tried once: if it fails, the old buttons are merely left where they were, and still work. */
  async #retire(post: Post, { messageId, pages: [page] }: NonNullable<Post["retires"]>): Promise<void> {
    const { channels, log } = this.#parts;
    await (page
      ? channels.edit(this.#channelId, messageId, publicMessage(page, post))
      : channels.delete(this.#channelId, messageId)
    ).catch((err) => log.debug({ channel: this.#channelId, err }, "old buttons were left in place"));
  }

  /** Every branch uses up a way to try, or else waits, so that `drain` cannot spin. */
  #recover(error: unknown, post: Post, attempt: Attempt, exchange: Exchange | undefined): void {
    const { log, onNoAccess } = this.#parts;
    log.warn({ channel: this.#channelId, game: post.gameId, step: post.step, err: error }, "a post failed");
    if (wasRefusedForContent(error) && attempt.detail !== "bare") {
      attempt.detail = attempt.detail === "full" ? "no-story" : "bare";
      attempt.pagesSent = 0;
    } else if (post.edits && wasTurnedAway(error) && (!exchange || exchange.usable)) {
      attempt.anew = true;
    } else if (exchange) {
      this.release((one) => one.exchange === exchange);
      if (this.#spare === exchange) this.#spare = undefined;
    } else {
      this.#backOff.failed(error, Date.now() - post.madeAt);
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) onNoAccess();
    }
  }
}
