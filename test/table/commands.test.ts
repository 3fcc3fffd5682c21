import { expect, test } from "vitest";
import { fileNote } from "../../src/app/books/book-screen.ts";
import { Books } from "../../src/app/books/books.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { en } from "../support/english.ts";
import { ana, bo, cy, dealt, directTables, textOf } from "./direct.ts";

const recap = (tables, game) => tables.fileText(tables.run(ana, "game recap", { game }));

test("a finished game takes epilogue lines and saved lines until the next one begins", async () => {
  const tables = dealt(directTables());
  const saidAt = tables.clock.now + 1000;
  tables.clock.now += 5000;
  tables.press(ana, "game.end-now");
  const ending = tables.posts().at(-1);
  tables.press(ana, "game.again");

  const addEpilogue = { kind: "press", controlId: controlId(ending.stamp, { name: "game.epilogue", args: [] }) };
  const { stamp, submits } = tables.ask(bo, addEpilogue);
  tables.ask(bo, { kind: "form", controlId: controlId(stamp, submits), values: { text: "The geese won." } });
  tables.ask(bo, { kind: "save-line", messageId: "5", author: cy, text: "Mind the geese.", saidAt });
  const [lobby, epilogue, ...more] = tables.posts();
  expect([lobby.text, epilogue.text, more]).toEqual([
    expect.stringContaining("# Wrongturn"),
    expect.stringMatching(/The geese won\.$/),
    [expect.objectContaining({ text: expect.stringContaining(`[${en("wrongturn-button-begin")}]`) })],
  ]);
  expect(await recap(tables, "game 1")).toMatch(/Mind the geese[\s\S]*The geese won/);
  expect(await recap(tables, "#2")).not.toContain("geese");

  tables.run(ana, "wrongturn begin");
  expect(tables.run(bo, "game epilogue", { text: "Too late." }).refused).toBe(true);
});

test("each refused form is kept behind its own Edit again", () => {
  const tables = directTables();
  const refusals = ["1", "2", "1"].map((channelId, at) => {
    const where = { channelId };
    tables.run(ana, "wrongturn start", {}, where);
    const id = controlId({ game: 1, undos: 0, step: 1 }, { name: "game.epilogue", args: [] });
    return { where, answer: tables.ask(ana, { kind: "form", controlId: id, values: { text: `draft ${at}` } }, where) };
  });
  const reopened = refusals.map(({ where, answer }) => {
    tables.ask(ana, { kind: "press", controlId: controlId(answer.stamp, { name: "game.end-now", args: [] }) }, where);
    const [editAgain] = answer.screen.privateBlocks.find(({ kind }) => kind === "buttons").buttons;
    return tables.ask(ana, { kind: "press", controlId: controlId(answer.stamp, editAgain.control) }, where);
  });
  expect(reopened.map(({ form }) => form.fields[0].value)).toEqual(["draft 0", "draft 1", "draft 2"]);
});

test("one form counts once for the same words, and again for new ones", () => {
  const tables = dealt(directTables());
  tables.press(ana, "game.end-now");
  const { stamp, submits } = tables.press(bo, "game.epilogue");
  const send = (text) => tables.ask(bo, { kind: "form", controlId: controlId(stamp, submits), values: { text } }).kind;
  expect(["One.", "One.", "Two."].map(send)).toEqual(["step", "private", "step"]);
});

test("naming the pace that a table already has keeps its window", () => {
  const tables = directTables();
  tables.run(ana, "wrongturn start", { pace: "post" });
  tables.run(ana, "game pace", { window: "24h" });
  expect(textOf(tables.run(ana, "game pace", { mode: "post" }))).toContain("24 hours to answer");
});

test("a date in a file names its zone, and one on screen is the reader's own", async () => {
  const now = Date.UTC(2027, 0, 1, 2);
  const tables = directTables({ now });
  tables.run(ana, "wrongturn start");
  const answer = tables.run(ana, "game recap");
  const book = await new Books(tables.app, { isOn: async () => false }).of(answer.gameId, answer.reader);
  expect(fileNote(book.t, book, { format: "md", part: 1, isLast: true }).source).toContain(`<t:${now / 1000}:f>`);
  expect(await tables.fileText(answer)).toContain("1 January 2027 at 02:00 UTC");
});

test("Help links to the operator's privacy notice, if there is one", () => {
  const help = (privacyUrl) => textOf(directTables({ privacyUrl }).run(ana, "game help"));
  expect(help("https://example.com/our_notice")).toContain("<https://example.com/our_notice>");
  expect(help(undefined)).not.toContain("Privacy notice");
});

test.each(["game.forget", "game.end", "game.leave"])("%s confirms beside its question, with Cancel last", (name) => {
  const tables = dealt(directTables());
  const { screen } = tables.press(ana, name);
  expect(screen.privateBlocks).toMatchObject([
    { kind: "textWithButton" },
    { buttons: [{ label: en("button-cancel") }] },
  ]);
  expect(textOf(tables.press(ana, "game.cancel"))).toContain("Nothing has changed");
});
