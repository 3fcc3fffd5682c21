import { parse } from "discord-markdown-parser";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsIn } from "../../src/app/languages.ts";
import { cleanProse } from "../../src/engine/text.ts";
import { plainText } from "../../src/ui/escaping.ts";
import { copyable, md, quoted } from "../../src/ui/markup.ts";
import { pagesOf } from "../../src/ui/paging.ts";
import { button, control, narration, text, textWithButton } from "../../src/ui/screen.ts";
import { GRIN, inSight, kindsIn, nodesOf, proseMischief, SEEDED, shownBy, textOf } from "./reading.ts";

const t = wordsIn("en");
const typed = (words) => words && t.of({ by: "1", text: words });
const prose = proseMischief.map(cleanProse).filter(Boolean);
const MANY = { ...SEEDED, numRuns: 1000 };

test.each([
  "**bold** and _soft_, ***both***, __under__, ~~gone~~",
  "||a corpse|| and ||**two**\n\nlines||",
  "`a *b* <c>` and ``a`b``",
  "```js\n# one\n```",
  `${GRIN} <a:spin:123456789012345678> <#123456789012345678> <t:1700000000:R>`,
  "See https://example.com/a_b_c, or (https://example.com/~a?b=c&d). ||https://example.com||",
  "At 10:30 - not 11:00",
])("narration %j is sent as it was typed", (words) => {
  expect(quoted(words).source).toBe(words.replace(/^/gm, "> "));
});

test.each([
  ["one\n\n# two", "> one\n> \n> \\# two"],
  ["||open ```fence", "> \\|\\|open \\`\\`\\`fence"],
  ["**open _open", "> \\*\\*open \\_open"],
  ["[a](https://example.com)", "> \\[a\\](https\\://example.com)"],
  ["* item\n1. item\n-# small", "> \\* item\n> 1\\. item\n> \\-# small"],
  ["||a\n# b||", "> ||a\n> \\# b||"],
  ["@everyone <@&1>", "> \\@everyone \\<@&1>"],
  ["[https://example.com]", "> \\[<https://example.com>\\]"],
  ["<@123456789012345678> waves", "> @… waves"],
])("in narration %j, what is not inline markup stays text", (words, source) => {
  expect(quoted(words).source).toBe(source);
});

test("a shrug keeps its arm, and an escaped mark loses its backslash, as in chat", () => {
  expect(shownBy(quoted("¯\\_(ツ)_/¯ \\*sigh\\*"))).toBe("¯\\_(ツ)_/¯ *sigh*");
});

test("any narration reads as the same words would in chat", () => {
  const squeezed = (words) => words.replace(/\s/g, "");
  const notInline = /heading|subtext|blockQuote|autolink|everyone/;
  fc.assert(
    fc.property(prose, (words) => {
      const inChat = parse(words);
      fc.pre(!kindsIn(inChat).some((kind) => notInline.test(kind)) && !words.includes("](http"));
      expect(squeezed(shownBy(quoted(words)))).toBe(squeezed(textOf(inChat)));
      expect(squeezed(inSight(quoted(words)))).toBe(squeezed(textOf(inChat, () => "")));
    }),
    MANY,
  );
});

test("no typed text makes a heading, a masked link or a ping, or harms the line around it", () => {
  fc.assert(
    fc.property(prose, (words) => {
      const inLine = nodesOf(md`**${typed(words)}** and **ours**`);
      expect(inLine.map(({ type }) => type)).toEqual(["strong", "text", "strong"]);
      const kinds = kindsIn([...inLine, ...nodesOf(quoted(words)), ...nodesOf(copyable(words))]);
      expect(kinds.filter((kind) => /^(heading|subtext|link|everyone|user|role)$/.test(kind))).toEqual([]);
    }),
    MANY,
  );
});

test("what chat would hide is hidden wherever typed text is shown", () => {
  const withSecret = fc.tuple(proseMischief, proseMischief, proseMischief).map(([a, b, c]) => `${a}||${b}Q||${c}`);
  fc.assert(
    fc.property(withSecret.map(cleanProse), (words) => {
      const inChat = parse(words);
      fc.pre(!kindsIn(inChat).some((kind) => /heading|subtext|blockQuote|autolink/.test(kind)));
      fc.pre(!textOf(inChat, () => "").includes("Q"));
      for (const markup of [quoted(words), md`-# ${typed(words)}`, md`**${typed(words)}**`, copyable(words)]) {
        expect(inSight(markup)).not.toContain("Q");
        expect(shownBy(markup)).toContain("Q");
      }
      expect(plainText(words)).not.toContain("Q");
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("text that is given back can be copied letter for letter", () => {
  fc.assert(
    fc.property(prose, (words) => {
      expect(shownBy(copyable(words))).toBe(words);
    }),
    SEEDED,
  );
});

test("within a line, typed text keeps its marks, and its link stops where it does", () => {
  const line = md`“${typed(`*Cora* ${GRIN} https://example.com/a_b`)}”, says ${`Bo || he || ${GRIN}`}`;
  expect(inSight(line)).toBe("“*Cora* {grin} https://example.com/a_b”, says Bo || he || {grin}");
  expect(nodesOf(line).find(({ target }) => target).target).toBe("https://example.com/a_b");
});

test("a label names an emoji and a date, and keeps a spoiler back", () => {
  expect(plainText(`*Cora* ${GRIN} ||the **killer**|| <t:0:D>`)).toBe("*Cora* :grin: ▒▒▒ 1970-01-01 00:00 UTC");
});

test("a right-to-left name is set apart from the line around it, and no other name is", () => {
  expect(md`${"שרה"}: ${2}, **${typed("علي")}**`.source).toBe("\u2068שרה\u2069: 2, **\u2068علي\u2069**");
  expect(md`${"Zoë"} and ${typed("山田 😀")}`.source).toBe("Zoë and 山田 😀");
});

test.each([
  ["words", "gore ".repeat(2000)],
  ["lines", "gore\n\n".repeat(2000)],
  ["one word", "gore".repeat(2500)],
  ["marks", `**${"gore|~ # ".repeat(900)}**`],
  ["emoji", `gore${GRIN}`.repeat(400)],
])("a spoiler of %s stays hidden when it is cut over pages", (_, secret) => {
  const words = `Before ||${secret}|| after`;
  const beside = textWithButton(md`${typed(words)}`, button("Go", control("go")));
  for (const block of [
    narration(wordsIn("en"), { by: "1", text: words }),
    text(md`${typed(words)}`),
    text(copyable(words)),
    beside,
  ]) {
    const parts = pagesOf([block]).flatMap(({ story }) => story.map(({ markup }) => markup));
    const read = (all, reader) => all.map(reader).join("").replace(/\s/g, "");
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.every(({ source }) => source.length <= 4000)).toBe(true);
    expect(read(parts, inSight).replaceAll("|", "")).toBe("Beforeafter");
    expect(read(parts, shownBy)).toBe(read([block.markup], shownBy));
    expect(parts.every(({ source }) => source.startsWith("> "))).toBe(block.kind === "narration");
  }
});

test.each(["*", "_", "`", "|", "~"])("the longest row of %s that an option holds can be given back", (mark) => {
  const pages = pagesOf([text(copyable(mark.repeat(6000)))]);
  expect(pages.flatMap(({ story }) => story.map(({ markup }) => shownBy(markup))).join("")).toBe(mark.repeat(6000));
});
