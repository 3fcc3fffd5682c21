import { inLobby, isOver, type Rules, type Wait } from "../engine/rules.ts";
import type { GameState, Model, SeatId } from "../engine/world.ts";
import type { Meta } from "./meta.ts";

export interface Person {
  id: string;
  name: string;
  /** Unique on Discord, where a name is not. */
  username?: string;
  bot?: boolean;
  /** The language of their Discord, or null if we lack it. Only the person who is asking has one. */
  language?: string | null;
}

export interface Seat {
  seat: SeatId;
  /** These four are null once the person is erased. */
  userId: string | null;
  name: string | null;
  username: string | null;
  language: string | null;
  /** They have been a player here, and not just a moderator or someone invited. */
  played: boolean;
  /** Set while a computer plays this seat. It numbers the name that the computer goes by, if the seat has no person. */
  computer: number | null;
}

/** A game with its people. Nothing changes one in place: `decide` gives the next. */
export interface Table {
  rules: Rules<Model>;
  state: GameState;
  meta: Meta;
  seats: readonly Seat[];
}

export function seatOfUser({ seats }: Pick<Table, "seats">, userId: string): SeatId | undefined {
  return seats.find((seat) => seat.userId === userId)?.seat;
}

export function userInSeat({ seats }: Pick<Table, "seats">, seat: SeatId): string | null {
  return seats.find((one) => one.seat === seat)?.userId ?? null;
}

export function nextSeat(seats: readonly Seat[]): SeatId {
  return `s${Math.max(0, ...seats.map((one) => Number(one.seat.slice(1)))) + 1}`;
}

export function isComputer({ seats }: Pick<Table, "seats">, seat: SeatId): boolean {
  return seats.some((one) => one.seat === seat && one.computer !== null);
}

/** The seats with this person among them, under their present name. Having a seat does not make them a player. */
export function withSeatFor(seats: readonly Seat[], person: Person): [seats: readonly Seat[], theirs: SeatId] {
  const known = seats.find(({ userId }) => userId === person.id);
  const { name, username = null, language = known?.language ?? null } = person;
  const names = { name, username, language };
  if (known) {
    const same = known.name === name && known.username === username && known.language === language;
    return [same ? seats : seats.with(seats.indexOf(known), { ...known, ...names }), known.seat];
  }
  const seat = nextSeat(seats);
  return [[...seats, { seat, userId: person.id, ...names, played: false, computer: null }], seat];
}

export function playersAt({ rules, state }: Table): SeatId[] {
  return rules.players(state);
}

export function peopleAt(table: Table): SeatId[] {
  return playersAt(table).filter((seat) => !isComputer(table, seat));
}

/** The only person at the table, if there is just one. */
export function lonePersonAt(table: Table): SeatId | undefined {
  const [first, second] = peopleAt(table);
  return second ? undefined : first;
}

/** What the game awaits of someone who plays alone. Nothing, where there are several people. */
export function waitsForLonePerson(table: Table): Wait[] {
  const seat = lonePersonAt(table);
  return seat ? table.rules.awaited(table.state).filter(({ seats }) => seats.includes(seat)) : [];
}

/** Its story is under way, and every person has left it. It waits, adjourned, for one of them. */
export function isEmpty(table: Table): boolean {
  return !inLobby(table.state) && !isOver(table.state) && peopleAt(table).length === 0;
}

export function hasPlayed(table: Table, seat: SeatId): boolean {
  return table.seats.some((one) => one.seat === seat && one.played);
}

/** Someone has paused it. A table that merely fell deserted is not, since any move wakes it. */
export function isPausedOnPurpose({ meta }: Table): boolean {
  return meta.pause !== null && meta.pause.why !== "deserted";
}

/** Everyone whose move it is, in the game or at the table itself. */
export function awaitedAt(table: Table): SeatId[] {
  const { meta, rules, state } = table;
  const inGame = isPausedOnPurpose(table) ? [] : rules.awaited(state).flatMap((wait) => wait.seats);
  // A game that awaits nobody, such as one in its lobby, is the host's to move on.
  const stalled = !meta.pause && inGame.length === 0 && !isOver(state);
  const forHost = stalled || meta.claim || meta.pause?.why === "xcard";
  return [...new Set([...inGame, ...meta.invitations.map(({ to }) => to), ...(forHost ? [meta.host] : [])])];
}
