import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationFlags, RESTJSONErrorCodes, SnowflakeUtil } from "discord.js";
import type { Logger } from "pino";
import { CHAT_LIMITS, type ChatSource, type Span } from "../../app/books/book.ts";
import { withFoundNames } from "../../app/books/chat-lines.ts";
import { type RetryPolicy, retrying } from "../../app/clocks/retry.ts";
import type { ChatLine } from "../../app/request.ts";
import { type Mention, mentionsIn, type Names } from "../../ui/mentions.ts";
import { type BotApi, MESSAGES_A_PAGE } from "../rest/bot-api.ts";
import { askedPause, hasCode, wasRefused } from "../rest/failures.ts";
import type { ServerNames } from "../rest/server-names.ts";
import { chatLineOf } from "./read.ts";

const PAGE_RETRY: RetryPolicy = { firstMs: 200, tries: 3, withinMs: 15_000 };
const SWITCH_WAIT_MS = 3000;
const SWITCH_FRESH_MS = 60_000;

/** The id just before the first message of that millisecond. */
function idBefore(time: number): bigint {
  return ((BigInt(time) - SnowflakeUtil.epoch) << 22n) - 1n;
}

export function hasMessageContent(applicationFlags: number): boolean {
  return (
    (applicationFlags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited)) !== 0
  );
}

/** Reads a channel's history over HTTP, for which the switch in the portal is enough and no intent is needed. */
export class ChatReader implements ChatSource {
  readonly #api: BotApi;
  readonly #names: ServerNames;
  readonly #log: Logger;
  #on = false;
  #checkedAt = -Infinity;

  constructor(api: BotApi, names: ServerNames, log: Logger) {
    this.#api = api;
    this.#names = names;
    this.#log = log;
  }

  /** As last heard. */
  get on(): boolean {
    return this.#on;
  }

  noteFlags(applicationFlags: number): void {
    this.#on = hasMessageContent(applicationFlags);
    this.#checkedAt = performance.now();
  }

  /** Asks Discord. If it does not answer in time, what was last heard stands. */
  async isOn(withinMs = SWITCH_WAIT_MS): Promise<boolean> {
    this.#checkedAt = performance.now();
    const asked = this.#api.applicationFlags().then(
      (flags) => this.noteFlags(flags),
      (err) => this.#log.warn({ err }, "the Message Content switch could not be checked"),
    );
    await Promise.race([asked, sleep(withinMs, undefined, { ref: false })]);
    return this.#on;
  }

  async checkIfStale(withinMs: number): Promise<void> {
    if (performance.now() - this.#checkedAt > SWITCH_FRESH_MS) await this.isOn(withinMs);
  }

  names(guildId: string, mentions: Mention[]): Promise<Names> {
    return this.#names.ofPeople(guildId, mentions);
  }

  /** With the names that Discord gives in time. */
  async withNames<Line extends ChatLine>(guildId: string, line: Line, withinMs: number): Promise<Line> {
    const found = this.names(guildId, mentionsIn(line.text));
    return withFoundNames(line, await Promise.race([found, sleep(withinMs, {}, { ref: false })]));
  }

  #pageAfter(channelId: string, messageId: bigint) {
    return retrying(
      PAGE_RETRY,
      () => this.#api.messagesAfter(channelId, String(messageId)),
      (error) => (wasRefused(error) ? null : askedPause(error)),
    );
  }

  /** It jumps over what lies between two spans, and counts only what people said within them. */
  async read(channelId: string, spans: Span[]): ReturnType<ChatSource["read"]> {
    const lines: ChatLine[] = [];
    const stopAt = performance.now() + CHAT_LIMITS.seconds * 1000;
    let cursor = 0n;
    let after = spans[0]?.from ?? 0;
    try {
      for (let pages = 0; ; pages++) {
        const span = spans.find(({ to }) => after < to);
        if (!span) return { lines };
        if (after < span.from || pages === 0) [after, cursor] = [span.from, idBefore(span.from)];
        if (performance.now() > stopAt) return { lines, gap: { why: "limit", after } };
        const page = await this.#pageAfter(channelId, cursor);
        // Without Read Message History, Discord gives nothing at all: not even the game's own messages.
        if (page.length === 0 && pages === 0) return { lines, gap: { why: "bot-may-not" } };
        for (const message of page) {
          const line = chatLineOf(message);
          const inPlay = spans.some(({ from, to }) => from <= line.saidAt && line.saidAt < to);
          if (inPlay && (line.proxied || !line.author.bot)) {
            if (lines.length === CHAT_LIMITS.messages) return { lines, gap: { why: "limit", after } };
            lines.push(line);
          }
          [after, cursor] = [line.saidAt, BigInt(message.id)];
        }
        if (page.length < MESSAGES_A_PAGE) return { lines };
      }
    } catch (error) {
      const { MissingAccess, MissingPermissions, UnknownChannel } = RESTJSONErrorCodes;
      const barred = lines.length === 0 && hasCode(error, MissingAccess, MissingPermissions, UnknownChannel);
      if (!barred) this.#log.warn({ channel: channelId, err: error }, "chat could not be read");
      return { lines, gap: barred ? { why: "bot-may-not" } : { why: "failed", after } };
    }
  }
}
