import { describe, expect, test, vi } from "vitest";
import { bookFiles } from "../../src/app/books/book-files.ts";
import { fileNote, pageScreen } from "../../src/app/books/book-screen.ts";
import { Books } from "../../src/app/books/books.ts";
import { imagesIn } from "../../src/app/images.ts";
import { continueErasing } from "../../src/app/privacy/erasure.ts";
import { handle } from "../../src/app/requests/handle.ts";
import { privateMessages } from "../../src/discord/render.ts";
import { tokenFace } from "../../src/engine/faces.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { picture, speech } from "../../src/ui/screen.ts";
import { en } from "../support/english.ts";
import { ana, bo, cy, di, directTables, ed, textOf } from "./direct.ts";

const READER = { language: "en", mayReadHistory: true };

async function allOf(files) {
  const all = [];
  for await (const file of files) all.push(file);
  return all;
}

const pagesIn = ({ pages, page }) => Array.from({ length: pages }, (_, at) => page(at + 1));

/** A Wildpath lobby with Ana directing, Bo as Brak and Cy as Old Wren, in a channel whose chat is a list. */
function table({ botReadsChat = true } = {}) {
  const tables = directTables();
  const { app, clock } = tables;
  const chat = [];
  const source = {
    isOn: async () => true,
    names: async () => ({}),
    read: async () => ({ lines: chat }),
  };
  const books = new Books(app, source);
  const ask = (person, what) => {
    const place = { guildId: "1", channelId: "1", missingPermissions: [], botReadsChat };
    const reply = handle(app, { id: String(++clock.now), person, ask: what, ...place }, () => 0);
    continueErasing(app);
    return reply;
  };
  const run = (person, line, values = {}) => {
    const [command, subcommand] = line.split(" ");
    return ask(person, { kind: "command", command, subcommand, values });
  };
  const stamp = () => ({ game: tables.tableIn().row.number, undos: 0, step: clock.now });
  const press = (person, name, ...args) =>
    ask(person, { kind: "press", controlId: controlId(stamp(), { name, args }) });
  const say = (who, text) => {
    const from =
      typeof who === "string" ? { author: { id: "9", name: who, bot: true }, proxied: true } : { author: who };
    chat.push({ messageId: String(chat.length + 1), ...from, text, saidAt: ++clock.now });
    return chat.at(-1);
  };
  const add = (person, line) => ask(person, { kind: "save-line", ...line });
  const takeOut = (person, line) => {
    const { name, args } = add(person, line).screen.privateBlocks.at(-1).buttons[0].control;
    return press(person, name, ...args);
  };
  const book = (mayReadHistory = true, gameId = 1) => books.of(gameId, { language: "en", mayReadHistory });
  const files = async (...how) =>
    (await allOf(bookFiles(await book(...how), imagesIn(app.store), Infinity))).map(({ data }) => String(data));
  const markdown = async (...how) => (await files(...how))[0];
  const stored = () => JSON.stringify(app.store.steps.standing(1));

  run(ana, "wildpath start");
  const join = (person, name) => run(person, "wildpath join", { name, ability1: "strong", ability2: "swift" });
  expect([join(bo, "Brak").refused, join(cy, "Old Wren").refused]).toEqual([undefined, undefined]);
  return { ...tables, source, books, run, press, say, add, takeOut, join, book, files, markdown, stored };
}

describe("chat in a recap", () => {
  test("is that of players while they were seated, and stops at the ending", async () => {
    const { say, run, press, join, markdown, stored } = table();
    say(bo, "in-1");
    say(ed, "out-onlooker");
    say(di, "out-before-joining");
    join(di, "Moss");
    say(di, "in-2");
    run(ana, "director narrate", { text: "in-3" });
    say(ana, "in-4");
    say(bo, " // out-aside");
    say(bo, "((out-aside))");
    press(di, "game.leave-now");
    say(di, "out-after-leaving");
    press(ana, "game.end-now");
    say(bo, "out-after-the-end");
    run(bo, "game epilogue", { text: "in-5" });
    const file = await markdown();
    expect(file.match(/\b(in-\d|out-[a-z-]+)/g)).toEqual(["in-1", "in-2", "in-3", "in-4", "in-5"]);
    expect(file).toContain("**Brak**\n\n> in-1");
    expect(stored()).not.toMatch(/in-[124]/);
  });

  test.each(["pause", "xcard"])("leaves out what was said between %s and resume", async (how) => {
    const { say, run, markdown } = table();
    run(bo, `game ${how}`);
    say(bo, "line-1");
    say("Brak", "line-2");
    run(ana, "game resume");
    say(bo, "line-3");
    run(bo, `game ${how}`);
    say(bo, "line-4");
    expect((await markdown()).match(/line-\d/g)).toEqual(["line-3"]);
  });

  test.each([
    ["Brak", "Brak"],
    ["BRAK 🌙", "Brak"],
    ["Brak|The Crew", "Brak"],
    ["[TC] Brak", "Brak"],
    ["Old Wren (she/her)", "Old Wren"],
    ["Old Wren Starlight System", "Old Wren"],
    ["Brak-he/him", "Brak"],
    ["Brak, the Bold", "Brak"],
    ["Brak🌙Crew", "Brak"],
    ["Crew | Brak", "Brak"],
    ["Crew: Old Wren (she/her)", "Old Wren"],
    ["Crew - Brak", "Brak"],
    ["Grizzle | Brak Fans", undefined],
    ["Anti-Brak", undefined],
    ["Brakish", undefined],
    ["Brak's Mum", undefined],
    ["Old", undefined],
  ])("credits a proxy's %s to %s", async (posted, credited) => {
    const { say, markdown } = table();
    say(posted, "Ahoy");
    expect(/\*\*(.*)\*\*\n\n> Ahoy/.exec(await markdown())?.[1]).toBe(credited);
  });

  test("names the proxies whose lines it left out, unless one may be an erased person's", async () => {
    const { say, add, press, book, markdown } = table();
    const note = async () => {
      const made = await book();
      return fileNote(made.t, made, { format: "md", part: 1, isLast: true }).source;
    };
    say("Brak", "Ahoy");
    say("Whisperer", "// brb");
    add(cy, say("Saved", "Kept"));
    expect(await note()).not.toContain("proxy");
    say("Old *Grizzle*", "Buy something");
    expect(await note()).toContain("posted under **Old \\*Grizzle\\*** is left out");
    expect(await markdown()).not.toContain("Grizzle");
    press(bo, "game.erase");
    expect(await note()).toContain("posted under other names is left out");
  });

  test.each([
    "> [Reply to](<https://discord.com/channels/1/2/3>): @Cy\n> Quokka\n",
    "> [Reply to](https://discord.com/channels/1/2/3): <@700000000000000003>\n> Quokka\n> Quokka\n",
    "> -# ↩️ [Replying to](https://discord.com/channels/1/2/3) Cy\n> Quokka\n",
    "> Quokka\n@Cy - [jump](<https://discord.com/channels/1/2/3>)\n",
  ])("has only the character's own words from a proxy's reply that starts %j", async (header) => {
    const { say, add, markdown, stored } = table();
    say("Brak", `${header}Mind the eels`);
    say("Brak", `${header}// brb`);
    add(cy, say("Brak", `${header}Too late`));
    const file = await markdown();
    expect(file).toContain("**Brak**\n\n> Mind the eels\n\n🦊 **Brak**\n\n> Too late");
    expect(file + stored()).not.toMatch(/Quokka|discord\.com|brb|@Cy/);
  });

  test.each([
    ["*(( aside ))*", undefined],
    ["||// aside||", undefined],
    ["-# (( aside", undefined],
    ["> **((aside))**", undefined],
    ["`(( aside ))`", undefined],
    ["（（aside））", undefined],
    ["I swing *(( aside :) ))* and miss.", "> I swing and miss."],
    ["*I swing (( an **aside** ))*", "> *I swing*"],
    ["I swing.\n// aside\nI miss.", "> I swing.  \n> I miss."],
    ["I swing.\n(( aside\naside", "> I swing."],
    ["See https://example.com/((a))/b (or (not))", "> See https://example.com/((a))/b (or (not))"],
    ["```text\n// map\n    X marks\n```", "> ```\n> // map\n>     X marks\n> ```"],
    ["It reads:\n> Keep *out*\n> or else\nI go in.", "> It reads:\n> \n> > Keep *out*  \n> > or else\n> \n> I go in."],
    [">>> One\nTwo", "> > One  \n> > Two"],
    ["# Halt\n-# please\n* eels", "> **Halt**  \n> please  \n> • eels"],
  ])("shows %j as its readers saw it, without asides", async (said, written) => {
    const { say, markdown } = table();
    say(bo, said);
    expect(/\*\*Brak\*\*\n\n(>.*?)\n\n\*To be/s.exec(await markdown())?.[1]).toBe(written);
  });

  test("keeps a quote and a block of code as such in HTML, read from chat or saved", async () => {
    const { say, add, files } = table();
    const said = "> Keep <out>\n```js\nif (eel)\n  run()\n```\nI go in.";
    say(bo, said);
    add(cy, say(bo, said));
    const shown = "<blockquote>Keep &#60;out&#62;</blockquote><pre><code>if (eel)\n  run()</code></pre>I go in.";
    expect((await files())[1].split(shown)).toHaveLength(3);
  });

  test("has nothing of someone erased, even on a page that was already open", async () => {
    const { say, add, press, books, markdown, stored } = table();
    say(bo, "Quokka 1");
    say("Brak", "Quokka 2");
    add(cy, say("Brak | tag", "Quokka 3"));
    const pages = async () => JSON.stringify(pagesIn(books.stillOpen(1, READER) ?? (await books.paged(1, READER))));
    expect((await pages()).match(/Quokka/g)).toHaveLength(3);
    press(bo, "game.erase");
    expect((await markdown()) + (await pages()) + stored()).not.toMatch(/Quokka|Brak/);
  });

  test("is left out, with the reason, for a reader without history and a lobby that never said so", async () => {
    for (const [botReadsChat, mayRead, reason] of [
      [true, false, "you lack **Read Message History**"],
      [false, true, "lobby never said"],
    ]) {
      const { say, book, markdown, posts } = table({ botReadsChat });
      say(bo, "Ahoy");
      const made = await book(mayRead);
      expect(fileNote(made.t, made, { format: "md", part: 1, isLast: true }).source).toContain(reason);
      expect(await markdown(mayRead)).not.toContain("Ahoy");
      expect(posts().at(-1).text.includes("goes in the recap")).toBe(botReadsChat);
    }
  });

  test("is the host's to turn off, which Play again keeps, and is read only from when it is turned on", async () => {
    const { say, press, posts, markdown } = table();
    say(bo, "line-1");
    expect(textOf(press(bo, "game.chat", "off"))).toMatch(/⚠️ Only the host/);
    press(ana, "game.chat", "off");
    expect(await markdown()).not.toContain("line-1");
    press(ana, "game.end-now");
    expect(textOf(press(ana, "game.chat", "on"))).toMatch(/⚠️.*only in the lobby/);
    press(ana, "game.again");
    expect(posts().at(-1).text).toContain("Chat stays out of the recap");
    expect(textOf(press(ana, "game.manage"))).toContain(`[${en("button-chat-on")}]`);
    say(ana, "line-2");
    press(ana, "game.chat", "on");
    say(ana, "line-3");
    expect((await markdown(true, 2)).match(/line-\d/g)).toEqual(["line-3"]);
  });
});

describe("Add to story", () => {
  test("credits a proxied line to its character, once, and takes a correction in its place", async () => {
    const { say, add, markdown, stored } = table();
    const line = say("Brak [TC]", "Mind the eals");
    expect(textOf(add(cy, line))).toContain("**Brak**'s is now part of the story");
    expect(textOf(add(cy, line))).toContain("already in the story");
    add(cy, { ...line, text: "Mind the eels" });
    for (const mayRead of [true, false])
      expect((await markdown(mayRead)).match(/.*\n\n> Mind.*/g)).toEqual(["🦊 **Brak**\n\n> Mind the eels"]);
    expect(stored()).not.toContain("eals");
    expect(add(cy, say(ed, "Boo")).refused).toBe(true);
  });

  test("takes a proxied line under any name, and erases it with anyone who may have written it", async () => {
    const { say, add, takeOut, press, markdown, stored } = table();
    const [kept, regretted] = [say("Old Grizzle", "Buy something"), say("Old Grizzle", "Or else")];
    expect(textOf(add(cy, kept))).toMatch(/\*\*Old Grizzle\*\*'s is now part[\s\S]*can't tell who wrote it/);
    takeOut(bo, regretted);
    expect(add(ed, kept).refused).toBe(true);
    expect(await markdown(false)).toContain("**Old Grizzle**\n\n> Buy something");
    expect((await markdown()) + stored()).not.toContain("Or else");
    press(bo, "game.erase");
    expect(textOf(add(cy, kept))).toMatch(/⚠️.*has had their data erased/);
    expect((await markdown()) + stored()).not.toMatch(/Grizzle|Buy something/);
  });

  test("takes a line out for good if its author does, and keeps none of its words", async () => {
    const { say, add, takeOut, markdown, stored } = table();
    const [first, second] = [say(bo, "line-1"), say(bo, "line-2")];
    takeOut(cy, first);
    takeOut(bo, second);
    expect((await markdown()) + stored()).not.toMatch(/line-\d/);
    add(ana, first);
    expect(textOf(add(ana, second))).toMatch(/⚠️.*only they can put it back/);
    expect((await markdown()).match(/line-\d/g)).toEqual(["line-1"]);
  });

  test("lets an author take out a line that cannot be saved, and nobody from outside", async () => {
    const { app, say, run, press, takeOut, markdown } = table();
    const [long, old] = [say(bo, `line-1 ${"la ".repeat(600)}`), say(bo, "line-2")];
    app.store.games.save({ ...app.store.games.byId(1), storyLines: 50_000 });
    takeOut(bo, long);
    press(ana, "game.end-now");
    run(ana, "wrongturn start");
    press(ana, "game.end-now");
    expect(press(ed, "game.take-out", 1, old.messageId, "s2").refused).toBe(true);
    expect((await markdown()).match(/line-\d/g)).toEqual(["line-2"]);
    takeOut(bo, old);
    expect(await markdown()).not.toContain("line-2");
  });
});

describe("the book", () => {
  test("keeps what people typed as text in HTML, and folds spoilers away", async () => {
    const { say, join, files } = table();
    join(di, '"><img src=x>');
    say(di, '<script>alert(1)</script> [a](javascript:b) https://example.com/"onclick="c\n## Mine\n||the *butler*||');
    const [, html] = await files();
    expect(html).not.toMatch(/<script|<img|"onclick|href="javascript|<h2>Mine/);
    expect(html).toContain("&#60;script&#62;alert(1)");
    expect(html).toContain("<details><summary>Spoiler</summary>the <em>butler</em></details>");
  });

  test("embeds each image once in each part, and no part is over the limit", async () => {
    const { app, book } = table();
    const made = await book();
    const ids = [1, 2].map((byte) => app.store.pictures.add(1, ana.id, Buffer.alloc(9000, byte), 0));
    const portrait = { id: app.store.pictures.add(1, ana.id, Buffer.alloc(500, 3), 0), alt: null };
    const line = speech(
      made.t,
      { name: "Brak", face: { ...tokenFace(70), picture: portrait } },
      { by: "s2", text: "la ".repeat(300) },
    );
    made.story.push(() => [
      ...Array(30).fill(line),
      ...[...ids, ids[1]].map((id) => picture(made.t, { id, alt: null })),
    ]);
    for (const limit of [Infinity, 25_000]) {
      const parts = (await allOf(bookFiles(made, imagesIn(app.store), limit))).filter(
        ({ format }) => format === "html",
      );
      expect(parts.length > 1).toBe(limit < Infinity);
      for (const { data } of parts) {
        const html = String(data);
        const images = html.match(/data:image[^"]+/g);
        expect([data.length <= limit, images]).toEqual([true, [...new Set(images)]]);
        for (const [, id] of html.matchAll(/href="#([^"]+)"/g)) expect(html).toContain(`id="${id}"`);
      }
      expect(
        parts
          .map(({ data }) => String(data))
          .join("")
          .match(/<img/g),
      ).toHaveLength(2);
    }
  });

  test("is read from the store only as far as the file or the page that is wanted", async () => {
    const { app, run, books, book } = table();
    for (let at = 0; at < 100; at++) run(ana, "director narrate", { text: `line-${at} ${"la ".repeat(300)}` });
    const [made, open] = [await book(), await books.paged(1, READER)];
    const reads = vi.spyOn(app.store.steps, "get");
    const { value: first } = await bookFiles(made, imagesIn(app.store), 10_000).next();
    expect([first.name, String(first.data)]).toEqual(["wildpath-1-part-1.md", expect.stringContaining("line-5")]);
    expect(reads.mock.calls.length).toBeLessThan(20);
    reads.mockClear();
    expect(JSON.stringify(open.page(open.pages))).toContain("line-99");
    expect(reads.mock.calls.length).toBeOneOf([1, 2, 3]);
  });

  test("has pages that each fit one message with their buttons, and lose nothing", async () => {
    const { app, say, books } = table();
    for (let at = 0; at < 40; at++) say(bo, `line-${at} ${at % 4 ? "" : "[_ ".repeat(1300)} end-${at}`);
    const open = await books.paged(1, READER);
    const shown = pagesIn(open).map((_, at) => pageScreen(open.book.t, open, at + 1));
    for (const page of shown) expect(privateMessages(page, "reply", imagesIn(app.store))).toHaveLength(1);
    expect(
      shown
        .map(textOf)
        .join()
        .match(/(line|end)-\d+/g),
    ).toHaveLength(80);
  });
});
