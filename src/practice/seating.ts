import type { Game } from "./protocol.ts";
import type { OptionValues } from "./stand-in/client/command-data.ts";
import type { Channel, User } from "./stand-in/model.ts";
import type { Venue } from "./venue.ts";

type Typed = [command: string, options: OptionValues];

const character = (name: string, ability1: string, ability2: string, item?: string): Typed => [
  "wildpath join",
  { name, ability1, ability2, ...(item && { item }) },
];

/** What the host types, and then each of the seats after theirs. */
const SEATINGS: Record<Game, Typed[]> = {
  wrongturn: [
    ["wrongturn start", {}],
    ["wrongturn join", { role: "adventurer" }],
    ["wrongturn join", { role: "mayor" }],
    ["wrongturn join", { role: "npc" }],
  ],
  wildpath: [
    ["wildpath start", {}],
    character("Bramble", "strong", "tough", "Woodaxe"),
    character("Wren", "swift", "clever"),
  ],
  asylum: [
    ["asylum start", {}],
    character("Knuckles", "strong", "tough"),
    character("The Countess", "clever", "swift"),
    character("Magpie", "swift", "strong"),
  ],
};

export function seatingFor(venue: Venue, game: Game, host: User): { seat: User; typed: Typed }[] {
  const first = venue.seats.indexOf(host);
  const inTurn = [...venue.seats.slice(first), ...venue.seats.slice(0, first)];
  return inTurn.flatMap((seat, place) => {
    const typed = SEATINGS[game][place];
    return typed ? { seat, typed } : [];
  });
}

/** The channel in view, unless the bot has already posted in it. */
export function freeChannel({ guild, standIn }: Venue, game: Game, inView: Channel): Channel {
  if (inView.guild && !inView.messages.some(({ author, onlyFor }) => author.bot && !onlyFor)) return inView;
  const earlier = guild.channels.filter(({ name }) => name.startsWith(game)).length;
  return standIn.world.addChannel(guild, earlier ? `${game}-${earlier + 1}` : game);
}
