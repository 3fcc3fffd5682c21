import assert from "node:assert/strict";
import { emojiOf } from "../../../src/engine/faces.ts";
import { nameKey } from "../../../src/engine/text.ts";
import { wildpath } from "../../../src/games/wildpath/index.ts";
import { PREPARED_KINDS } from "../../../src/games/wildpath/rules/model/campaign-state.ts";
import { characterOf, characters, figureWith, seatOf } from "../../../src/games/wildpath/rules/model/cast.ts";
import { COUNTS } from "../../../src/games/wildpath/rules/model/events.ts";
import { ABILITIES, playOf, roundOf } from "../../../src/games/wildpath/rules/model/state.ts";
import { awaitedBy, isUnderBlow, yetToFinish, yetToRoll } from "../../../src/games/wildpath/rules/round/awaiting.ts";
import { passingSeats } from "../../../src/games/wildpath/rules/round/passing.ts";
import { t } from "./pressing.ts";

// Asylum's simulation uses these too, with `odds` of its own.
const WILDPATH_ODDS = {
  followUps: ["complication", "asset"],
  itemOneIn: 2,
  overruleBy: 2,
  afterSuccess: "take",
  joinsLate: true,
  playerCommands: () => ({}),
  directorCommands: () => ({}),
};

function chooser(state, random) {
  const any = (items) => (items.length > 0 ? items[random(items.length)] : undefined);
  const sometimes = (value, oneIn = 2) => (random(oneIn) === 0 ? value : undefined);
  const byIdOrName = (figure) => (random(2) ? figure.id : ` ${t.plainOf(figure.name).toUpperCase()}`);
  const anything = [...state.cast, ...state.fallen.map(({ figure }) => figure)];
  const one = (figures) => {
    const figure = random(12) === 0 ? any(anything) : any(figures);
    return figure ? byIdOrName(figure) : any(["Nobody", 9999]);
  };
  return {
    any,
    sometimes,
    one,
    ofKind: (...kinds) => one(state.cast.filter(({ kind }) => kinds.includes(kind))),
    name: () => (random(25) === 0 ? any(["", "x".repeat(41), "@everyone", "_*_*"]) : `Name ${random(150)}`),
    words: () => (random(40) === 0 ? "x".repeat(1501) : any([undefined, "With a *flourish", "||So it goes"])),
    abilities: (count) => Array.from({ length: count }, () => any(ABILITIES)),
  };
}

function playerCommands(state, random, odds) {
  const { any, sometimes, one, ofKind, name, words, abilities } = chooser(state, random);
  const using = () => sometimes(random(2) ? any(ABILITIES) : ofKind("prop"), 6);
  const grown = () => {
    const items = [{ name: { id: "wildpath-practice-item" }, abilities: abilities(1) }];
    return { origin: "#0.1", picture: null, growth: { abilities: abilities(1), items } };
  };
  const target = () => (random(3) ? ofKind("character") : sometimes(one(state.cast)));
  return {
    join: () => ({
      name: name(),
      abilities: abilities(2),
      item: sometimes(name(), odds.itemOneIn),
      keeps: sometimes(grown(), 4),
    }),
    roll: () => ({}),
    act: () => ({
      target: target(),
      plan: sometimes(any(odds.followUps), 3),
      using: using(),
      text: words(),
      last: sometimes(true, 6),
    }),
    react: () => ({ using: using(), text: words() }),
    pass: () => ({ actor: sometimes(name(), 20) }),
    "pass-round": () => ({ on: random(4) > 0 }),
    done: () => ({}),
    decline: () => ({}),
    say: () => ({ text: words() ?? "" }),
    watch: () => ({ on: random(3) === 0 }),
    guard: () => ({ on: random(3) === 0 }),
    complicate: () => ({ ability: sometimes(any(ABILITIES), 5), item: sometimes(ofKind("prop"), 6), text: words() }),
    "gain-asset": () => ({ name: sometimes(name()), using: using() }),
    take: () => ({}),
    give: () => ({ item: ofKind("prop"), to: ofKind("character", "npc") }),
    twist: () => ({ text: words() }),
    block: () => ({}),
    free: () => ({ target: one(state.cast.filter(({ blocked }) => blocked.length > 0)) }),
    ask: () => ({ text: words() }),
    "accept-defeat": () => ({}),
    "tell-fate": () => ({ text: words() ?? "", ally: random(2) === 0 }),
    whisper: () => ({ to: random(3) ? ofKind("character") : "director", text: words() ?? "" }),
    "read-whispers": () => ({}),
    "set-whispers": () => ({ on: random(2) === 0 }),
    return: () => ({ character: any(state.fallen)?.figure.id ?? 0 }),
    save: () => ({}),
    ...odds.playerCommands({ ofKind, using, random }),
  };
}

function directorCommands(state, random, odds) {
  const { any, sometimes, one, ofKind, name, words, abilities } = chooser(state, random);
  const bringIn = (kind) => ({
    kind,
    name: name(),
    abilities: abilities(random(3)),
    holder: kind === "prop" ? sometimes(ofKind("character", "npc")) : undefined,
  });
  return {
    begin: () => ({}),
    "next-round": () => ({}),
    "roll-rest": () => ({}),
    resolve: () => ({}),
    "npc-act": () => ({ npc: ofKind("npc"), target: sometimes(one(state.cast)), plan: sometimes("complication") }),
    "npc-react": () => ({ npc: sometimes(ofKind("npc", "challenge")) }),
    "npc-complicate": () => ({ ability: sometimes(any(ABILITIES), 5) }),
    "bring-in": () => bringIn(any(["npc", "npc", "challenge", "prop"])),
    narrate: () => ({ text: words() ?? "" }),
    prepare: () => ({
      ...bringIn(any(PREPARED_KINDS)),
      edits: sometimes(any(state.backstage.items)?.id, 4),
      text: words(),
      notes: words(),
    }),
    enter: () => ({ item: one(state.backstage.items) }),
    discard: () => ({ item: one(state.backstage.items) }),
    rest: () => ({}),
    grant: () => ({ target: one(state.cast), ability: any(ABILITIES) }),
    "move-item": () => ({ item: ofKind("prop"), to: sometimes(ofKind("character", "npc")) }),
    remove: () => ({ target: random(4) ? ofKind("npc", "prop", "challenge") : ofKind("character") }),
    restore: () => ({ target: one(state.fallen.map(({ figure }) => figure)) }),
    rule: () => ({ allow: random(2) === 0 }),
    // Wounds and assets for characters are what lead to killing blows, which chance alone would seldom reach.
    overrule: () =>
      random(3)
        ? { what: any(["complications", "assets"]), by: odds.overruleBy, target: ofKind("character") }
        : { what: any(COUNTS), by: any([1, 2, -1, -3, 0]), target: one(state.cast) },
    ...odds.directorCommands({ ofKind, random, state }),
  };
}

/** Pairs of a seat and a kind of command that have a fair chance of being legal now. Repeats add weight. */
function likelyMoves(state, seats, odds) {
  const director = state.director.seat;
  const standing = characters(state);
  const each = (seat, ...types) => types.map((type) => [seat, type]);
  const play = playOf(state);
  if (state.phase.name === "lobby") {
    return [
      ...seats.flatMap((seat) => each(seat, "join")),
      ...each(director, "bring-in", standing[2] ? "begin" : "grant"),
    ];
  }
  if (state.phase.name === "over") return seats.flatMap((seat) => each(seat, "tell-fate"));
  if (!play) return [...yetToRoll(state).flatMap(({ seat }) => each(seat, "roll")), ...each(director, "roll-rest")];

  const answers = [
    ...play.blows.flatMap(({ victim }) => each(figureWith(state, victim).seat, "block", "accept-defeat")),
    ...play.actions.flatMap((action) =>
      awaitedBy(state, action).flatMap((seat) => each(seat, "pass", "pass", seat === director ? "npc-react" : "react")),
    ),
    ...play.successes.flatMap(({ actor }) => {
      const seat = seatOf(state, figureWith(state, actor));
      if (seat === director) return each(seat, "npc-complicate");
      return each(seat, "complicate", "gain-asset", odds.afterSuccess);
    }),
  ];
  return [
    ...answers.flatMap((answer) => [answer, answer, answer]),
    ...standing.flatMap(({ seat, assets }) => [
      ...each(seat, "act", "act", "done"),
      ...(assets.length > 0 ? each(seat, play.actions[0] ? "twist" : "free", "ask") : []),
    ]),
    ...(!odds.joinsLate
      ? []
      : state.players.filter(({ seat }) => !characterOf(state, seat)).map(({ seat }) => [seat, "join"])),
    ...each(director, "npc-act", "npc-act", "bring-in", "done", state.requests[0] ? "rule" : "next-round"),
    ...each(director, state.backstage.items[1] ? "enter" : "prepare"),
    ...each(director, "overrule", "overrule", "overrule"),
  ];
}

export function randomMoveWith(odds, state, seats, random) {
  const { any } = chooser(state, random);
  const ofDirector = directorCommands(state, random, odds);
  const all = { ...playerCommands(state, random, odds), ...ofDirector };
  const likely = random(4) > 0 && any(likelyMoves(state, seats, odds).filter(([seat]) => seats.includes(seat)));
  const type = likely ? likely[1] : any(Object.keys(all));
  const usual =
    type in ofDirector && random(5) > 0 && seats.includes(state.director.seat) ? state.director.seat : any(seats);
  const moment = random(40) === 0 ? random(30) : undefined;
  return { seat: likely ? likely[0] : usual, command: { type, ...all[type](), moment } };
}

const distinct = (items) => new Set(items).size === items.length;

function checkCast(state) {
  const everything = [...state.cast, ...state.arriving, ...state.fallen.map(({ figure }) => figure)];
  assert.ok(distinct(everything.map(({ id }) => id)), "ids are unique");
  assert.ok(distinct(everything.map(({ name }) => nameKey(t.plainOf(name)))), "names are unique");
  assert.ok(
    state.cast.length + state.arriving.length <= 60 && state.players.length <= 12,
    "the table is within its limits",
  );
  assert.ok(distinct([...state.cast, ...state.arriving].map(({ face }) => emojiOf(face))), "faces are distinct");
  assert.ok(state.fallen.length <= 32, "the fallen do not pile up");
  for (const { abilities, blocked, kind, holder, id } of state.cast) {
    assert.ok(distinct(abilities) && distinct(blocked), "no ability counts twice");
    assert.ok(
      blocked.every((ability) => abilities.includes(ability)),
      "only abilities it has are blocked",
    );
    assert.ok(kind !== "prop" || holder === null || figureWith(state, holder), "equipment has a standing holder");
    assert.ok(state.cast.filter((item) => item.holder === id).length <= 10, "nobody holds over 10 items");
  }
  const playing = [...characters(state), ...state.arriving];
  const seats = state.players.map(({ seat }) => seat);
  assert.ok(distinct([...seats, state.director.seat]), "nobody has two parts");
  assert.ok(distinct(playing.map(({ seat }) => seat)), "a player has one character");
  assert.ok(
    playing.every(({ assets }) => assets.length <= 10),
    "assets are within the limit",
  );
  assert.ok(
    state.phase.name === "over" || playing.every(({ seat }) => seats.includes(seat)),
    "characters have players",
  );
}

function checkRound(state) {
  const round = roundOf(state);
  if (!round) return;
  assert.ok(distinct(round.hands.map(({ character }) => character)), "a character rolls once a round");
  assert.ok(
    round.hands.every(({ actions, reactions }) => actions >= 0 && reactions >= 0),
    "no hand is negative",
  );
  assert.equal(yetToRoll(state).length === 0, round.name === "playing", "play is open just when all have rolled");
  if (round.name !== "playing") return;
  assert.ok(round.difficulties >= 0, "difficulties are never negative");
  assert.ok(distinct(round.usedItems) && distinct(round.gainedAsset), "once a round means once");
  const actors = [...round.actions, ...round.successes].map(({ actor }) => actor);
  assert.ok(
    actors.every((actor) => actors.filter((one) => one === actor).length <= 2),
    "two actions or offers each",
  );
  for (const { actor, target } of [...round.actions, ...round.successes]) {
    assert.ok(
      figureWith(state, actor) && (target === null || figureWith(state, target)),
      "actions are between the standing",
    );
  }
  assert.ok(
    round.successes.every(({ actor }) => !round.done.includes(seatOf(state, figureWith(state, actor)))),
    "nobody who is done has a follow-up on offer",
  );
  assert.ok(distinct(round.blows.map(({ victim }) => victim)), "one killing blow at a time");
  assert.ok(
    round.blows.every(({ victim }) => figureWith(state, victim).assets.length > 0),
    "a waiting blow can be blocked",
  );
}

export function check(state) {
  checkCast(state);
  checkRound(state);
}

function nextInPlay(state, play) {
  const [blow] = play.blows;
  if (blow) return { seat: figureWith(state, blow.victim).seat, command: { type: "accept-defeat" } };
  for (const action of play.actions) {
    const seat = awaitedBy(state, action).find((one) => !isUnderBlow(play, characterOf(state, one)?.id));
    if (seat) return { seat, command: { type: "pass", action: action.id } };
  }
  assert.equal(play.actions.length, 0, "an open action awaits someone");
  // With no Director and everyone away, the round waits for one of them to come back.
  const seat = yetToFinish(state, play)[0] ?? characters(state)[0]?.seat;
  return seat ? { seat, command: { type: "done" } } : null;
}

export function nextMove(state, fewestCharacters = 1) {
  const { phase, director } = state;
  if (phase.name === "over") return null;
  if (phase.name === "playing") return nextInPlay(state, phase);
  if (phase.name === "lobby") {
    const canBegin = director.present && characters(state).length >= fewestCharacters;
    return canBegin ? { seat: director.seat, command: { type: "begin" } } : null;
  }
  return { seat: yetToRoll(state)[0].seat, command: { type: "roll" } };
}

/** A Wildpath round in which nobody has to roll opens by itself, so a fresh one is as quiet as it gets. */
function nextInWildpath(state) {
  const play = playOf(state);
  if (state.phase.name === "rolling" && state.phase.number > 1) return null;
  return play && play.number > 1 && play.moveCount === 0 && play.moved.length === 0 ? null : nextMove(state);
}

export const setup = (random) => ({
  dice: random(4) ? "private" : "open",
  premise: random(2) ? "A *dark* night" : undefined,
});

/** The seats of these characters, whether they stand or have fallen. */
export function seatsOf(state, ids) {
  return [...state.cast, ...state.fallen.map(({ figure }) => figure)].flatMap(({ id, seat }) =>
    ids.includes(id) ? (seat ?? []) : [],
  );
}

const countOf = (face, dice) => dice.split(face).length - 1;

/** Other faces, with the same number of blanks. */
function changeDice(hand, _state, random) {
  const dice = hand.dice.replace(/[+-]/g, () => "+-"[random(2)]);
  hand.actions = Math.max(0, hand.actions + countOf("+", dice) - countOf("+", hand.dice));
  hand.reactions = Math.max(0, hand.reactions + countOf("-", dice) - countOf("-", hand.dice));
  hand.dice = dice;
}

function spendSome(hand, state, random) {
  hand.actions = random(hand.actions + 1);
  hand.reactions = random(hand.reactions + 1);
  hand.usedAbilities = figureWith(state, hand.character).abilities.filter(
    (one) => hand.usedAbilities.includes(one) || random(2),
  );
}

function spendAll(hand, state) {
  Object.assign(hand, { actions: 0, reactions: 0, usedAbilities: [...figureWith(state, hand.character).abilities] });
  const items = state.cast.filter(({ holder }) => holder === hand.character).map(({ id }) => id);
  state.phase.usedItems = [...new Set([...state.phase.usedItems, ...items])];
}

/** The same game, but for something more backstage, under a name that a player might choose, and other notes. */
export function backstageTwin(original, random) {
  const state = JSON.parse(JSON.stringify(original));
  const { items, lastEntered } = state.backstage;
  const written = (text) => ({ by: state.director.seat, text });
  if (!state.director.present) return null;
  for (const item of items) item.notes = written("It was the ferryman");
  const name = written(`Name ${random(150)}`);
  items.push({ id: -1, kind: "npc", name, abilities: [], text: written("Hooded"), notes: null, picture: null });
  return {
    state,
    knows: (now) => [now.director.seat],
    revealed: (...both) => both.some(({ backstage }) => backstage.lastEntered !== lastEntered),
  };
}

/** The same game, but for one more whisper. */
function whisperTwin(original, random) {
  const state = JSON.parse(JSON.stringify(original));
  const ends = [
    { seat: state.director.seat, name: null },
    ...characters(state).map(({ seat, name }) => ({ seat, name })),
  ];
  const [from, to] = [0, 1].flatMap(() => ends.splice(random(ends.length || 1), 1));
  if (!to || !state.director.present) return null;
  state.whispers.push({ from, to, text: { by: from.seat, text: "At dawn" }, moment: 0 });
  return { state, knows: () => [from.seat, to.seat], revealed: () => false };
}

/** The same game, but for whether one player has passed for the rest of the round. */
function passingTwin(original, random) {
  const state = JSON.parse(JSON.stringify(original));
  const standing = characters(state);
  if (!playOf(state) || standing.length === 0) return null;
  const { seat } = standing[random(standing.length)];
  const others = (state.passing ?? []).filter((one) => one.seat !== seat);
  state.passing = passingSeats(state).includes(seat) ? others : [...others, { seat, round: state.phase.moment }];
  return { state, knows: () => [seat], revealed: () => false };
}

export function twin(state, random) {
  return ([backstageTwin, whisperTwin, passingTwin][random(8)] ?? diceTwin)(state, random);
}

/** The same game, but for one player's private dice or what they have left to pay with. */
function diceTwin(original, random) {
  const state = JSON.parse(JSON.stringify(original));
  const round = roundOf(state);
  const hands = round?.hands.filter(({ character }) => figureWith(state, character)) ?? [];
  if (state.dice === "open" || hands.length === 0) return null;
  const hand = hands[random(hands.length)];
  const changes = playOf(state) ? [changeDice, spendSome, spendAll] : [changeDice];
  changes[random(changes.length)](hand, state, random);
  if (JSON.stringify(state) === JSON.stringify(original)) return null;

  const owner = hand.character;
  const usedUp = (round.usedItems ?? []).filter((id) => !original.phase.usedItems.includes(id));
  const spent = ({ phase }) => {
    const { actions, reactions, usedAbilities } = phase.hands.find(({ character }) => character === owner);
    return usedAbilities.length + (phase.usedItems?.length ?? 0) - actions - reactions;
  };
  const gap = spent(state) - spent(original);
  return {
    state,
    // P8: whoever is given an item sees whether it has helped this round.
    knows: (now) => seatsOf(now, [owner, ...usedUp.map((id) => figureWith(now, id)?.holder)]),
    // P6: dice are shown when the round ends. P15, P19: it shows when a reaction on guard, or a declared follow-up,
    // could be paid for in one game and not in the other.
    revealed: (one, other) =>
      [one, other].some((now) => roundOf(now)?.moment !== round.moment) ||
      Math.abs(spent(one) - spent(other)) !== Math.abs(gap),
  };
}

export const wildpathSimulation = {
  name: "Wildpath",
  game: wildpath,
  setup,
  randomMove: (state, seats, random) => randomMoveWith(WILDPATH_ODDS, state, seats, random),
  check,
  nextMove: nextInWildpath,
  twin,
};
