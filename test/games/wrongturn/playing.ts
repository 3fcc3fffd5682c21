import { expect } from "vitest";

// Steps of a game at the real bot, for end-to-end tests. Ana is host and Adventurer, and Bo is Mayor.

export const wordsOf = (npc) => ({ word1: `${npc.name}berry`, word2: `${npc.name}fish` });

/** Fails on a refusal, where a test means only to get somewhere. */
export async function done(action) {
  const answer = await action;
  expect(answer.refused, answer.text).toBe(false);
  return answer;
}

/** The village is the first in the table, and the Needs are the first few in order. */
export async function begin(table, count = 3, options = {}) {
  const [ana, ...npcs] = table.people.slice(0, count);
  await done(ana.run("wrongturn start", options));
  await done(ana.run("wrongturn join", { role: "adventurer" }));
  for (const npc of npcs) await done(npc.run("wrongturn join", npc === npcs[0] ? { role: "mayor" } : {}));
  await table.script([0, ...npcs.keys()]);
  await done(ana.run("wrongturn begin"));
  return npcs;
}

/** The cards fall to Bo, Cy and so on in the order written. */
export async function deal(table, cards = "-2, +2", { words = {}, ...options } = {}) {
  const npcs = await begin(table, cards.split(",").length + 1, { numbers: "mayor", ...options });
  for (const npc of npcs) await done(npc.run("wrongturn words", words[npc.name] ?? wordsOf(npc)));
  await table.script(npcs.map(() => 0));
  await done(npcs[0].run("wrongturn numbers", { cards }));
  return npcs;
}

/** The NPC draws the word at this place in the hat, which holds them in the order they were sent. */
export async function visit(table, npc, place = 0, options = {}) {
  await table.script([place]);
  return done(table.people[0].run("wrongturn visit", { npc, ...options }));
}

export async function judge(ana, word, choice) {
  await done(ana.run("wrongturn guess", { word }));
  await done(ana.run(`wrongturn ${choice}`));
}
