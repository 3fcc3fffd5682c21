import { spellings, wordsIn } from "../../../src/app/languages.ts";
import { isRefusal } from "../../../src/engine/outcome.ts";
import { blankWritings } from "../../../src/engine/text.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";

export const t = wordsIn("en");

const EVERYONE = ["ana", "bo", "cy", "di", "ed", "flo", "gus", "hal", "ivy", "jo", "kit", "lu", "max"];

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/**
 * A game of Wrongturn with no bot around it. Ana is the host. Every draw gives the first of what there is to draw
 * from, unless a test scripts it, so shuffles keep their order and words leave the hat as they went in.
 */
export class Village {
  #moment = 0;
  #script = [];
  lists = {};
  computers = [];
  /** Every event so far. */
  story = [];
  world = {
    now: 0,
    pace: "live",
    randomInt: () => this.#script.shift() ?? 0,
    nextMoment: () => ++this.#moment,
    serverList: (key) => this.lists[key] ?? [],
    isComputer: (seat) => this.computers.includes(seat),
    spellings: (id) => spellings(id, "en"),
  };

  constructor(setup = {}) {
    this.#keep(rules.start({ rating: "family", numbersBy: "bot", ...setup }, "ana", this.world));
  }

  drawing(...draws) {
    this.#script = draws;
    return this;
  }

  try(seat, command) {
    return rules.move(this.state, { seat, host: seat === "ana" || seat === "mod" }, command, this.world);
  }

  do(seat, command) {
    return this.#keep(this.try(seat, command));
  }

  /** The reason that a move is refused. */
  refuses(seat, command) {
    return this.try(seat, command).refused;
  }

  leaves(seat) {
    return this.#keep(rules.unseat(this.state, { seat, host: false }, seat, this.world));
  }

  /** Erases all that this seat wrote, as the table does once they have left. */
  erases(seat) {
    return this.#keep({ state: rules.mendErased(blankWritings(this.state, seat)), events: [], secrets: [] });
  }

  playsAgain() {
    return this.#keep(rules.again(this.state, "ana", rules.players(this.state), this.world));
  }

  tryHandOver(from, to) {
    return rules.handOver(this.state, { seat: "mod", host: true }, from, to, this.world);
  }

  handsOver(from, to) {
    return this.#keep(this.tryHandOver(from, to));
  }

  /** Ana calls on an NPC, who draws this word. */
  visits(npc, word = undefined) {
    const place = word === undefined ? 0 : this.state.phase.hat.findIndex(({ text }) => text === word);
    return this.drawing(place).do(this.state.phase.adventurer, { type: "visit", npc });
  }

  judges(word, choice) {
    const hero = this.state.phase.adventurer;
    return this.do(hero, { type: "guess", word }).do(hero, { type: "choose", choice });
  }

  get view() {
    return rules.publicView(this.state);
  }

  get roles() {
    return Object.fromEntries(this.state.players.map(({ seat, role }) => [seat, role]));
  }

  get awaited() {
    return rules.awaited(this.state).flatMap((wait) => wait.seats);
  }

  get needs() {
    return this.state.phase.needs.map(({ entry }) => t.plainOf(entry));
  }

  secretsOf(seat) {
    return rules.seatView(this.state, seat).secrets;
  }

  /** Everything goes through its schema, and is frozen so that a rule which changes its input throws. */
  #keep(outcome) {
    if (isRefusal(outcome)) throw new Error(`Refused: ${JSON.stringify(outcome.refused)}`);
    const stored = (schema, value) => schema.parse(JSON.parse(JSON.stringify(value)));
    this.state = frozen(stored(rules.stored.state, outcome.state));
    this.events = outcome.events.map((event) => stored(rules.stored.event, event));
    this.story.push(...this.events);
    this.secrets = outcome.secrets.map((one) => ({ ...one, secret: stored(rules.stored.secret, one.secret) }));
    this.barrier = outcome.barrier;
    return this;
  }
}

/** Ana is the Adventurer and Bo the Mayor. */
export function lobby(players = 3, setup = {}) {
  const village = new Village(setup).do("ana", { type: "join", role: "adventurer" });
  for (const seat of EVERYONE.slice(1, players))
    village.do(seat, { type: "join", role: seat === "bo" ? "mayor" : "npc" });
  return village;
}

export function begun(players = 3, setup = {}) {
  return lobby(players, setup).do("ana", { type: "begin" });
}

/** The cards fall to Bo, Cy and so on in the order written. */
export function dealt(cards = "-2, +2", words = {}) {
  const npcs = EVERYONE.slice(1, cards.split(",").length + 1);
  const village = begun(npcs.length + 1, { numbersBy: "mayor" });
  for (const npc of npcs) village.do(npc, { type: "words", words: words[npc] ?? [`${npc}1`, `${npc}2`] });
  return village.do("bo", { type: "numbers", cards });
}
