import assert from "node:assert/strict";
import { nameKey } from "../../../src/engine/text.ts";
import { wildpath } from "../../../src/games/wildpath/index.ts";
import { awaitedBy, isUnderBlow, yetToFinish, yetToRoll } from "../../../src/games/wildpath/rules/awaiting.ts";
import { characterOf, characters, figureWith, seatOf } from "../../../src/games/wildpath/rules/cast.ts";
import { COUNTS } from "../../../src/games/wildpath/rules/events.ts";
import { ABILITIES, FOLLOW_UPS, playOf, roundOf } from "../../../src/games/wildpath/rules/state.ts";

function chooser(state, random) {
  const any = (items) => (items.length > 0 ? items[random(items.length)] : undefined);
  const sometimes = (value, oneIn = 2) => (random(oneIn) === 0 ? value : undefined);
  const byIdOrName = (figure) => (random(2) ? figure.id : ` ${figure.name.text.toUpperCase()}`);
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

function playerCommands(state, random) {
  const { any, sometimes, one, ofKind, name, words, abilities } = chooser(state, random);
  const using = () => sometimes(random(2) ? any(ABILITIES) : ofKind("prop"), 6);
  const target = () => (random(3) ? ofKind("character") : sometimes(one(state.cast)));
  return {
    join: () => ({ name: name(), abilities: abilities(2), item: sometimes(name(), state.island ? 9 : 2) }),
    roll: () => ({}),
    act: () => ({ target: target(), plan: sometimes(any(FOLLOW_UPS), 3), using: using(), text: words() }),
    react: () => ({ using: using(), text: words() }),
    pass: () => ({ actor: sometimes(name(), 20) }),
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
    "tell-fate": () => ({ text: words() ?? "" }),
    show: () => ({}),
    slip: () => ({ to: ofKind("character"), real: random(2) === 0 }),
    steal: () => ({ using: using() }),
  };
}

function directorCommands(state, random) {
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
    grant: () => ({ target: one(state.cast), ability: any(ABILITIES) }),
    "move-item": () => ({ item: ofKind("prop"), to: sometimes(ofKind("character", "npc")) }),
    remove: () => ({ target: random(4) ? ofKind("npc", "prop", "challenge") : ofKind("character") }),
    restore: () => ({ target: one(state.fallen.map(({ figure }) => figure)) }),
    rule: () => ({ allow: random(2) === 0 }),
    // Wounds and assets for characters are what lead to killing blows, which chance alone would seldom reach.
    overrule: () =>
      random(3)
        ? { what: any(["complications", "assets"]), by: state.island ? 1 : 2, target: ofKind("character") }
        : { what: any(COUNTS), by: any([1, 2, -1, -3, 0]), target: one(state.cast) },
    "place-piece": () => ({ to: ofKind("character") }),
    "move-boat": () => ({ to: (roundOf(state)?.number ?? 1) + random(8) - 1 }),
  };
}

/** Pairs of a seat and a kind of command that have a fair chance of being legal now. Repeats add weight. */
function likelyMoves(state, seats) {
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
    ...play.offers.flatMap(({ actor }) => {
      const seat = seatOf(state, figureWith(state, actor));
      if (seat === director) return each(seat, "npc-complicate");
      return each(seat, "complicate", "gain-asset", state.island ? "steal" : "take");
    }),
  ];
  return [
    ...answers.flatMap((answer) => [answer, answer, answer]),
    ...standing.flatMap(({ seat, assets }) => [
      ...each(seat, "act", "act", "done"),
      ...(assets.length > 0 ? each(seat, play.actions[0] ? "twist" : "free", "ask") : []),
    ]),
    ...(state.island
      ? []
      : state.players.filter(({ seat }) => !characterOf(state, seat)).map(({ seat }) => [seat, "join"])),
    ...each(director, "npc-act", "npc-act", "bring-in", "done", state.requests[0] ? "rule" : "next-round"),
    ...each(director, "overrule", "overrule", "overrule"),
  ];
}

function randomMove(state, seats, random) {
  const { any } = chooser(state, random);
  const ofDirector = directorCommands(state, random);
  const all = { ...playerCommands(state, random), ...ofDirector };
  const likely = random(4) > 0 && any(likelyMoves(state, seats).filter(([seat]) => seats.includes(seat)));
  const type = likely ? likely[1] : any(Object.keys(all));
  const usual =
    type in ofDirector && random(5) > 0 && seats.includes(state.director.seat) ? state.director.seat : any(seats);
  const round = random(40) === 0 ? random(30) : undefined;
  return { seat: likely ? likely[0] : usual, command: { type, ...all[type](), round } };
}

const distinct = (items) => new Set(items).size === items.length;

function checkCast(state) {
  const everything = [...state.cast, ...state.wings, ...state.fallen.map(({ figure }) => figure)];
  assert.ok(distinct(everything.map(({ id }) => id)), "ids are unique");
  assert.ok(distinct(everything.map(({ name }) => nameKey(name.text))), "names are unique");
  assert.ok(
    state.cast.length + state.wings.length <= 60 && state.players.length <= 12,
    "the table is within its limits",
  );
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
  const playing = [...characters(state), ...state.wings];
  const seats = state.players.map(({ seat }) => seat);
  assert.ok(distinct([...seats, state.director.seat]), "nobody has two parts");
  assert.ok(distinct(playing.map(({ seat }) => seat)), "a player has one character");
  assert.ok(
    playing.every(({ assets }) => assets.length <= (state.island ? 1 : 10)),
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
  assert.ok(distinct([...round.actions, ...round.offers].map(({ actor }) => actor)), "one action or offer each");
  for (const { actor, target } of [...round.actions, ...round.offers]) {
    assert.ok(
      figureWith(state, actor) && (target === null || figureWith(state, target)),
      "actions are between the standing",
    );
  }
  assert.ok(
    round.offers.every(({ actor }) => !round.done.includes(seatOf(state, figureWith(state, actor)))),
    "nobody who is done has a follow-up on offer",
  );
  assert.ok(distinct(round.blows.map(({ victim }) => victim)), "one killing blow at a time");
  assert.ok(
    round.blows.every(({ victim }) => figureWith(state, victim).assets.length > 0),
    "a waiting blow can be blocked",
  );
}

function checkIsland(state) {
  const { island } = state;
  if (!island) return;
  const standing = characters(state);
  assert.equal(island.pieces.length, 4, "there are exactly four pieces");
  assert.ok(
    island.pieces.every((holder) => holder === null || standing.some(({ id }) => id === holder)),
    "every piece is on the island or with a standing character",
  );
  if (!roundOf(state)) return;
  assert.ok(standing.length >= 2, "the game ends when one is left");
  assert.ok(roundOf(state).number <= island.boat, "the boat is never missed");
  assert.ok(
    standing.every(({ seat }) => !island.barred.includes(seat)),
    "nobody who knows too much has a character",
  );
}

function check(state) {
  checkCast(state);
  checkRound(state);
  checkIsland(state);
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

function nextMove(state) {
  const { phase, director, island } = state;
  if (phase.name === "over") return null;
  if (phase.name === "playing") return nextInPlay(state, phase);
  if (phase.name === "lobby") {
    const canBegin = director.present && characters(state).length >= (island ? 2 : 1);
    return canBegin ? { seat: director.seat, command: { type: "begin" } } : null;
  }
  const isQuietStart = !island && phase.number > 1;
  return isQuietStart ? null : { seat: yetToRoll(state)[0].seat, command: { type: "roll" } };
}

/** A Wildpath round in which nobody has to roll opens by itself, so a fresh one is as quiet as it gets. */
function nextInWildpath(state) {
  const play = playOf(state);
  return play && play.number > 1 && play.beat === 0 && play.moved.length === 0 ? null : nextMove(state);
}

const simulation = (name, setting, next) => ({
  name,
  game: wildpath,
  setup: (random) => ({
    setting,
    dice: random(4) ? "private" : "open",
    premise: random(2) ? "A *dark* night" : undefined,
  }),
  randomMove,
  check,
  nextMove: next,
});

export const wildpathSimulations = [
  simulation("Wildpath", "wildpath", nextInWildpath),
  simulation("Asylum", "asylum", nextMove),
];
