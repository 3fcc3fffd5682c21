import { expect, test } from "vitest";
import { BUILT_IN_KEYS, builtInAdventure } from "../../src/app/adventures/built-in.ts";
import { createApp } from "../../src/app/app.ts";
import { continueErasing, erase, eraseServer } from "../../src/app/privacy/erasure.ts";
import { personalData } from "../../src/app/privacy/personal-data.ts";
import { tableIn } from "../../src/app/tables/load.ts";
import { games } from "../../src/games/index.ts";
import { controlId, NO_GAME } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";
import { everythingIn } from "../simulation/invariants.ts";
import { en } from "../support/english.ts";
import { ana, attaching, bo, buttonsOf, cy, directTables, memoryStore, textOf } from "./direct.ts";
import { smallAdventure } from "./small-adventure.ts";

const MANAGER = { moderator: true };
const COMPUTER = { director: "computer" };
const BRAK = { name: "Brak", ability1: "strong", ability2: "tough" };

const titleAt = (tables, channel) => tables.tableIn(channel)?.adventure?.title.text;
const menuOf = ({ screen }) => screen.privateBlocks.find(({ kind }) => kind === "menu");
const copyOf = ({ app }, { id }) => [...personalData(app, id)].filter(Boolean).join("\n");
const shelved = ({ app }, guildId = "1") => app.store.shelf.list(guildId);

const press = (tables, person, does, where) =>
  tables.ask(person, { kind: "press", controlId: controlId(NO_GAME, control(...does)), onPrivateScreen: true }, where);

function shelve(tables, person, text, { replacing = [], ...where } = {}) {
  const form = { kind: "form", controlId: controlId(NO_GAME, control("home.shelve", ...replacing)), values: {} };
  return tables.ask(person, form, { ...MANAGER, ...attaching(text), ...where });
}

function suggested(tables, values, where) {
  const ask = { kind: "suggest", command: "wildpath", subcommand: "start", values, focused: "adventure" };
  return tables.ask(ana, ask, where).choices.map(({ label }) => label);
}

function finishErasing({ app }, begin) {
  app.store.atomically(() => begin(app));
  while (continueErasing(app));
}

function playAndEnd(tables, host, player, channelId = "1") {
  const here = tables.channel(channelId, MANAGER);
  here.run(player, "wildpath join", BRAK);
  expect(here.run(host, "director begin").refused).toBeUndefined();
  here.press(host, "game.end-now");
  expect(here.table().row.live).toBe(0);
}

test.each(["Lot Forty-One", "lot forty one", " LOT FORTYONE ", "forty"])(
  "an adventure is started as %j",
  (adventure) => {
    const tables = directTables();
    tables.run(ana, "wildpath start", { adventure, dice: "open", pace: "post" });
    expect(titleAt(tables)).toBe("Lot Forty-One");
    expect(tables.tableIn()).toMatchObject({ meta: { pace: "post" }, state: { dice: "open" } });
  },
);

test("a name that is misspelt, or fits several, gets the likely ones and opens nothing", () => {
  const tables = directTables();
  const refusal = (adventure) => textOf(tables.run(ana, "wildpath start", { adventure }));
  expect(refusal("Keep the Lihgt")).toContain("Keep the Light");
  expect(refusal("the")).toMatch(/Dark Lord.*Island/);
  expect(refusal("zzzzzz")).toContain("no adventure by that name");
  expect(tables.tableIn()).toBeUndefined();
});

test("built-in adventures are offered and played in the table's language, whichever title is typed", () => {
  const tables = directTables();
  const spanish = builtInAdventure(tables.app, "keep-the-light", "es").title.text;
  expect(spanish).not.toBe("Keep the Light");
  expect(suggested(tables, { language: "es" })).toContain(spanish);
  expect(suggested(tables, { adventure: "KEEP" })).toEqual(["Keep the Light"]);
  tables.run(ana, "wildpath start", { adventure: "Keep the Light", language: "es" });
  expect(titleAt(tables)).toBe(spanish);
  expect(builtInAdventure(tables.app, "keep-the-light", "xx").title.text).toBe("Keep the Light");
});

test("the rules and every seat's view are handed the adventure, which a move does not read again", () => {
  const seen = [];
  const watched = games.map((game) => {
    const { move, seatView } = game.rules;
    const rules = {
      ...game.rules,
      move: (...args) => seen.push(args[3].adventure) && move(...args),
      seatView: (...args) => seen.push(args[2]) && seatView(...args),
    };
    return { ...game, rules };
  });
  const tables = directTables({ games: watched });
  tables.run(ana, "wildpath start", {}, attaching(smallAdventure()));
  tables.run(bo, "wildpath join", BRAK);
  tables.run(ana, "game computer");
  tables.wait();
  copyOf(tables, ana);
  expect(seen.length).toBeGreaterThan(5);
  expect(new Set(seen).size).toBe(1);
  expect(seen[0].title.text).toBe("The Bell Thief");
  expect(tableIn(createApp({ ...tables.app, liveTables: directTables().app.liveTables }), "1").adventure).toEqual(
    seen[0],
  );
});

test("a wrong file gets each problem with its line, and nothing is stored", () => {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  const before = everythingIn(db);
  const wrong = smallAdventure().replace("goal: The Ferryman", "goal: The Feryman").replace("(Swift)", "(Swoft)");
  for (const answer of [tables.run(ana, "wildpath start", {}, attaching(wrong)), shelve(tables, ana, wrong)]) {
    expect(answer.refused).toBe(true);
    expect(textOf(answer)).toMatch(/7.*Swoft[\s\S]*13.*Feryman/);
  }
  expect(tables.run(ana, "wildpath start", { adventure: "moon" }, attaching(smallAdventure())).refused).toBe(true);
  expect(tables.run(ana, "wildpath start", {}, { ...attaching(smallAdventure()), muted: true }).refused).toBe(true);
  expect(shelve(tables, ana, smallAdventure(), { muted: true }).refused).toBe(true);
  expect(everythingIn(db)).toBe(before);
});

test.each([
  ["a channel", (game) => [{ ...ana, id: String(100 + game) }, "1"]],
  ["a person", (game) => [ana, String(game + 1)]],
])("the computer picks no adventure that %s has just played", (_, playerAndChannel) => {
  const tables = directTables();
  const titles = Array.from({ length: 2 * BUILT_IN_KEYS.length }, (_, game) => {
    const [person, channelId] = playerAndChannel(game);
    tables.run(person, "wildpath start", COMPUTER, { channelId });
    playAndEnd(tables, person, person, channelId);
    return titleAt(tables, channelId);
  });
  expect(new Set(titles.slice(0, BUILT_IN_KEYS.length)).size).toBe(BUILT_IN_KEYS.length);
  expect(new Set(titles.slice(BUILT_IN_KEYS.length)).size).toBe(BUILT_IN_KEYS.length);
});

test.each(["computer", "me"])("Play again offers another adventure, directed by %s as before", (director) => {
  const tables = directTables();
  tables.run(ana, "wildpath start", { director, adventure: "moon" });
  playAndEnd(tables, ana, bo);
  const asked = tables.press(bo, "game.again");
  expect(buttonsOf(asked).length > 0).toBe(director === "me");
  const { name, args } = menuOf(asked).control;
  tables.press(bo, name, ...args, "Lot Forty-One");
  const { rules, state, seats } = tables.tableIn();
  expect(titleAt(tables)).toBe("Lot Forty-One");
  expect(seats.find(({ seat }) => seat === rules.director(state)).userId).toBe(director === "me" ? ana.id : null);
  expect(tables.posts().at(-1).text).toContain("Lot Forty");
});

test("the home screen leads with the adventures, each with its kind, and one choice has the computer direct it", () => {
  const tables = directTables();
  shelve(tables, bo, smallAdventure());
  const { control: does, choices } = menuOf(tables.run(ana, "byways"));
  expect(choices).toContainEqual({ label: "Lot Forty-One", value: "Lot Forty-One", description: "A heist." });
  expect(choices.at(-1)).toMatchObject({ label: "The Bell Thief", description: "A riverside mystery." });
  press(tables, ana, [does.name, ...does.args, choices.at(-1).value]);
  const { rules, state, seats } = tables.tableIn();
  expect(titleAt(tables)).toBe("The Bell Thief");
  expect(seats.find(({ seat }) => seat === rules.director(state)).userId).toBeNull();
});

test.each(games.map(({ key }) => key))("Try it alone begins %s, with the person playing", (key) => {
  const tables = directTables();
  expect(press(tables, ana, ["home.alone", key]).refused).toBeUndefined();
  if (key === "wildpath") for (const does of [["ready-made", 0], ["begin"]]) tables.press(ana, ...does);
  const { rules, state, row, meta } = tables.tableIn();
  expect([row.kind, state.phase.name === "lobby"]).toEqual([key, false]);
  expect(rules.players(state)).toContain(meta.host);
  expect(rules.director(state)).not.toBe(meta.host);
});

test("the shelf is only for its own server's managers", () => {
  const tables = directTables();
  shelve(tables, ana, smallAdventure());
  const [{ id }] = shelved(tables);
  for (const where of [{}, { ...MANAGER, guildId: "2" }]) {
    for (const name of ["entry", "download", "ask-remove", "remove"])
      expect(press(tables, bo, [`home.shelf-${name}`, id], where).refused).toBe(true);
    expect(shelve(tables, bo, smallAdventure("Other"), { moderator: false, ...where, replacing: [id] }).refused).toBe(
      true,
    );
  }
  expect(shelve(tables, bo, smallAdventure("Other"), { moderator: false }).refused).toBe(true);
  expect(suggested(tables, { adventure: "bell" }, { guildId: "2" })).toEqual([]);
  expect(suggested(tables, { adventure: "bell" })).toEqual(["The Bell Thief"]);
  expect(press(tables, bo, ["home.shelf-download", id], MANAGER).text).toBe(smallAdventure());
});

test("a title that is taken, a wrong file and a full shelf each leave the shelf as it was", () => {
  const tables = directTables();
  shelve(tables, ana, smallAdventure());
  const [{ id }] = shelved(tables);
  const same = shelve(tables, bo, smallAdventure("the bell-thief!", "other"));
  expect(buttonsOf(same).find(({ label }) => label === en("button-shelf-replace")).control.args).toEqual([id]);
  const spanish = builtInAdventure(tables.app, "keep-the-light", "es").title.text;
  for (const title of ["keep the light", spanish])
    expect(textOf(shelve(tables, bo, smallAdventure(title)))).toContain("One of my own");
  expect(shelve(tables, bo, "# Nothing", { replacing: [id] }).refused).toBe(true);
  for (let more = 2; more <= 50; more++) shelve(tables, ana, smallAdventure(`Tale ${more}`));
  expect(textOf(shelve(tables, ana, smallAdventure("Tale 51")))).toContain("The shelf is full");
  expect(shelve(tables, ana, smallAdventure("Tale 2"), { replacing: [id] }).refused).toBe(true);
  expect(tables.app.store.shelf.get(id).file).toBe(smallAdventure());
  expect(shelve(tables, ana, smallAdventure("Tale 51"), { replacing: [id] }).refused).toBeUndefined();
  expect(shelved(tables)).toHaveLength(50);
});

test("replacing or removing an adventure leaves a running game with its own copy", () => {
  const tables = directTables();
  shelve(tables, ana, smallAdventure());
  tables.run(bo, "wildpath start", { adventure: "bell thief" });
  const stored = () => tables.app.store.adventures.of(tables.tableIn().row.id);
  const before = stored();
  shelve(tables, cy, smallAdventure(undefined, "seaweed"), { replacing: [shelved(tables)[0].id] });
  tables.run(bo, "wildpath start", { adventure: "bell thief" }, { channelId: "2" });
  expect(JSON.stringify(tables.tableIn("2").adventure)).toContain("seaweed");
  press(tables, ana, ["home.shelf-remove", shelved(tables)[0].id], MANAGER);
  expect(shelved(tables)).toEqual([]);
  expect(stored()).toBe(before);
  expect(copyOf(tables, ana)).toContain("bellrope");
});

/** Ana's adventure, under way for Bo with the computer directing. She does not play. */
function playingAnas(how) {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  if (how === "shelf") shelve(tables, ana, smallAdventure());
  const host = how === "shelf" ? bo : ana;
  if (how === "shelf") tables.run(host, "wildpath start", { ...COMPUTER, adventure: "bell" });
  else tables.run(host, "wildpath start", COMPUTER, attaching(smallAdventure()));
  tables.run(bo, "wildpath join", BRAK);
  tables.run(host, "director begin");
  tables.wait();
  expect(
    tables
      .posts()
      .map(({ text }) => text)
      .join(),
  ).toContain("bootprints");
  return { db, tables };
}

test.each(["shelf", "file"])(
  "an adventure from a %s is in its uploader's copy of their data, and goes with them",
  (how) => {
    const { db, tables } = playingAnas(how);
    expect(copyOf(tables, ana)).toMatch(/bellrope/);
    expect(copyOf(tables, bo)).not.toMatch(/bellrope|nightclothes|cellars/);

    finishErasing(tables, (app) => erase(app, ana.id));
    expect(everythingIn(db)).not.toMatch(
      new RegExp(`Bell Thief|floodbell|bootprints|Ferryman|bellrope|nightclothes|${ana.id}`),
    );
    for (let turn = 0; turn < 40 && tables.tableIn().row.live; turn++) {
      for (const command of ["roll", "pass", "done"]) tables.run(bo, `wildpath ${command}`);
      tables.wait();
      expect(JSON.stringify(tables.posts())).not.toMatch(/Ferryman|cellars|nightclothes/);
    }
    expect(tables.tableIn().state.phase).toMatchObject({ name: "over", rounds: 2 });
  },
);

test("a server's erasure takes its shelf and its games' adventures, and then forgets the uploader", () => {
  const { db, tables } = playingAnas("shelf");
  shelve(tables, cy, smallAdventure("Elsewhere", "seaweed"), { guildId: "2" });
  expect(tables.app.store.servers.withData()).toContain("2");
  finishErasing(tables, (app) => eraseServer(app, "1"));
  expect(everythingIn(db)).not.toMatch(new RegExp(`Bell Thief|bellrope|${ana.id}`));
  expect(shelved(tables, "2")).toHaveLength(1);
});
