import { spellings } from "../../../src/app/languages.ts";
import { isRefusal } from "../../../src/engine/outcome.ts";
import { wildpath as wildpathGame } from "../../../src/games/wildpath/index.ts";

// A game of Wildpath with no Discord in sight. Ana's seat is "ana" and her character is "Ana"; the Director is "dee".

const PARTY = { ana: ["strong", "swift"], bo: ["clever", "tough"] };
export const TRIO = { ...PARTY, cy: ["smart", "crazy"] };

export const draws = (dice) => [...dice].map((face) => "-0+".indexOf(face));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

class Person {
  constructor(table, seat) {
    this.table = table;
    this.seat = seat;
    this.name = seat[0].toUpperCase() + seat.slice(1);
  }

  #outcome(type, details) {
    return this.table.rules.move(
      this.table.state,
      { seat: this.seat, host: false },
      { type, ...details },
      this.table.world,
    );
  }

  does(type, details = {}) {
    return this.table.accept(this.#outcome(type, details));
  }

  /** The reason that a move is refused for, or "accepted". Nothing changes either way. */
  tries(type, details = {}) {
    const outcome = this.#outcome(type, details);
    return isRefusal(outcome) ? outcome.refused.why : "accepted";
  }

  /** Acts, and the Director lets it through. */
  succeeds(details = {}) {
    this.does("act", details);
    return this.table.director.does("resolve", { actor: this.view.self.character.name.text });
  }

  sitsOut() {
    const { rules, state, world } = this.table;
    return this.table.accept(rules.sitOut(state, { seat: this.seat, host: false }, this.seat, world));
  }

  leaves() {
    return this.table.accept(
      this.table.rules.unseat(this.table.state, { seat: this.seat, host: false }, this.seat, this.table.world),
    );
  }

  get view() {
    return this.table.rules.seatView(this.table.state, this.seat, this.table.world.adventure);
  }

  /** Dice left, as actions/reactions. */
  get dice() {
    return `${this.view.budget.actions}/${this.view.budget.reactions}`;
  }

  get assets() {
    return this.view.self.character.assets.map(({ name }) => name?.text ?? null);
  }

  /** What the last move told this person alone. */
  get heard() {
    return this.table.last.secrets
      .filter(({ seat }) => seat === this.seat)
      .map(({ via, secret }) => ({ via, ...secret }));
  }
}

class Table {
  #moment = 0;
  #draws = [];

  constructor({ game = wildpathGame, dice = "private", pace = "live", computers = [], adventure = undefined }) {
    this.game = game;
    this.rules = game.rules;
    this.world = {
      now: 0,
      pace,
      randomInt: (below) => (this.#draws.shift() ?? 0) % below,
      nextMoment: () => ++this.#moment,
      serverList: () => [],
      pause: null,
      gameId: 1,
      adventure,
      maySaveCharacter: () => true,
      isComputer: (seat) => computers.includes(seat),
      spellings: (id) => spellings(id, "en"),
    };
    for (const seat of ["ana", "bo", "cy", "zed"]) this[seat] = this.person(seat);
    this.director = this.person("dee");
    this.table = this;
    this.accept(this.rules.start({ dice }, "dee", this.world));
  }

  adjourn(summary = null) {
    const events = this.accept(this.rules.adjourn(this.state, 1, summary && { by: "dee", text: summary }, this.world));
    this.world.pause = "adjourned";
    return events;
  }

  openChapter() {
    this.world.pause = null;
    return this.accept(this.rules.openChapter(this.state, 2, this.world));
  }

  person(seat) {
    return new Person(this, seat);
  }

  /** Keeps a move as the store would, frozen so that no later rule can change it. Returns its events' types. */
  accept(outcome) {
    if (isRefusal(outcome)) throw new Error(`Refused: ${JSON.stringify(outcome.refused)}`);
    const stored = (parser, value) => parser.parse(JSON.parse(JSON.stringify(value)));
    this.state = frozen(stored(this.rules.stored.state, outcome.state));
    for (const { secret } of outcome.secrets) stored(this.rules.stored.secret, secret);
    this.last = { ...outcome, events: outcome.events.map((event) => stored(this.rules.stored.event, event)) };
    return this.last.events.map(({ type }) => type);
  }

  /** The next draws. After them every draw is 0, which on a die is a minus. */
  script(values) {
    this.#draws = [...values];
    return this;
  }

  begun() {
    if (this.state.phase.name === "lobby") this.director.does("begin");
    return this;
  }

  rolled(hands) {
    // By post the bot rolls for everyone, in the order that they joined.
    if (this.world.pace === "post") return this.script(draws(Object.values(hands).join(""))).begun();
    this.begun();
    for (const [seat, dice] of Object.entries(hands)) this.script(draws(dice)).person(seat).does("roll");
    return this;
  }

  /** Set in the lobby, where it is free. */
  with(kind, name, abilities = [], holder = undefined) {
    this.director.does("bring-in", { kind, name, abilities, holder });
    return this;
  }

  overrule(what, by, target) {
    return this.director.does("overrule", { what, by, target });
  }

  /** Runs out the oldest clock whose key starts so. */
  timeout(kind) {
    const clock = this.clocks.find(({ key }) => key.startsWith(kind));
    if (!clock) throw new Error(`No ${kind} clock is running`);
    return this.accept(this.rules.timeout(this.state, clock.key, this.world));
  }

  handOver(from, to, by = "dee") {
    return this.rules.handOver(this.state, { seat: by, host: true }, from, to, this.world);
  }

  get clocks() {
    return this.rules.clocks(this.state, this.world);
  }

  get view() {
    return this.rules.publicView(this.state);
  }

  get play() {
    return this.view.phase;
  }

  /** Who each open action is waiting for, oldest first. */
  get awaiting() {
    return this.play.actions.map(({ awaiting }) => awaiting);
  }

  figure(name) {
    return this.view.cast.find((figure) => figure.name.text === name);
  }

  event(type) {
    return this.last.events.find((event) => event.type === type);
  }
}

export function wildpath(party = PARTY, options = {}) {
  const table = new Table(options);
  for (const [seat, abilities] of Object.entries(party)) {
    const player = table.person(seat);
    player.does("join", { name: player.name, abilities });
  }
  return table;
}
