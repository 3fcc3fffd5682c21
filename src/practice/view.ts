import { DM_CHANNEL, type PracticeServer } from "./practice-server.ts";
import { APP_WORDS, type CommandView, type FileView, type MessageView, type View } from "./protocol.ts";
import { contentTypeOf } from "./stand-in/cdn.ts";
import { type Runnable, runnables, usableCommands } from "./stand-in/client/command-data.ts";
import type { Message, Origin, User } from "./stand-in/model.ts";
import { CommandType } from "./stand-in/shapes/commands.ts";
import { type Attachment, Flag } from "./stand-in/shapes/message.ts";

const PREVIEW_BYTES = 4000;
// A view is sent whole at each change. The stand-in keeps the older messages, for recaps.
const MESSAGES_SHOWN = 300;

export function viewFor(practice: PracticeServer, seatId: string, channelId: string): View {
  const { discord } = practice.standIn;
  const seat = practice.seat(seatId);
  const channel = practice.channel(seat, channelId);
  const awaited = channel.guild ? practice.awaitedIn(channel.id) : [];
  const commands = usableCommands(discord, seat, channel);
  const title = `${channel.guild ? "#" : "@"}${channel.name}`;
  const words = APP_WORDS.map((id) => [
    id,
    practice.translate(seat.locale, id, { channel: title, bot: discord.bot.name }),
  ]);
  return {
    seat: seatId,
    channel: channelId,
    bot: { id: discord.bot.id, name: discord.bot.name },
    games: practice.games.map(({ key, title, summary, alone }) => ({
      key,
      title,
      summary,
      hasComputers: alone !== undefined,
    })),
    seats: practice.seats.map((user) => ({
      id: user.id,
      name: user.name,
      moderator: user === practice.moderator,
      awaited: awaited.includes(user.id),
    })),
    channels: practice
      .channelsFor(seat)
      .map(({ id, name, type, parent }) => ({ id, name, type, thread: Boolean(parent) })),
    locale: seat.locale,
    words: Object.fromEntries(words),
    title,
    dms: { unread: practice.unreadDms(seat).length, allowed: seat.dmsOpen },
    skips: practice.skips,
    skippedMs: practice.skipper.skippedMs,
    messages: practice
      .messagesFor(seat, channel)
      .slice(-MESSAGES_SHOWN)
      .map((message) => messageView(practice, seat, message)),
    commands: commands.flatMap(runnables).map((it) => commandView(it, seat)),
    messageCommands: commands.filter(({ type }) => type === CommandType.Message).map(({ name }) => name),
  };
}

function messageView(practice: PracticeServer, seat: User, message: Message): MessageView {
  const { id, author, channel, flags } = message;
  const place = { seat: seat.id, channel: channel.guild ? channel.id : DM_CHANNEL, message: id };
  return {
    id,
    author: { id: author.id, name: author.name, bot: author.bot, proxied: message.proxy !== undefined },
    at: message.createdAt,
    edited: message.editedAt !== undefined,
    ephemeral: message.onlyFor !== undefined,
    thinking: Boolean(flags & Flag.Loading),
    pingsMe: message.mentions.includes(seat) || message.pinged.includes("everyone"),
    mine: (message.origin?.user ?? message.proxy?.typedBy ?? author) === seat,
    used: commandUsed(practice, message.origin),
    // Discord draws its announcement of a thread as a link to it.
    content: message.announces ? `<#${message.announces}>` : message.content,
    embeds: message.embeds,
    components: message.components,
    files: message.attachments.map((file) =>
      fileView(file, `/file?${new URLSearchParams({ ...place, file: file.id })}`),
    ),
  };
}

function fileView({ filename, bytes }: Attachment, url: string): FileView {
  const type = contentTypeOf(filename);
  return {
    name: filename,
    size: bytes.length,
    // Streaming leaves out a last character that the cut has split.
    preview: /^text\/(?!html)/.test(type)
      ? new TextDecoder().decode(bytes.subarray(0, PREVIEW_BYTES), { stream: true })
      : undefined,
    url,
    openUrl: /^(image\/|text\/html)/.test(type) ? `${url}&open` : undefined,
  };
}

/** Descriptions and choices are in the seat's language, where the bot gave one. */
function commandView({ path, options, ...command }: Runnable, { locale }: User): CommandView {
  return {
    path,
    description: command.description_localizations?.[locale] ?? command.description,
    options: options.map(({ name_localizations, description_localizations, ...option }) => ({
      ...option,
      description: description_localizations?.[locale] ?? option.description,
      choices: option.choices?.map((it) => ({ name: it.name_localizations?.[locale] ?? it.name, value: it.value })),
    })),
  };
}

function commandUsed(practice: PracticeServer, origin: Origin | undefined): MessageView["used"] {
  if (!origin?.command) return undefined;
  const { user, command, options } = origin;
  const shown = Object.entries(options ?? {}).map(
    ([name, value]) => `${name}:${practice.seats.find(({ id }) => id === value)?.name ?? value}`,
  );
  // Only a slash command has options, even if they are empty.
  return { by: user.id, command: options ? `/${command}` : command, options: shown.join(" ") };
}
