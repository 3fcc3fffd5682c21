import assert from "node:assert/strict";
import { wrongturn } from "../../../src/games/wrongturn/index.ts";
import { cardOf, holderOf, npcsOf, openVisit, unvisited } from "../../../src/games/wrongturn/rules/cast.ts";
import { numbersAwaited, wordsAwaited } from "../../../src/games/wrongturn/rules/hat.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { RATINGS, ROLES } from "../../../src/games/wrongturn/rules/state.ts";
import { nameOf } from "../../../src/games/wrongturn/rules/village.ts";
import { textOf } from "../../../src/games/wrongturn/rules/words.ts";

const WORDS = ["coal", "Café", "geese", "кит", "かぎ", "@everyone", "**x", "a".repeat(32)];
const NOT_WORDS = ["two words", "?!", "", "a".repeat(33)];
const LINES = ["A brave turnip", "||unclosed", "# big", "", "x".repeat(1501)];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const oneOf = (random, options) => options[random(options.length)];

function legalCards(npcs, random) {
  const pairs = Array.from({ length: Math.floor(npcs / 2) }, () => random(npcs + 2));
  return [...pairs, ...pairs.map((card) => -card), ...(npcs % 2 ? [0] : [])].join(", ");
}

/** The move that the game is waiting for. */
function onward(state, host, random) {
  if (state.phase === "lobby") return state.players.length < 3 ? null : { seat: host, command: { type: "begin" } };
  if (state.phase === "hat") {
    const cards = legalCards(npcsOf(state).length, random);
    const words = Array.from({ length: 2 + random(2) }, () => oneOf(random, WORDS));
    return oneOf(random, [
      ...wordsAwaited(state).map((seat) => ({ seat, command: { type: "words", words } })),
      ...(numbersAwaited(state) ? [{ seat: holderOf(state, "mayor"), command: { type: "numbers", cards } }] : []),
    ]);
  }
  if (state.phase !== "visits") return null;

  const seat = holderOf(state, "adventurer");
  if (!seat) return { seat: host, command: { type: "reveal" } };
  const open = openVisit(state);
  if (!open) {
    const doors = unvisited(state);
    return { seat, command: doors.length ? { type: "visit", npc: oneOf(random, doors) } : { type: "reveal" } };
  }
  const guess = { type: "guess", word: oneOf(random, [undefined, textOf(open.word), oneOf(random, WORDS)]) };
  const choose = { type: "choose", choice: oneOf(random, ["accepted", "declined"]) };
  return { seat, command: oneOf(random, [...(open.guess ? [] : [guess]), ...(open.choice ? [] : [choose])]) };
}

/** Any command at all, from someone who might be entitled to it. */
function anything(state, seats, random) {
  const any = (options) => oneOf(random, options);
  const word = () => any(random(5) ? WORDS : NOT_WORDS);
  const need = () => any([...(state.needs ?? []).map(({ entry }) => nameOf(entry)), "Map", "Nonsense"]);
  const [hero, mayor] = [holderOf(state, "adventurer"), holderOf(state, "mayor")];
  const seller = any([null, ...(state.visits ?? []).map(({ npc }) => npc)]);
  const [owner, command] = any([
    [null, { type: "join", role: any([undefined, ...ROLES]) }],
    [null, { type: "begin" }],
    [mayor, { type: "roll-village" }],
    [null, { type: "add-detail", text: any(LINES) }],
    [hero, { type: "change-need", repeat: need(), instead: any([undefined, need()]) }],
    [null, { type: "words", words: Array.from({ length: 1 + random(4) }, word) }],
    [mayor, { type: "numbers", cards: any(["1 2", "x", "99 -99", legalCards(2 + random(3), random)]) }],
    [hero, { type: "visit", npc: any(seats), need: any([undefined, need()]), detail: any([undefined, ...LINES]) }],
    [seller, { type: "offer", text: any(LINES) }],
    [hero, { type: "guess", word: word() }],
    [seller, { type: "close-enough" }],
    [hero, { type: "choose", choice: any(["accepted", "declined"]) }],
    [hero, { type: "reveal" }],
  ]);
  const at = any([undefined, undefined, state.moment, random(20)]);
  return { seat: seats.includes(owner) && random(4) ? owner : any(seats), command: { ...command, at } };
}

function randomMove(state, seats, random) {
  if (random(3) === 0) return anything(state, seats, random);
  const outside = seats.filter((seat) => !rules.players(state).includes(seat));
  if (state.phase === "lobby" && outside.length > 0 && (state.players.length < 3 || random(2))) {
    return { seat: oneOf(random, outside), command: { type: "join" } };
  }
  // The host is not known here, and is most often whoever has sat longest.
  const host = random(2) ? (rules.players(state)[0] ?? seats[0]) : oneOf(random, seats);
  return onward(state, host, random) ?? anything(state, seats, random);
}

function checkDeal(numbers) {
  assert.ok(numbers.length >= 2, "a deal has at least two cards");
  assert.equal(sum(numbers), 0, "the cards sum to zero");
  assert.ok(
    numbers.every((number) => Number.isInteger(number) && Math.abs(number) <= numbers.length + 1),
    "no card is further from zero than the number of players",
  );
}

function checkHat(state) {
  const npcs = npcsOf(state);
  assert.ok(state.players.length >= 3 && holderOf(state, "adventurer"), "the hat is filled by a playable table");
  assert.equal(state.needs.length, npcs.length, "there is one Need for each NPC");
  assert.ok(wordsAwaited(state).length > 0 || numbersAwaited(state), "the deal happens by itself");
  for (const { seat, words } of state.words) {
    assert.ok(npcs.includes(seat) && [2, 3].includes(words.length), "the hat holds 2 or 3 words from present NPCs");
  }
  if (state.numbers) {
    assert.equal(state.numbers.length, npcs.length, "the Mayor's numbers fit the table");
    checkDeal(state.numbers);
  }
}

function checkVisits(state) {
  const { cards, visits } = state;
  const holders = cards.map(({ seat }) => seat);
  const seers = cards.flatMap(({ seenBy }) => seenBy);
  checkDeal(cards.map(({ number }) => number));
  assert.equal(state.needs.length + visits.length, cards.length, "each Need is used once");
  assert.equal(new Set(visits.map(({ npc }) => cardOf(state, npc))).size, visits.length, "nobody is visited twice");
  assert.ok(
    visits.map(({ npc }) => npc).every((npc) => seers.includes(npc)) &&
      npcsOf(state).every((npc) => holders.includes(npc)),
    "every NPC has a card, and every scene was played with one",
  );
  assert.equal(rules.publicView(state).needs.length, unvisited(state).length, "one Need is wanted for each shop");
  assert.deepEqual(
    state.seating.map(({ seat }) => seat).sort(),
    [state.adventurer, ...holders].sort(),
    "every place has its last holder",
  );
  const credited = [...state.players, ...state.former].map(({ seat }) => seat);
  assert.ok(
    [state.adventurer, ...seers].every((seat) => credited.includes(seat)),
    "whoever has played is in the cast",
  );
  assert.ok(
    visits.slice(0, -1).every(({ guess, choice }) => guess && choice),
    "there is one visit at a time",
  );
  assert.ok(
    !openVisit(state) || npcsOf(state).includes(cardOf(state, openVisit(state).npc).seat),
    "a visit ends when its NPC goes",
  );
  assert.equal(new Set(seers).size, seers.length, "nobody has seen two cards");
  assert.ok(!seers.includes(state.adventurer), "the Adventurer has seen no card");
  assert.ok([null, state.adventurer].includes(holderOf(state, "adventurer")), "the Adventurer is who it should be");
}

function checkResult({ tallies, total }) {
  const points = { right: 1, close: 1, wrong: -1, none: 0 };
  const visited = tallies.filter(({ visit }) => visit);
  const accepted = visited.filter(({ visit }) => visit.choice === "accepted").map(({ card }) => card);
  checkDeal(tallies.map(({ card }) => card));
  assert.equal(
    total,
    sum([...accepted, ...visited.map(({ visit }) => points[visit.guess.verdict])]),
    "the total adds up",
  );
}

function check(state) {
  const seats = rules.players(state);
  const count = (role) => state.players.filter((player) => player.role === role).length;
  assert.ok(seats.length <= 12 && new Set(seats).size === seats.length, "at most twelve people have one seat each");
  assert.ok(count("adventurer") <= 1 && count("mayor") <= 1, "roles are not shared");
  assert.ok(
    rules.awaited(state).every((wait) => wait.seats.every((seat) => seats.includes(seat))),
    "only players are awaited",
  );
  if (state.phase === "hat" || state.phase === "visits") {
    assert.equal(count("mayor"), Math.min(1, npcsOf(state).length), "some NPC is Mayor");
    assert.ok(state.village.details.length <= 20, "the village has at most twenty details");
  }
  if (state.phase === "hat") checkHat(state);
  if (state.phase === "visits") checkVisits(state);
  if (state.phase === "revealed") checkResult(state.result);
}

export const wrongturnSimulations = [
  ["Wrongturn", "bot"],
  ["Wrongturn with the Mayor's numbers", "mayor"],
].map(([name, numbersBy]) => ({
  name,
  game: wrongturn,
  setup: (random) => ({ rating: oneOf(random, RATINGS), numbersBy }),
  randomMove,
  check,
  nextMove: (state, host) => onward(state, host, () => 0),
}));
