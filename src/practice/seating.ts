import type { PracticeGame, PracticeServer, TypedCommand } from "./practice-server.ts";
import type { Channel, User } from "./stand-in/model.ts";

export function seatingFor(
  practice: PracticeServer,
  game: PracticeGame,
  host: User,
  withComputers: boolean,
): { seat: User; typed: TypedCommand }[] {
  if (withComputers && game.alone) return game.alone(host.locale).map((typed) => ({ seat: host, typed }));
  const first = practice.seats.indexOf(host);
  const inTurn = [...practice.seats.slice(first), ...practice.seats.slice(0, first)];
  const commands = game.seating(host.locale);
  return inTurn.flatMap((seat, place) => {
    const typed = commands[place];
    return typed ? { seat, typed } : [];
  });
}

/** The channel in view, unless the bot has already posted in it. */
export function freeChannel({ guild, standIn }: PracticeServer, { key }: PracticeGame, inView: Channel): Channel {
  if (inView.guild && !inView.messages.some(({ author, onlyFor }) => author.bot && !onlyFor)) return inView;
  const earlier = guild.channels.filter(({ name }) => name.startsWith(key)).length;
  return standIn.discord.addChannel(guild, earlier ? `${key}-${earlier + 1}` : key);
}
