import { expect, test } from "vitest";
import { MOST_ADVENTURE_BYTES, readAdventureFile } from "../../src/app/adventures/read.ts";
import { LANGUAGES } from "../../src/app/languages.ts";
import { wildpath } from "../../src/games/wildpath/index.ts";
import { problemsIn, read, SAMPLE } from "./reading.ts";

/** Each problem as its line, the end of its id and, if there is one, the nearest right word. */
function inBrief(result) {
  return (result.problems ?? []).map(({ line, message }) => {
    const { id } = message.args?.problem ?? message;
    return `${line} ${id.replace("adventure-problem-", "")} ${message.args?.nearest ?? ""}`.trim();
  });
}

const MISTAKES: [from: string | RegExp, to: string, ...problems: string[]][] = [
  ["# The Ninth Step\n", "", "1 before-title", "1 no-title"],
  ["The Ninth Step", "x".repeat(81), "1 long-name"],
  ["Somebody", "x".repeat(1500), "2 long-text"],
  ["Somebody", "x".repeat(4000), "2 long-line"],
  ["Somebody", "> Somebody", "2 stray-secret"],
  ["Somebody", "- Somebody", "2 stray-bullet"],
  ["Somebody", "{target}", "2 stray-target"],
  ["## Questions", "## Question", "4 heading Questions"],
  ["## Questions", "## Questions for all", "4 heading-form"],
  ["## Questions", "## Notes", "4 heading"],
  ["Swift, Clever", "Swift", "7 ability-count"],
  ["Swift, Clever", "Swift, Clver", "7 ability Clever"],
  ["Swift, Clever", "Swift, Rapidez", "7 same-ability"],
  ["🦊 Wren", "", "7 no-name"],
  ["Wren", "W".repeat(41), "7 long-name"],
  ["Wren", "the door", "17 same-name", "25 character-enters", "28 character-enters"],
  ["Cat (Swift)", "Cat (Swift", "10 brackets"],
  ["> The plan", "The plan", "13 late-text"],
  ["{target}", "{tagret}", "14 mark"],
  ["{target}", "{target", "14 mark"],
  ["It trips {target}.", "", "14 no-text"],
  ["- acts:", "- act:", "14 key acts"],
  ["- acts:", "- with:", "14 scene-key"],
  ["## Challenge:", "## Chalenge:", "17 heading Challenge"],
  ["## Challenge:", "Chalenge:", "17 heading Challenge"],
  ["## Challenge:", "## Challenge", "17 heading-form"],
  ["- with: A Ruler\n", "", "19 never-enters"],
  ["- with:", "- acts:", "23 cast-key"],
  ["- with:", "-", "23 key"],

  ["with: A Ruler", "with: A Rulr", "23 figure A Ruler"],
  ["with: A Ruler", "with: A Ruler -> Daylight", "23 stray-arrow"],
  ["with: A Ruler", "with: A Ruler\n- with: The Door", "26 enters-twice"],
  ["- goal: The Joiner", "- gaol: The Joiner", "24 key goal"],
  ["- goal: The Joiner", "goals: The Joiner", "24 key goal"],
  ["-> Daylight", "-> Dayligt", "25 destination Daylight"],
  ["-> Daylight", "->", "25 no-name"],
  ["goal: The Joiner's Cat", "$& -> Daylight", "27 unreached"],
  [/(attic\n).*/, "$1", "27 no-goal"],
  [/(attic\n.*)Daylight/, "$1The hall", "28 backwards"],
  [/(attic\n.*)Daylight/, "$1The attic", "28 backwards"],
  [/- A tenth.*\n.*/, "", "30 no-omen"],
  ["A tenth step.", "$& -> Daylight", "31 stray-arrow"],
  ["- The roof", "The roof", "32 no-bullet"],
  ["-> Still climbing", "-> The attic", "32 omen-to-scene", "34 unreached"],
  ["-> Still climbing", "", "34 unreached"],
  [/$/, "## Ending: The Hall", "38 same-name"],
  [/$/, "<!-- to do", "38 open-comment"],
  [/[\s\S]*/, "", "1 no-title", "1 no-scene", "1 no-ending", "1 no-omen"],
];

test.each(MISTAKES.map(([from, to, ...problems]) => ({ from, to, problems })))(
  "$problems",
  ({ from, to, problems }) => {
    const text = SAMPLE.replace(from, to);
    expect(inBrief(read(text))).toEqual(problems);
    expect(new Set(LANGUAGES.map((language) => problemsIn(text, language).join())).size).toBe(LANGUAGES.length);
  },
);

test("every problem is listed in order, with the line that an editor shows", () => {
  const text = `<!-- a\nnote -->\n${SAMPLE}`.replace("with: A Ruler", "with: Ruler").replace("Precise", "Presise");
  expect(problemsIn(text.replaceAll("\n", "\r\n"))).toEqual([
    "Line 21: “Presise” is not an ability. Did you mean “Precise”?",
    expect.stringMatching(/^Line 25: No NPC, challenge or prop is called “Ruler”.* Did you mean “A Ruler”\?$/),
  ]);
});

test("40 scenes and a cast of 60 are allowed, and one more is refused at its line", () => {
  const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
  const file = (scenes, cast) =>
    [
      "# T\n## Omens\n- o\n## Ending: E",
      numbered(cast, (at) => `## NPC: N${at}`),
      numbered(scenes, (at) => `## Scene: S${at}\n- goal: N0`),
      numbered(cast - 1, (at) => `- with: N${at + 1}`),
    ].join("\n");
  expect(problemsIn(file(40, 60))).toEqual([]);
  expect(problemsIn(file(41, 60))).toEqual(["Line 145: An adventure can have at most 40 scenes."]);
  expect(problemsIn(file(40, 61))).toEqual(["Line 65: An adventure can have at most 60 NPCs, challenges and props."]);
});

test("a file at the size limit is read, and one byte more is refused", () => {
  const full = SAMPLE + "\n".repeat(MOST_ADVENTURE_BYTES - Buffer.byteLength(SAMPLE));
  expect(readAdventureFile(Buffer.from(full), "ana", wildpath)).toHaveProperty("adventure");
  expect(inBrief(readAdventureFile(Buffer.from(`${full}\n`), "ana", wildpath))).toEqual(["1 too-big"]);
  expect(inBrief(read(`${full}\n`))).toEqual(["1 too-big"]);
});

test("the list stops at 100 problems, and says so", () => {
  const problems = inBrief(read(SAMPLE + "- stray\n".repeat(5000)));
  expect(problems.slice(99)).toEqual(["137 stray-bullet", "138 more"]);
});

test("marks nested thousands deep are one problem, and no crash", () => {
  expect(inBrief(read(`${SAMPLE}${"> - ".repeat(990)}x`))).toEqual(["38 stray-secret"]);
});

test.each([
  ["Windows-1252", Buffer.from("# Café", "latin1")],
  ["UTF-16", Buffer.from("\ufeff# Tale", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("# Tale", "utf16le")],
])("%s is refused as not UTF-8", (_name, bytes) => {
  expect(inBrief(readAdventureFile(bytes, "ana", wildpath))).toEqual(["1 not-utf8"]);
});
