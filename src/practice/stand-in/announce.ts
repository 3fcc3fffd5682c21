import { type Gateway, Intent } from "./gateway.ts";
import { botPermissionsIn } from "./model.ts";
import { allows, Permission } from "./permissions.ts";
import { wireChannel, wireMessage } from "./wire.ts";
import type { World } from "./world.ts";

const MESSAGE_EVENTS = { posted: "MESSAGE_CREATE", edited: "MESSAGE_UPDATE", deleted: "MESSAGE_DELETE" } as const;

/** Tells the bot what happens in its servers, as far as its intents and permissions let it hear. */
export function announceChanges(world: World, gateway: Gateway): void {
  world.on("message", (change, message) => {
    const { id, channel, author, onlyFor } = message;
    const { guild } = channel;
    if (!guild || onlyFor || !allows(botPermissionsIn(channel), Permission.ViewChannel)) return;
    gateway.dispatch(MESSAGE_EVENTS[change], guild, Intent.GuildMessages, () => {
      if (change === "deleted") return { id, channel_id: channel.id, guild_id: guild.id };
      // Without the privileged intent, a bot can read only its own messages.
      const content = author === world.bot ? message.content : "";
      return { ...wireMessage(message), content, guild_id: guild.id, channel_type: channel.type };
    });
  });
  world.on("channelDeleted", (channel) => {
    const event = channel.parent ? "THREAD_DELETE" : "CHANNEL_DELETE";
    gateway.dispatch(event, channel.guild, Intent.Guilds, () => wireChannel(channel));
  });
}
