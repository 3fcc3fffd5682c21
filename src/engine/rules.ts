import type { Adventure } from "./adventure.ts";
import type { KeptCharacter, Move, Outcome } from "./outcome.ts";
import type { Authored } from "./text.ts";
import type { Actor, GameState, Model, SeatId, World } from "./world.ts";

/** Something the table is waiting for. Its seats are pinged once, when the key first names them. */
export interface Wait {
  key: string;
  seats: SeatId[];
  /** It stands behind any other wait, so after an undo or a pause its seats are called only if there is no other. */
  background?: true;
}

/** A deadline that runs for as long as the state keeps asking for its key. A new key starts afresh. */
export interface Clock {
  key: string;
  windows: number;
}

/** A rule, and the seats that have to decide something by it now. Both are public. */
export interface Lesson {
  key: string;
  seats: SeatId[];
}

/** A move that a player has privately asked the table to make for them. The key names it for as long as it is wanted. */
export interface PlannedMove<Command> {
  seat: SeatId;
  key: string;
  command: Command;
}

export interface Parser<T> {
  parse(stored: unknown): T;
}

/** Brings stored data from one format to the next. */
export interface Upgrade {
  state(old: unknown): unknown;
  event(old: unknown): unknown;
  /** For DMs that were queued in the old format. */
  secret(old: unknown): unknown;
}

/** What every game must say. They are plain functions, which never change the state they are given. */
interface RequiredRules<M extends Model> {
  stored: {
    state: Parser<M["state"]>;
    event: Parser<M["event"]>;
    secret: Parser<M["secret"]>;
    /** Oldest first. The current format is their number plus one. */
    upgrades?: readonly Upgrade[];
  };

  /** `earlier` is the last game of this kind in the same channel or its threads, so that content need not repeat. */
  start(setup: M["setup"], host: SeatId, world: World, earlier?: M["state"]): Outcome<M>;
  /** A new lobby after a finished game. `present` are those of its players and `remembered` seats who are still known. `how` is the key of one of the screens' `againChoices`. */
  again(finished: M["state"], host: SeatId, present: SeatId[], world: World, how?: string): Move<M>;
  /** Called for anyone at any time: for people who have not joined, and after the game is over. */
  move(state: M["state"], actor: Actor, command: M["command"], world: World): Outcome<M>;
  /** Stops a game that is not over. Secrets that the rules have not revealed stay secret. */
  end(state: M["state"], world: World): Move<M>;
  awaited(state: M["state"]): Wait[];

  /** Everyone in the game now, or at its end, the Director included. */
  players(state: M["state"]): SeatId[];
  /** A player leaves (never refused) or, when the actor is someone else, is dropped by a host. */
  unseat(state: M["state"], actor: Actor, seat: SeatId, world: World): Outcome<M>;
  /** A host gives the part of a player or a vacancy to `to`, who may already be playing. */
  handOver(state: M["state"], actor: Actor, from: SeatId, to: SeatId, world: World): Outcome<M>;

  /** The only two ways out of a state. `seatView` also serves people who have not joined. */
  publicView(state: M["state"]): M["publicView"];
  seatView(state: M["state"], seat: SeatId, adventure?: Adventure): M["seatView"];
}

/** What a game may leave out. */
interface OptionalRules<M extends Model> {
  clocks(state: M["state"], world: Pick<World, "pace" | "isComputer">): Clock[];
  /** The clock with this key ran out. The new state must no longer ask for it. */
  timeout(state: M["state"], key: string, world: World): Move<M>;
  /** The table makes each after a random delay, exactly as its seat would by hand. None may be refused. */
  plannedMoves(state: M["state"]): PlannedMove<M["command"]>[];
  /** Nobody is answering. When a timeout or a move with a barrier leaves it so, the table pauses until someone moves. */
  isDeserted(state: M["state"], world: World): boolean;
  /** This player has ended a pause, which shows that they are there. */
  resumed(state: M["state"], seat: SeatId, world: World): Move<M>;
  /** Whether the game's computer player can take over this seat's part. */
  computerMayPlay(state: M["state"], seat: SeatId): boolean;
  /** The table has stopped for the night, at the end of this chapter. */
  adjourn(state: M["state"], chapter: number, summary: Authored | null, world: World): Move<M>;
  openChapter(state: M["state"], chapter: number, world: World): Move<M>;
  /** A player sits out until their next move. Null in a game where nobody can. */
  sitOut(state: M["state"], actor: Actor, seat: SeatId, world: World): Outcome<M> | null;
  /** The state that undo brings back, with whatever silent moves have stored since. */
  afterUndo(restored: M["state"], current: M["state"]): M["state"];
  /** Its story can go on without any one player, and take back one who has left. So it waits when all have. */
  isCampaign(state: M["state"]): boolean;
  /** Someone has put work into this lobby, so it does not give way to another game. */
  hasPreparations(state: M["state"]): boolean;
  /** The rules that matter in this state, most pressing first. Each is explained to a person until they have answered it. */
  lessons(state: M["state"]): Lesson[];
  /** Seats, of players or not, that a finished game's sequel should still be able to name. */
  remembered(state: M["state"]): SeatId[];
  /** For a person's copy of their data: what the state keeps of their silent moves, and their view does not show. */
  privateChoices(state: M["state"], seat: SeatId): object | undefined;
  /** Whoever may undo and end the game besides the host. */
  director(state: M["state"]): SeatId | null;
  /** Seats of people who have gone, whose part `handOver` can still give to someone. */
  vacancies(state: M["state"]): SeatId[];
  /** The saved characters who are in play. Whatever changes in one from state to state, undo included, is saved. */
  keptCharacters(state: M["state"]): KeptCharacter[];
  /** A saved character with what this table changed, and all that other tables did. With no `before`, it only gains. */
  mergeCharacter(saved: unknown, before: unknown, after: unknown): unknown;
  /** Makes a state playable again after some of its `Authored` texts were erased, such as by renaming. */
  mendErased(state: M["state"], world: World): M["state"];
}

export interface Rules<M extends Model> extends RequiredRules<M>, OptionalRules<M> {}

export function defineRules<M extends Model>(rules: RequiredRules<M> & Partial<OptionalRules<M>>): Rules<M> {
  const nothing = (state: M["state"]): Move<M> => ({ state, events: [], secrets: [], barrier: null });
  return {
    clocks: () => [],
    timeout: nothing,
    plannedMoves: () => [],
    isDeserted: () => false,
    resumed: nothing,
    computerMayPlay: () => false,
    adjourn: nothing,
    openChapter: nothing,
    sitOut: () => null,
    afterUndo: (restored) => restored,
    isCampaign: () => false,
    hasPreparations: () => false,
    lessons: () => [],
    remembered: () => [],
    privateChoices: () => undefined,
    director: () => null,
    vacancies: () => [],
    keptCharacters: () => [],
    mergeCharacter: (saved) => saved,
    mendErased: (state) => state,
    ...rules,
  };
}

export function inLobby(state: GameState): boolean {
  return state.phase.name === "lobby";
}

export function isOver(state: GameState): boolean {
  return state.phase.name === "over";
}
