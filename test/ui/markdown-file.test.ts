import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { wordsIn } from "../../src/app/languages.ts";
import { cleanLine, cleanProse } from "../../src/engine/text.ts";
import { quotedChat } from "../../src/ui/chat-markup.ts";
import { fileMarkdown } from "../../src/ui/markdown-file.ts";
import { lines, md, quoted } from "../../src/ui/markup.ts";
import { GRIN, inSight, proseMischief, SEEDED } from "./reading.ts";

const viewed = (markup) => marked.parse(fileMarkdown(markup, "Spoiler"), { async: false });
const unfolded = (html) => html.replace(/<details>.*?<\/details>/gs, "");

test.each([
  ["At 10:30:15, snake_case @here", "At 10:30:15, snake_case @here"],
  ["See https://example.com/a_b_c.", "See https://example.com/a_b_c."],
  ["https://example.com/_a_", "<https://example.com/_a_>"],
  [`${GRIN} in <#123456789012345678>, <@123456789012345678>`, ":grin: in #…, @…"],
  ["<t:1798768800:R>", "2027-01-01 02:00 UTC"],
  ["**bold ** *soft* __under__ `a<b>`", "**bold**  *soft* <ins>under</ins> `a<b>`"],
  ["one\ntwo\n\nthree", "one  \n> two\n> \n> three"],
])("narration %j is written to a file as %j", (typed, written) => {
  expect(fileMarkdown(quoted(typed))).toBe(`> ${written}`);
});

test("our own headings and lists stay, and small print becomes a plain line", () => {
  const file = fileMarkdown(lines(md`## ${"# One"}`, md`- a`, quoted("b"), md`-# c`));
  expect(file).toBe("## \\# One\n- a\n> b\nc");
});

test("a viewer folds a spoiler away, on each of its lines, and shows a shrug whole", () => {
  const html = viewed(quoted("||a corpse\n\n**cold** <b>|| ¯\\_(ツ)_/¯"));
  expect(html).toContain("<strong>cold</strong> &lt;b&gt;");
  expect(unfolded(html)).not.toMatch(/corpse|cold/);
  expect(unfolded(html)).toContain("¯\\_(ツ)_/¯");
});

test("a viewer finds no HTML, heading or list of a player's making, and shows nothing that chat hides", () => {
  const ours =
    /<\/?(p|br|blockquote|strong|em|del|ins|pre|code|span|details|summary|a)( href="(https?|mailto):[^"]*")?>/g;
  const withSecret = fc.tuple(proseMischief, proseMischief).map(([before, after]) => `${before}||Q||${after}`);
  fc.assert(
    fc.property(withSecret, (words) => {
      const inline = md`**${wordsIn("en").of({ by: "1", text: cleanLine(words) })}** and ${cleanLine(words.replace("Q", ""))}`;
      for (const markup of [quoted(cleanProse(words)), quotedChat(cleanProse(words)), inline]) {
        const html = viewed(markup);
        expect(html.replace(ours, "")).not.toContain("<");
        if (!inSight(markup).includes("Q")) expect(unfolded(html)).not.toContain("Q");
      }
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});
