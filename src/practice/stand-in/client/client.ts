import { randomUUID } from "node:crypto";
import { requireOfClient } from "../errors.ts";
import { type Gateway, Intent } from "../gateway.ts";
import { blankMessage } from "../messages.ts";
import {
  type Channel,
  canSee,
  canView,
  type Interaction,
  InteractionType,
  type Message,
  permissionsIn,
  permissionToSend,
  type User,
} from "../model.ts";
import { allows, Permission } from "../permissions.ts";
import { usersMentioned } from "../pings.ts";
import { lengthOf } from "../shapes/basics.ts";
import { CommandType } from "../shapes/commands.ts";
import type { DiscordState } from "../state.ts";
import { wireInteraction, wireMessage } from "../wire.ts";
import { commandData, type OptionValues, usableCommands } from "./command-data.ts";
import { componentData, type FormValues, modalData } from "./component-data.ts";
import { isFile, type PickedFile, requireSmallEnough } from "./uploads.ts";

const PROXY_APPLICATION = "100000000000000001";

type Details = Pick<Interaction, "type" | "data" | "command" | "options" | "source">;

/** What a chat line can hold besides its words, or in place of them. */
interface Extras extends Pick<Message, "sticker" | "poll"> {
  files?: PickedFile[];
}

interface Press {
  /** An earlier copy of the message, for an app that has not yet heard of an edit. */
  asSeen?: Message;
  /** The id shows exactly this many milliseconds since the person's previous press. */
  after?: number;
}

/** What people do in Discord's own app. Whatever the app would not let them do throws a `ClientError`. */
export class Client {
  readonly #discord: DiscordState;
  readonly #gateway: Gateway;
  /** Each open interaction's listener for its first response. */
  readonly #waiting = new WeakMap<Interaction, () => void>();
  readonly #pressGapMs: number;
  /** The time in the id of each person's latest press. */
  readonly #pressedAt = new WeakMap<User, number>();
  /** The proxy bot's webhook in each channel. */
  readonly #webhooks = new WeakMap<Channel, string>();
  /** What each person's menus show as chosen. An edit brings new components, which start afresh. */
  readonly #chosen = new WeakMap<Message["components"], Map<string, string>>();

  constructor(discord: DiscordState, gateway: Gateway, pressGapMs: number) {
    this.#pressGapMs = pressGapMs;
    this.#discord = discord;
    this.#gateway = gateway;
    discord.on("answered", (interaction) => this.#waiting.get(interaction)?.());
  }

  say(user: User, channel: Channel, content: string, extras: Extras = {}): Message {
    return this.#discord.addMessage(this.#chatLine(user, channel, content, extras));
  }

  /** A forward has no words of its own, and keeps a copy that later edits do not reach. */
  forward(user: User, channel: Channel, original: Message): Message {
    requireVisible(user, original);
    requireOfClient(!original.poll, "A poll cannot be forwarded.");
    return this.#discord.addMessage({ ...this.#emptyLine(user, channel), forwarded: { ...original } });
  }

  /** What Tupperbox or PluralKit leaves of a line: a webhook's message under a character's name. */
  sayAs(user: User, channel: Channel, name: string, content: string, extras: Extras = {}): Message {
    requireOfClient(channel.guild, "A proxy bot works only in a server.");
    requireOfClient(name.trim() && lengthOf(name) <= 80, "A character's name is 1 to 80 characters long.");
    const line = this.#chatLine(user, channel, content, extras);
    const home = channel.parent ?? channel;
    const id = this.#webhooks.get(home) ?? this.#discord.newId();
    this.#webhooks.set(home, id);
    const author = { ...this.#discord.bot, id, name: name.trim(), username: name.trim() };
    return this.#discord.addMessage({ ...line, author, proxy: { applicationId: PROXY_APPLICATION, typedBy: user } });
  }

  /** Proxy bots let the person who typed a line edit it too. */
  edit(user: User, message: Message, content: string): Message {
    requireVisible(user, message);
    requireOfClient((message.proxy?.typedBy ?? message.author) === user, `${user.name} did not write that message.`);
    requireLength(content);
    Object.assign(message, {
      content,
      mentions: usersMentioned(this.#discord, content),
      editedAt: this.#discord.now(),
    });
    this.#discord.emit("message", "edited", message);
    return message;
  }

  #emptyLine(user: User, channel: Channel): Message {
    requirePresent(user, channel);
    requireOfClient(!channel.locked, "This thread is locked.");
    const maySend = !channel.guild || allows(permissionsIn(channel, user), permissionToSend(channel));
    requireOfClient(maySend, `${user.name} may not send messages in that channel.`);
    channel.archived = false;
    if (channel.parent) channel.joined.add(user);
    return blankMessage(this.#discord, channel, user);
  }

  #chatLine(user: User, channel: Channel, content: string, { files = [], sticker, poll }: Extras): Message {
    if (content || !(files.length > 0 || sticker || poll)) requireLength(content);
    const line = this.#emptyLine(user, channel);
    const attachments = files.map((file) => {
      const mayAttach = !channel.guild || allows(permissionsIn(channel, user), Permission.AttachFiles);
      requireOfClient(mayAttach, `${user.name} may not attach files in that channel.`);
      requireSmallEnough(file, channel);
      return { ...this.#discord.cdn.attach(channel, file.name, file.data), spoiler: file.spoiler };
    });
    const mentions = usersMentioned(this.#discord, content);
    if (channel.parent) for (const member of mentions) channel.joined.add(member);
    return { ...line, content, mentions, attachments, sticker, poll };
  }

  runCommand(user: User, channel: Channel, path: string, options: OptionValues = {}): Interaction {
    const data = commandData(this.#discord, user, channel, path, options);
    const shown = Object.fromEntries(Object.entries(options).map(([name, it]) => [name, isFile(it) ? it.name : it]));
    return this.#interact(user, channel, { type: InteractionType.Command, data, command: path, options: shown });
  }

  autocomplete(user: User, channel: Channel, path: string, focused: string, options: OptionValues = {}): Interaction {
    const data = commandData(this.#discord, user, channel, path, options, focused);
    return this.#interact(user, channel, { type: InteractionType.Autocomplete, data });
  }

  runMessageCommand(user: User, target: Message, name: string): Interaction {
    requireVisible(user, target);
    const command = usableCommands(this.#discord, user, target.channel).find(
      (it) => it.type === CommandType.Message && it.name === name,
    );
    requireOfClient(command, `There is no message command ${name} here.`);
    const resolved = { messages: { [target.id]: wireMessage(target) } };
    const data = { id: command.id, name, type: command.type, target_id: target.id, resolved };
    return this.#interact(user, target.channel, { type: InteractionType.Command, data, command: name });
  }

  /** Presses a button or, given values, chooses from a menu. */
  useComponent(user: User, source: Message, customId: string, values?: string[], press: Press = {}): Interaction {
    const { asSeen = source, after } = press;
    requireVisible(user, asSeen);
    const data = componentData(this.#discord, user, asSeen, customId, values);
    if (values) this.#choose(asSeen, `${user.id} ${customId}`, JSON.stringify(values.toSorted()));
    return this.#interact(
      user,
      source.channel,
      { type: InteractionType.Component, data, source },
      this.#stampPress(user, after),
    );
  }

  /** Submits the modal that the bot opened in answer to `opener`. */
  submitModal(user: User, opener: Interaction, values: FormValues): Interaction {
    const { modal, channel, source } = opener;
    requireOfClient(modal && opener.user === user, "That form is not open.");
    const data = modalData(this.#discord, user, channel, modal, values);
    return this.#interact(user, channel, { type: InteractionType.ModalSubmit, data, source });
  }

  /** Every interaction is delivered once as it is made. Discord may deliver it again. */
  deliver(interaction: Interaction): void {
    // Discord would send it to that address instead, which the stand-in never calls.
    if (this.#discord.portal.interactions_endpoint_url) return;
    this.#gateway.dispatch("INTERACTION_CREATE", interaction.channel.guild, Intent.None, () =>
      wireInteraction(interaction, this.#discord.bot),
    );
  }

  /** Whether the bot's first response is accepted within this many real milliseconds. */
  answered(interaction: Interaction, patienceMs: number): Promise<boolean> {
    if (interaction.callback) return Promise.resolve(true);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, patienceMs, false);
      this.#waiting.set(interaction, () => {
        clearTimeout(timer);
        resolve(true);
      });
    });
  }

  #choose({ components }: Message, menu: string, values: string): void {
    const chosen = this.#chosen.get(components) ?? new Map<string, string>();
    requireOfClient(
      chosen.get(menu) !== values,
      "That is already chosen, so Discord sends nothing until the message is updated.",
    );
    this.#chosen.set(components, chosen.set(menu, values));
  }

  #stampPress(user: User, after: number | undefined): number {
    const previous = this.#pressedAt.get(user);
    let at = this.#discord.now();
    if (previous !== undefined) at = after === undefined ? Math.max(at, previous + this.#pressGapMs) : previous + after;
    this.#pressedAt.set(user, at);
    return at;
  }

  #interact(user: User, channel: Channel, details: Details, stampedAt?: number): Interaction {
    requirePresent(user, channel);
    const discord = this.#discord;
    const interaction: Interaction = {
      id: discord.newId(stampedAt),
      token: randomUUID(),
      createdAt: discord.now(),
      user,
      channel,
      followUps: [],
      ...details,
    };
    discord.addInteraction(interaction);
    this.deliver(interaction);
    return interaction;
  }
}

function requirePresent(user: User, channel: Channel): void {
  requireOfClient(!channel.deleted, "That channel was deleted.");
  requireOfClient(canView(user, channel), `${user.name} is not in that channel.`);
}

function requireLength(content: string): void {
  requireOfClient(content.trim() && lengthOf(content) <= 2000, "A message is 1 to 2000 characters long.");
}

function requireVisible(user: User, message: Message): void {
  requireOfClient(!message.deleted && canSee(user, message), `${user.name} cannot see that message.`);
}
