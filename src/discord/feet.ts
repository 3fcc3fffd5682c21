import { Recent } from "../table/recent.ts";
import type { Channels } from "./channels.ts";
import type { Exchange } from "./exchange.ts";
import type { MessageBody } from "./render.ts";

const EDIT_COOLDOWN_MS = 250;

/** An interaction that can edit a message, and its own name for that message. */
export interface Via {
  exchange: Exchange;
  which: string;
}

/** The message at the foot of each channel: the cheapest way to edit it, and when it last was. */
export class Feet {
  readonly #channels: Channels;
  readonly #feet = new Recent<string, { messageId: string; via: Via | undefined; editedAt: number }>(4000);

  constructor(channels: Channels) {
    this.#channels = channels;
  }

  remember(channelId: string, messageId: string, via: Via | undefined): void {
    this.#feet.set(channelId, { messageId, via, editedAt: Number.NEGATIVE_INFINITY });
  }

  /** Edits that come sooner wait, and are merged. */
  editableAt(channelId: string): number {
    return (this.#feet.get(channelId)?.editedAt ?? 0) + EDIT_COOLDOWN_MS;
  }

  /** By an interaction's token while one lasts, since that is outside Discord's 50 requests a second. */
  async edit(channelId: string, messageId: string, body: MessageBody): Promise<void> {
    const foot = this.#feet.get(channelId);
    const via = foot?.messageId === messageId && foot.via?.exchange.usable ? foot.via : undefined;
    const byChannel = () => this.#channels.edit(channelId, messageId, body);
    await (via ? via.exchange.edit(via.which, body).catch(byChannel) : byChannel());
    this.#feet.set(channelId, { messageId, via, editedAt: performance.now() });
  }
}
