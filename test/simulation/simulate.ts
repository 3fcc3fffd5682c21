import assert from "node:assert/strict";
import { wordsIn } from "../../src/app/languages.ts";
import { stampOf } from "../../src/app/tables/load.ts";
import { inLobby, isOver } from "../../src/engine/rules.ts";
import { PACES } from "../../src/engine/world.ts";
import { nextDeadline } from "../../src/table/clocks.ts";
import { isComputer, nextSeat, peopleAt } from "../../src/table/table.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";
import { seeded } from "../table/direct.ts";
import { withBackDoor } from "./back-door.ts";
import { checkErased, checkTable, dump, watched } from "./invariants.ts";
import { SimulatedTable } from "./simulated-table.ts";
import { Twins } from "./twins.ts";

const PEOPLE = 7;
const MOST_PEOPLE = 16;
const REMEMBERED_CONTROLS = 60;
const TYPED = ["coal", "Old Tom", "**x", "@everyone", "", "-1 1", "a line\n||of two"];

class Evening {
  /** How often each kind of thing was tried, and how often it was accepted. */
  tally = {};
  #people = new Map();
  #ended = new Set();
  #lastSeat = 1;
  #requests = 0;
  #controls = [];
  #checkedRows;
  #twins;
  #onReceived;
  #language;

  constructor(simulation, seed, { onReceived, language }) {
    this.simulation = simulation;
    this.random = seeded(seed);
    this.simulated = new SimulatedTable(withBackDoor(watched(simulation.game)));
    this.app = this.simulated.app;
    this.db = this.simulated.db;
    this.#onReceived = onReceived;
    this.#language = language;
    this.#twins = new Twins(this.simulated, simulation.twin, this.#people, seeded(~seed), onReceived);
    this.#personFor("s1");
    const values = {
      setup: JSON.stringify(simulation.setup(this.random)),
      pace: this.any(PACES),
      ...simulation.startOptions?.(this.random),
    };
    this.ask("start", "s1", { kind: "command", command: "simulated", subcommand: "start", values });
    while (this.#people.size < PEOPLE) this.#addPerson();
  }

  get table() {
    return this.simulated.table;
  }

  get seats() {
    return [...this.#people.keys()];
  }

  any(items) {
    return items[this.random(items.length)];
  }

  #personFor(seat) {
    this.#people.set(seat, { id: seat.slice(1).padStart(18, "90"), name: `*${seat}* Esq.`, language: this.#language });
    return this.#people.get(seat);
  }

  #addPerson() {
    // A computer player may have taken the next seat.
    this.#lastSeat = Math.max(this.#lastSeat + 1, Number(nextSeat(this.table.seats).slice(1)));
    this.#personFor(`s${this.#lastSeat}`);
    this.#storeSeats();
  }

  /** The simulation names people by seat, so everyone has one before they first move. */
  #storeSeats() {
    for (const table of this.#twins.tables) table.storeSeats(this.#people);
  }

  fillLobby(size) {
    while (this.#people.size < MOST_PEOPLE) this.#addPerson();
    for (let tries = 0; this.table.rules.players(this.table.state).length < size; tries++) {
      assert.ok(tries < 5000, `${size} can play`);
      const { state, rules } = this.table;
      const move = this.simulation.randomMove(state, this.seats, this.random);
      if (move.command.type === "join" && !rules.players(state).includes(move.seat)) this.move(move);
    }
  }

  /** Opens someone's sheet, or the table's own controls, and goes a few screens deep. */
  explore() {
    const seat = this.any(this.table.rules.players(this.table.state));
    if (!this.#people.has(seat)) return;
    let { controls } = this.random(3) ? this.game("me", seat) : this.press("more", seat, control("game.more"));
    for (let depth = 0; depth < 3 && controls?.length; depth++)
      controls = this.fumble(this.any(controls), seat)?.controls;
  }

  /** Adds a computer player to a lobby. Later, it lets the computer take a person's seat, or give it back. */
  callComputer() {
    const values = inLobby(this.table.state) ? {} : { player: this.#people.get(this.any(this.seats)) };
    this.game("computer", this.hostOrAnyone(), values);
  }

  playAgain() {
    const how =
      this.table.game.screens.againChoices?.(this.table.rules.publicView(this.table.state), wordsIn("en")) ?? [];
    this.press("again", this.hostOrAnyone(), control("game.again", ...(how.length > 1 ? [this.any(how).key] : [])));
    this.#storeSeats();
  }

  /** Does one thing at the table, and at its twin if it has one, with the same draws. */
  #happen(action) {
    const [id, seed, dmsClosed] = [String(++this.#requests), this.random(2 ** 32), this.random(20) === 0];
    const result = this.simulated.play({ id, seed, dmsClosed, ...action });
    const rows = dump(this.db);
    if (rows !== this.#checkedRows)
      checkTable({ app: this.app, table: this.table, simulation: this.simulation, ended: this.#ended });
    this.#checkedRows = rows;
    if (this.#twins.follow({ id, seed, dmsClosed, ...action }, result)) this.#count("twin");
    this.#onReceived(result.received);
    this.#controls = [...this.#controls, ...result.controls].slice(-REMEMBERED_CONTROLS);
    return result;
  }

  #count(kind) {
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
  }

  ask(kind, seat, ask) {
    const before = dump(this.db);
    const result = this.#happen({ seat, person: this.#people.get(seat), ask });
    if (result.refused) assert.deepEqual(dump(this.db), before, "a refusal changes nothing");
    else this.#count(kind);
    return result;
  }

  game(subcommand, seat, values = {}) {
    return this.ask(subcommand, seat, { kind: "command", command: "game", subcommand, values });
  }

  press(kind, seat, does) {
    return this.ask(kind, seat, { kind: "press", controlId: controlId(stampOf(this.table), does) });
  }

  move({ seat, command }) {
    // A computer player's seat has no person, and makes its own move when its time comes.
    if (!this.#people.has(seat)) return { refused: !this.letTimePass(), why: "no computer player is due to move" };
    const values = { move: JSON.stringify(command) };
    return this.ask("move", seat, { kind: "command", command: "simulated", subcommand: "move", values });
  }

  hostOrAnyone() {
    return this.random(4) && this.#people.has(this.table.meta.host) ? this.table.meta.host : this.any(this.seats);
  }

  /** Mostly a seat that exists, offered to someone who is free. */
  replaceSomeone() {
    const { game, state } = this.table;
    const players = game.rules.players(state);
    if (this.seats.every((seat) => players.includes(seat))) this.#addPerson();
    const from = this.any([...players, ...game.rules.vacancies(state), this.any(this.seats)]);
    const to = this.any(this.random(4) ? this.seats.filter((seat) => !players.includes(seat)) : this.seats);
    // The host of a finished game may have been erased.
    if (!this.#people.has(this.table.meta.host)) return;
    const offer = this.press("offer", this.table.meta.host, control("game.offer-seat", from, to));
    if (!offer.refused)
      this.press("replace", to, control("game.change-seat", this.table.meta.invitations.at(-1).moment));
  }

  undo() {
    const { meta, row, rules, state } = this.table;
    const expected = this.app.store.steps.snapshot(row.id, meta.undo.slot)?.state;
    if (this.game("undo", this.hostOrAnyone()).refused) return;
    const restored = JSON.parse(JSON.stringify(rules.afterUndo(JSON.parse(expected), state)));
    assert.deepEqual(JSON.parse(this.table.row.state), restored, "undo brings back the state before");
  }

  erase() {
    const seat = this.any(this.seats);
    const person = this.#people.get(seat);
    assert.ok(!this.press("erase", seat, control("game.erase")).refused, "anyone can be erased at any time");
    this.#people.delete(seat);
    checkErased(this.db, person, seat);
    this.#addPerson();
  }

  /** False if no clock is running. */
  letTimePass() {
    const due = nextDeadline(this.table.meta);
    if (due === null) return false;
    this.#twins.forkForDeadline();
    this.#happen({ waitUntil: due });
    this.#count("deadline");
    return true;
  }

  /** Presses anything that was lately on a screen, current or stale, and fills in any form that opens. */
  fumble(pressed = this.any(this.#controls), seat = this.hostOrAnyone()) {
    if (!pressed || /game\.(erase|end-now|again)/.test(pressed.custom_id)) return;
    if (pressed.custom_id.includes("game.computer") && !this.simulation.withComputers) return;
    const chosen = pressed.type === 5 ? this.#people.get(this.any(this.seats)) : this.any(pressed.options ?? [])?.value;
    const { onPrivateScreen } = pressed;
    const result = this.ask("press", seat, { kind: "press", controlId: pressed.custom_id, chosen, onPrivateScreen });
    const { form } = result;
    if (!form) return result;
    const fields = form.components.flatMap(({ component }) => component ?? []);
    const filled = fields.map(({ custom_id, options }) => [
      custom_id,
      options ? this.any(options).value : this.any(TYPED),
    ]);
    return this.ask("form", seat, { kind: "form", controlId: form.custom_id, values: Object.fromEntries(filled) });
  }

  /** One player stops answering. The others play on, and wait out the clock whenever one starts for that player. */
  oneFallsSilent() {
    const silent = this.any(this.table.rules.players(this.table.state));
    for (let tries = 0; tries < 15; tries++) {
      const move = this.simulation.randomMove(this.table.state, this.seats, this.random);
      if (move.seat === silent || this.move(move).refused) continue;
      const { rules, state } = this.table;
      if (rules.awaited(state).some(({ seats, background }) => !background && seats.includes(silent)))
        this.letTimePass();
    }
  }

  doSomething() {
    this.#twins.sometimesFork();
    const { table, seats } = this;
    const anyone = this.any(seats);
    const other = { player: this.#people.get(this.any(seats)) };
    const choices = [
      [140, () => this.move(this.simulation.randomMove(table.state, seats, this.random))],
      [24, () => this.fumble()],
      [10, () => this.letTimePass()],
      [2, () => this.oneFallsSilent()],
      [6, () => this.undo()],
      [table.meta.pause ? 150 : 1, () => this.game("resume", this.hostOrAnyone())],
      [4, () => this.game(this.any(["me", "me", "table", "recap", "help"]), anyone)],
      [5, () => this.replaceSomeone()],
      [2, () => this.game(this.any(["pause", "xcard"]), anyone)],
      [1, () => this.game("leave", anyone)],
      [1, () => this.game("drop", this.hostOrAnyone(), other)],
      [1, () => this.game("host", anyone, this.random(2) ? other : {})],
      [1, () => this.game("pace", this.hostOrAnyone(), { mode: this.any(PACES) })],
      [1, () => this.erase()],
      [1, () => this.game("adjourn", this.hostOrAnyone(), this.random(2) ? { summary: this.any(TYPED) } : {})],
      [1, () => this.game("away", this.hostOrAnyone(), this.random(2) ? other : {})],
      [this.simulation.withComputers ? (inLobby(table.state) ? 60 : 4) : 0, () => this.callComputer()],
      [table.meta.computersAt === null ? 0 : 100, () => this.letTimePass()],
    ];
    let roll = this.random(choices.reduce((sum, [weight]) => sum + weight, 0));
    for (const [weight, act] of choices) {
      if (roll < weight) return act();
      roll -= weight;
    }
  }

  /** Left alone, a game falls quiet. Those who remain can then play it to its end, or failing that, end it. */
  finish() {
    this.#twins.sometimesFork();
    if (this.random(3) === 0) {
      for (let deadlines = 0; this.letTimePass(); deadlines++)
        assert.ok(deadlines < 200, "an abandoned game falls quiet");
    }
    for (let moves = 0; !isOver(this.table.state); moves++) {
      assert.ok(moves < 2000, "the game comes to an end");
      const { state, meta } = this.table;
      const next = this.simulation.nextMove(state, meta.host, (seat) => isComputer(this.table, seat));
      let last;
      if (peopleAt(this.table).length === 0) last = this.press("end", meta.host, control("game.end-now"));
      else if (meta.pause) last = this.game("resume", meta.host);
      else if (next) last = this.move(next);
      else last = this.press("end", meta.host, control("game.end-now"));
      assert.ok(!last.refused, `those who remain can finish: ${last.why}`);
    }
    this.game("recap", this.any(this.seats));
  }

  close() {
    for (const { db } of this.#twins.tables) db.close();
  }
}

/** Plays one seeded evening, and returns how often each kind of thing was accepted. A failure names the seed. */
export function simulate(simulation, seed, { moves = 150, onReceived = () => {}, language = "en", crowd = 0 } = {}) {
  let run;
  try {
    run = new Evening(simulation, seed, { onReceived, language });
    if (crowd) run.fillLobby(crowd);
    for (let move = 0; move < moves; move++) {
      const over = isOver(run.table.state);
      if (over && run.random(4) === 0) run.playAgain();
      else if (crowd && !over && run.random(3) === 0) run.explore();
      else run.doSomething();
    }
    run.finish();
    return run.tally;
  } catch (error) {
    throw new Error(`${simulation.name} failed with seed ${seed}: ${error.message}`, { cause: error });
  } finally {
    run?.close();
  }
}
