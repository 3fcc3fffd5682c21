import { type APIChannel, type APIMessage, type RateLimitData, type REST, Routes } from "discord.js";
import { wasRefused } from "./failures.ts";
import type { MessageBody } from "./render.ts";

// Left alone, discord.js waits out 429s for ever.
const PATIENCE_MS = 60_000;
const LONGEST_WAIT_MS = 5000;

/** Nothing can wake the library from such a wait, and the channel's replies would be stuck behind it. */
export function isTooLongToWait({ route, retryAfter }: RateLimitData): boolean {
  return retryAfter > LONGEST_WAIT_MS && /^\/(channels|users)\//.test(route);
}

/** The routes that use the bot's token, and so count against Discord's 50 requests a second. */
export class Channels {
  readonly #rest: REST;
  readonly #onTokenRefused: () => void;

  constructor(rest: REST, onTokenRefused: () => void) {
    this.#rest = rest;
    this.#onTokenRefused = onTokenRefused;
  }

  async #call<T>(method: "post" | "patch" | "delete", route: `/${string}`, body?: object): Promise<T> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    try {
      return (await this.#rest[method](route, { body, signal: giveUp.signal })) as T;
    } catch (error) {
      if (wasRefused(error) && error.status === 401) this.#onTokenRefused();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Sent twice with one nonce, it is posted once. */
  async post(channelId: string, body: MessageBody, nonce: string): Promise<string> {
    const withNonce = { ...body, nonce, enforce_nonce: true };
    return (await this.#call<APIMessage>("post", Routes.channelMessages(channelId), withNonce)).id;
  }

  async edit(channelId: string, messageId: string, body: MessageBody): Promise<void> {
    await this.#call("patch", Routes.channelMessage(channelId, messageId), body);
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.#call("delete", Routes.channelMessage(channelId, messageId));
  }

  async openDm(userId: string): Promise<string> {
    return (await this.#call<APIChannel>("post", Routes.userChannels(), { recipient_id: userId })).id;
  }
}
