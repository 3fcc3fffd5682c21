import { ChannelType, PermissionFlagsBits } from "discord.js";
import type { Permission } from "../../app/request.ts";

const {
  ViewChannel,
  SendMessages,
  SendMessagesInThreads,
  CreatePublicThreads,
  AttachFiles,
  ReadMessageHistory,
  Administrator,
} = PermissionFlagsBits;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function isThread(channelType: ChannelType | undefined): boolean {
  return channelType !== undefined && THREADS.includes(channelType);
}

export function allows(granted: bigint, permission: bigint): boolean {
  return (granted & (permission | Administrator)) !== 0n;
}

export function mayAttach(granted: string | undefined): boolean {
  return allows(BigInt(granted ?? 0), AttachFiles);
}

/** Replies work without these, but timers and retries are channel posts. */
export function missingForPosting(granted: bigint, channelType: ChannelType | undefined): Permission[] {
  const inThread = isThread(channelType);
  const missing: Permission[] = allows(granted, ViewChannel) ? [] : ["view-channel"];
  if (!allows(granted, inThread ? SendMessagesInThreads : SendMessages)) {
    missing.push(inThread ? "send-messages-in-threads" : "send-messages");
  }
  return missing;
}

/** Nothing where a channel can hold no new thread. */
export function missingForThread(granted: bigint, channelType: ChannelType | undefined): Permission[] | undefined {
  if (channelType !== ChannelType.GuildText) return undefined;
  const missing = missingForPosting(granted, ChannelType.PublicThread);
  return allows(granted, CreatePublicThreads) ? missing : [...missing, "create-public-threads"];
}

export function inviteLink(applicationId: string): string {
  const permissions =
    ViewChannel | SendMessages | SendMessagesInThreads | CreatePublicThreads | AttachFiles | ReadMessageHistory;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
