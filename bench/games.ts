// Each of these plays by buttons after `start`, and yields once for every move.

export const NARRATION = "She vaults the market stall, scattering **turnips**, and swings the lantern at his knees.";
export const CAST = ["Marigold", "Thistle", "Old Tom", "Wren"];
const STORY_ROUNDS = 5;
const BOAT_ROUND = 12;

async function* wrongturn(group) {
  const [hero, ...npcs] = group.people;
  yield group.run(hero, "wrongturn start");
  yield group.press(hero, "Be the Adventurer");
  for (const npc of npcs) yield group.press(npc, "Join as NPC");
  yield group.press(hero, "Begin");
  for (const npc of npcs) yield group.fill(npc, "Write words", { word1: "coal", word2: "teapot" });
  for (const npc of npcs) {
    yield group.press(hero, `Visit ${npc.name}`);
    yield group.fill(npc, "Record offer", { text: "A very thick cardigan" });
    yield group.fill(hero, "Guess the word", { word: "coal" });
    yield group.press(hero, "Accept");
  }
  yield group.press(hero, "Reveal");
  for (const _ of npcs.slice(1)) yield group.press(hero, "Next card");
}

async function* begin(group, game) {
  const [director, ...players] = group.people;
  yield group.run(director, `${game} start`);
  for (const [at, player] of players.entries()) {
    yield group.fill(player, "Join", { name: CAST[at], ability1: "Strong", ability2: "Swift" });
  }
  yield group.press(director, "Begin");
}

/** Everyone rolls, and acts once against a neighbour. Every other action meets a reaction. */
async function* round(group, { landsBoat = false } = {}) {
  const [director, ...players] = group.people;
  for (const player of players) yield group.press(player, "Roll");
  for (const [at, player] of players.entries()) {
    const next = (at + 1) % players.length;
    yield group.fill(player, "Act", { text: NARRATION, target: CAST[next] });
    if (at % 2 === 0) yield group.press(players[next], "React");
    else for (const watcher of [players[next], director]) yield group.press(watcher, "Pass");
  }
  for (const person of group.people.slice(0, -1)) yield group.press(person, "Done");
  const last = players.at(-1);
  const lastDone = group.press(last, "Done");
  yield landsBoat ? lastDone.then(({ original }) => group.press(last, "Land the boat", original)) : lastDone;
}

async function* wildpath(group) {
  const [director] = group.people;
  yield* begin(group, "wildpath");
  for (let played = 0; played < STORY_ROUNDS; played++) yield* round(group);
  const more = await group.press(director, "More");
  const asked = await group.press(director, "End…", more.original);
  yield group.press(director, "End game", asked.original);
}

async function* asylum(group) {
  yield* begin(group, "asylum");
  for (let number = 1; number <= BOAT_ROUND; number++) yield* round(group, { landsBoat: number === BOAT_ROUND });
}

export const GAMES = { Wrongturn: wrongturn, Wildpath: wildpath, Asylum: asylum };

export async function* forEver(game, group) {
  for (;;) yield* game(group);
}

export async function play(moves, count = Number.POSITIVE_INFINITY) {
  let played = 0;
  while (played < count && !(await moves.next()).done) played++;
  return played;
}

/** A Wildpath table with its round open, for `brawl`. */
export async function seatBrawlers(group) {
  const [, ...players] = group.people;
  await play(begin(group, "wildpath"));
  for (const player of players) await group.press(player, "Roll");
}

/** Nothing but story moves: a narrated action, then a reaction, paid for by the Director's overrules. */
export async function* brawl(group) {
  const [director, actor, reactor] = group.people;
  for (;;) {
    yield group.run(director, "director adjust", { what: "actions", by: 50, target: CAST[0] });
    yield group.run(director, "director adjust", { what: "reactions", by: 50, target: CAST[1] });
    for (let blows = 0; blows < 50; blows++) {
      yield group.run(actor, "wildpath act", { text: NARRATION, target: CAST[1] });
      yield group.press(reactor, "React");
    }
  }
}
