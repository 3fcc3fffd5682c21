// Plays the built-in adventures through the real rules and seat views, for the table in docs/wildpath.md.
import { BUILT_IN_KEYS, builtInAdventure } from "../src/app/adventures/built-in.ts";
import { isRefusal } from "../src/engine/outcome.ts";
import { canPay, isAimedAt, playCharacter } from "../src/games/wildpath/computer/playing.ts";
import { wildpath } from "../src/games/wildpath/index.ts";
import { planIn, usualAim } from "../src/games/wildpath/screens/choices.ts";
import { nextMove, seededWorld } from "./balance-games.mjs";
import { percent, report, rounds, share } from "./balance-report.mjs";

const { rules, computer } = wildpath;
const SIZES = [1, 3, 5];
const MOST_MOVES = 20_000;
/** A table that does nothing plays much the same game each time, so it plays fewer. */
const GAMES_TO_AN_IDLE_ONE = 10;

const NEWCOMER = {
  reaction: ({ view, me }, action) => (isAimedAt(view.table, action, me) ? { id: "wildpath-line-defend-1" } : null),
  initiative({ view, budget }) {
    const aim = usualAim({ view });
    const target = view.table.cast.find(({ id }) => String(id) === aim.target);
    return target && canPay(budget, "actions") > 0
      ? { type: "act", target: target.id, ...planIn(aim.plan, target) }
      : null;
  },
};

const PLAYERS = {
  /** Sends the Act form as it opens, until nothing is left to pay with. */
  newcomers: { move: (view, world) => playCharacter(view, world, NEWCOMER) },
  /** The companion's tactics. It takes the others for computers too, or it would leave them every last blow. */
  keen: { move: (view, world) => computer.move(view, { ...world, isComputer: () => true }) },
  /** Rolls, passes and presses Done. */
  idle: { move: (view, world) => playCharacter(view, world, { reaction: () => null, initiative: () => null }) },
};

/** The rules and the Director take every player for a person. It throws if a move is refused or the table stalls. */
export function playAdventure({ adventure, seed, size, players = "keen", pace = "live", onMove = () => {} }) {
  const world = { ...seededWorld(seed), adventure, pace, isComputer: (seat) => seat === "d" };
  const seats = Array.from({ length: size }, (_, at) => `p${at}`);
  const seated = { d: computer, ...Object.fromEntries(seats.map((seat) => [seat, PLAYERS[players]])) };
  let { state } = rules.start({ dice: "private" }, "d", world);
  const result = { ending: null, actions: 0, stopped: 0 };
  const make = ({ seat, command }) => {
    const move = rules.move(state, { seat, host: true }, command, world);
    if (isRefusal(move) || move.events.length === 0)
      throw new Error(`Seed ${seed}: ${JSON.stringify([command, move.refused])} was not accepted`);
    if (command.type === "act") result.actions += 1;
    if (command.type === "npc-react") result.stopped += 1;
    for (const event of move.events)
      if (event.type === "ending-reached") result.ending = event.byOmens ? "omens" : "goal";
    state = move.state;
    onMove(move, { seat, command });
  };

  for (const seat of seats) {
    make({ seat, command: computer.join(rules.seatView(state, seat, adventure), { ...world, seat }) });
    if (adventure.questions.length > 0) make({ seat, command: { type: "answer", text: `The answer of ${seat}` } });
  }
  make({ seat: seats[0], command: { type: "begin" } });
  for (let moves = 0; state.phase.name !== "over"; moves++) {
    const next = moves < MOST_MOVES && nextMove(rules, state, seated, world);
    if (!next) throw new Error(`Seed ${seed}: the table stalled`);
    make(next);
  }
  return { ...result, rounds: state.phase.rounds };
}

const sum = (games, field) => games.reduce((total, game) => total + game[field], 0);
const idleIn = (games) => games.flatMap(({ idle }) => idle ?? []);
const allIn = (games) => [...games, ...games.map(({ newcomers }) => newcomers), ...idleIn(games)];
const avoidsOmens = (games) => share(games, ({ ending }) => ending === "goal");

const ROWS = [
  {
    label: "Games that reach an ending",
    must: "all",
    measure: (games) => share(allIn(games), ({ ending }) => ending !== null),
    show: percent,
    holds: (part) => part === 1,
  },
  {
    label: "A table that does nothing gets the last omen",
    must: "always",
    measure: (games) => share(idleIn(games), ({ ending }) => ending === "omens"),
    show: percent,
    holds: (part) => part === 1,
  },
  { label: "A table that goes for the goals avoids it", aim: "60% to 85%", measure: avoidsOmens, show: percent },
  {
    label: "… and so do newcomers",
    aim: "60% to 85%",
    measure: (games) => avoidsOmens(games.map(({ newcomers }) => newcomers)),
    show: percent,
  },
  { label: "Rounds, median", aim: "6 to 10", measure: (games) => rounds(games)[Math.floor(games.length / 2)] },
  {
    label: "Rounds, worst",
    must: "14 at most",
    measure: (games) => rounds(allIn(games)).at(-1),
    holds: (worst) => worst <= 14,
  },
  {
    label: "A person's actions that the computer stops",
    aim: "20% to 33%",
    measure: (games) => sum(games, "stopped") / sum(games, "actions"),
    show: percent,
  },
];

const TABLES = SIZES.flatMap((size) => BUILT_IN_KEYS.map((key) => ({ size, key })));

export const adventures = {
  games: 12,
  tables: TABLES,
  play({ key, size, seed, number }) {
    const table = { adventure: builtInAdventure({ games: [wildpath] }, key, "en"), size, seed };
    const idle = number % GAMES_TO_AN_IDLE_ONE === 0 ? playAdventure({ ...table, players: "idle" }) : null;
    return { ...playAdventure(table), newcomers: playAdventure({ ...table, players: "newcomers" }), idle };
  },
  report: (results) =>
    report(
      ROWS,
      SIZES.map((size) => ({
        heading: size === 1 ? "1 player" : `${size} players`,
        games: results.filter((_, at) => TABLES[at].size === size).flat(),
      })),
    ),
};
