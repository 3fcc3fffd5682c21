// Plays games between computer players, through the real rules and seat views.
import { spellings } from "../src/app/languages.ts";
import { pick, shuffled } from "../src/engine/chance.ts";
import { isRefusal } from "../src/engine/outcome.ts";
import { attack, CONVICT, reaction, steal } from "../src/games/asylum/computer/convict.ts";
import { computer, computerWith } from "../src/games/asylum/computer/index.ts";
import { piecesHeld } from "../src/games/asylum/rules/amulet.ts";
import { rules } from "../src/games/asylum/rules/index.ts";
import { isMountain } from "../src/games/asylum/rules/mountain.ts";
import { mend, prepare, reachForItem } from "../src/games/wildpath/computer/playing.ts";
import { characters, isMain, mainCharacters } from "../src/games/wildpath/rules/model/cast.ts";

const MOST_MOVES = 20_000;

/** Each defends itself, mends with an asset and picks up a weapon, as the computer player does. */
const pure = (aim) => ({
  reaction,
  initiative: (position) => mend(position) ?? reachForItem(position) ?? aim(position),
});

const STRATEGIES = {
  hide: computerWith(pure(prepare)),
  brawl: computerWith(pure((position) => attack(position))),
  steal: computerWith(pure(steal)),
  mixed: computerWith(CONVICT),
};

/** Lets every action happen, and spends nothing. */
const idleDirector = {
  move({ table: { phase, director } }, { seat }) {
    if (director.watching) return { type: "watch", on: false };
    if (phase.name !== "playing") return null;
    const action = phase.actions.find(({ awaiting }) => awaiting.includes(seat));
    if (action) return { type: "pass", action: action.id };
    return phase.done.includes(seat) ? null : { type: "done" };
  },
};

export const DIRECTORS = { idle: idleDirector, computer };

/** Every seat is a computer's. The generator is Mulberry32. */
export function seededWorld(seed) {
  let bits = seed;
  let moment = 0;
  const names = new Map();
  return {
    gameId: seed,
    now: 0,
    pace: "live",
    pause: null,
    randomInt(below) {
      bits = (bits + 0x6d2b79f5) | 0;
      let mixed = Math.imul(bits ^ (bits >>> 15), 1 | bits);
      mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
      return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
    },
    nextMoment: () => ++moment,
    serverList: () => [],
    spellings: (id) => names.get(id) ?? names.set(id, spellings(id, "en")).get(id),
    isComputer: () => true,
  };
}

/** The first of `players` to have a move, in a random order as the bot asks. No clock ever runs out. */
export function nextMove(game, state, players, world) {
  // While an action is open nobody else starts one, so asking the others first would only cost time.
  const answering = game.awaited(state).find(({ key }) => key.startsWith("action:"))?.seats ?? [];
  for (const seat of [...answering, ...shuffled(world, Object.keys(players))]) {
    const command = players[seat]?.move(game.seatView(state, seat, world.adventure), { ...world, seat });
    if (command) return { seat, command };
  }
  return null;
}

/** The convict who alone holds the most pieces. */
function leaderOf(state) {
  const [first, second] = mainCharacters(state)
    .map((one) => ({ seat: one.seat, pieces: piecesHeld(state.island, one) }))
    .sort((a, b) => b.pieces - a.pieces);
  return first.pieces > second.pieces ? first.seat : null;
}

/**
 * Each seat draws its strategy. It throws if a move is refused or changes nothing, or if the table stalls.
 * `after` is a finished game's state, to play again from.
 */
export function playAsylum({ seed, size, director, after, onMove = () => {} }) {
  const world = seededWorld(seed);
  const seats = Array.from({ length: size }, (_, at) => `p${at}`);
  const strategies = Object.fromEntries(seats.map((seat) => [seat, pick(world, Object.keys(STRATEGIES))]));
  const players = {
    d: DIRECTORS[director],
    ...Object.fromEntries(seats.map((seat) => [seat, STRATEGIES[strategies[seat]]])),
  };
  let { state } = after
    ? rules.again(after, "d", ["d", ...seats], world)
    : rules.start({ dice: "private" }, "d", world);
  let leader = null;
  let actions = 0;
  let stopped = 0;
  const make = ({ seat, command }) => {
    const move = rules.move(state, { seat, host: true }, command, world);
    if (isRefusal(move) || move.events.length === 0)
      throw new Error(`Seed ${seed}: ${JSON.stringify([command, move.refused])} was not accepted`);
    if (move.events.some(({ type, sinceBoat }) => type === "mountain-woke" && sinceBoat === 0))
      leader = leaderOf(state);
    if (command.type === "act") actions++;
    const isCharacter = (name) => characters(state).some((one) => one.name.id === name.id);
    stopped += move.events.filter(({ type, actor }) => type === "reacted" && isCharacter(actor)).length;
    state = move.state;
    onMove(move);
  };

  for (const seat of after ? [] : seats)
    make({ seat, command: computer.join(rules.seatView(state, seat), { ...world, seat }) });
  make({ seat: "d", command: { type: "begin" } });
  for (let moves = 0; state.phase.name !== "over"; moves++) {
    const next = moves < MOST_MOVES && nextMove(rules, state, players, world);
    if (!next) throw new Error(`Seed ${seed}: the table stalled`);
    make(next);
  }

  const standing = mainCharacters(state);
  const falls = state.fallen.filter(({ figure }) => isMain(figure));
  return {
    standing: standing.length,
    rounds: state.phase.rounds,
    firstFall: falls[0].round,
    endedByMountain: isMountain(falls.at(-1).victor),
    field: Object.values(strategies),
    winner: strategies[standing[0].seat],
    stopped: stopped / actions,
    leaderWon: leader && leader === standing[0].seat,
  };
}
