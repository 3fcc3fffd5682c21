import { expect } from "vitest";
import { en } from "../../support/english.ts";
import { wayTo } from "../../support/whereabouts.ts";
import { dealTo } from "../asylum/story.ts";
import { draws } from "./story.ts";

// Steps of a game at the real bot, for end-to-end tests. Ana directs, and each character shares an initial with its player.

export const CHARACTERS = {
  Bo: { name: "Brak", ability1: "strong", ability2: "swift" },
  Cy: { name: "Cora", ability1: "clever", ability2: "tough" },
  Di: { name: "Dov", ability1: "smart", ability2: "crazy" },
  Ed: { name: "Elka", ability1: "precise", ability2: "passionate" },
  Flo: { name: "Finn", ability1: "swift", ability2: "tough" },
};

export const SECOND = 1000;
export const HOUR = 3600 * SECOND;

/** Fails on a refusal, where a test means only to get somewhere. */
export async function done(action) {
  const answer = await action;
  expect(answer.refused, answer.text).toBe(false);
  return answer;
}

export async function refused(action, why) {
  const answer = await action;
  expect([answer.refused, answer.ephemeral], answer.text).toEqual([true, true]);
  expect(answer.text).toMatch(why);
  return answer;
}

/** What a deadline posts may queue behind an edit that the bot is holding back, so this waits for both. */
export async function letPass(table, ms) {
  await table.advance(ms);
  await table.rest();
}

const OUTCOME =
  /(?<actor>\w+)(?: → | · an attempt)|The attempt (?<verb>succeeds|fails)|is defeated[\w ]*: [\w ]*?(?<fallen>\w+)(?= ·|$)|wins[\w ]*: [\w ]*?(?<winner>\w+)[.,]/gm;

/** Each outcome with the last word of the name that it is about: an attempt's is in the heading above it. */
export function outcomes(table) {
  let actor = "";
  // The board repeats an outcome that is further up.
  const story = table.transcript().replace(/↑.*/g, "");
  return [...story.matchAll(OUTCOME)].flatMap(({ groups }) => {
    if (groups.verb) return `${actor} ${groups.verb}`;
    if (groups.fallen) return `${groups.fallen} is defeated`;
    if (groups.winner) return `${groups.winner} wins`;
    actor = groups.actor;
    return [];
  });
}

export const diceOf = async (person) => (await person.run("game me")).text.match(/Dice left: (.*)/)?.[1];

export const piecesOf = async (person) => Number((await person.run("game me")).text.match(/Amulet pieces: (\d)/)?.[1]);

export const scriptDice = (table, ...hands) => table.script(draws(hands.join("")));

export const scriptDeal = (table, holders, players, later = []) =>
  table.script([...dealTo(holders, players), ...later]);

export async function lobby(table, count = 2, { game = "wildpath", ...options } = {}) {
  const [director, ...players] = table.people.slice(0, count + 1);
  await done(director.run(`${game} start`, options));
  for (const player of players) await done(player.run("wildpath join", CHARACTERS[player.name]));
  return players;
}

/** The hands go to Bo, Cy and so on in order. */
export async function roll(table, ...hands) {
  await scriptDice(table, ...hands);
  for (const player of table.people.slice(1, hands.length + 1)) await done(player.run("wildpath roll"));
}

/** Round 1 of Wildpath, with play open and a guard in the scene. */
export async function inPlay(table, hands = ["++--", "+-00"], options = {}) {
  const [director] = table.people;
  await lobby(table, hands.length, options);
  await done(director.run("director npc", { name: "Guard" }));
  // By post the bot rolls as the round opens.
  if (options.pace === "post") await scriptDice(table, ...hands);
  await done(director.run("director begin"));
  if (options.pace === "post") return;
  await roll(table, ...hands);
}

/** Round 1 of Asylum, with play open and a piece dealt to each of `holders`. */
export async function onTheIsland(table, holders, hands = ["++++", "+-00"], options = {}) {
  const players = await lobby(table, hands.length, { game: "asylum", ...options });
  await scriptDeal(table, holders, players);
  await done(table.people[0].run("director begin"));
  await roll(table, ...hands);
}

/** Acts by slash command, and the Director lets it through. */
export async function succeed(table, actor, options = {}) {
  await done(actor.run("wildpath act", options));
  return done(table.people[0].run("director resolve"));
}

// biome-ignore lint/suspicious/noThenProperty: it is the name of the option
export const followedBy = (followUp) => ({ then: followUp });

export async function fillIn(person, label, fields) {
  await done(person.press(label));
  return done(person.submit(fields));
}

/** Opens a fresh sheet, and goes on to the screen that has this control. */
async function screenWith(person, label) {
  let answer = await person.press(en("button-sheet"));
  for (const step of wayTo(label).filter((one) => one !== en("button-sheet")))
    answer = await person.press(step, { on: answer.message });
  return answer;
}

export async function fromSheet(person, label) {
  const { message } = await screenWith(person, label);
  return done(person.press(label, { on: message }));
}

export async function chooseFromSheet(person, menu, choice) {
  const { message } = await screenWith(person, menu);
  return done(person.choose(menu, choice, { on: message }));
}
