import type { Choice, Command } from "./shapes/commands.ts";
import type { Modal } from "./shapes/components.ts";
import type { Contents } from "./shapes/message.ts";

export const ChannelType = { Text: 0, Dm: 1, Thread: 11 } as const;
export const InteractionType = { Command: 2, Component: 3, Autocomplete: 4, ModalSubmit: 5 } as const;
export const CallbackType = { Message: 4, Defer: 5, Acknowledge: 6, Update: 7, Choices: 8, Modal: 9 } as const;

export interface User {
  id: string;
  name: string;
  bot: boolean;
  dmsOpen: boolean;
  dm?: Channel;
}

export interface Guild {
  id: string;
  name: string;
  roleIds: string[];
  channels: Channel[];
  /** Each member's permissions. */
  members: Map<User, bigint>;
  commands: Command[];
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

export function canSee(user: User, message: Message): boolean {
  const { guild, recipient } = message.channel;
  return (guild ? guild.members.has(user) : recipient === user) && (message.onlyFor ?? user) === user;
}

export function botPermissionsIn(channel: Channel): bigint {
  return (channel.parent ?? channel).botPermissions;
}
