import assert from "node:assert/strict";
import { seatViewAt } from "../../src/app/tables/load.ts";
import { isSameJson } from "./same-json.ts";

const FORK_ONE_IN = 4;
const REPLACE_ONE_IN = 25;
const TWINS_FOR_A_DEADLINE = 4;

/** Every option that has autocomplete, as the interaction that asks for it. */
function suggestionAsks({ controls }) {
  return Object.entries(controls.commands).flatMap(([command, subcommands]) =>
    Object.entries(subcommands).flatMap(([subcommand, { options = [] }]) =>
      options
        .filter(({ type }) => type === "name")
        .map(({ name }) => ({ kind: "suggest", command, subcommand, values: {}, focused: name })),
    ),
  );
}

const gameCommand = (subcommand) => ({ kind: "command", command: "game", subcommand, values: {} });

function assertSame(here, there, where) {
  const [one, other] = [here, there].map((value) => JSON.stringify(value));
  if (!isSameJson(one, other)) assert.fail(`a secret shows in ${where}:\n${one}\n${other}`);
}

function assertSameForOthers(knowers, ...results) {
  const [here, there] = results.map(({ received }) => received.filter(({ to }) => !knowers.has(to)));
  assertSame(here, there, "what others receive");
}

/**
 * Keeps copies of a table that each differ in one secret, does there all that is done at the table, and checks that
 * whoever does not know the secret receives the same from both. It has its own dice, so it changes no evening.
 */
export class Twins {
  #original;
  #changeSecret;
  #people;
  #random;
  #onReceived;
  #twins = new Set();

  constructor(original, changeSecret, people, random, onReceived) {
    this.#original = original;
    this.#changeSecret = changeSecret;
    this.#people = people;
    this.#random = random;
    this.#onReceived = onReceived;
  }

  get tables() {
    return [this.#original, ...[...this.#twins].map(({ copy }) => copy)];
  }

  /** Now and then starts a twin that lasts for many moves, in place of the last. */
  sometimesFork() {
    if (this.#random(this.#twins.size > 0 ? REPLACE_ONE_IN : FORK_ONE_IN) > 0) return;
    for (const twin of this.#twins) this.#drop(twin);
    const twin = this.#fork({ brief: false });
    if (twin) this.#lookAround(twin);
  }

  /** Clocks seldom run out, and decide for people whose secrets they can read. So each is tried on several twins. */
  forkForDeadline() {
    for (let count = 0; count < TWINS_FOR_A_DEADLINE; count++) this.#fork({ brief: true });
  }

  /** Repeats at each twin an action that gave `result` at the table. True if it made a step, and that was compared. */
  follow(action, result) {
    const compared = [...this.#twins].filter((twin) => {
      const stillTwins = this.#repeat(twin, action, result);
      if (!stillTwins || twin.brief) this.#drop(twin);
      else if (result.step) this.#lookAround(twin);
      return stillTwins;
    });
    return result.step && compared.length > 0;
  }

  #fork({ brief }) {
    const { state, row, adventure } = this.#original.table;
    const changed = this.#changeSecret(state, this.#random, adventure);
    if (!changed) return null;
    const knowers = new Set([state, changed.state].flatMap((one) => changed.knows(one)));
    const twin = { ...changed, brief, knowers, gameId: row.id, copy: this.#original.fork(changed) };
    this.#twins.add(twin);
    return twin;
  }

  #repeat({ copy, knows, knowers, revealed, gameId }, action, here) {
    const there = here.planned ? this.#playByHand(copy, action, here.planned) : copy.play(action);
    // Its owner's move has come sooner in the twin, as it might have by hand.
    if (there.planned) return false;
    const { row, state } = this.#original.table;
    const states = [state, copy.table.state];
    // Someone who knows the secret may be able to make a move in one game only, such as an action that they must pay
    // for. Then the public moves are no longer the same. Nobody else's move, and no clock, has this excuse,
    // even if it reveals the secret in the game where it is made.
    if (here.step !== there.step) {
      if (!knowers.has(action.seat)) assertSameForOthers(knowers, here, there);
      return false;
    }
    if (row.id !== gameId || revealed(...states)) return false;
    for (const seat of states.flatMap((one) => knows(one))) knowers.add(seat);
    assertSameForOthers(knowers, here, there);
    return true;
  }

  /** A move that the table made for someone must look like the same move made by them, from a private screen. */
  #playByHand(copy, action, { seat, command }) {
    const values = { move: JSON.stringify(command) };
    const ask = { kind: "command", command: "simulated", subcommand: "move", values };
    const result = copy.play({ ...action, seat, person: this.#people.get(seat), ask });
    const isAnswer = ({ to, carriedBy }, at) => carriedBy || (at === 0 && to === seat);
    return { ...result, received: result.received.filter((one, at) => !isAnswer(one, at)) };
  }

  /** One of those who do not know the secret looks at something, which changes nothing. Their view is compared too. */
  #lookAround({ copy, knowers }) {
    const any = (items) => items[this.#random(items.length)];
    const seat = any([...this.#people.keys()].filter((one) => !knowers.has(one)));
    if (!seat) return;
    const { game } = this.#original.table;
    const suggest = any(suggestionAsks(game)) ?? gameCommand("me");
    const ask = any([gameCommand("me"), gameCommand("me"), suggest, suggest, gameCommand(any(["recap", "help"]))]);
    const action = { id: "look", seed: this.#random(2 ** 32), seat, person: this.#people.get(seat), ask };
    const here = this.#original.play(action);
    assertSameForOthers(knowers, here, copy.play(action));
    assertSame(seatViewAt(this.#original.table, seat), seatViewAt(copy.table, seat), "another seat's view");
    this.#onReceived(here.received);
  }

  #drop(twin) {
    twin.copy.db.close();
    this.#twins.delete(twin);
  }
}
