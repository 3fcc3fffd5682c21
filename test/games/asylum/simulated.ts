import assert from "node:assert/strict";
import { asylum } from "../../../src/games/asylum/index.ts";
import { piecesHeld } from "../../../src/games/asylum/rules/amulet.ts";
import { characters, mainCharacters } from "../../../src/games/wildpath/rules/model/cast.ts";
import { roundOf } from "../../../src/games/wildpath/rules/model/state.ts";
import { check, twin as diceTwin, nextMove, randomMoveWith, seatsOf, setup } from "../wildpath/simulated.ts";

const ODDS = {
  followUps: ["complication", "asset", "steal"],
  itemOneIn: 9,
  overruleBy: 1,
  afterSuccess: "steal",
  joinsLate: false,
  playerCommands: ({ ofKind, using, random }) => ({
    show: () => ({}),
    slip: () => ({ to: ofKind("character"), real: random(2) === 0 }),
    steal: () => ({ using: using() }),
    "last-words": () => ({ text: random(6) ? "Tell them *nothing*" : "" }),
    hunt: () => ({ on: random(2) === 0 }),
  }),
  directorCommands: ({ ofKind, random, state }) => ({
    "place-piece": () => ({ to: ofKind("character") }),
    "move-boat": () => ({ to: (roundOf(state)?.number ?? 1) + random(4) - 1 }),
  }),
};

function checkIsland(state) {
  const { island } = state;
  const standing = mainCharacters(state);
  assert.ok(
    standing.every(({ assets }) => assets.length <= 1),
    "nobody holds more than one asset",
  );
  assert.equal(island.pieces.length, 4, "there are exactly four pieces");
  assert.ok(
    island.pieces.every((holder) => holder === null || standing.some(({ id }) => id === holder)),
    "every piece is on the island or with a standing character",
  );
  if (!roundOf(state)) return;
  assert.ok(standing.length >= 2, "the game ends when one is left");
  assert.ok(
    characters(state).every(({ minor, assets, seat }) => !minor || (!assets[0] && !island.onlookers.includes(seat))),
    "a killer has no asset, and its player wants it",
  );
  assert.ok(
    standing.every(({ seat }) => !island.barred.includes(seat)),
    "nobody who knows too much has a character",
  );
}

/** The same game, but for one piece, which another convict holds. */
function pieceTwin(original, random) {
  const { pieces } = original.island;
  const held = [...pieces.keys()].filter((place) => pieces[place] !== null);
  if (!roundOf(original) || held.length === 0) return null;
  const place = held[random(held.length)];
  const others = mainCharacters(original).filter(({ id }) => id !== pieces[place]);
  const state = {
    ...original,
    island: { ...original.island, pieces: pieces.with(place, others[random(others.length)].id) },
  };

  // A4: those involved learn the truth, so whoever has held this piece in either game knows, and so does a convict who took another.
  const involved = new Set([pieces[place], state.island.pieces[place]]);
  const knows = (now) => {
    for (const [at, holder] of now.island.pieces.entries())
      if (holder !== pieces[at]) involved.add(holder).add(pieces[at]);
    return [now.director.seat, ...seatsOf(now, [...involved])];
  };
  // A6: the table sees whom the mountain spares, and every piece at the end. A3: showing leaves no mark in the state,
  // so it counts as soon as a convict could show a different number in each game.
  const revealed = (one, other) =>
    [one, other].some(({ island }) => island.ending) ||
    one.island.spared !== other.island.spared ||
    mainCharacters(one).some((convict) => {
      const [here, there] = [one, other].map(({ island }) => piecesHeld(island, convict));
      return here > 0 && there > 0 && here !== there;
    });
  return revealed(original, state) ? null : { state, knows, revealed };
}

export function twin(state, random) {
  return (random(2) === 0 && pieceTwin(state, random)) || diceTwin(state, random);
}

export const asylumSimulation = {
  name: "Asylum",
  game: asylum,
  setup,
  randomMove: (state, seats, random) => randomMoveWith(ODDS, state, seats, random),
  check(state) {
    check(state);
    checkIsland(state);
  },
  nextMove: (state) => nextMove(state, 2),
  twin,
};
