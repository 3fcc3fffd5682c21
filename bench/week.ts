// Four people play Wildpath by post for a week, through the real table with no Discord in front.

import { playIn } from "../src/games/wildpath/rules/views.ts";
import { nextDeadline } from "../src/table/clocks.ts";
import { seatOfUser } from "../src/table/table.ts";
import { en } from "../test/support/english.ts";
import { ana, bo, buttonsOf, cy, di, directTables, seeded } from "../test/table/direct.ts";
import { atLeast, noBar, percentile, scaled, shown } from "./figures.ts";

const HOUR = 3_600_000;
const DAYS = 7;
const [DIRECTOR, ...PLAYERS] = [ana, bo, cy, di];
const ACTIONS_A_ROUND = 2;
const NPC = "The Conductor";

/** Each person has a usual morning and evening hour, and keeps to it within an hour either way. */
function visits(random, start) {
  const hours = (from, to) => (from + random((to - from) * 60) / 60) * HOUR;
  return [DIRECTOR, ...PLAYERS]
    .flatMap((person) =>
      [hours(7, 13), hours(17, 23)].flatMap((usual) =>
        Array.from({ length: DAYS }, (_, day) => ({ person, at: start + day * 24 * HOUR + usual + hours(-1, 1) })),
      ),
    )
    .sort((one, other) => one.at - other.at);
}

class Week {
  taps = 0;
  actions = 0;
  #acted = new Map();
  #board = [];

  constructor(seed) {
    this.random = seeded(seed);
    this.tables = directTables({ randomInt: seeded(-seed) });
    this.channel = this.tables.channel("1");
    this.channel.run(DIRECTOR, "wildpath start", { pace: "post" });
    for (const one of PLAYERS)
      this.channel.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
    this.channel.run(DIRECTOR, "director npc", { name: NPC, ability1: "tough" });
    this.channel.run(DIRECTOR, "director begin");
  }

  get rounds() {
    return this.channel.table().state.phase.number - 1;
  }

  waitUntil(at) {
    while ((nextDeadline(this.channel.table().meta) ?? at) < at) this.tables.wait();
    this.tables.clock.now = at;
  }

  /** Only a button that the board has now. */
  #press(person, id) {
    this.#board =
      this.tables
        .posts()
        .flatMap(({ pages = [] }) => pages)
        .findLast(({ board }) => board.length > 0)?.board ?? this.#board;
    const found = buttonsOf({ screen: { privateBlocks: this.#board } }).find(({ label }) => label === en(id));
    if (!found) throw new Error(`The board has no ${en(id)}`);
    this.taps++;
    return this.channel.press(person, found.control.name, ...found.control.args);
  }

  /** With several actions open, React asks which. */
  #react(person) {
    const answer = this.#press(person, "wildpath-button-react");
    const label = en("wildpath-button-react");
    if (!answer.screen || !buttonsOf(answer).some((one) => one.label === label)) return !answer.refused;
    this.taps++;
    return !this.channel.tap(person, answer, label).refused;
  }

  /** The Director aims at a player. A player aims at the NPC, at another player or at nobody. */
  #act(person, isLast) {
    const opened = this.#press(person, "wildpath-button-act");
    if (!opened.form) return false;
    const others = PLAYERS.filter((one) => one !== person).map(({ name }) => name);
    const targets = person === DIRECTOR ? others : [NPC, NPC, NPC, undefined, undefined, undefined, ...others];
    const labels = new Map([
      ["target", targets[this.random(targets.length)]],
      ["then", isLast && en("wildpath-plan-last")],
    ]);
    const chosen = opened.form.fields.flatMap(({ id, choices = [] }) =>
      choices.filter(({ label }) => label === labels.get(id)).map(({ value }) => [id, value]),
    );
    this.taps += chosen.length + 1;
    const text = `Something happens, for the ${++this.actions}th time.`;
    return !this.channel.submit(person, opened, { text, ...Object.fromEntries(chosen) }).refused;
  }

  /** One move, going by what the board shows. False when there is nothing to do but come back later. */
  move(person) {
    const table = this.channel.table();
    const seat = seatOfUser(table, person.id);
    const play = playIn(table.rules.publicView(table.state));
    if (play.actions.some(({ awaiting }) => awaiting.includes(seat)))
      return (this.random(4) === 0 && this.#react(person)) || !this.#press(person, "wildpath-button-pass").refused;

    const key = `${play.number} ${seat}`;
    const acted = this.#acted.get(key) ?? 0;
    const isActing = play.actions.some(({ actor }) => (actor.seat ?? table.state.director.seat) === seat);
    if (play.done.includes(seat)) return false;
    if (acted < ACTIONS_A_ROUND && this.#act(person, acted === ACTIONS_A_ROUND - 1)) {
      this.#acted.set(key, acted + 1);
      return true;
    }
    // Whoever could not act waits to see how their open action turns out.
    return !isActing && !this.#press(person, "wildpath-button-done").refused;
  }
}

export function playWeek(seed) {
  const played = new Week(seed);
  for (const { person, at } of visits(played.random, played.tables.clock.now)) {
    played.waitUntil(at);
    while (played.move(person));
  }
  return played;
}

export function week() {
  const weeks = Array.from({ length: scaled(100) }, (_, at) => playWeek(at + 1));
  const rounds = weeks.map((one) => one.rounds);
  const total = (what) => weeks.reduce((sum, one) => sum + one[what], 0);
  const detail = `the fewest of ${weeks.length} weeks; the median is ${percentile(rounds, 0.5)}, the mean ${shown(total("rounds") / weeks.length)}`;
  return [
    atLeast("rounds in a week by post", Math.min(...rounds), 6, { detail }),
    noBar("actions a round by post", total("actions") / total("rounds")),
    noBar("taps an action by post", total("taps") / total("actions")),
    noBar("taps a round by post, for all four", total("taps") / total("rounds")),
  ];
}
