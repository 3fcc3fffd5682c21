import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsIn } from "../../src/app/languages.ts";
import { cleanLine, cleanProse, nameKey } from "../../src/engine/text.ts";
import { controlId, parseControlId } from "../../src/ui/control-id.ts";
import { md } from "../../src/ui/markup.ts";
import { pagesOf } from "../../src/ui/paging.ts";
import { button, buttons, control, menu, narration, text } from "../../src/ui/screen.ts";
import { kindsIn, mischief, SEEDED, shownBy, textOf } from "./reading.ts";

test("whatever a name holds, a reader sees it exactly as typed and the line around it is unharmed", () => {
  fc.assert(
    fc.property(mischief.map(cleanLine).filter(Boolean), (name) => {
      const nodes = parse(md`${name} meets **${name}** here`.source, "extended");
      expect(textOf(nodes)).toBe(`${name} meets ${name} here`);
      expect(kindsIn(nodes).filter((kind) => !["text", "twemoji"].includes(kind))).toEqual(["strong"]);
    }),
    SEEDED,
  );
});

test("text is the same however it was typed or pasted", () => {
  expect(cleanProse(" one \r\n\r\n\r\n two\u202e\u0000 ")).toBe("one\n\ntwo");
  expect(nameKey("  O’BRIEN\u00a0the  Bold")).toBe(nameKey("o'brien the bold"));
});

test("a control's id gives back its stamp and arguments, whatever they hold", () => {
  const stamp = { game: 3, undos: 1, step: 44 };
  expect(parseControlId(controlId(stamp, control("act", 7, "a:b#2"), 5))).toEqual({
    stamp,
    name: "act",
    args: ["7", "a:b#2"],
  });
  expect(parseControlId("2:3:1:44:act")).toBeNull();
});

test("any amount of text and controls is dealt out over pages that fit, with nothing lost", () => {
  const long = fc.tuple(mischief, fc.nat(400)).map(([part, times]) => part.repeat(times));
  const many = fc.nat(60).map((count) => [...Array(count).keys()].map(String));
  const block = fc.oneof(
    long.map((typed) => text(md`${typed}`)),
    long.map((text) => narration(wordsIn("en"), { by: "1", text })),
    many.map((labels) => buttons(...labels.map((label) => button(label, control("x"))))),
    many.map((labels) =>
      menu(
        "Pick",
        control("x"),
        labels.map((label) => ({ label, value: label })),
      ),
    ),
  );
  const contents = (blocks) =>
    blocks
      .map((one) =>
        one.markup ? shownBy(one.markup) : (one.buttons ?? one.choices).map(({ label }) => label).join(""),
      )
      .join("")
      .replace(/\s/g, "");
  const sum = (blocks, measure) => blocks.reduce((total, one) => total + measure(one), 0);

  fc.assert(
    fc.property(fc.array(block, { maxLength: 8 }), fc.array(block, { maxLength: 3 }), (story, board) => {
      const pages = pagesOf(story, board).map((page) => [...page.story, ...page.board]);
      expect(contents(pages.flat())).toBe(contents([...story, ...board]));
      for (const page of pages) {
        expect(sum(page, (one) => one.markup?.source.length ?? 0)).toBeLessThanOrEqual(4000);
        expect(sum(page, (one) => 1 + (one.buttons?.length ?? (one.choices ? 1 : 0)))).toBeLessThanOrEqual(39);
        expect(page.every((one) => (one.buttons?.length ?? 0) <= 5 && (one.choices?.length ?? 0) <= 25)).toBe(true);
        expect(page.every((one) => one.markup?.source.isWellFormed() ?? true)).toBe(true);
      }
    }),
    { ...SEEDED, numRuns: 150 },
  );
});
