import assert from "node:assert/strict";
import { spellings } from "../../../src/app/languages.ts";
import { emojiOf } from "../../../src/engine/faces.ts";
import { computer } from "../../../src/games/wrongturn/computer/index.ts";
import { wrongturn } from "../../../src/games/wrongturn/index.ts";
import { CALLS } from "../../../src/games/wrongturn/rules/audience-state.ts";
import { cardOf, everyoneIn, holderOf, npcsOf, openVisit, unvisited } from "../../../src/games/wrongturn/rules/cast.ts";
import { numbersAwaited, wordsAwaited } from "../../../src/games/wrongturn/rules/hat.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { pitchWithCode } from "../../../src/games/wrongturn/rules/shops.ts";
import { RATINGS, ROLES } from "../../../src/games/wrongturn/rules/state.ts";
import { t } from "./village.ts";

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
  if (state.phase.name === "lobby") return state.players.length < 3 ? null : { seat: host, command: { type: "begin" } };
  if (state.phase.name === "hat") {
    const cards = legalCards(npcsOf(state).length, random);
    const words = Array.from({ length: 2 + random(2) }, () => oneOf(random, WORDS));
    return oneOf(random, [
      ...wordsAwaited(state, state.phase).map((seat) => ({ seat, command: { type: "words", words } })),
      ...(numbersAwaited(state, state.phase)
        ? [{ seat: holderOf(state, "mayor"), command: { type: "numbers", cards } }]
        : []),
    ]);
  }
  if (state.phase.name !== "visits") return null;

  const seat = holderOf(state, "adventurer");
  const turn = { type: random(4) ? "turn-card" : "reveal" };
  if (!seat) return { seat: host, command: turn };
  const open = openVisit(state.phase);
  if (!open) {
    const left = unvisited(state);
    return { seat, command: left.length ? { type: "visit", npc: oneOf(random, left) } : turn };
  }
  const guess = { type: "guess", word: oneOf(random, [undefined, t.plainOf(open.word), oneOf(random, WORDS)]) };
  const choose = { type: "choose", choice: oneOf(random, ["accepted", "declined"]) };
  return { seat, command: oneOf(random, [...(open.guess ? [] : [guess]), ...(open.choice ? [] : [choose])]) };
}

/** Any command at all, from someone who might be entitled to it. */
function anything(state, seats, random) {
  const any = (options) => oneOf(random, options);
  const word = () => any(random(5) ? WORDS : NOT_WORDS);
  const need = () => any([...(state.phase.needs ?? []).map(({ entry }) => t.plainOf(entry)), "Map", "Nonsense"]);
  const [adventurer, mayor] = [holderOf(state, "adventurer"), holderOf(state, "mayor")];
  const seller = any([null, ...(state.phase.visits ?? []).map(({ npc }) => npc)]);
  const [owner, command] = any([
    [null, { type: "join", role: any([undefined, ...ROLES]) }],
    [null, { type: "begin" }],
    [mayor, { type: "roll-village" }],
    [null, { type: "add-detail", text: any(LINES) }],
    [adventurer, { type: "change-need", repeat: need(), instead: any([undefined, need()]) }],
    [null, { type: "words", words: Array.from({ length: 1 + random(4) }, word) }],
    [mayor, { type: "numbers", cards: any(["1 2", "x", "99 -99", legalCards(2 + random(3), random)]) }],
    [
      adventurer,
      { type: "visit", npc: any(seats), need: any([undefined, need()]), detail: any([undefined, ...LINES]) },
    ],
    [seller, { type: "offer", text: any(LINES), shopkeeper: any([undefined, "Old Tom", ...LINES]) }],
    [adventurer, { type: "guess", word: word() }],
    [seller, { type: "close-enough" }],
    [adventurer, { type: "clue", clue: 1 + random(2) }],
    [adventurer, { type: "choose", choice: any(["accepted", "declined"]) }],
    [adventurer, { type: any(["reveal", "turn-card"]) }],
  ]);
  const moment = any([undefined, undefined, state.phase.moment, random(20)]);
  return { seat: seats.includes(owner) && random(4) ? owner : any(seats), command: { ...command, moment } };
}

/** What the computer would do in an NPC's seat, or that NPC sending their word back. */
function npcMove(state, seats, random) {
  const open = state.phase.visits && openVisit(state.phase);
  const seat = open?.npc ?? oneOf(random, seats);
  const world = { seat, randomInt: random, spellings: (id) => spellings(id, "en") };
  const command = random(3) ? computer.move(rules.seatView(state, seat), world) : { type: "redraw" };
  return command && seats.includes(seat) && { seat, command };
}

/** A bet while a word is hidden, or a vote after the ending. */
function playAlong({ phase }, seats, random) {
  const any = (options) => oneOf(random, options);
  if (phase.result) return { seat: any(seats), command: { type: "vote", npc: any(phase.result.tallies).npc } };
  if (!phase.visits?.some(({ guess }) => !guess)) return null;
  if (random(15) === 0) return { seat: any(seats), command: { type: "audience", open: random(2) === 0 } };
  const word = any([undefined, any(WORDS), any(WORDS), any(NOT_WORDS)]);
  return { seat: any(seats), command: { type: "bet", word, call: any([undefined, ...CALLS]) } };
}

function randomMove(state, seats, random) {
  const along = (state.phase.visits || state.phase.result) && random(3) === 0 && playAlong(state, seats, random);
  if (along) return along;
  const byNpc = random(4) === 0 && npcMove(state, seats, random);
  if (byNpc) return byNpc;
  if (random(3) === 0) return anything(state, seats, random);
  const outside = seats.filter((seat) => !rules.players(state).includes(seat));
  if (state.phase.name === "lobby" && outside.length > 0 && (state.players.length < 3 || random(2))) {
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
  assert.equal(state.phase.needs.length, npcs.length, "there is one Need for each NPC");
  assert.ok(
    wordsAwaited(state, state.phase).length > 0 || numbersAwaited(state, state.phase),
    "the deal happens by itself",
  );
  for (const { seat, words } of state.phase.words) {
    assert.ok(npcs.includes(seat) && [2, 3].includes(words.length), "the hat holds 2 or 3 words from present NPCs");
  }
  if (state.phase.numbers) {
    assert.equal(state.phase.numbers.length, npcs.length, "the Mayor's numbers fit the table");
    checkDeal(state.phase.numbers);
  }
}

function checkVisits(state) {
  const { cards, visits } = state.phase;
  const holders = cards.map(({ seat }) => seat);
  const pastHolders = cards.flatMap(({ seenBy }) => seenBy);
  checkDeal(cards.map(({ number }) => number));
  assert.equal(state.phase.needs.length + visits.length, cards.length, "each Need is used once");
  assert.equal(
    new Set(visits.map(({ npc }) => cardOf(state.phase, npc))).size,
    visits.length,
    "nobody is visited twice",
  );
  assert.ok(
    visits.map(({ npc }) => npc).every((npc) => pastHolders.includes(npc)) &&
      npcsOf(state).every((npc) => holders.includes(npc)),
    "every NPC has a card, and every scene was played with one",
  );
  assert.equal(
    rules.publicView(state).needs.length,
    state.phase.turned ? 0 : unvisited(state).length,
    "one Need is wanted for each shop",
  );
  assert.deepEqual(
    state.phase.seating.map(({ seat }) => seat).sort(),
    [state.phase.adventurer, ...holders].sort(),
    "every place has its last holder",
  );
  for (const { shop, word } of visits.filter((visit) => visit.shop)) {
    assert.equal(pitchWithCode(shop.code).shop.id, word.id, "a computer's shop is that of its word");
  }
  const credited = [...state.players, ...state.former].map(({ seat }) => seat);
  assert.ok(
    [state.phase.adventurer, ...pastHolders].every((seat) => credited.includes(seat)),
    "whoever has played is in the cast",
  );
  assert.ok(
    visits.slice(0, -1).every(({ guess, choice }) => guess && choice),
    "there is one visit at a time",
  );
  assert.ok(
    !openVisit(state.phase) || npcsOf(state).includes(cardOf(state.phase, openVisit(state.phase).npc).seat),
    "a visit ends when its NPC goes",
  );
  assert.equal(new Set(pastHolders).size, pastHolders.length, "nobody has seen two cards");
  assert.ok(!pastHolders.includes(state.phase.adventurer), "the Adventurer has seen no card");
  assert.ok(
    [null, state.phase.adventurer].includes(holderOf(state, "adventurer")),
    "the Adventurer is who it should be",
  );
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
  const tokens = everyoneIn(state).map((seat) => emojiOf(state.faces[seat]));
  assert.equal(new Set(tokens).size, tokens.length, "nobody shares a face");
  assert.ok(
    Object.values(state.shopkeepers).every(({ text }) => text),
    "no shopkeeper has a blank name",
  );
  assert.ok(count("adventurer") <= 1 && count("mayor") <= 1, "roles are not shared");
  assert.ok(
    rules.awaited(state).every((wait) => wait.seats.every((seat) => seats.includes(seat))),
    "only players are awaited",
  );
  if (state.phase.name === "hat" || state.phase.name === "visits") {
    assert.equal(count("mayor"), Math.min(1, npcsOf(state).length), "some NPC is Mayor");
    assert.ok(state.phase.village.details.length <= 20, "the village has at most twenty details");
  }
  const { bets, votes } = state.audience;
  assert.ok(bets.length === 0 || state.phase.visits.some(({ guess }) => !guess), "bets wait only on a hidden word");
  assert.ok(
    Object.entries(votes).every(([voter, npc]) => voter !== npc),
    "nobody votes for their own pitch",
  );
  const { games, standings } = state.evening;
  assert.ok(standings.flatMap(({ totals }) => totals).length <= games, "a game gives the tally one result");
  if (state.phase.name === "hat") checkHat(state);
  if (state.phase.name === "visits") checkVisits(state);
  if (state.phase.result) checkResult(state.phase.result);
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

const OTHER_WORD = "twinword";
const turnedCards = (state) =>
  (rules.publicView(state).stage?.reveal ?? state.phase.result)?.tallies.map(({ card }) => card) ?? [];
/** A computer player's pitch is meant to tell the kind of its card. */
const pitchesIn = ({ phase }) => `${phase.visits?.map(({ shop }) => shop?.code)}`;
const isRevealed = (one, other) =>
  Boolean(one.phase.result) || pitchesIn(one) !== pitchesIn(other) || `${turnedCards(one)}` !== `${turnedCards(other)}`;
const holdersOf = (cards) => cards.flatMap(({ seenBy }) => seenBy);

/** The places of two different numbers, or null if all are equal. */
function twoDifferent(numbers, random) {
  const one = random(numbers.length);
  const others = [...numbers.keys()].filter((place) => numbers[place] !== numbers[one]);
  return others.length > 0 ? [one, oneOf(random, others)] : null;
}

function swapCards({ phase }, random) {
  if (!phase.cards) return null;
  const visited = phase.visits.map(({ npc }) => cardOf(phase, npc));
  const faceDown = [...new Set([...visited, ...phase.cards])].slice(phase.turned);
  const numbers = faceDown.map(({ number }) => number);
  const places = twoDifferent(numbers, random)?.map((place) => phase.cards.indexOf(faceDown[place]));
  if (!places) return null;
  const [one, other] = places.map((place) => phase.cards[place]);
  [one.number, other.number] = [other.number, one.number];
  return {
    knows: ({ phase: { cards } }) => holdersOf((cards ? places : []).map((place) => cards[place])),
    revealed: isRevealed,
  };
}

function reorderNumbers(state, random) {
  const { numbers } = state.phase;
  const places = numbers && twoDifferent(numbers, random);
  if (!places) return null;
  const [one, other] = places;
  [numbers[one], numbers[other]] = [numbers[other], numbers[one]];
  const swapped = places.map((place) => numbers[place]);
  const mayor = holderOf(state, "mayor");
  return {
    knows: ({ phase: { cards = [] } }) => [mayor, ...holdersOf(cards.filter(({ number }) => swapped.includes(number)))],
    revealed: isRevealed,
  };
}

function shownWords({ phase }) {
  const shown = phase.visits?.filter(({ guess }) => guess) ?? phase.result?.tallies.map(({ visit }) => visit);
  return JSON.stringify([shown?.map((visit) => visit?.word), phase.visits?.map(({ shop }) => shop?.code)]);
}

function changeWord(word) {
  if (!word?.text) return null;
  const texts = [word.text, OTHER_WORD];
  word.text = OTHER_WORD;
  const drewIt = (visit) => visit.word.by === word.by && texts.includes(visit.word.text);
  return {
    knows: ({ phase }) => [
      word.by,
      ...holdersOf((phase.visits ?? []).filter(drewIt).map(({ npc }) => cardOf(phase, npc))),
    ],
    revealed: (one, other) => shownWords(one) !== shownWords(other),
  };
}

function changeHatWord({ phase }, random) {
  const words = phase.hat ?? phase.words?.flatMap((sent) => sent.words) ?? [];
  return words.length > 0 ? changeWord(oneOf(random, words)) : null;
}

function changeDrawnWord({ phase }) {
  return changeWord(phase.visits?.find(({ guess, shop }) => !guess && !shop)?.word);
}

function changeBetWord({ audience, phase }, random) {
  const bets = audience.bets.filter(({ word }) => word && word.text !== OTHER_WORD);
  if (bets.length === 0) return null;
  const { seat, word } = oneOf(random, bets);
  const place = phase.visits.length - 1;
  word.text = OTHER_WORD;
  return { knows: () => [seat], revealed: (one) => Boolean(one.phase.result ?? one.phase.visits?.[place].guess) };
}

/** On the present visit, or an earlier one whose card is still face down. */
function changeCall({ audience, phase }, random) {
  const next = (call) => CALLS[(CALLS.indexOf(call) + 1) % CALLS.length];
  const open = audience.bets
    .filter(({ call }) => call)
    .map((bet) => ({
      seat: bet.seat,
      place: phase.visits.length - 1,
      change: () => Object.assign(bet, { call: next(bet.call) }),
    }));
  const sealed = audience.settled.flatMap(({ moment, calls }) =>
    CALLS.filter((call) => calls[call].length > 0).map((call) => ({
      seat: calls[call][0],
      place: phase.visits.findIndex((visit) => visit.moment === moment),
      change: () => calls[next(call)].push(calls[call].shift()),
    })),
  );
  const hidden = [...open, ...sealed].filter(({ place }) => place >= phase.turned);
  if (hidden.length === 0) return null;
  const { seat, place, change } = oneOf(random, hidden);
  change();
  return { knows: () => [seat], revealed: (one) => turnedCards(one).length > place };
}

/**
 * A legal state that differs from this one in a single secret, or null if there is none. `knows(state)` lists the
 * seats that may see a difference, and `revealed(one, other)` says whether the rules have made it public.
 */
export function twin(state, random) {
  const twins = [swapCards, reorderNumbers, changeHatWord, changeDrawnWord, changeBetWord, changeCall].flatMap(
    (changeSecret) => {
      const copy = JSON.parse(JSON.stringify(state));
      const secret = changeSecret(copy, random);
      return secret ? [{ state: copy, ...secret }] : [];
    },
  );
  return twins.length > 0 ? oneOf(random, twins) : null;
}
