import { type Gateway, Intent } from "./gateway.ts";
import { botHasAccess } from "./model.ts";
import type { DiscordState } from "./state.ts";
import { wireChannel, wireGuild, wireMembership, wireMessage, wireUser } from "./wire.ts";

const MESSAGE_EVENTS = { posted: "MESSAGE_CREATE", edited: "MESSAGE_UPDATE", deleted: "MESSAGE_DELETE" } as const;

/** Tells the bot what happens in its servers, as far as its intents and permissions let it hear. */
export function announceChanges(discord: DiscordState, gateway: Gateway): void {
  discord.on("message", (change, message) => {
    const { id, channel, author, onlyFor } = message;
    const { guild } = channel;
    if (!guild || onlyFor || !botHasAccess(channel, discord.bot)) return;
    gateway.dispatch(MESSAGE_EVENTS[change], guild, Intent.GuildMessages, () => {
      if (change === "deleted") return { id, channel_id: channel.id, guild_id: guild.id };
      // Without the privileged intent, a bot can read only its own messages and those that mention it.
      const content = author === discord.bot || message.mentions.includes(discord.bot) ? message.content : "";
      const mentions = message.mentions.map((user) => ({ ...wireUser(user), member: wireMembership(guild, user) }));
      return { ...wireMessage(message), content, mentions, guild_id: guild.id, channel_type: channel.type };
    });
  });
  discord.on("thread", (change, thread) => {
    if (change === "joined") return;
    const event = change === "created" ? "THREAD_CREATE" : "THREAD_UPDATE";
    gateway.dispatch(event, thread.guild, Intent.Guilds, () => wireChannel(thread));
  });
  discord.on("channelDeleted", (channel) => {
    if (!channel.guild?.members.has(discord.bot)) return;
    const event = channel.parent ? "THREAD_DELETE" : "CHANNEL_DELETE";
    gateway.dispatch(event, channel.guild, Intent.Guilds, () => wireChannel(channel));
  });
  discord.on("botInvited", (guild) =>
    gateway.dispatch("GUILD_CREATE", guild, Intent.Guilds, () => wireGuild(guild, discord.bot)),
  );
  discord.on("botRemoved", (guild) => gateway.dispatch("GUILD_DELETE", guild, Intent.Guilds, () => ({ id: guild.id })));
}
