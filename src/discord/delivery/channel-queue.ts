import { MessageFlags, RESTJSONErrorCodes } from "discord.js";
import type { Logger } from "pino";
import type { Images } from "../../app/images.ts";
import type { Drawing, Outbox } from "../../app/outbox/outbox.ts";
import type { Detail, Post } from "../../app/outbox/posts.ts";
import { type Message, publicMessage } from "../render.ts";
import type { BotApi } from "../rest/bot-api.ts";
import { hasCode, wasRefusedForContent, wasTurnedAway } from "../rest/failures.ts";
import { BackOff } from "./back-off.ts";
import type { BoardEditor } from "./board-editor.ts";
import type { OldBoardCleaner } from "./old-board-cleaner.ts";
import type { Responder } from "./responder.ts";

/** An interaction that is waiting to post its own step as its response. */
export interface WaitingInteraction {
  responder: Responder;
  postId: number;
  isEdit: boolean;
  /** The public message that was pressed, or that opened its form. */
  pressed: string | undefined;
  /** Its answer would show as a reply to that message, which is to be deleted, so a plain post is better. */
  avoidsReply: boolean;
  used: boolean;
  stopWaiting(): void;
}

export interface QueueParts {
  outbox: Outbox;
  api: BotApi;
  boards: BoardEditor;
  oldBoardCleaner: OldBoardCleaner;
  images: Images;
  log: Logger;
  onBoardPosted(channelId: string): void;
  /** The bot may have been removed from a server. */
  onNoAccess(): void;
}

/** How far one post has got. */
interface Attempt extends Drawing {
  /** One for each page that has been sent. */
  messageIds: (string | undefined)[];
  /** For a game by post, its turn among the requests that are in no hurry. */
  bookedAt?: number;
}

// If even the bare buttons are refused, the story was not to blame, and the next try has it again.
const AFTER_REFUSAL: Record<Detail, Detail> = { full: "no-story", "no-story": "bare", bare: "full" };

/** Sends one channel's posts, one message at a time, by the best route that is open. */
export class ChannelQueue {
  readonly #channelId: string;
  readonly #parts: QueueParts;
  readonly #backOff = new BackOff();
  readonly #waiting = new Set<WaitingInteraction>();
  /** A recent public move, whose follow-ups can reach the channel when the bot itself cannot. */
  #fallback: Responder | undefined;
  #attempt: Attempt | undefined;
  #someoneIsHere = false;

  constructor(channelId: string, parts: QueueParts) {
    this.#channelId = channelId;
    this.#parts = parts;
  }

  /** An interaction says afresh what the bot may do here. */
  noteInteraction(publicMove: Responder | undefined, mayPost: boolean): void {
    this.#fallback = publicMove ?? this.#fallback;
    this.#someoneIsHere = true;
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
    const { outbox, boards, api, images } = this.#parts;
    for (;;) {
      const post = outbox.next(this.#channelId, this.#attempt);
      if (!post) return null;
      if (this.#attempt?.id !== post.row.id)
        this.#attempt = { id: post.row.id, anew: false, detail: "full", messageIds: [] };
      const attempt = this.#attempt;
      // If the board has shrunk since the last page went out, its own page must still follow.
      const index = Math.min(attempt.messageIds.length, post.pages.length - 1);
      const page = post.pages[index];
      // The X-card notice cannot go as a reply, and must not block the moves behind it. Their boards show the pause.
      if (!page || (post.row.anonymous && this.#backOff.refused && this.#waiting.size > 0)) {
        this.#finish(post, []);
        continue;
      }

      // Later pages prefer the channel, where a nonce makes a retry safe.
      const own = index === 0 || this.#backOff.cannotPost ? this.#interactionFor(post) : undefined;
      const byChannel = own?.avoidsReply && !post.edits && !this.#backOff.cannotPost;
      const responder = byChannel ? undefined : (own?.responder ?? this.#fallbackFor(post));
      if (
        own?.pressed &&
        !own.responder.answered &&
        (byChannel || (post.board && this.isBoardWithoutToken(own.pressed)))
      ) {
        await boards
          .takeToken(own.pressed, own.responder)
          .catch((error) => this.#recover(error, post, attempt, own.responder));
        continue;
      }
      if (post.edits && !own) this.release(({ isEdit }) => isEdit);
      const readyAt = Math.max(this.#backOff.notBefore, post.edits ? boards.editableAt(post.edits) : 0);
      if (!responder && performance.now() < readyAt) return readyAt;
      if (!responder && outbox.isOutOfReach(this.#channelId)) return null;
      if (post.unhurried && !this.#someoneIsHere) {
        // One more for tidying the last board.
        attempt.bookedAt ??= api.bookUnhurried(post.pages.length + 1);
        if (performance.now() < attempt.bookedAt) return attempt.bookedAt;
      }

      const message = publicMessage(page, post, images);
      if (!post.edits) attempt.drawnAt ??= post.story?.drawnAt;
      try {
        const nonce = `${post.nonce}-${attempt.detail[0]}${index.toString(36)}`;
        const messageId = await (post.edits
          ? this.#edit(post.edits, message, responder)
          : this.#post(post, message, responder ?? nonce));
        this.#backOff.succeeded(!responder);
        if (own) own.used = true;
        attempt.messageIds = [...attempt.messageIds.slice(0, index), messageId];
        if (attempt.messageIds.length === post.pages.length) this.#finish(post, attempt.messageIds);
      } catch (error) {
        this.#recover(error, post, attempt, responder);
      }
    }
  }

  #interactionFor({ row, edits }: Post): WaitingInteraction | undefined {
    if (row.anonymous) return undefined;
    return [...this.#waiting].find(
      ({ responder, postId, isEdit, pressed }) =>
        responder.usable && (edits ? isEdit && pressed === edits && !responder.answered : postId === row.id),
    );
  }

  #fallbackFor({ row, edits }: Post): Responder | undefined {
    return this.#backOff.cannotPost && !edits && !row.anonymous && this.#fallback?.usable ? this.#fallback : undefined;
  }

  /** A board that the bot posted by itself costs a rate-limited request to edit or tidy, until a press brings a token. */
  isBoardWithoutToken(messageId: string): boolean {
    const { outbox, boards } = this.#parts;
    return !boards.tokenFor(messageId) && outbox.board(this.#channelId)?.messageId === messageId;
  }

  /** Through an interaction or, given a nonce, straight to the channel. */
  async #post(post: Post, message: Message, route: Responder | string): Promise<string | undefined> {
    if (post.row.kind === "board") message.body.flags |= MessageFlags.SuppressNotifications;
    if (typeof route === "string") return this.#parts.api.post(this.#channelId, message, route);
    const first = !route.answered;
    const messageId = await route.send(message, "public");
    if (messageId && post.board)
      this.#parts.boards.remember(messageId, { responder: route, which: first ? "@original" : messageId });
    return messageId;
  }

  async #edit(messageId: string, message: Message, responder: Responder | undefined): Promise<string> {
    const { boards } = this.#parts;
    if (responder) {
      await responder.respondWithUpdate(message);
      boards.remember(messageId, { responder, which: "@original" });
    } else await boards.edit(this.#channelId, messageId, message);
    return messageId;
  }

  #finish(post: Post, messageIds: Attempt["messageIds"]): void {
    const { outbox, oldBoardCleaner, onBoardPosted } = this.#parts;
    oldBoardCleaner.add(outbox.sent(this.#channelId, post, messageIds));
    if (post.board && messageIds.length > 0) onBoardPosted(this.#channelId);
    this.release(({ postId }) => postId <= (post.coversRow ?? post.row.id));
  }

  /** Every branch uses up a way to try, or else waits, so that `drain` cannot spin. */
  #recover(error: unknown, { row, edits }: Post, attempt: Attempt, responder: Responder | undefined): void {
    const { log, outbox, onNoAccess } = this.#parts;
    log.warn({ channel: this.#channelId, game: row.gameId, step: row.step, err: error }, "a post failed");
    if (wasRefusedForContent(error)) {
      attempt.detail = AFTER_REFUSAL[attempt.detail];
      attempt.messageIds = [];
      if (attempt.detail !== "full") return;
    }
    if (edits && wasTurnedAway(error) && (!responder || responder.usable)) {
      attempt.anew = true;
    } else if (responder) {
      this.release((one) => one.responder === responder);
      if (this.#fallback === responder) this.#fallback = undefined;
    } else {
      this.#backOff.failed(error, Date.now() - row.at);
      // Or after an outage every table by post would try again at once.
      attempt.bookedAt = undefined;
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) onNoAccess();
      if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) {
        this.#backOff.giveUp();
        outbox.channelDeleted(this.#channelId);
      }
    }
  }
}
