import fc from "fast-check";
import { expect, test } from "vitest";
import { readAdventureFile } from "../../src/app/adventures/read.ts";
import { wildpath } from "../../src/games/wildpath/index.ts";
import { adventureIn, read, SAMPLE } from "./reading.ts";

const ana = (text) => ({ by: "ana", text });

test("a file is read into an adventure, with its names and arrows resolved", () => {
  const plain = { emoji: null, text: null, secrets: [], acts: [], reacts: [] };
  const toDaylight = { entry: 1, leadsTo: { ending: 1 } };
  expect(adventureIn(SAMPLE)).toEqual({
    title: ana("The Ninth Step"),
    premise: ana("Somebody has been adding stairs."),
    questions: [ana("What do you count?")],
    characters: [{ name: ana("Wren"), emoji: "🦊", abilities: ["swift", "clever"], text: ana("A lodger.") }],
    cast: [
      {
        kind: "npc",
        name: ana("The Joiner's Cat"),
        emoji: null,
        abilities: ["swift"],
        text: ana("It wants to be left alone!"),
        secrets: [ana("It sleeps on a plan."), ana("The plan has no top.")],
        acts: [ana("It trips {target}.")],
        reacts: [ana("It yawns. What is in there?")],
      },
      { ...plain, kind: "challenge", name: ana("The Door"), abilities: [] },
      { ...plain, kind: "prop", name: ana("A Ruler"), abilities: ["precise"] },
    ],
    scenes: [
      {
        title: ana("The hall"),
        text: ana("Sawdust lies on the mat."),
        with: [2],
        goals: [{ entry: 0, leadsTo: { scene: 1 } }, toDaylight],
      },
      { title: ana("The attic"), text: null, with: [], goals: [toDaylight] },
    ],
    omens: [ana("A tenth step."), ana("The roof goes.")],
    doom: 0,
    endings: [
      { title: ana("Still climbing"), text: ana("You are.") },
      { title: ana("Daylight"), text: null },
    ],
  });
});

test("with no arrows, the last scene leads to the first ending, and the last omen to the last", () => {
  const { scenes, doom } = adventureIn(
    "## Ending: A\n## Omens\n- o\n# T\n## Scene: S\n- goal: G\n## Ending: B\n## NPC: G",
  );
  expect([scenes[0]?.goals[0]?.leadsTo, doom]).toEqual([{ ending: 0 }, 1]);
});

/** Each changes the sample, and none changes what it means. They can be applied together, in this order. */
const SAVINGS: Record<string, (text: string) => string> = {
  "abilities in other languages": (text) => text.replace("Swift, Clever", "flink und astucia"),
  "names in another case": (text) => text.replace(/(?<=(?:goal|with): ).*/g, (name) => name.toUpperCase()),
  "curly quotes in a name": (text) => text.replace(/(goal: .*)'/, "$1’"),
  "a name as its heading has it": (text) => text.replace(/with: (.*)/, "with: Prop: $1 (Precise)"),
  "wrapped lines": (text) => text.replace("been adding", "been\nadding").replace("on a plan", "on\na plan"),
  "an indented wrapped line": (text) => text.replace("yawns. What", "yawns.\n  What"),
  "the mark in another case": (text) => text.replace("{target}", "{ Target }"),
  "keys and headings in another case": (text) =>
    text.replace(/(?<=^(?:##|-) )\w+(?=:|$)/gm, (key) => key.toUpperCase()),
  "bold keys": (text) => text.replace(/^- (\w+):/gm, "- **$1:**"),
  "bold headings": (text) => text.replace(/^(#+) (.*)/gm, "$1 **$2**"),
  "anchors after headings": (text) => text.replace(/^#.*/gm, "$& {#an-anchor}"),
  "deeper headings with no space": (text) => text.replace(/^## /gm, "###"),
  "a real arrow": (text) => text.replace("->", "→"),
  "an arrow with a dash and no spaces": (text) => text.replace(" -> ", "–>"),
  "numbered bullets": (text) => text.replace(/^- (?=A tenth|The roof)/gm, "1. "),
  "stars as bullets": (text) => text.replace(/^- (?=\W*(goal|with))/gim, "* "),
  "dots as bullets": (text) => text.replace(/^- /gm, "•\t"),
  "notes and rules": (text) => text.replace(/^##/gm, "<!-- a\n## Note -->\n---\n##"),
  "a code fence around it": (text) => `\`\`\`markdown\n${text}\n\`\`\``,
  "no blank lines": (text) => text.replace(/\n+/g, "\n"),
  "blank lines everywhere": (text) => text.replace(/\n(?=[-#>*•\d])/g, "\n\n \n"),
  "indented and with trailing blanks": (text) => text.replace(/^(?=[-#>*•\d])(.*)/gm, "    $1  "),
  backslashes: (text) => text.replace(/[-#>*!.<]/g, "\\$&"),
  "no-break spaces after marks": (text) => text.replace(/^(#+|-|>) /gm, "$1\u00a0"),
  "a stray zero": (text) => text.replace("A lodger.", "$&\0"),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  BOM: (text) => `\ufeff${text}`,
};

test.each(Object.entries(SAVINGS))("%s: the same adventure", (_how, save) => {
  expect(save(SAMPLE)).not.toBe(SAMPLE);
  expect(adventureIn(save(SAMPLE))).toEqual(adventureIn(SAMPLE));
});

test("any mix of those ways to save it gives the same adventure", () => {
  const expected = adventureIn(SAMPLE);
  fc.assert(
    fc.property(fc.subarray(Object.keys(SAVINGS)), (ways) => {
      const saved = ways.reduce((text, way) => SAVINGS[way]?.(text) ?? text, SAMPLE);
      expect(readAdventureFile(Buffer.from(saved), "ana", wildpath)).toEqual({ adventure: expected });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("plain text, with no marks before its headings or keys, is the same adventure", () => {
  const plain = SAMPLE.replace(/^## |^- (?=\w+:)/gm, "");
  for (const title of ["**The Ninth Step**", "The Ninth Step\n====="])
    expect(adventureIn(plain.replace("# The Ninth Step", title))).toEqual(adventureIn(SAMPLE));
});

test.each([
  "<script>alert(1)</script> @everyone <@123456789012345678>",
  "[a]: https://example.com",
  "1984. It was **cold**, and ||colder|| later.",
  "„So“, sagte sie. « Non\u00a0! » Left -> right.",
  "Warning: one paragraph.\n\nAnd another.",
])("text is kept as it was written: %s", (text) => {
  const { premise, endings } = adventureIn(SAMPLE.replace(/Somebody.*|You are\./g, () => text));
  expect([premise, endings[0]?.text]).toEqual([ana(text), ana(text)]);
});

test("however its lines are dropped, repeated or moved, a file has problems on its own lines or else always ends", () => {
  const lines = SAMPLE.split("\n");
  const place = fc.nat(lines.length - 1);
  const edit = fc.tuple(place, fc.nat(1), fc.option(fc.oneof(fc.constantFrom(...lines), fc.string()), { freq: 2 }));
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const edited = [...lines];
      for (const [at, dropped, added] of edits) edited.splice(at, dropped, ...(added === null ? [] : [added]));
      const result = read(edited.join("\n"));
      outcomes.add("problems" in result);
      if ("problems" in result) {
        expect(result.problems).not.toEqual([]);
        for (const { line } of result.problems) expect(edited[line - 1]).toBeDefined();
        return;
      }
      const { scenes, cast, endings, omens, doom } = result.adventure;
      for (const part of [scenes[0], omens[0], endings[doom]]) expect(part).toBeDefined();
      for (const [at, { goals }] of scenes.entries()) {
        expect(goals).not.toEqual([]);
        for (const { entry, leadsTo } of goals) {
          expect(cast[entry]).toBeDefined();
          expect(
            "scene" in leadsTo ? leadsTo.scene > at && scenes[leadsTo.scene] : endings[leadsTo.ending],
          ).toBeTruthy();
        }
      }
    }),
    { seed: 1, numRuns: 400 },
  );
  expect(outcomes.size).toBe(2);
});
