import { LRUCache } from "lru-cache";
import type { BotApi } from "./bot-api.ts";
import type { MessageBody } from "./render.ts";
import type { Responder } from "./responder.ts";

const EDIT_COOLDOWN_MS = 250;

/** An interaction that can edit a message, and its own name for that message. */
interface EditToken {
  responder: Responder;
  which: string;
}

/** Edits the message that holds each channel's board, in the cheapest way, and remembers when it last did. */
export class BoardEditor {
  readonly #api: BotApi;
  readonly #boards = new LRUCache<string, { messageId: string; token: EditToken | undefined; editedAt: number }>({
    max: 3000,
  });

  constructor(api: BotApi) {
    this.#api = api;
  }

  remember(channelId: string, messageId: string, token: EditToken): void {
    this.#boards.set(channelId, { messageId, token, editedAt: -Infinity });
  }

  /** Edits that come sooner wait, and are merged. */
  editableAt(channelId: string): number {
    return (this.#boards.get(channelId)?.editedAt ?? -Infinity) + EDIT_COOLDOWN_MS;
  }

  /** By an interaction's token while one lasts, since that is outside Discord's 50 requests a second. */
  async edit(channelId: string, messageId: string, body: MessageBody): Promise<void> {
    const board = this.#boards.get(channelId);
    const token = board?.messageId === messageId && board.token?.responder.usable ? board.token : undefined;
    const byChannel = () => this.#api.edit(channelId, messageId, body);
    await (token ? token.responder.edit(token.which, body).catch(byChannel) : byChannel());
    this.#boards.set(channelId, { messageId, token, editedAt: performance.now() });
  }
}
