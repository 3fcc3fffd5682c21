import { expect, test } from "vitest";
import { fileNameFor } from "../../src/app/books/titles.ts";
import { erase } from "../../src/app/privacy/erasure.ts";
import { personalData } from "../../src/app/privacy/personal-data.ts";
import { games } from "../../src/games/index.ts";
import { ana, bo, dealt, directTables, seeing, textOf } from "./direct.ts";
import { lastTrain } from "./last-train.ts";

const stories = (tables) => textOf(tables.channel("2", seeing(["1"])).press(bo, "home.stories"));
const name = (here, person, chapter, title) =>
  here.submit(person, here.press(person, "game.title", 1, chapter), { title });

test("a story is named as it starts and a chapter as it ends, and either afterwards", async () => {
  const { tables, run, book, channel } = lastTrain({ title: " The  Last Train " });
  const here = channel("1");
  here.submit(ana, here.press(ana, "game.adjourn"), { title: "The ticket" });
  run(ana, "game resume");
  expect((await book()).match(/^# .*/gm)).toEqual(["# The Last Train", "# Chapter 1. The ticket", "# Chapter 2"]);
  expect(stories(tables)).toContain("The Last Train");

  here.press(ana, "game.end-now");
  run(bo, "wrongturn start");
  name(here, ana, 0, "<b>*Night*</b> @everyone");
  name(here, ana, 1, "");
  name(here, ana, 2, "The tunnel");
  const [title, ...chapters] = (await book({ game: "1" })).match(/^# .*/gm);
  expect(title).toContain("\\<b");
  expect(chapters).toEqual(["# Chapter 1", "# Chapter 2. The tunnel"]);
});

test("only the host or Director gives titles, in the game's channel, and with leave to write", () => {
  const { tables, channel } = lastTrain();
  expect([ana, bo].map((one) => tables.run(one, "game recap").mayGiveTitles)).toEqual([true, false]);
  const form = channel("1").press(ana, "game.title", 1, 0);
  const refusals = [
    channel("1").submit(bo, form, { title: "Mine" }),
    channel("2", { moderator: true }).submit(ana, form, { title: "Elsewhere" }),
    channel("1", { muted: true }).press(ana, "game.title", 1, 0),
    channel("1", { muted: true }).run(ana, "game adjourn", { title: "Muted" }),
    channel("3", { muted: true }).run(ana, "wrongturn start", { title: "Muted" }),
    channel("3").run(ana, "asylum start", { title: "x".repeat(81) }),
  ];
  expect(refusals.map(({ refused }) => refused)).toEqual(refusals.map(() => true));
  expect(tables.tableIn().meta.titles).toEqual({});
  expect(tables.tableIn("3")).toBeUndefined();
});

test("a title is in its writer's data, and goes with their erasure", async () => {
  const tables = dealt(directTables());
  const { app } = tables;
  name(tables.channel("1"), ana, 0, "Quokka");
  name(tables.channel("1", { moderator: true }), bo, 0, "Quokka");
  const copyOf = ({ id }) => [...personalData(app, id)].join();
  expect([ana, bo].map((one) => copyOf(one).includes("Quokka"))).toEqual([true, false]);

  app.store.atomically(() => erase(app, ana.id));
  tables.run(bo, "game help");
  expect(JSON.stringify([app.store.games.byId(1), app.store.steps.standing(1)])).not.toContain("Quokka");
  expect(await tables.fileText(tables.run(bo, "game recap"))).toMatch(/^# Wrongturn\n/);
});

test("a game may offer a title, until someone gives one", () => {
  const defaultTitle = () => ({ id: "asylum-boat.title" });
  const { tables, channel } = lastTrain(
    {},
    { games: games.map((game) => ({ ...game, screens: { ...game.screens, defaultTitle } })) },
  );
  expect(stories(tables)).toContain("### The boat");
  name(channel("1"), ana, 0, "The raft");
  expect(stories(tables)).toContain("### The raft");
});

test.each([
  ["Odile's Last Train!", "odiles-last-train"],
  ["../..\\a:b.exe", "a-b-exe"],
  ["SPOILER_Ночной поезд", "spoiler-ночной-поезд"],
  ["最後の列車 🚂", "最後の列車"],
  ["आख़िरी ट्रेन", "आख़िरी-ट्रेन".normalize("NFC")],
  ["It was ||the butler||", "it-was"],
  ["𠀀".repeat(80), "𠀀".repeat(50)],
  ["🚂", undefined],
  ["NUL", undefined],
])("%s names a file %s", (title, file) => {
  expect(fileNameFor(title)).toBe(file);
});
