import { z } from "zod";
import { ApiError } from "../errors.ts";
import { blankMessage } from "../messages.ts";
import { type Channel, ChannelType, permissionsIn } from "../model.ts";
import { allows, Permission } from "../permissions.ts";
import { parseForm, text } from "../shapes/basics.ts";
import type { DiscordState } from "../state.ts";
import { wireChannel, wireThreadMember } from "../wire.ts";
import { knownMessage, requirePermission, visibleChannel } from "./access.ts";
import { type Route, route } from "./route.ts";

const fromMessage = z.strictObject({
  name: text(1, 100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
  rate_limit_per_user: z.int().min(0).max(21600).nullish(),
});
const withoutMessage = fromMessage.extend({
  type: z.literal([ChannelType.Thread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
  invitable: z.boolean().optional(),
});
const change = fromMessage.extend({ archived: z.boolean(), locked: z.boolean() }).partial();

export function threadRoutes(discord: DiscordState): Route[] {
  const { bot } = discord;

  function visibleThread(id: string): Channel {
    const thread = visibleChannel(discord, id);
    if (!thread.parent) throw new ApiError("wrongChannelType");
    return thread;
  }

  function start(parent: Channel, name: string, options: { private?: boolean; id?: string }) {
    if (parent.type !== ChannelType.Text) throw new ApiError("wrongChannelType");
    requirePermission(parent, options.private ? Permission.CreatePrivateThreads : Permission.CreatePublicThreads);
    if (options.id && discord.channels.has(options.id)) throw new ApiError("threadExists");
    const thread = discord.addThread(parent, name, { ...options, owner: bot });
    discord.emit("thread", "created", thread);
    if (!options.private && !options.id) {
      discord.addMessage({ ...blankMessage(discord, parent, bot), content: name, announces: thread.id });
    }
    return wireChannel(thread);
  }

  return [
    route("POST", "/channels/*/threads", ({ body }, channelId) => {
      const { name, type } = parseForm(withoutMessage, body);
      return start(visibleChannel(discord, channelId), name, { private: type === ChannelType.PrivateThread });
    }),
    // A thread that starts from a message has that message's id.
    route("POST", "/channels/*/messages/*/threads", ({ body }, channelId, id) =>
      start(knownMessage(discord, channelId, id).channel, parseForm(fromMessage, body).name, { id }),
    ),
    route("PATCH", "/channels/*", ({ body }, channelId) => {
      const thread = visibleThread(channelId);
      const { archived = thread.archived, locked = thread.locked, name = thread.name } = parseForm(change, body);
      if (thread.archived && archived) throw new ApiError("threadArchived");
      const onlyReopens = thread.archived && name === thread.name;
      const mayChange = !locked && !thread.locked && (thread.owner === bot || onlyReopens);
      if (!mayChange) requirePermission(thread, Permission.ManageThreads);
      discord.emit("thread", "changed", Object.assign(thread, { archived, locked, name }));
      return wireChannel(thread);
    }),
    route("DELETE", "/channels/*", (_, channelId) => {
      const thread = visibleThread(channelId);
      requirePermission(thread, Permission.ManageThreads);
      discord.deleteChannel(thread);
      return wireChannel(thread);
    }),
    route("PUT", "/channels/*/thread-members/*", (_, channelId, userId) => {
      const thread = visibleThread(channelId);
      const user = userId === "@me" ? bot : discord.users.get(userId);
      if (thread.archived) throw new ApiError("threadArchived");
      if (!user || !thread.guild?.members.has(user)) throw new ApiError("unknownMember");
      if (user !== bot) {
        requirePermission(thread, Permission.SendMessagesInThreads);
        if (!allows(permissionsIn(thread, user), Permission.ViewChannel)) throw new ApiError("missingAccess");
      }
      thread.joined.add(user);
      discord.emit("thread", "joined", thread);
    }),
    route("GET", "/channels/*/thread-members/*", (_, channelId, userId) => {
      const thread = visibleThread(channelId);
      const user = discord.users.get(userId);
      if (!user || !thread.joined.has(user)) throw new ApiError("unknownMember");
      return wireThreadMember(thread, user);
    }),
  ];
}
