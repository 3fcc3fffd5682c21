import type { MessageView, View } from "./protocol.ts";
import { runnables, usableCommands } from "./stand-in/client/command-data.ts";
import type { Message, Origin, User } from "./stand-in/model.ts";
import { CommandType } from "./stand-in/shapes/commands.ts";
import { Flag } from "./stand-in/shapes/message.ts";
import { DM_CHANNEL, type Venue } from "./venue.ts";

const PREVIEW_BYTES = 4000;

export function viewFor(venue: Venue, seatId: string, channelId: string): View {
  const { world } = venue.standIn;
  const seat = venue.seat(seatId);
  const channel = venue.channel(seat, channelId);
  const awaited = channel.guild ? venue.awaitedIn(channel.id) : [];
  const commands = usableCommands(world, seat, channel);
  return {
    seat: seatId,
    channel: channelId,
    bot: { id: world.bot.id, name: world.bot.name },
    seats: venue.seats.map((user) => ({
      id: user.id,
      name: user.name,
      moderator: user === venue.moderator,
      awaited: awaited.includes(user.id),
    })),
    channels: venue.guild.channels.map(({ id, name }) => ({ id, name })),
    dms: { unread: venue.unreadDms(seat).length, allowed: seat.dmsOpen },
    skips: venue.skips,
    skippedMs: venue.clock.skippedMs,
    messages: venue.messagesFor(seat, channel).map((message) => messageView(venue, seat, message)),
    commands: commands.flatMap(runnables).map(({ path, description, options }) => ({ path, description, options })),
    messageCommands: commands.filter(({ type }) => type === CommandType.Message).map(({ name }) => name),
  };
}

function messageView(venue: Venue, seat: User, message: Message): MessageView {
  const { id, author, channel, flags } = message;
  const place = { seat: seat.id, channel: channel.guild ? channel.id : DM_CHANNEL, message: id };
  return {
    id,
    author: { id: author.id, name: author.name, bot: author.bot },
    at: message.createdAt,
    edited: message.editedAt !== undefined,
    ephemeral: message.onlyFor !== undefined,
    thinking: Boolean(flags & Flag.Loading),
    pingsMe: message.pinged.includes(seat.id) || message.pinged.includes("everyone"),
    used: commandUsed(venue, message.origin),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    files: message.attachments.map((file) => ({
      name: file.filename,
      size: file.bytes.length,
      // Streaming leaves out a last character that the cut has split.
      preview: new TextDecoder().decode(file.bytes.subarray(0, PREVIEW_BYTES), { stream: true }),
      url: `/file?${new URLSearchParams({ ...place, file: file.id })}`,
    })),
  };
}

function commandUsed(venue: Venue, origin: Origin | undefined): MessageView["used"] {
  if (!origin?.command) return undefined;
  const { user, command, options } = origin;
  const shown = Object.entries(options ?? {}).map(
    ([name, value]) => `${name}:${venue.seats.find(({ id }) => id === value)?.name ?? value}`,
  );
  // Only a slash command has options, even if they are empty.
  return { by: user.id, command: options ? `/${command}` : command, options: shown.join(" ") };
}
