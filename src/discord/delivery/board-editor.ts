import { InteractionResponseType } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Message } from "../render.ts";
import type { BotApi } from "../rest/bot-api.ts";
import type { Responder } from "./responder.ts";

const EDIT_COOLDOWN_MS = 250;

/** An interaction that can edit a message, and its own name for that message. */
interface EditToken {
  responder: Responder;
  which: string;
}

/** Changes the messages that hold boards, by an interaction's token while one lasts: that is outside Discord's 50 requests a second. */
export class BoardEditor {
  readonly #api: BotApi;
  readonly #log: Logger;
  readonly #tokens = new LRUCache<string, EditToken>({ max: 5000 });
  readonly #editedAt = new LRUCache<string, number>({ max: 1000 });

  constructor(api: BotApi, log: Logger) {
    this.#api = api;
    this.#log = log;
  }

  remember(messageId: string, token: EditToken): void {
    this.#tokens.set(messageId, token);
  }

  /** Acknowledges a press as an update, after which its token can edit the pressed message. Its answers go as follow-ups. */
  async takeToken(messageId: string, responder: Responder): Promise<void> {
    await responder.respond(InteractionResponseType.DeferredMessageUpdate);
    this.remember(messageId, { responder, which: "@original" });
  }

  forget(messageId: string): void {
    this.#tokens.delete(messageId);
  }

  tokenFor(messageId: string): EditToken | undefined {
    const token = this.#tokens.get(messageId);
    return token?.responder.usable ? token : undefined;
  }

  /** Edits that come sooner wait, and are merged. */
  editableAt(messageId: string): number {
    return (this.#editedAt.get(messageId) ?? -Infinity) + EDIT_COOLDOWN_MS;
  }

  /** With no message, deletes it. */
  async edit(channelId: string, messageId: string, message: Message | undefined): Promise<void> {
    const token = this.tokenFor(messageId);
    const byChannel = () =>
      message ? this.#api.edit(channelId, messageId, message) : this.#api.delete(channelId, messageId);
    const afterToken = (err: unknown) => {
      this.#log.debug({ channel: channelId, err }, "an interaction's token did not reach a board");
      return byChannel();
    };
    const byToken =
      token && (message ? token.responder.edit(token.which, message) : token.responder.delete(token.which));
    await (byToken ? byToken.catch(afterToken) : byChannel());
    this.#editedAt.set(messageId, performance.now());
  }
}
