import { produce } from "immer";
import { expect, test } from "vitest";
import { isRefusal, refuse } from "../../src/engine/outcome.ts";
import { piecesHeld } from "../../src/games/asylum/rules/amulet.ts";
import { characterOf } from "../../src/games/wildpath/rules/model/cast.ts";
import { passingSeats } from "../../src/games/wildpath/rules/round/passing.ts";
import { budgetOf, handOf } from "../../src/games/wildpath/rules/round/paying.ts";
import { openVisit } from "../../src/games/wrongturn/rules/cast.ts";
import { simulations } from "./games.ts";
import { simulate } from "./simulate.ts";

function hasEmptyHand(state, seat) {
  const character = characterOf(state, seat);
  const hand = character && handOf(state, character);
  if (!hand) return false;
  const { actions, reactions, items, abilities } = budgetOf(state, character, hand);
  return actions + reactions + items.length + abilities.length === 0;
}

const emptyHandIsNeverAway = (rules) => ({
  timeout(state, ...rest) {
    const move = rules.timeout(state, ...rest);
    const spared = move.events.filter(({ stance, on, seat }) => stance === "away" && on && hasEmptyHand(state, seat));
    return produce(move, (draft) => {
      draft.events = move.events.filter((event) => !spared.includes(event));
      for (const player of draft.state.players)
        if (spared.some(({ seat }) => seat === player.seat)) player.away = false;
    });
  },
});

const longGuessIsRefused = (rules) => ({
  move(state, actor, command, world) {
    const outcome = rules.move(state, actor, command, world);
    if (isRefusal(outcome) || command.type !== "guess") return outcome;
    const tooLong = command.word?.length > openVisit(state.phase).word.text?.length;
    return tooLong ? refuse({ why: "not-begun" }) : outcome;
  },
});

const receiptQuotesAnotherGuess = (rules) => ({
  move(state, actor, command, world) {
    const outcome = rules.move(state, actor, command, world);
    if (isRefusal(outcome) || command.type !== "bet") return outcome;
    const quoted = state.audience.bets.map(({ word }) => ({
      ...outcome.secrets[0],
      secret: { type: "bet", word, call: null },
    }));
    return { ...outcome, secrets: [...outcome.secrets, ...quoted] };
  },
});

const callsShowWithTheWord = (rules) => ({
  move(state, actor, command, world) {
    const outcome = rules.move(state, actor, command, world);
    if (isRefusal(outcome) || command.type !== "guess") return outcome;
    const right = outcome.state.audience.settled.flatMap(({ calls }) => calls.good);
    const leak = { type: "guesses-shown", guesses: { right, writer: null, wrong: [], others: 0 } };
    return { ...outcome, events: [...outcome.events, leak] };
  },
});

const holderIsNeverPinged = (rules) => ({
  awaited(state) {
    const holds = (seat) => characterOf(state, seat) && piecesHeld(state.island, characterOf(state, seat)) > 0;
    return rules.awaited(state).map((wait) => ({ ...wait, seats: wait.seats.filter((seat) => !holds(seat)) }));
  },
});

const passerIsNeverPinged = (rules) => ({
  awaited: (state) =>
    rules
      .awaited(state)
      .map((wait) => ({ ...wait, seats: wait.seats.filter((seat) => !passingSeats(state).includes(seat)) })),
});

test.each([
  ["Wildpath", "a player who has passed for the round is never pinged", passerIsNeverPinged, 7],
  ["Wildpath", "a player with an empty hand is never marked away", emptyHandIsNeverAway, 114],
  ["Wrongturn", "a guess that is longer than the word is refused", longGuessIsRefused, 33],
  ["Wrongturn", "the answer to a bet quotes other people's guesses", receiptQuotesAnotherGuess, 14],
  ["Wrongturn", "calls on the goods are shown with the word", callsShowWithTheWord, 8],
  ["Asylum", "a convict who holds a piece is never pinged", holderIsNeverPinged, 4],
])("twins of %s notice if %s", (name, _leak, leaky, firstSeed) => {
  const simulation = simulations.find((one) => one.name === name);
  const { game } = simulation;
  const leaking = { ...simulation, game: { ...game, rules: { ...game.rules, ...leaky(game.rules) } } };
  // The search starts at the seed that last showed the leak. A change to the rules may move it on.
  let seed = firstSeed - 1;
  const search = () => {
    while (seed < 300) simulate(leaking, ++seed);
  };
  expect(search).toThrow(/failed with seed \d+: a secret shows in what others receive/);

  expect(simulate(simulation, seed).twin, "without the leak, that evening passes").toBeGreaterThan(0);
});
