import { ChannelType, PermissionFlagsBits } from "discord.js";

const { ViewChannel, SendMessages, SendMessagesInThreads, Administrator } = PermissionFlagsBits;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function allows(granted: bigint, permission: bigint): boolean {
  return (granted & (permission | Administrator)) !== 0n;
}

/** Replies work without these, but timers and retries are channel posts. */
export function missingForPosting(granted: bigint, channelType: ChannelType | undefined): string[] {
  const inThread = channelType !== undefined && THREADS.includes(channelType);
  const missing = allows(granted, ViewChannel) ? [] : ["View Channel"];
  if (!allows(granted, inThread ? SendMessagesInThreads : SendMessages)) {
    missing.push(inThread ? "Send Messages in Threads" : "Send Messages");
  }
  return missing;
}

export function inviteLink(applicationId: string): string {
  const permissions = ViewChannel | SendMessages | SendMessagesInThreads;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}
