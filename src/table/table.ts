import { nameKey } from "../engine/text.ts";
import type { SeatId } from "../engine/world.ts";
import type { SeatRow } from "../store/games.ts";
import type { Stamp } from "../ui/control-id.ts";
import type { Game, People } from "../ui/game.ts";
import type { StepEvent } from "./events.ts";
import type { Meta } from "./meta.ts";

export interface Person {
  id: string;
  name: string;
  /** Unique on Discord, where a name is not. */
  username?: string;
  bot?: boolean;
}

export interface Place {
  guildId: string;
  channelId: string;
}

export interface Seat extends SeatRow {
  /** New or renamed since it was loaded. It is stored only if this person's request makes a step. */
  unsaved?: true;
}

/** A game as loaded for one piece of work. `meta` and `seats` may be changed freely: only a commit stores them. */
export interface Table extends Place {
  id: number;
  number: number;
  game: Game;
  state: unknown;
  /** The state as stored, in the current format. */
  stateJson: string;
  meta: Meta;
  seats: Seat[];
  /** The earliest deadline, as stored. */
  dueAt: number | null;
  /** The step just committed, which spares reading it back. */
  lastStep?: { number: number; events: StepEvent[] };
}

export function seatOfUser(table: Table, userId: string): SeatId | undefined {
  return table.seats.find((seat) => seat.userId === userId)?.seat;
}

export function userInSeat(table: Table, seat: SeatId): string | null {
  return table.seats.find((one) => one.seat === seat)?.userId ?? null;
}

/** Finds this person's seat, or sets a new one aside for them. */
export function seatFor(table: Pick<Table, "seats">, person: Person): SeatId {
  const known = table.seats.find((seat) => seat.userId === person.id);
  const names = { name: person.name, username: person.username ?? null };
  if (known) {
    if (known.name !== names.name || known.username !== names.username) Object.assign(known, names, { unsaved: true });
    return known.seat;
  }
  const seat = `s${Math.max(0, ...table.seats.map((one) => Number(one.seat.slice(1)))) + 1}`;
  table.seats.push({ seat, userId: person.id, ...names, played: 0, unsaved: true });
  return seat;
}

const FORMER_PLAYER = "Former player";

/** People whose names read alike are told apart by their usernames or, failing that, by number. */
export function peopleAt({ seats }: Pick<Table, "seats">): People {
  let keys: string[] | undefined;
  return {
    name(seat) {
      const at = seats.findIndex((one) => one.seat === seat);
      const name = seats[at]?.name ?? FORMER_PLAYER;
      if (keys?.length !== seats.length) keys = seats.map((one) => nameKey(one.name ?? FORMER_PLAYER));
      const alike = seats.filter((_, other) => keys?.[other] === keys?.[at]);
      if (alike.length < 2) return name;
      return `${name} (${seats[at]?.username ?? alike.findIndex((one) => one.seat === seat) + 1})`;
    },
  };
}

export function playersAt(table: Table): SeatId[] {
  return table.game.rules.players(table.state);
}

export function isOver(table: Table): boolean {
  return table.game.rules.isOver(table.state);
}

/** Someone has paused it. A table that merely fell deserted is not held, since any move wakes it. */
export function isHeld({ meta }: Table): boolean {
  return meta.pause !== null && meta.pause.why !== "deserted";
}

/** Everyone whose move it is, in the game or at the table itself. */
export function awaitedAt(table: Table): SeatId[] {
  const { meta, game, state } = table;
  const inGame = isHeld(table) ? [] : game.rules.awaited(state).flatMap((wait) => wait.seats);
  // A game that awaits nobody, such as one in its lobby, is the host's to move on.
  const stalled = !meta.pause && inGame.length === 0 && !isOver(table);
  const forHost = stalled || meta.claim || meta.pause?.why === "xcard";
  return [...new Set([...inGame, ...meta.offers.map((offer) => offer.to), ...(forHost ? [meta.host] : [])])];
}

export function stampOf({ number, meta }: Table): Stamp {
  return { game: number, epoch: meta.epoch, step: meta.step };
}
