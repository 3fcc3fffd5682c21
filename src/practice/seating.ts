import { fullAnswerTo } from "./answers.ts";
import type { PracticeGame, PracticeServer, Seating, SlashCommand } from "./practice-server.ts";
import type { Result } from "./protocol.ts";
import type { Channel, Message, User } from "./stand-in/model.ts";

const DOUBLE_PRESS_MS = 600;

/** A second tap, or Enter pressed twice, leads to the table that the first one seated. */
export function seatTableOnce(
  practice: PracticeServer,
  game: PracticeGame,
  host: User,
  inView: Channel,
  withComputers = false,
): Promise<Result> {
  const { now } = practice.standIn.discord;
  const last = practice.lastSeating;
  if (last?.host === host && last.game === game && now() - (last.endedAt ?? now()) < DOUBLE_PRESS_MS)
    return last.result;
  const seating: Seating = {
    host,
    game,
    result: seatTable(practice, game, host, inView, withComputers).finally(() => {
      seating.endedAt = now();
    }),
  };
  practice.lastSeating = seating;
  return seating.result;
}

async function seatTable(
  practice: PracticeServer,
  game: PracticeGame,
  host: User,
  inView: Channel,
  withComputers: boolean,
): Promise<Result> {
  let table = freeChannel(practice, game, inView);
  const existing = new Set(practice.guild.channels);
  for (const { seat, typed } of seatingFor(practice, game, host, withComputers)) {
    await fullAnswerTo(practice, practice.standIn.client.runCommand(seat, table, ...typed));
    // A server can have each game start in a thread of its own.
    table = practice.guild.channels.find((it) => it.parent === table && !existing.has(it)) ?? table;
  }
  return { channel: table.id };
}

function seatingFor(
  practice: PracticeServer,
  game: PracticeGame,
  host: User,
  withComputers: boolean,
): { seat: User; typed: SlashCommand }[] {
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
function freeChannel({ guild, standIn }: PracticeServer, { key }: PracticeGame, inView: Channel): Channel {
  const isPost = ({ author, onlyFor, announces }: Message) => author === standIn.discord.bot && !onlyFor && !announces;
  if (inView.guild && !inView.messages.some(isPost)) return inView;
  const earlier = guild.channels.filter(({ name }) => name.startsWith(key)).length;
  return standIn.discord.addChannel(guild, earlier ? `${key}-${earlier + 1}` : key);
}
