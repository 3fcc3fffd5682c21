import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCatalogue } from "../../../scripts/catalogue.mjs";
import { LANGUAGES, wordsIn } from "../../../src/app/languages.ts";
import { wordKey } from "../../../src/games/wrongturn/rules/words.ts";
import { WRITTEN_SHOPS } from "../../../src/games/wrongturn/rules/written-shops.ts";

const TOLD = ["place", "goods", "good", "bad", "useless", "clue-1", "clue-2"];

/** With accents kept, since a word without its accent is often another word. */
const spaced = (text) =>
  ` ${text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    .join(" ")} `;

test("the rules list every shop of the catalogue, and no two pitches share a code", () => {
  const inCatalogue = readFileSync("locales/en/wrongturn-shops.ftl", "utf8").match(/^wrongturn-shop-\S+/gm);
  expect(WRITTEN_SHOPS.map(({ id }) => id)).toEqual(inCatalogue);
  expect(inCatalogue.length).toBeGreaterThanOrEqual(60);
  expect(new Set(WRITTEN_SHOPS.flatMap(({ codes }) => Object.values(codes))).size).toBe(3 * inCatalogue.length);
});

describe.each(LANGUAGES)("in %s", (language) => {
  const t = wordsIn(language);
  const say = (id, args = undefined) => t.plainOf({ id, args });

  test("each shop is complete, and has a word of its own", () => {
    const { messages } = readCatalogue(`locales/${language}`);
    const wanted = WRITTEN_SHOPS.flatMap(({ id }) => [id, ...[...TOLD, "also"].map((part) => `${id}.${part}`)]);
    expect(wanted.filter((id) => !messages.has(id))).toEqual([]);
    expect(new Set(WRITTEN_SHOPS.map(({ id }) => wordKey(say(id)))).size).toBe(WRITTEN_SHOPS.length);
  });

  test("no shop says its word or another right guess, and nor does any opening line", () => {
    const openings = Array.from({ length: 8 }, (_, turn) =>
      say("wrongturn-computer-pitch", { turn, need: "", goods: "", claim: "" }),
    );
    const slips = WRITTEN_SHOPS.flatMap(({ id }) => {
      const told = spaced([...TOLD.map((part) => say(`${id}.${part}`)), ...openings].join(" "));
      const answers = [say(id), ...say(`${id}.also`).split(",")].map((answer) => spaced(answer).trim());
      return answers.filter((answer) => new RegExp(` ${answer}s? `).test(told)).map((answer) => `${id}: ${answer}`);
    });
    expect(slips).toEqual([]);
  });
});
