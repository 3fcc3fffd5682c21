import { RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Message } from "../render.ts";
import { hasCode, wasRefusedForFiles } from "./failures.ts";

const { MissingPermissions, AccessToFileUploadsHasBeenLimitedForThisGuild } = RESTJSONErrorCodes;
const TRY_FILES_AGAIN_MS = 10 * 60_000;

function withoutFiles({ body, textOnly }: Message): Message | undefined {
  return textOnly && { body: { ...body, components: textOnly(), attachments: [] } };
}

/** Every message passes through here, by whichever route, so that none is lost for its pictures. */
export class Attaching {
  readonly #onRefused: (error: unknown) => void;
  readonly #notPermitted = new LRUCache<string, true>({ max: 5000 });
  readonly #refusedAt = new LRUCache<string, number>({ max: 5000 });

  constructor(onRefused: (error: unknown) => void) {
    this.#onRefused = onRefused;
  }

  /** Whether the bot has Attach Files there, as an interaction says. */
  notePermission(channelId: string, permitted: boolean): void {
    if (permitted) this.#notPermitted.delete(channelId);
    else this.#notPermitted.set(channelId, true);
  }

  #takesFiles(channelId: string): boolean {
    const refusedAt = this.#refusedAt.get(channelId) ?? -Infinity;
    return !this.#notPermitted.has(channelId) && performance.now() - refusedAt > TRY_FILES_AGAIN_MS;
  }

  /** A message that is nothing without its files, such as a book, is tried as it is, and its refusal is thrown. */
  async send<T>(channelId: string, message: Message, request: (message: Message) => Promise<T>): Promise<T> {
    if (!this.#takesFiles(channelId)) return request(withoutFiles(message) ?? message);
    try {
      return await request(message);
    } catch (error) {
      const plain = wasRefusedForFiles(error) && withoutFiles(message);
      if (!plain) throw error;
      const sent = await request(plain);
      this.#onRefused(error);
      // Any other refusal is of these files, and says nothing of the next.
      if (hasCode(error, MissingPermissions, AccessToFileUploadsHasBeenLimitedForThisGuild))
        this.#refusedAt.set(channelId, performance.now());
      return sent;
    }
  }
}
