import { randomUUID } from "node:crypto";
import type { AppWord, DmChannel, GameView, Place, Result, Skip } from "./protocol.ts";
import type { OptionValues } from "./stand-in/client/command-data.ts";
import type { PickedFile } from "./stand-in/client/uploads.ts";
import { requireOfClient } from "./stand-in/errors.ts";
import type { StandIn } from "./stand-in/index.ts";
import {
  ApplicationFlag,
  type Channel,
  canSee,
  canView,
  type Guild,
  type Interaction,
  type Message,
  type User,
} from "./stand-in/model.ts";
import { flatten } from "./stand-in/shapes/components.ts";
import type { TimeSkipper } from "./time-skipper.ts";

const PLAYERS = ["Ana", "Bo", "Cy", "Di", "Ed"];
const MODERATOR = "Mo";
const SKIPS_SHOWN = 50;
const VERSIONS_KEPT = 10;
const DELETED_KEPT = 20;
const UPLOADS_KEPT = 10;
export const DM_CHANNEL: DmChannel = "dm";

export type SlashCommand = [command: string, options: OptionValues];

export type Translate = (locale: string, id: AppWord, args: { channel: string; bot: string }) => string;

export interface PracticeGame extends Omit<GameView, "hasComputers"> {
  /** What the host types, and then each of the seats after theirs. */
  seating(locale: string): SlashCommand[];
  /** What one person types to play with computer players, if the game has them. */
  alone?(locale: string): SlashCommand[];
}

/** A press under Seat a table. `endedAt` is unset while the seats are still joining. */
export interface Seating {
  host: User;
  game: PracticeGame;
  result: Promise<Result>;
  endedAt?: number;
}

/** The practice server on the stand-in, and the seats from which one person plays in it. */
export class PracticeServer {
  readonly standIn: StandIn;
  readonly skipper: TimeSkipper;
  readonly games: PracticeGame[];
  readonly translate: Translate;
  readonly guild: Guild;
  readonly seats: User[];
  readonly moderator: User;
  readonly dismissed = new WeakSet<Message>();
  readonly #read = new WeakSet<Message>();
  readonly #versions = new WeakMap<Message, Message[]>();
  #deleted: Message[] = [];
  #uploads: (PickedFile & { id: string })[] = [];
  skips: Skip[] = [];
  lastSeating?: Seating;
  awaitedIn: (channelId: string) => string[] = () => [];

  constructor(standIn: StandIn, skipper: TimeSkipper, games: PracticeGame[], translate: Translate) {
    const { discord } = standIn;
    this.standIn = standIn;
    this.skipper = skipper;
    this.games = games;
    this.translate = translate;
    discord.portal.flags = ApplicationFlag.MessageContentLimited;
    this.guild = discord.addGuild("Practice table");
    discord.addChannel(this.guild, "general");
    const players = PLAYERS.map((name) => discord.addUser(name));
    for (const player of players) discord.addMember(this.guild, player);
    this.moderator = discord.addUser(MODERATOR);
    discord.addMember(this.guild, this.moderator, ["ManageGuild", "ManageMessages"]);
    this.seats = [...players, this.moderator];
    discord.on("message", (change, message) => {
      if (change === "deleted") {
        this.#deleted = [...this.#deleted, message].slice(-DELETED_KEPT);
        return;
      }
      this.#versions.set(message, [...(this.#versions.get(message) ?? []), { ...message }].slice(-VERSIONS_KEPT));
    });
  }

  game(key: string): PracticeGame {
    const game = this.games.find((it) => it.key === key);
    requireOfClient(game, "There is no such game.");
    return game;
  }

  seat(id: string): User {
    const seat = this.seats.find((user) => user.id === id);
    requireOfClient(seat, "There is no such seat.");
    return seat;
  }

  channelsFor(seat: User): Channel[] {
    const visible = this.guild.channels.filter((channel) => canView(seat, channel));
    return visible.flatMap((it) => (it.parent ? [] : [it, ...visible.filter(({ parent }) => parent === it)]));
  }

  channel(seat: User, id: string): Channel {
    const channel =
      id === DM_CHANNEL ? this.standIn.discord.dmWith(seat) : this.channelsFor(seat).find((it) => it.id === id);
    requireOfClient(channel, "There is no such channel.");
    return channel;
  }

  /** An address may name no seat or channel of this run, as after a restart. It then leads to the first. */
  placeFor({ seat, channel }: Place): Place {
    const orFirst = (id: string, known: { id: string }[]) => (known.find((it) => it.id === id) ?? known[0])?.id ?? "";
    const seatId = orFirst(seat, this.seats);
    return {
      seat: seatId,
      channel: channel === DM_CHANNEL ? channel : orFirst(channel, this.channelsFor(this.seat(seatId))),
    };
  }

  /** Keeps a file until the command or form that it belongs to is sent, and returns its id. */
  keepUpload(file: PickedFile): string {
    const id = randomUUID();
    this.#uploads = [...this.#uploads, { ...file, id }].slice(-UPLOADS_KEPT);
    return id;
  }

  upload(id: string): PickedFile {
    const file = this.#uploads.find((it) => it.id === id);
    requireOfClient(file, "That file is gone. Choose it again.");
    return file;
  }

  /** A press can cross with its message's deletion, and still reaches the bot. */
  pressedMessage(seat: User, channel: Channel, id: string): Message {
    const deleted = this.#deleted.find((it) => it.id === id && it.channel === channel && canSee(seat, it));
    return deleted ?? this.message(seat, channel, id);
  }

  /** The message as it last was with this control. A press can cross with an edit, and still reaches the bot. */
  versionWith(message: Message, customId: string): Message | undefined {
    return this.#versions
      .get(message)
      ?.findLast(({ components }) => flatten(components).some((it) => "custom_id" in it && it.custom_id === customId));
  }

  /** The interaction that the bot answered with this form. */
  formOpener(formId: string): Interaction {
    const opener = [...this.standIn.discord.interactions.values()].find(({ id }) => id === formId);
    requireOfClient(opener, "That form is no longer open.");
    return opener;
  }

  skipAhead(seconds: number): void {
    this.skips = [...this.skips, { at: this.standIn.discord.now(), seconds }].slice(-SKIPS_SHOWN);
    this.skipper.skippedMs += seconds * 1000;
  }

  unreadDms(seat: User): Message[] {
    return seat.dm?.messages.filter((message) => message.author.bot && !this.#read.has(message)) ?? [];
  }

  markRead({ seat, channel }: Place): void {
    if (channel !== DM_CHANNEL) return;
    for (const message of this.unreadDms(this.seat(seat))) this.#read.add(message);
  }

  /** Nothing reaches the page but through here. */
  messagesFor(seat: User, channel: Channel): Message[] {
    return channel.messages.filter((message) => canSee(seat, message) && !this.dismissed.has(message));
  }

  message(seat: User, channel: Channel, id: string): Message {
    const message = this.messagesFor(seat, channel).find((it) => it.id === id);
    requireOfClient(message, "That message is gone.");
    return message;
  }
}
