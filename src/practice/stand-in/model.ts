import { allows, Permission } from "./permissions.ts";
import type { Choice, Command } from "./shapes/commands.ts";
import type { Modal } from "./shapes/components.ts";
import type { Locale } from "./shapes/locales.ts";
import type { Contents } from "./shapes/message.ts";

export const ChannelType = { Text: 0, Dm: 1, Thread: 11, PrivateThread: 12 } as const;
export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, ModalSubmit: 5 } as const;
export const CallbackType = { Message: 4, Defer: 5, Acknowledge: 6, Update: 7, Choices: 8, Modal: 9 } as const;

/** The portal's Message Content switch, for an application that Discord has reviewed and for a small one. */
export const ApplicationFlag = { MessageContent: 1 << 18, MessageContentLimited: 1 << 19 } as const;

export interface User {
  id: string;
  name: string;
  /** Unique, unlike the name. */
  username: string;
  bot: boolean;
  dmsOpen: boolean;
  locale: Locale;
  dm?: Channel;
  /** The latest forms that their app has shown. */
  forms: Modal[];
}

export interface Guild {
  id: string;
  name: string;
  ownerId: string;
  botId: string;
  /** Only a Community server can change it from en-US. */
  locale: Locale;
  roleIds: string[];
  channels: Channel[];
  /** Each member's permissions. */
  members: Map<User, bigint>;
  nicknames: Map<User, string>;
  commands: Command[];
  /** The most bytes in one uploaded file. */
  attachmentSizeLimit: number;
}

export interface Channel {
  id: string;
  type: (typeof ChannelType)[keyof typeof ChannelType];
  name: string;
  guild?: Guild;
  parent?: Channel;
  recipient?: User;
  /** A thread's own value is unused: it inherits its parent's. */
  botPermissions: bigint;
  /** The permissions that members lack here. A thread adds its parent's. */
  denied: Map<User, bigint>;
  /** Makes it a private channel, which only these members and the bot may view. */
  viewers?: Set<User>;
  /** People must opt in before they see what it holds. */
  spoiler?: boolean;
  /** Set for a thread that the bot made. */
  owner?: User;
  /** Who has joined a thread. In a private one that the bot did not make, every person counts as invited. */
  joined: Set<User>;
  archived: boolean;
  locked: boolean;
  deleted: boolean;
  /** Oldest first, ephemeral ones included. */
  messages: Message[];
}

/** What anyone who sees a reply or a follow-up can learn about the interaction behind it. */
export interface Origin {
  id: string;
  type: number;
  user: User;
  command?: string;
  options?: Record<string, unknown>;
  /** The message that was pressed. An answer shows as a reply to it, which says so if it has been deleted. */
  sourceId?: string;
  /** It came from a control on an ephemeral message, or from a form that one opened. */
  fromEphemeral?: boolean;
}

export interface Message extends Contents {
  id: string;
  channel: Channel;
  author: User;
  createdAt: number;
  editedAt?: number;
  deleted: boolean;
  /** The only person who sees an ephemeral message. */
  onlyFor?: User;
  origin?: Origin;
  nonce?: string | number;
  /** Who was notified when it was posted: user ids, `&` and a role id, or `everyone`. */
  pinged: string[];
  /** The users whom it mentions now. An edit rebuilds this, and notifies nobody. */
  mentions: User[];
  /** For a line that a proxy bot posted by webhook. Discord tells nobody who typed it. */
  proxy?: { applicationId: string; typedBy: User };
  /** The name of the sticker that was sent. */
  sticker?: string;
  poll?: { question: string; answers: string[] };
  /** For a forward: the other message, as it was then. */
  forwarded?: Message;
  /** For the line by which Discord announces a thread: that thread's id. */
  announces?: string;
  /** It answers a press on an ephemeral message, so others see a reply to a message that cannot be loaded. */
  brokenReply?: boolean;
}

export interface Interaction extends Origin {
  token: string;
  channel: Channel;
  createdAt: number;
  data: object;
  /** The message whose component was used, directly or to open the submitted modal. */
  source?: Message;
  /** The type of the callback that was accepted. */
  callback?: number;
  original?: Message;
  followUps: Message[];
  modal?: Modal;
  choices?: Choice[];
}

interface InstallParams {
  scopes: string[];
  permissions: string;
}

/** The settings of the developer portal, under the names that the API gives them. */
export interface Portal {
  flags: number;
  bot_public: boolean;
  bot_require_code_grant: boolean;
  interactions_endpoint_url: string | null;
  install_params?: InstallParams;
  /** By integration type: "0" for a server, "1" for a user. */
  integration_types_config: Record<string, { oauth2_install_params?: InstallParams }>;
}

export function canSee(user: User, message: Message): boolean {
  return (message.onlyFor ?? user) === user && canView(user, message.channel);
}

export function canView(user: User, channel: Channel): boolean {
  if (!channel.guild) return channel.recipient === user;
  const held = permissionsIn(channel, user);
  const uninvited = channel.type === ChannelType.PrivateThread && channel.owner && !channel.joined.has(user);
  return allows(held, Permission.ViewChannel | (uninvited ? Permission.ManageThreads : 0n));
}

export function permissionsIn({ guild, parent, denied, viewers }: Channel, member: User): bigint {
  const held = parent ? permissionsIn(parent, member) : (guild?.members.get(member) ?? 0n);
  const hidden = viewers?.has(member) === false ? Permission.ViewChannel : 0n;
  return held & ~(hidden | (denied.get(member) ?? 0n));
}

export function permissionToSend({ parent }: Channel): bigint {
  return parent ? Permission.SendMessagesInThreads : Permission.SendMessages;
}

export function botHasAccess(channel: Channel, bot: User): boolean {
  const held = botPermissionsIn(channel);
  if (channel.guild?.members.has(bot) === false || !allows(held, Permission.ViewChannel)) return false;
  return (
    channel.type !== ChannelType.PrivateThread || channel.joined.has(bot) || allows(held, Permission.ManageThreads)
  );
}

export function botPermissionsIn(channel: Channel): bigint {
  return (channel.parent ?? channel).botPermissions;
}
