import { EventEmitter } from "node:events";
import { Cdn } from "./cdn.ts";
import {
  type Channel,
  ChannelType,
  type Guild,
  type Interaction,
  type Message,
  type Portal,
  type User,
} from "./model.ts";
import { EVERYDAY_PERMISSIONS, type PermissionName, permissionBits } from "./permissions.ts";
import { Restrictions } from "./restrictions.ts";
import type { Command } from "./shapes/commands.ts";
import { MAX_FILE_BYTES } from "./shapes/message.ts";

const DISCORD_EPOCH = 1_420_070_400_000;
const ABSENT_OWNER = "100000000000000002";
const BOT_INSTALL = { scopes: ["applications.commands", "bot"], permissions: String(EVERYDAY_PERMISSIONS) };

export type MessageChange = "posted" | "edited" | "deleted";

interface StateEvents {
  message: [change: MessageChange, message: Message];
  /** The bot made a thread, changed it, or added a member. */
  thread: [change: "created" | "changed" | "joined", thread: Channel];
  channelDeleted: [channel: Channel];
  /** The bot's first response was accepted. */
  answered: [interaction: Interaction];
  commandsRegistered: [];
  botInvited: [guild: Guild];
  botRemoved: [guild: Guild];
}

export interface StateSettings {
  now(): number;
  botName: string;
  /** Older messages are forgotten, as if deleted. */
  messagesPerChannel: number;
  /** Older interactions are forgotten, as if expired. */
  interactionsKept: number;
}

/** Everything that Discord knows. */
export class DiscordState extends EventEmitter<StateEvents> {
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  /** Its id is the application's id too. */
  readonly bot: User;
  readonly now: () => number;
  readonly cdn: Cdn = new Cdn(this);
  readonly restrictions = new Restrictions();
  globalCommands: Command[] = [];
  readonly portal: Portal = {
    flags: 0,
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    install_params: structuredClone(BOT_INSTALL),
    integration_types_config: { 0: { oauth2_install_params: structuredClone(BOT_INSTALL) } },
  };
  readonly #settings: StateSettings;
  readonly #namesakes = new Map<string, number>();
  // One iterator for good: finding a Map's first key afresh gets slower with every deletion before it.
  readonly #oldestTokens = this.interactions.keys();
  #serial = 0;

  constructor(settings: StateSettings) {
    super();
    this.#settings = settings;
    this.now = settings.now;
    this.bot = this.addUser(settings.botName, { bot: true });
  }

  newId(time = this.now()): string {
    this.#serial = (this.#serial + 1) % 2 ** 22;
    return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(this.#serial));
  }

  addUser(name: string, { bot = false } = {}): User {
    const plain = bot ? name : name.toLowerCase();
    const count = (this.#namesakes.get(plain) ?? 0) + 1;
    this.#namesakes.set(plain, count);
    const user: User = {
      id: this.newId(),
      name,
      username: count > 1 ? `${plain}.${count}` : plain,
      bot,
      dmsOpen: true,
      locale: "en-US",
      forms: [],
    };
    this.users.set(user.id, user);
    return user;
  }

  addGuild(name: string, { channels = 0, roles = 0 } = {}): Guild {
    // A server's shard follows from the time in its id, so servers made together are given different ages.
    const id = this.newId(DISCORD_EPOCH + 2 ** 37 + this.guilds.size);
    const roleIds = Array.from({ length: roles }, () => this.newId());
    const guild: Guild = {
      id,
      name,
      ownerId: ABSENT_OWNER,
      botId: this.bot.id,
      locale: "en-US",
      roleIds,
      channels: [],
      members: new Map(),
      nicknames: new Map(),
      commands: [],
      attachmentSizeLimit: MAX_FILE_BYTES,
    };
    this.guilds.set(id, guild);
    this.addMember(guild, this.bot);
    for (let number = 1; number <= channels; number++) this.addChannel(guild, `channel-${number}`);
    return guild;
  }

  addMember(guild: Guild, user: User, extraPermissions: readonly PermissionName[] = []): void {
    guild.members.set(user, EVERYDAY_PERMISSIONS | permissionBits(extraPermissions));
  }

  /** The servers that the bot is in, by rising id. */
  botGuilds(): Guild[] {
    return [...this.guilds.values()].filter(({ members }) => members.has(this.bot));
  }

  removeBot(guild: Guild): void {
    guild.members.delete(this.bot);
    for (const { joined } of guild.channels) joined.delete(this.bot);
    this.emit("botRemoved", guild);
  }

  inviteBot(guild: Guild): void {
    this.addMember(guild, this.bot);
    this.emit("botInvited", guild);
  }

  addChannel(guild: Guild, name: string): Channel {
    return this.#addChannel({ type: ChannelType.Text, name, guild });
  }

  addThread(parent: Channel, name: string, options: { private?: boolean; id?: string; owner?: User } = {}): Channel {
    const type = options.private ? ChannelType.PrivateThread : ChannelType.Thread;
    const { id, owner } = options;
    return this.#addChannel({ type, name, guild: parent.guild, parent, owner }, id);
  }

  dmWith(user: User): Channel {
    user.dm ??= this.#addChannel({ type: ChannelType.Dm, name: this.bot.name, recipient: user });
    return user.dm;
  }

  deleteChannel(channel: Channel): void {
    const siblings = channel.guild?.channels ?? [];
    for (const thread of siblings.filter(({ parent }) => parent === channel)) this.deleteChannel(thread);
    if (channel.guild) channel.guild.channels = channel.guild.channels.filter((other) => other !== channel);
    channel.deleted = true;
    this.channels.delete(channel.id);
    this.emit("channelDeleted", channel);
  }

  addMessage(message: Message): Message {
    const { messages } = message.channel;
    messages.push(message);
    const forgotten = messages.length > this.#settings.messagesPerChannel && messages.shift();
    if (forgotten) forgotten.deleted = true;
    this.emit("message", "posted", message);
    return message;
  }

  deleteMessage(message: Message): void {
    message.deleted = true;
    message.channel.messages = message.channel.messages.filter((other) => other !== message);
    this.emit("message", "deleted", message);
  }

  addInteraction(interaction: Interaction): void {
    this.interactions.set(interaction.token, interaction);
    if (this.interactions.size <= this.#settings.interactionsKept) return;
    const oldest = this.#oldestTokens.next();
    if (!oldest.done) this.interactions.delete(oldest.value);
  }

  commandsIn(guild: Guild): Command[] {
    return guild.members.has(this.bot) ? [...guild.commands, ...this.globalCommands] : [];
  }

  #addChannel(
    place: Pick<Channel, "type" | "name" | "guild" | "parent" | "recipient" | "owner">,
    id = this.newId(),
  ): Channel {
    const channel: Channel = {
      id,
      botPermissions: EVERYDAY_PERMISSIONS,
      denied: new Map(),
      joined: new Set(place.owner && [place.owner]),
      archived: false,
      locked: false,
      deleted: false,
      messages: [],
      ...place,
    };
    this.channels.set(channel.id, channel);
    channel.guild?.channels.push(channel);
    return channel;
  }
}
