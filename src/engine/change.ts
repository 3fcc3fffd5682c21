import { createDraft, finishDraft } from "immer";
import type { Delivery, KeptCharacter, Move, Outcome, Refusal, SecretFor, UndoBarrier } from "./outcome.ts";
import type { Model, SeatId, World } from "./world.ts";

/** A move being made. Rules change `state` in place: it is an Immer draft, so the state it came from is untouched. */
export interface Change<M extends Model> {
  state: M["state"];
  readonly world: World;
  /** What has been announced so far. */
  readonly events: readonly M["event"][];
  /** Tells the table. */
  announce(event: M["event"]): void;
  /** All that `rule` announces belongs to this exchange. With none, it stands alone. */
  inExchange<Result>(exchange: number | undefined, rule: () => Result): Result;
  /** For whatever is settled by a later move, and should then join the same exchange. */
  currentExchange(): number | undefined;
  /** Tells one seat. */
  confide(seat: SeatId, via: Delivery, secret: M["secret"]): void;
  /** The first barrier of a move is the one that counts. */
  forbidUndo(barrier: UndoBarrier): void;
  allowInPause(): void;
  /** Stores this move with no sign that anyone else could see, even during a pause. It may announce nothing and take no moment. */
  keepSilent(): void;
  /** Starts keeping a character. From then on `keptCharacters` says what changes. */
  saveCharacter(kept: KeptCharacter): void;
}

/** Events and secrets often hold parts of the draft, which a later line of the same rule may change. */
function snapshot<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** The one way that a game's state changes. If `rule` returns a refusal, all that it did is dropped. */
export function attempt<M extends Model>(
  state: M["state"],
  world: World,
  rule: (change: Change<M>) => Refusal<M["reason"]> | undefined,
): Outcome<M> {
  const root = createDraft<{ state: object }>({ state });
  const events: M["event"][] = [];
  const secrets: SecretFor<M["secret"]>[] = [];
  const flags: Omit<Move<M>, "state" | "events" | "secrets"> = { barrier: null };
  let exchange: number | undefined;
  const refusal = rule({
    get state() {
      return root.state as M["state"];
    },
    set state(next) {
      root.state = next;
    },
    world,
    events,
    announce(event) {
      if (exchange !== undefined) flags.exchanges = { ...flags.exchanges, [events.length]: exchange };
      events.push(snapshot(event));
    },
    inExchange(inner, innerRule) {
      const outer = exchange;
      exchange = inner;
      const result = innerRule();
      exchange = outer;
      return result;
    },
    currentExchange: () => exchange,
    confide: (seat, via, secret) => void secrets.push({ seat, via, secret: snapshot(secret) }),
    forbidUndo(why) {
      flags.barrier ??= why;
    },
    allowInPause: () => void Object.assign(flags, { inPause: true }),
    keepSilent: () => void Object.assign(flags, { silent: true }),
    saveCharacter(kept) {
      flags.savedCharacters = [...(flags.savedCharacters ?? []), snapshot(kept)];
    },
  });
  if (refusal) return snapshot(refusal);
  return { state: finishDraft(root).state as M["state"], events, secrets, ...flags };
}

/** The same, for what cannot be refused. */
export function apply<M extends Model>(state: M["state"], world: World, rule: (change: Change<M>) => void): Move<M> {
  return attempt<M>(state, world, (change) => void rule(change)) as Move<M>;
}
