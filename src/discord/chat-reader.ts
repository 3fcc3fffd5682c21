import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationFlags, RESTJSONErrorCodes, SnowflakeUtil } from "discord.js";
import { CHAT_LIMITS, type ChatSource } from "../app/book.ts";
import type { ChatLine } from "../app/request.ts";
import { type RetryPolicy, retrying } from "../app/retry.ts";
import { type BotApi, MESSAGES_A_PAGE } from "./bot-api.ts";
import { askedPause, hasCode, wasRefused } from "./failures.ts";
import { chatLineOf } from "./read.ts";

const PAGE_RETRY: RetryPolicy = { firstMs: 200, tries: 3, withinMs: 15_000 };
const SWITCH_WAIT_MS = 3000;
const SWITCH_FRESH_MS = 60_000;

export function hasMessageContent(applicationFlags: number): boolean {
  return (
    (applicationFlags & (ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited)) !== 0
  );
}

/** Reads a channel's history over HTTP, for which the switch in the portal is enough and no intent is needed. */
export class ChatReader implements ChatSource {
  readonly #api: BotApi;
  #on = false;
  #checkedAt = -Infinity;

  constructor(api: BotApi) {
    this.#api = api;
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
      () => undefined,
    );
    await Promise.race([asked, sleep(withinMs, undefined, { ref: false })]);
    return this.#on;
  }

  async checkIfStale(withinMs: number): Promise<void> {
    if (performance.now() - this.#checkedAt > SWITCH_FRESH_MS) await this.isOn(withinMs);
  }

  async read(channelId: string, from: number, to: number): ReturnType<ChatSource["read"]> {
    const lines: ChatLine[] = [];
    const stopAt = performance.now() + CHAT_LIMITS.seconds * 1000;
    let cursor = String(((BigInt(from) - SnowflakeUtil.epoch) << 22n) - 1n);
    let after = from;
    try {
      for (let count = 0; count < CHAT_LIMITS.messages && performance.now() < stopAt; count += MESSAGES_A_PAGE) {
        const page = await retrying(
          PAGE_RETRY,
          () => this.#api.messagesAfter(channelId, cursor),
          (error) => (wasRefused(error) ? null : askedPause(error)),
        );
        // Without Read Message History, Discord gives nothing at all: not even the game's own messages.
        if (page.length === 0 && count === 0) return { lines, gap: { why: "bot-may-not" } };
        for (const message of page) {
          cursor = message.id;
          after = SnowflakeUtil.timestampFrom(cursor);
          if (after > to) return { lines };
          const line = chatLineOf(message);
          if (line.proxied || !line.author.bot) lines.push(line);
        }
        if (page.length < MESSAGES_A_PAGE) return { lines };
      }
      return { lines, gap: { why: "limit", after } };
    } catch (error) {
      const { MissingAccess, MissingPermissions } = RESTJSONErrorCodes;
      const barred = lines.length === 0 && hasCode(error, MissingAccess, MissingPermissions);
      return { lines, gap: barred ? { why: "bot-may-not" } : { why: "failed", after } };
    }
  }
}
