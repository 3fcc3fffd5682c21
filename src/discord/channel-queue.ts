import { InteractionResponseType, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import type { Drawing, Outbox } from "../app/outbox.ts";
import type { Post } from "../app/posts.ts";
import { BackOff } from "./back-off.ts";
import type { BoardEditor } from "./board-editor.ts";
import type { BotApi } from "./bot-api.ts";
import { hasCode, wasRefusedForContent, wasTurnedAway } from "./failures.ts";
import { type MessageBody, publicMessage } from "./render.ts";
import type { Responder } from "./responder.ts";

/** An interaction that is waiting to post its own step as its response. */
export interface WaitingInteraction {
  responder: Responder;
  postId: number;
  /** For an edit, the public message that was pressed. */
  pressed: string | undefined;
  used: boolean;
  stopWaiting(): void;
}

export interface QueueParts {
  outbox: Outbox;
  api: BotApi;
  boards: BoardEditor;
  log: Logger;
  onBoardPosted(channelId: string): void;
  /** The bot may have been removed from a server. */
  onNoAccess(): void;
}

/** How far one post has got. */
interface Attempt extends Drawing {
  pagesSent: number;
}

/** Sends one channel's posts, one message at a time, by the best route that is open. */
export class ChannelQueue {
  readonly #channelId: string;
  readonly #parts: QueueParts;
  readonly #backOff = new BackOff();
  readonly #waiting = new Set<WaitingInteraction>();
  /** A recent public move, whose follow-ups can reach the channel when the bot itself cannot. */
  #fallback: Responder | undefined;
  #attempt: Attempt | undefined;

  constructor(channelId: string, parts: QueueParts) {
    this.#channelId = channelId;
    this.#parts = parts;
  }

  /** An interaction says afresh what the bot may do here. */
  noteInteraction(publicMove: Responder | undefined, mayPost: boolean): void {
    this.#fallback = publicMove ?? this.#fallback;
    this.#backOff.reconsider(mayPost);
  }

  add(interaction: WaitingInteraction): void {
    this.#waiting.add(interaction);
  }

  release(which: (interaction: WaitingInteraction) => boolean): void {
    for (const interaction of this.#waiting) {
      if (!which(interaction)) continue;
      this.#waiting.delete(interaction);
      interaction.stopWaiting();
    }
  }

  /** Resolves to the time at which to call again, or to null when there is nothing more to send. */
  async drain(): Promise<number | null> {
    const { outbox, boards } = this.#parts;
    for (;;) {
      const post = outbox.next(this.#channelId, this.#attempt);
      if (!post) return null;
      if (this.#attempt?.id !== post.row.id)
        this.#attempt = { id: post.row.id, anew: false, detail: "full", pagesSent: 0 };
      const attempt = this.#attempt;
      // If the board has shrunk since the last page went out, its own page must still follow.
      const index = Math.min(attempt.pagesSent, post.pages.length - 1);
      const page = post.pages[index];
      // The X-card notice cannot go as a reply, and must not block the moves behind it. Their boards show the pause.
      if (!page || (post.row.anonymous && this.#backOff.refused && this.#waiting.size > 0)) {
        await this.#finish(post, undefined);
        continue;
      }

      // Later pages prefer the channel, where a nonce makes a retry safe.
      const own = index === 0 || this.#backOff.cannotPost ? this.#interactionFor(post) : undefined;
      const responder = own?.responder ?? this.#fallbackFor(post);
      if (post.edits && !own) this.release(({ pressed }) => pressed !== undefined);
      const readyAt = Math.max(this.#backOff.notBefore, post.edits ? boards.editableAt(this.#channelId) : 0);
      if (!responder && performance.now() < readyAt) return readyAt;
      if (!responder && outbox.isOutOfReach(this.#channelId)) return null;

      try {
        const body = publicMessage(page, post);
        const nonce = `${post.nonce}-${attempt.detail[0]}${index.toString(36)}`;
        const messageId = await (post.edits
          ? this.#edit(post.edits, body, responder)
          : this.#post(post, body, responder ?? nonce));
        this.#backOff.succeeded(!responder);
        if (own) own.used = true;
        attempt.pagesSent = index + 1;
        if (attempt.pagesSent >= post.pages.length) await this.#finish(post, messageId);
      } catch (error) {
        this.#recover(error, post, attempt, responder);
      }
    }
  }

  #interactionFor({ row, edits }: Post): WaitingInteraction | undefined {
    if (row.anonymous) return undefined;
    return [...this.#waiting].find(
      ({ responder, postId, pressed }) =>
        responder.usable && (edits ? pressed === edits && !responder.answered : postId === row.id),
    );
  }

  #fallbackFor({ row, edits }: Post): Responder | undefined {
    return this.#backOff.cannotPost && !edits && !row.anonymous && this.#fallback?.usable ? this.#fallback : undefined;
  }

  /** Through an interaction or, given a nonce, straight to the channel. */
  async #post(post: Post, body: MessageBody, route: Responder | string): Promise<string | undefined> {
    if (post.retires) body.flags |= MessageFlags.SuppressNotifications;
    if (typeof route === "string") return this.#parts.api.post(this.#channelId, body, route);
    const first = !route.answered;
    const messageId = await route.send(body, "public");
    if (messageId && post.board) {
      this.#parts.boards.remember(this.#channelId, messageId, {
        responder: route,
        which: first ? "@original" : messageId,
      });
    }
    return messageId;
  }

  async #edit(messageId: string, body: MessageBody, responder: Responder | undefined): Promise<string> {
    const { boards } = this.#parts;
    if (responder) {
      await responder.respond(InteractionResponseType.UpdateMessage, body);
      boards.remember(this.#channelId, messageId, { responder, which: "@original" });
    } else await boards.edit(this.#channelId, messageId, body);
    return messageId;
  }

  async #finish(post: Post, messageId: string | undefined): Promise<void> {
    this.#parts.outbox.sent(this.#channelId, post, messageId);
    if (post.board && messageId) this.#parts.onBoardPosted(this.#channelId);
    this.release(({ postId }) => postId <= post.row.id);
    if (post.retires) await this.#retire(post, post.retires);
  }

  /** Tried once: if it fails, the old buttons are merely left where they were, and still work. */
  async #retire(post: Post, { messageId, pages: [page] }: NonNullable<Post["retires"]>): Promise<void> {
    const { api, log } = this.#parts;
    await (page
      ? api.edit(this.#channelId, messageId, publicMessage(page, post))
      : api.delete(this.#channelId, messageId)
    ).catch((err) => log.debug({ channel: this.#channelId, err }, "old buttons were left in place"));
  }

  /** Every branch uses up a way to try, or else waits, so that `drain` cannot spin. */
  #recover(error: unknown, { row, edits }: Post, attempt: Attempt, responder: Responder | undefined): void {
    const { log, onNoAccess } = this.#parts;
    log.warn({ channel: this.#channelId, game: row.gameId, step: row.step, err: error }, "a post failed");
    if (wasRefusedForContent(error) && attempt.detail !== "bare") {
      attempt.detail = attempt.detail === "full" ? "no-story" : "bare";
      attempt.pagesSent = 0;
    } else if (edits && wasTurnedAway(error) && (!responder || responder.usable)) {
      attempt.anew = true;
    } else if (responder) {
      this.release((one) => one.responder === responder);
      if (this.#fallback === responder) this.#fallback = undefined;
    } else {
      this.#backOff.failed(error, Date.now() - row.at);
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) onNoAccess();
    }
  }
}
