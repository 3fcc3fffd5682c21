// What holds for every message the bot writes, whichever route it comes by.
import { ApiError, requireForm } from "./errors.ts";
import { botPermissionsIn, type Channel, type Message, type Origin, type User } from "./model.ts";
import { allows, Permission } from "./permissions.ts";
import { whoIsMentioned } from "./pings.ts";
import { flatten, type MessageComponent, picturesIn } from "./shapes/components.ts";
import { type Attachment, checkContents, Flag, MAX_FILE_BYTES, type MessageBody } from "./shapes/message.ts";
import type { DiscordState } from "./state.ts";

export interface Upload {
  /** The n of the `files[n]` field. */
  index: string;
  filename: string;
  bytes: Uint8Array;
}

const SETTABLE_FLAGS = Flag.SuppressEmbeds | Flag.Silent | Flag.ComponentsV2;

export function blankMessage(discord: DiscordState, channel: Channel, author: User): Message {
  return {
    id: discord.newId(),
    channel,
    author,
    createdAt: discord.now(),
    deleted: false,
    content: "",
    embeds: [],
    components: [],
    attachments: [],
    flags: 0,
    pinged: [],
    mentions: [],
  };
}

export function postMessage(
  discord: DiscordState,
  channel: Channel,
  body: MessageBody,
  uploads: readonly Upload[],
  origin?: Origin,
): Message {
  const flags = body.flags ?? 0;
  requireForm(!(flags & ~(SETTABLE_FLAGS | (origin ? Flag.Ephemeral : 0))), `flags ${flags} cannot be set here`);
  const message = blankMessage(discord, channel, discord.bot);
  message.content = body.content ?? "";
  message.embeds = body.embeds ?? [];
  message.components = body.components ?? [];
  message.attachments = attachmentsAfter(discord, message, body, uploads);
  message.flags = flags;
  message.origin = origin;
  message.nonce = origin ? undefined : body.nonce;
  checkContents(message);
  const mentioned = rebuildMentions(discord, message, body);
  if (!(flags & Flag.Ephemeral)) message.pinged = mentioned;
  return publish(discord, message);
}

/** The "thinking" message that a deferred reply shows. */
export function postPlaceholder(discord: DiscordState, channel: Channel, flags: number, origin: Origin): Message {
  requireForm(!(flags & ~Flag.Ephemeral), "A deferred reply takes no flag but EPHEMERAL");
  return publish(discord, { ...blankMessage(discord, channel, discord.bot), flags: flags | Flag.Loading, origin });
}

export function editMessage(
  discord: DiscordState,
  message: Message,
  body: MessageBody,
  uploads: readonly Upload[],
): Message {
  if (message.author !== discord.bot) throw new ApiError("notTheAuthor");
  requireExisting(message);
  if (!message.onlyFor) {
    if (message.channel.archived) throw new ApiError("threadArchived");
    requireUnlocked(message.channel);
  }
  // An edit can add the V2 flag. It can never remove it, nor change who sees the message.
  const kept = message.flags & ~Flag.Loading;
  // Its list of attachments names all that it keeps, new files included.
  const isKept = ({ index }: Upload) => body.attachments?.some(({ id }) => id === index) ?? true;
  const contents = {
    content: body.content === undefined ? message.content : (body.content ?? ""),
    embeds: body.embeds === undefined ? message.embeds : (body.embeds ?? []),
    components: body.components === undefined ? message.components : (body.components ?? []),
    attachments: attachmentsAfter(discord, message, body, uploads.filter(isKept)),
    flags: kept | ((body.flags ?? 0) & (Flag.ComponentsV2 | Flag.SuppressEmbeds)),
  };
  reattach(contents.components, contents.attachments);
  checkContents(contents);
  if (!(message.flags & Flag.Loading)) message.editedAt = discord.now();
  Object.assign(message, contents);
  if (body.content !== undefined || body.components !== undefined) rebuildMentions(discord, message, body);
  discord.emit("message", "edited", message);
  return message;
}

export function removeMessage(discord: DiscordState, message: Message): void {
  requireExisting(message);
  // Deleting is allowed in a thread that is archived or locked, but not in one that is both.
  if (!message.onlyFor && message.channel.archived) requireUnlocked(message.channel);
  discord.deleteMessage(message);
}

/** Discord shows "Original message was deleted" above it. */
export function repliesToDeleted({ channel, origin }: Message): boolean {
  return origin?.sourceId !== undefined && !channel.messages.some(({ id }) => id === origin.sourceId);
}

function rebuildMentions(discord: DiscordState, message: Message, body: MessageBody): string[] {
  const mentioned = whoIsMentioned(message, body.allowed_mentions);
  message.mentions = mentioned.flatMap((id) => discord.users.get(id) ?? []);
  return mentioned;
}

/** Components that are sent back as Discord returned them name their pictures by address. */
function reattach(components: MessageComponent[], attachments: Attachment[]): void {
  for (const item of picturesIn(flatten(components))) {
    const file = attachments.find(({ url }) => url === item.media.url);
    if (file) item.media = { url: `attachment://${file.filename}` };
  }
}

function publish(discord: DiscordState, message: Message): Message {
  const { channel } = message;
  if (channel.deleted) throw new ApiError("unknownChannel");
  if (message.flags & Flag.Ephemeral) {
    message.onlyFor = message.origin?.user;
  } else {
    requireUnlocked(channel);
    channel.archived = false;
    message.brokenReply = message.origin?.fromEphemeral;
  }
  return discord.addMessage(message);
}

function requireExisting({ channel, deleted }: Message): void {
  if (channel.deleted) throw new ApiError("unknownChannel");
  if (deleted) throw new ApiError("unknownMessage");
}

function requireUnlocked(channel: Channel): void {
  if (channel.locked && !allows(botPermissionsIn(channel), Permission.ManageThreads)) {
    throw new ApiError("threadLocked");
  }
}

export function attachmentSizeLimitIn({ guild }: Channel): number {
  return guild?.attachmentSizeLimit ?? MAX_FILE_BYTES;
}

function attachmentsAfter(
  discord: DiscordState,
  { channel, attachments: before }: Message,
  { attachments: listed }: MessageBody,
  uploads: readonly Upload[],
): Attachment[] {
  if (uploads.some(({ bytes }) => bytes.length > attachmentSizeLimitIn(channel))) throw new ApiError("tooLarge");
  discord.restrictions.requireUploadable(channel, uploads);
  for (const { id } of listed ?? []) {
    const known = uploads.some(({ index }) => index === id) || before.some((file) => file.id === id);
    requireForm(known, `attachment ${id} was not uploaded`);
  }
  const kept = listed === undefined ? before : before.filter((file) => listed?.some(({ id }) => id === file.id));
  const added = uploads.map(({ index, filename, bytes }) =>
    discord.cdn.attach(channel, listed?.find(({ id }) => id === index)?.filename ?? filename, bytes),
  );
  return [...kept, ...added];
}
