import type { SkippingClock } from "./clock.ts";
import type { DmChannel } from "./protocol.ts";
import { requireOfClient } from "./stand-in/errors.ts";
import type { StandIn } from "./stand-in/index.ts";
import { type Channel, canSee, type Guild, type Interaction, type Message, type User } from "./stand-in/model.ts";

const PLAYERS = ["Ana", "Bo", "Cy", "Di", "Ed"];
const MODERATOR = "Mo";
export const DM_CHANNEL: DmChannel = "dm";

/** The practice server on the stand-in, and the seats from which one person plays in it. */
export class Venue {
  readonly standIn: StandIn;
  readonly clock: SkippingClock;
  readonly guild: Guild;
  readonly seats: User[];
  readonly moderator: User;
  /** The interaction that opened each seat's latest form. */
  readonly openForms = new Map<User, Interaction>();
  readonly dismissed = new WeakSet<Message>();
  awaitedIn: (channelId: string) => string[] = () => [];

  constructor(standIn: StandIn, clock: SkippingClock) {
    const { world } = standIn;
    this.standIn = standIn;
    this.clock = clock;
    this.guild = world.addGuild("Practice table");
    world.addChannel(this.guild, "general");
    const players = PLAYERS.map((name) => world.addUser(name));
    for (const player of players) world.addMember(this.guild, player);
    this.moderator = world.addUser(MODERATOR);
    world.addMember(this.guild, this.moderator, ["ManageGuild", "ManageMessages"]);
    this.seats = [...players, this.moderator];
  }

  seat(id: string): User {
    const seat = this.seats.find((user) => user.id === id);
    requireOfClient(seat, "There is no such seat.");
    return seat;
  }

  channel(seat: User, id: string): Channel {
    const channel =
      id === DM_CHANNEL ? this.standIn.world.dmWith(seat) : this.guild.channels.find((it) => it.id === id);
    requireOfClient(channel, "There is no such channel.");
    return channel;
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
