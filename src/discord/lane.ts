import { InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import type { Outbox } from "../table/outbox.ts";
import type { Detail, Post } from "../table/posts.ts";
import type { Recent } from "../table/recent.ts";
import type { Channels } from "./channels.ts";
import type { Exchange } from "./exchange.ts";
import { hasCode, wasRefused, wasRefusedForContent } from "./failures.ts";
import { type MessageBody, publicMessage } from "./render.ts";

const EDIT_COOLDOWN_MS = 250;
const LONGEST_BACK_OFF_MS = 3_600_000;
// About a day of tries for an outage. Refusals get fewer, since too many of them get a bot banned.
const OUTAGE = { tries: 36, delay: (failures: number) => 250 * 2 ** failures };
const REFUSAL = { tries: 8, delay: (failures: number) => 1000 * 4 ** failures };

/** An interaction that is waiting to carry its own step to the channel. */
export interface Carrier {
  exchange: Exchange;
  gameId: number;
  step: number;
  /** For a bookkeeping step, the public message that was pressed. */
  updates: string | undefined;
  release(carried: boolean): void;
}

/** What outlives a lane: the cheapest way to edit the channel's latest message, and when it last was. */
export interface Foot {
  messageId: string;
  via?: { exchange: Exchange; which: string };
  editedAt: number;
}

export interface LaneParts {
  outbox: Outbox;
  channels: Channels;
  feet: Recent<string, Foot>;
  log: Logger;
  onControlsPosted(channelId: string): void;
}

/** Sends one channel's output, one message at a time, by the best route that is open. */
export class Lane {
  readonly #channelId: string;
  readonly #parts: LaneParts;
  #carriers: Carrier[] = [];
  /** A recent interaction whose follow-ups can reach the channel when the bot itself cannot. */
  #spare: Exchange | undefined;
  #shut = false;
  #failures = 0;
  #notBefore = 0;
  #drawing: { anew: boolean; detail: Detail } = { anew: false, detail: "full" };
  #progress = { nonce: "", pages: 0 };

  constructor(channelId: string, parts: LaneParts) {
    this.#channelId = channelId;
    this.#parts = parts;
  }

  /** Someone is at the table, so any back-off is worth cutting short. */
  visit(spare: Exchange | undefined, mayPost: boolean): void {
    this.#spare = spare ?? this.#spare;
    this.#shut = !mayPost || this.#failures > 1;
    this.#notBefore = 0;
  }

  board(carrier: Carrier): void {
    this.#carriers.push(carrier);
  }

  release(leaving: (carrier: Carrier) => boolean, carrier?: Carrier): void {
    const gone = this.#carriers.filter(leaving);
    this.#carriers = this.#carriers.filter((one) => !gone.includes(one));
    for (const one of gone) one.release(one === carrier);
  }

  /** Resolves to the time at which to call again, or to null when there is nothing more to be done. */
  async drain(): Promise<number | null> {
    const { outbox, feet } = this.#parts;
    for (;;) {
      const post = outbox.next(this.#channelId, this.#drawing);
      if (!post) return null;
      const carrier = this.#carrierFor(post);
      const exchange = carrier?.exchange ?? this.#spareFor(post);
      if (post.edits && !carrier) this.release((one) => one.updates !== undefined);
      // The X-card notice cannot go as a reply, and must not dam the moves behind it. Their prompts tell of the pause.
      const skipped = post.anonymous && this.#shut && this.#carriers.length > 0;
      const cooledAt = post.edits ? (feet.get(this.#channelId)?.editedAt ?? 0) + EDIT_COOLDOWN_MS : 0;
      const readyAt = Math.max(this.#notBefore, cooledAt);
      if (!exchange && !skipped && Date.now() < readyAt) return readyAt;
      try {
        const messageId = skipped
          ? undefined
          : await (post.edits ? this.#edit(post, post.edits, exchange) : this.#post(post, exchange));
        outbox.sent(this.#channelId, post, messageId);
        this.#drawing = { anew: false, detail: "full" };
        this.release((one) => one.gameId === post.gameId && one.step <= post.step, carrier);
        if (post.retires) await this.#retire(post, post.retires);
      } catch (error) {
        if (!this.#recover(error, post, exchange)) return null;
      }
    }
  }

  #carrierFor(post: Post): Carrier | undefined {
    if (post.anonymous) return undefined;
    return this.#carriers.find(({ exchange, gameId, step, updates }) => {
      if (gameId !== post.gameId || !exchange.usable) return false;
      return post.edits ? updates === post.edits && !exchange.answered : step === post.step;
    });
  }

  #spareFor(post: Post): Exchange | undefined {
    return this.#shut && !post.edits && !post.anonymous && this.#spare?.usable ? this.#spare : undefined;
  }

  async #post(post: Post, exchange: Exchange | undefined): Promise<string | undefined> {
    const { channels, feet, onControlsPosted } = this.#parts;
    if (this.#progress.nonce !== post.nonce) this.#progress = { nonce: post.nonce, pages: 0 };
    let messageId: string | undefined;
    let via: Foot["via"];
    // If the prompt has shrunk since the last try, its page must still go out.
    const resumeAt = Math.min(this.#progress.pages, post.pages.length - 1);
    for (const [index, page] of post.pages.entries()) {
      if (index < resumeAt) continue;
      const body = publicMessage(page, post);
      if (post.retires) body.flags |= MessageFlags.SuppressNotifications;
      // Later pages prefer the channel, where a nonce makes a retry safe.
      if (exchange && (index === resumeAt || this.#shut)) {
        const first = !exchange.answered;
        messageId = await exchange.send(body, "public");
        via = { exchange, which: first || !messageId ? "@original" : messageId };
      } else {
        messageId = await channels.post(this.#channelId, body, `${post.nonce}-${index.toString(36)}`);
        via = undefined;
        [this.#failures, this.#shut] = [0, false];
      }
      this.#progress.pages = index + 1;
    }
    if (post.anchor && messageId) {
      feet.set(this.#channelId, { messageId, via, editedAt: 0 });
      onControlsPosted(this.#channelId);
    }
    return messageId;
  }

  async #edit(post: Post, messageId: string, exchange: Exchange | undefined): Promise<string> {
    for (const page of post.pages) {
      const body = publicMessage(page, post);
      if (exchange) {
        await exchange.respond(InteractionResponseType.UpdateMessage, body);
        this.#parts.feet.set(this.#channelId, { messageId, via: { exchange, which: "@original" }, editedAt: 0 });
      } else await this.#editUnasked(messageId, body);
    }
    return messageId;
  }

  async #editUnasked(messageId: string, body: MessageBody): Promise<void> {
    const { channels, feet } = this.#parts;
    const foot = feet.get(this.#channelId);
    const via = foot?.messageId === messageId && foot.via?.exchange.usable ? foot.via : undefined;
    const byChannel = () => channels.edit(this.#channelId, messageId, body);
    await (via ? via.exchange.edit(via.which, body).catch(byChannel) : byChannel());
    feet.set(this.#channelId, { messageId, via, editedAt: Date.now() });
  }

  /** Tried once: if it fails, the old buttons are merely left where they were, and still work. */
  async #retire(post: Post, { messageId, pages: [page] }: NonNullable<Post["retires"]>): Promise<void> {
    const { channels, log } = this.#parts;
    await (page
      ? channels.edit(this.#channelId, messageId, publicMessage(page, post))
      : channels.delete(this.#channelId, messageId)
    ).catch((err) => log.debug({ channel: this.#channelId, err }, "old buttons were left in place"));
  }

  /** Chooses what to try next. False means giving up until someone comes to the table, or the bot restarts. */
  #recover(error: unknown, post: Post, exchange: Exchange | undefined): boolean {
    this.#parts.log.warn({ channel: this.#channelId, game: post.gameId, step: post.step, err: error }, "a post failed");
    if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) return false;
    if (wasRefusedForContent(error) && this.#drawing.detail !== "bare") {
      this.#drawing.detail = this.#drawing.detail === "full" ? "no-story" : "bare";
      this.#progress.pages = 0;
      return true;
    }
    if (post.edits && wasRefused(error) && !exchange) {
      this.#drawing.anew = true;
      return true;
    }
    if (exchange) {
      this.release((one) => one.exchange === exchange);
      if (this.#spare === exchange) this.#spare = undefined;
      return true;
    }
    const schedule = wasRefused(error) ? REFUSAL : OUTAGE;
    this.#failures += 1;
    this.#shut ||= wasRefused(error) || this.#failures > 1;
    this.#notBefore = Date.now() + Math.min(schedule.delay(this.#failures), LONGEST_BACK_OFF_MS);
    return this.#failures < schedule.tries || this.#spareFor(post) !== undefined;
  }
}
