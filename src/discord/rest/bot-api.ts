import {
  type APIApplication,
  type APIChannel,
  type APIGuild,
  type APIGuildChannel,
  type APIGuildMember,
  type APIMessage,
  ChannelType,
  type RateLimitData,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import type { Message } from "../render.ts";
import type { Attaching } from "./attaching.ts";
import { hasCode, wasRefused } from "./failures.ts";

// Left alone, discord.js waits out 429s for ever.
const PATIENCE_MS = 60_000;
const LONGEST_WAIT_MS = 5000;
const LONGEST_OTHER_WAIT_MS = 15_000;
const UNHURRIED_A_SECOND = 25;
const UNHURRIED_BURST_MS = 400;
const BUSY_AT = 25;
const SERVERS_A_PAGE = 200;
export const MESSAGES_A_PAGE = 100;

/** Nothing can wake the library from such a wait, and it says nothing while it waits. */
export function isTooLongToWait({ method, route, retryAfter, sublimitTimeout }: RateLimitData): boolean {
  // Edits of old messages are limited apart, and the library would hold up the channel's other edits with them.
  if (method === "PATCH" && sublimitTimeout > 0) return true;
  // A channel's replies would be stuck behind it.
  return retryAfter > (/^\/(channels|users)\//.test(route) ? LONGEST_WAIT_MS : LONGEST_OTHER_WAIT_MS);
}

/** The routes that use the bot's token, and so count against Discord's 50 requests a second. */
export class BotApi {
  readonly #rest: REST;
  readonly #attaching: Attaching;
  readonly #onTokenRefused: () => void;
  #bookedUntil = -Infinity;
  #underWay = 0;

  constructor(rest: REST, attaching: Attaching, onTokenRefused: () => void) {
    this.#rest = rest;
    this.#attaching = attaching;
    this.#onTokenRefused = onTokenRefused;
  }

  /** So many requests are under way that another would probably wait for Discord's limit. */
  get isBusy(): boolean {
    return this.#underWay >= BUSY_AT;
  }

  async #call<T>(
    method: "get" | "post" | "put" | "patch" | "delete",
    route: `/${string}`,
    request: RequestData = {},
  ): Promise<T> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    this.#underWay += 1;
    try {
      return (await this.#rest[method](route, { ...request, signal: giveUp.signal })) as T;
    } catch (error) {
      if (wasRefused(error) && error.status === 401) this.#onTokenRefused();
      throw error;
    } finally {
      this.#underWay -= 1;
      clearTimeout(timer);
    }
  }

  /** Sent twice with one nonce, it is posted once. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const route = Routes.channelMessages(channelId);
    const posted = await this.#attaching.send(channelId, message, ({ body, files }) =>
      this.#call<APIMessage>("post", route, { body: { ...body, nonce, enforce_nonce: true }, files }),
    );
    return posted.id;
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    const route = Routes.channelMessage(channelId, messageId);
    await this.#attaching.send(channelId, message, ({ body, files }) => this.#call("patch", route, { body, files }));
  }

  async delete(channelId: string, messageId: string): Promise<void> {
    await this.#call("delete", Routes.channelMessage(channelId, messageId));
  }

  async canSee(channelId: string): Promise<boolean> {
    try {
      await this.channel(channelId);
      return true;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.MissingAccess)) return false;
      throw error;
    }
  }

  /** The ids of all the servers that the bot is in. */
  async servers(): Promise<Set<string>> {
    const ids: string[] = [];
    for (;;) {
      const query = new URLSearchParams({ limit: String(SERVERS_A_PAGE), after: ids.at(-1) ?? "0" });
      const page = await this.#call<{ id: string }[]>("get", Routes.userGuilds(), { query });
      ids.push(...page.map(({ id }) => id));
      if (page.length < SERVERS_A_PAGE) return new Set(ids);
    }
  }

  /** One page, oldest first. */
  async messagesAfter(channelId: string, messageId: string): Promise<APIMessage[]> {
    const query = new URLSearchParams({ limit: String(MESSAGES_A_PAGE), after: messageId });
    return (await this.#call<APIMessage[]>("get", Routes.channelMessages(channelId), { query })).reverse();
  }

  async applicationFlags(): Promise<number> {
    return (await this.#call<APIApplication>("get", Routes.currentApplication())).flags;
  }

  server(guildId: string): Promise<APIGuild> {
    return this.#call("get", Routes.guild(guildId));
  }

  member(guildId: string, userId: string): Promise<APIGuildMember> {
    return this.#call("get", Routes.guildMember(guildId, userId));
  }

  channel(channelId: string): Promise<APIChannel> {
    return this.#call("get", Routes.channel(channelId));
  }

  channelsOf(guildId: string): Promise<APIGuildChannel[]> {
    return this.#call("get", Routes.guildChannels(guildId));
  }

  async openThread(channelId: string, name: string): Promise<string> {
    const body = {
      name: [...name].slice(0, 100).join(""),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    return (await this.#call<APIChannel>("post", Routes.threads(channelId), { body })).id;
  }

  /** Fails unless this person is in the thread. */
  async threadMember(threadId: string, userId: string): Promise<void> {
    await this.#call("get", Routes.threadMembers(threadId, userId));
  }

  async addToThread(threadId: string, userId: string): Promise<void> {
    await this.#call("put", Routes.threadMembers(threadId, userId));
  }

  /**
   * When requests that are in no hurry may be sent, by the steady clock. They get only part of Discord's 50 a second,
   * so that however many are waiting, a live table's go out at once.
   */
  bookUnhurried(requests: number): number {
    const at = Math.max(this.#bookedUntil, performance.now() - UNHURRIED_BURST_MS);
    this.#bookedUntil = at + (requests * 1000) / UNHURRIED_A_SECOND;
    return at;
  }

  async openDm(userId: string): Promise<string> {
    return (await this.#call<APIChannel>("post", Routes.userChannels(), { body: { recipient_id: userId } })).id;
  }
}
