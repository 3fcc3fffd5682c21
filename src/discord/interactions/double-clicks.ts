import { type APIInteraction, InteractionType, SnowflakeUtil } from "discord.js";
import { LRUCache } from "lru-cache";

const DOUBLE_CLICK_MS = 600;

/**
 * Spots a press that follows the same person's last one too closely to be meant. By then the message under their
 * finger may have changed, so it cannot be told by which button it hit.
 */
export class DoubleClicks {
  readonly #lastPress = new LRUCache<string, number>({ max: 10_000 });

  isOne(interaction: APIInteraction): boolean {
    if (interaction.type !== InteractionType.MessageComponent) return false;
    const key = `${interaction.channel.id} ${(interaction.member?.user ?? interaction.user)?.id}`;
    // By Discord's clock, since the two may reach the bot much closer together or further apart.
    const at = SnowflakeUtil.timestampFrom(interaction.id);
    const last = this.#lastPress.get(key);
    this.#lastPress.set(key, at);
    return last !== undefined && Math.abs(at - last) < DOUBLE_CLICK_MS;
  }
}
