import { ChannelType, PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { server } from "../../src/app/controls/server.ts";
import { personalData } from "../../src/app/privacy/personal-data.ts";
import { syncServers } from "../../src/app/privacy/servers.ts";
import { handle } from "../../src/app/requests/handle.ts";
import { accessIn } from "../../src/discord/rest/channel-access.ts";
import { commandDefinitions } from "../../src/discord/rest/registration.ts";
import { games } from "../../src/games/index.ts";
import { controlId, NO_GAME } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";
import { en } from "../support/english.ts";
import { ana, bo, cy, dealt, di, directTables, ed, memoryStore, seeded, seeing, textOf } from "./direct.ts";

const HOUR = 3_600_000;
let presses = 0;

/** A press on the home screen, in a channel with no game. `more` overrides parts of the request. */
function press({ app }, person, does, more = {}) {
  const ask = { kind: "press", controlId: controlId(NO_GAME, does), onPrivateScreen: true };
  const request = { id: `home-${++presses}`, guildId: "1", channelId: "99", person, missingPermissions: [], ask };
  return handle(app, { ...request, ...more }, () => 0);
}

const channelsIn = (answer) => [...textOf(answer).matchAll(/<#(\d+)>/g)].map(([, id]) => id);
const copyOf = ({ app }, { id }) => [...personalData(app, id)].filter(Boolean).join("\n");

test("Help and All games say what each game is", () => {
  const tables = directTables();
  for (const answer of [tables.run(ana, "game help"), press(tables, ana, control("home.games"))]) {
    const text = textOf(answer);
    for (const title of ["Wrongturn", "Wildpath", "Asylum"])
      expect(text).toMatch(new RegExp(`\\*\\*${title}\\*\\*\\n.{40}`));
  }
});

test.each([
  ["live", HOUR],
  ["voice", HOUR],
  ["post", 7 * 24 * HOUR],
])("a %s lobby gives way once it has been idle long enough, and leaves no story", (pace, idle) => {
  const tables = directTables();
  tables.run(ana, "wrongturn start", { pace });
  tables.clock.now += idle - 1;
  tables.run(bo, "wrongturn join");
  tables.clock.now += idle - 1;
  expect(tables.run(cy, "wildpath start").refused).toBe(true);
  tables.clock.now += 1;
  expect(tables.run(cy, "wildpath start", { premise: "eel ".repeat(500) }).refused).toBe(true);
  expect(tables.tableIn().row).toMatchObject({ kind: "wrongturn", live: 1 });
  tables.run(cy, "wildpath start");
  expect(tables.tableIn().row).toMatchObject({ kind: "wildpath", number: 2 });
  expect(textOf(press(tables, bo, control("home.stories"), seeing(["1"])))).not.toContain("Wrongturn");
  expect(textOf(press(tables, bo, control("home.tables")))).toContain("not in any game");
});

test("a game from Try it alone gives way after an idle hour, though it has begun", () => {
  const tables = directTables();
  press(tables, ana, control("home.alone", "wrongturn"), { channelId: "1" });
  expect(tables.tableIn().state.phase.name).not.toBe("lobby");
  tables.clock.now += HOUR - 1;
  expect(tables.run(bo, "wildpath start").refused).toBe(true);
  tables.clock.now += 1;
  tables.run(bo, "wildpath start");
  expect(tables.tableIn().row.kind).toBe("wildpath");
});

test("a lobby never gives way if its game says that something is prepared", () => {
  const prepared = games.map((game) => ({ ...game, rules: { ...game.rules, hasPreparations: () => true } }));
  const tables = directTables({ games: prepared });
  tables.run(ana, "wildpath start");
  tables.clock.now += 365 * 24 * HOUR;
  expect(textOf(tables.run(bo, "wrongturn start"))).toContain("A game is already going here");
});

test("a game that has begun never gives way", () => {
  const tables = dealt(directTables());
  tables.clock.now += 365 * 24 * HOUR;
  expect(tables.run(ed, "wildpath start").refused).toBe(true);
});

test("My tables puts those that await me first, and `/game me` elsewhere lists them too", () => {
  const tables = dealt(directTables());
  tables.run(bo, "wrongturn start", {}, { channelId: "2", guildId: "2" });
  tables.run(ana, "wrongturn join", {}, { channelId: "2", guildId: "2" });
  tables.run(cy, "wrongturn start", {}, { channelId: "3" });
  const mine = (person) => channelsIn(press(tables, person, control("home.tables")));
  expect([mine(ana), mine(bo), mine(ed)]).toEqual([["1", "2"], ["2", "1"], []]);
  expect(channelsIn(tables.run(ana, "game me", {}, { channelId: "99" }))).toEqual(["1", "2"]);
  expect(channelsIn(tables.run(ana, "game me", {}, { channelId: "3" }))).toEqual(["1", "2"]);
  expect(tables.run(ed, "game me", {}, { channelId: "99" }).refused).toBe(true);

  tables.run(ana, "game replace", { player: di, with: ed });
  expect(textOf(press(tables, ed, control("home.tables")))).toContain("<#1> is waiting for you");
  tables.run(cy, "game leave");
  syncServers(tables.app, new Set(["1"]));
  expect([mine(ana), mine(cy)]).toEqual([["1"], ["3"]]);
});

test("Stories pages through what I can see and what I played in, and never leaves this server", () => {
  const tables = directTables();
  for (let id = 1; id <= 12; id++) tables.run(id % 4 ? bo : ana, "wildpath start", {}, { channelId: String(id) });
  tables.run(ana, "wildpath start", {}, { channelId: "13", guildId: "2" });
  const access = seeing(["1", "2", "3", "5", "9", "11"], ["8", "10"]);
  const first = press(tables, ana, control("home.stories"), access);
  const older = first.screen.privateBlocks.at(-1).buttons.find(({ label }) => label === en("button-older"));
  expect([channelsIn(first), channelsIn(press(tables, ana, older.control, access))]).toEqual([
    ["12", "11", "9", "5", "4"],
    ["3", "2", "1"],
  ]);
  const opens = (id) => press(tables, ana, control("home.book", id), access).kind === "book";
  expect([4, 5, 6, 8, 10, 13, 14].map(opens)).toEqual([true, true, false, false, false, false, false]);
});

test("from outside a private thread, its players get the book without its chat", () => {
  const tables = directTables();
  press(tables, ana, control("home.start", "wildpath"), { channelId: "5", parentId: "1", inPrivateThread: true });
  press(tables, ana, control("home.start", "wildpath"), { channelId: "6", parentId: "1" });
  const chat = (id) => press(tables, ana, control("home.book", id), seeing(["1"])).reader.mayReadHistory;
  expect([chat(1), chat(2)]).toEqual([false, true]);
});

test("My tables and Stories search by person and by channel, and scan no table of games or seats", () => {
  const { db, store } = memoryStore();
  const statements = [];
  const prepare = db.prepare.bind(db);
  db.prepare = (sql) => statements.push(sql) && prepare(sql);
  store.games.liveOf("1", 5);
  store.games.visibleTo("1", "1", { visible: ["1"], hidden: [] }, 100, 5);
  const steps = statements.flatMap((sql) =>
    prepare(`EXPLAIN QUERY PLAN ${sql.replace(/\?|@\w+/g, "'1'")}`)
      .all()
      .map(({ detail }) => detail),
  );
  const reads = steps.filter((step) => /^(SCAN|SEARCH) (games|seats)\b/.test(step));
  expect(reads.length).toBeGreaterThan(4);
  expect(reads.filter((step) => !/\((rowid|user_id|<expr>)=\?/.test(step))).toEqual([]);
});

test("who can read a channel follows Discord's order of roles and overwrites", () => {
  const { ViewChannel: VIEW, Connect, Administrator } = PermissionFlagsBits;
  const roles = Object.entries({ server: VIEW, bards: 0n, imps: 0n, admins: Administrator });
  const guild = { id: "server", owner_id: "owner", roles: roles.map(([id, bits]) => ({ id, permissions: `${bits}` })) };
  const deny = (id) => ({ id, allow: "0", deny: `${VIEW}` });
  const allow = (id, bits = VIEW) => ({ id, allow: `${bits}`, deny: "0" });
  const channels = [
    { id: "open", permission_overwrites: [] },
    { id: "bards", permission_overwrites: [allow("bards"), deny("server"), deny("imps")] },
    { id: "not-ana", permission_overwrites: [deny("ana"), allow("bards")] },
    { id: "voice", type: ChannelType.GuildVoice, permission_overwrites: [allow("imps", Connect)] },
    { id: "adult", nsfw: true, permission_overwrites: [] },
  ];
  const access = (id, ...roles) => accessIn(guild, channels, { id, roles });
  expect(access("bo")).toEqual({
    visible: ["open", "not-ana"],
    hidden: ["bards", "voice"],
    withHistory: [],
    ageRestricted: ["adult"],
    spoilers: [],
  });
  expect(access("ana", "bards", "imps").visible).toEqual(["open", "bards", "voice"]);
  expect([access("owner").hidden, access("ana", "admins").hidden]).toEqual([[], []]);
});

test.each([...Object.keys(server.presses), "game.lists"])("%s needs Manage Server at the time of the press", (name) => {
  const { db, store } = memoryStore();
  const tables = dealt(directTables({ store }));
  const before = db.serialize();
  const answer = press(tables, ana, control(name, "wrongturn"), { moderator: true, managesServer: false });
  expect([answer.refused, textOf(answer)]).toEqual([true, expect.stringContaining("Manage Server")]);
  expect(db.serialize().equals(before)).toBe(true);
  expect(press(tables, ana, control(name, "wrongturn"), { managesServer: true }).refused).toBeUndefined();
});

test("erasing a server leaves no row of it in any table", () => {
  const { db, store } = memoryStore();
  const tables = dealt(directTables({ store }));
  tables.posts();
  store.people.saveList("1", "villages", ed.id, ["Eelmouth"]);
  store.pictures.add(1, ana.id, Buffer.from("picture"), 0);
  press(tables, ed, control("home.server-threads", "on"), { managesServer: true });
  press(tables, ed, control("home.erase-server"), { managesServer: true });
  tables.run(ed, "byways");
  const names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const filled = names.filter((name) => db.prepare(`SELECT 1 FROM ${name}`).get());
  expect(filled.sort()).toEqual(["hearing", "last_erasure", "rebuild", "sqlite_sequence"]);
});

test("an agreement to share holds only for the channel that the host was told of", () => {
  const tables = dealt(directTables());
  const choose = (channelId) => press(tables, ed, control("home.server-showcase", channelId), { managesServer: true });
  choose("7");
  expect(tables.press(ana, "game.share-now", "7").refused).toBe(true);
  tables.press(ana, "game.end-now");
  choose("8");
  expect(textOf(tables.press(ana, "game.share-now", "7"))).toContain("in <#8>?");
  expect(tables.press(bo, "game.share-now", "8").refused).toBe(true);
  expect(tables.channel("1", seeing(["1"])).press(ana, "game.share-now", "8")).toMatchObject({
    kind: "book",
    showcaseId: "8",
  });
});

test("a person's copy holds their entries, pictures and words, even in a damaged game or one they never sat at", () => {
  const { db, store } = memoryStore();
  store.people.saveList("1", "villages", ed.id, ["Eelmouth"]);
  const tables = dealt(directTables({ store, randomInt: (below) => below - 1 }));
  store.pictures.add(1, bo.id, Buffer.from("face"), 0);
  expect(copyOf(tables, ed)).toContain("listEntry");
  store.people.saveList("1", "villages", ed.id, []);
  expect(copyOf(tables, ed)).toContain("Eelmouth");
  expect(copyOf(tables, bo)).toMatch(/"username":"bo".*"written":\["coal","teapot"\][\s\S]*base64,ZmFjZQ==/);
  db.exec("UPDATE games SET meta = '{'; UPDATE steps SET events = '[' WHERE number = 3");
  expect(copyOf(tables, bo)).toMatch(/"username":"bo".*"teapot"/);
});

test("a person's copy is the same whoever holds which card and word", () => {
  const copies = [1, 2, 3, 4].map((seed) => {
    let draw = seeded(9);
    const tables = directTables({ randomInt: (below) => draw(below) });
    tables.run(ana, "wrongturn start");
    tables.run(ana, "wrongturn join", { role: "adventurer" });
    for (const npc of [bo, cy, di]) tables.run(npc, "wrongturn join");
    tables.run(ana, "wrongturn begin");
    draw = seeded(seed);
    for (const npc of [bo, cy, di])
      tables.run(npc, "wrongturn words", { word1: `${npc.name}x`, word2: `${npc.name}y` });
    const written = JSON.parse(copyOf(tables, bo).split("\n")[1]).written;
    return { state: tables.tableIn().row.state, copy: copyOf(tables, ana) + written };
  });
  expect(new Set(copies.map(({ state }) => state)).size).toBe(4);
  expect(new Set(copies.map(({ copy }) => copy)).size).toBe(1);
});

test("the Director's copy is the same whatever was rolled for the players in secret", () => {
  const twins = [0, 2].map((face) => {
    let draw = seeded(1);
    const tables = directTables({ randomInt: (below) => draw(below) });
    tables.run(ana, "wildpath start");
    for (const one of [bo, cy])
      tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
    tables.run(ana, "director begin");
    draw = () => face;
    tables.run(ana, "director roll-rest");
    // The count of difficulties is public, and follows from the dice.
    return [ana, bo].map((one) => copyOf(tables, one).replace(/"difficulties":\d+/g, ""));
  });
  expect(twins[0][0]).toBe(twins[1][0]);
  expect(twins[0][1]).not.toBe(twins[1][1]);
});

test("someone who has left a game gets nothing of what happened since in their copy", () => {
  const tables = directTables();
  tables.run(ana, "wildpath start");
  tables.run(bo, "wildpath join", { name: "Brak", ability1: "strong", ability2: "swift" });
  tables.run(bo, "game leave");
  tables.run(ana, "director npc", { name: "Mother Brine" });
  expect(copyOf(tables, ana)).toContain("Mother Brine");
  expect(copyOf(tables, bo)).toContain("Brak");
  expect(copyOf(tables, bo)).not.toContain("Mother Brine");
});

test("every command is within Discord's limits in each of our languages", () => {
  const versions = (part, field) => [part[field] ?? "", ...Object.values(part[`${field}_localizations`] ?? {})];
  const longest = (texts) => Math.max(...texts.map(({ length }) => length));
  const partsOf = (part) => [part, ...(part.options ?? part.choices ?? []).flatMap(partsOf)];
  for (const command of commandDefinitions(games)) {
    const fields = partsOf(command).flatMap((part) =>
      ["name", "description", "value"].map((field) => versions(part, field)),
    );
    expect(fields.flat().filter(({ length }) => length > 100)).toEqual([]);
    expect(
      fields.reduce((sum, texts) => sum + longest(texts), 0),
      command.name,
    ).toBeLessThanOrEqual(8000);
  }
});
