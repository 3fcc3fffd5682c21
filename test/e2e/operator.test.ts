import { copyFileSync, cpSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { PermissionsBitField } from "discord.js";
import { expect, test } from "vitest";
import { begin, deal, done, judge, visit } from "../games/wrongturn/playing.ts";
import { everyByteIn, scratchFolder } from "../store/folder.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

/** Runs `byways` to its exit, beside the table's own bot. */
async function byways(table, args, env = {}) {
  const bot = table.addBot();
  bot.spawn({ args, env });
  const { code } = await bot.exited();
  return { code, said: bot.output.join("\n") };
}

test("--help and --version work with no settings, and anything unknown is named", async () => {
  const { table } = await startTable({ start: false, env: { PORT: "nonsense" } });
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(await byways(table, ["--version"])).toEqual({ code: 0, said: version });
  expect(await byways(table, ["--help"])).toEqual({
    code: 0,
    said: expect.stringMatching(/doctor[\s\S]*backup FILE[\s\S]*check FILE[\s\S]*SUPPORT_URL/),
  });
  expect(await byways(table, ["dance"])).toEqual({ code: 1, said: expect.stringMatching(/"dance".*--help.$/) });
});

test("a bad setting stops the bot with one line that names it, as does production with no token", async () => {
  const { table } = await startTable({ start: false });
  const oneLine = (pattern) => ({ code: 1, said: expect.stringMatching(new RegExp(`^byways: ${pattern}.*$`)) });
  expect(await byways(table, [], { LOG_LEVEL: "loud" })).toEqual(oneLine("LOG_LEVEL"));
  expect(await byways(table, [], { DISCORD_TOKEN: undefined, NODE_ENV: "production" })).toEqual(
    oneLine("DISCORD_TOKEN"),
  );
  expect(table.requests).toEqual([]);
  expect(existsSync(table.databasePath)).toBe(false);
});

test("a .env saved by Notepad, with quotes, spaces and Bot around the token, logs in and prints the invite", async () => {
  const { table, ana } = await startTable({ start: false, env: { DISCORD_TOKEN: undefined } });
  writeFileSync(join(table.folder, ".env"), `\ufeffDISCORD_TOKEN = " Bot ${table.standIn.token} "\r\n\r\n`);
  await table.bot.start();
  await done(ana.run("wrongturn start"));
  const link = new URL(table.bot.output.join(" ").match(/https:\S+/)[0]);
  const asked = new PermissionsBitField(BigInt(link.searchParams.get("permissions"))).toArray();
  const explained = readFileSync("docs/setup.md", "utf8")
    .match(/## Permissions[\s\S]*?\n## /)[0]
    .match(/(?<=^\| \*\*)[^*]+/gm);
  expect(asked).toEqual([
    "ViewChannel",
    "SendMessages",
    "AttachFiles",
    "ReadMessageHistory",
    "CreatePublicThreads",
    "SendMessagesInThreads",
  ]);
  expect(explained.map((name) => name.replace(/ (.)/g, (_, first) => first.toUpperCase()))).toEqual(asked);
  expect(await table.bot.stop()).toEqual({ code: 0, signal: null });
});

test("with DISCORD_GUILD_ID the commands are registered in that server only", async () => {
  const { table, ana } = await startTable({ start: false });
  await table.bot.start({ env: { DISCORD_GUILD_ID: table.guild.id } });
  await done(ana.run("game help"));
  const registrations = table.requests.filter(({ method }) => method === "PUT").map(({ path }) => path);
  expect(registrations).toEqual([expect.stringContaining(`/guilds/${table.guild.id}/commands`)]);
});

test("the doctor says what is wrong and how to mend it, and passes once the bot has run", async () => {
  const { table, ana } = await startTable({ start: false });
  const doctor = (env) => byways(table, ["doctor"], env);
  const failing = (pattern) => ({ code: 1, said: expect.stringMatching(pattern) });
  expect(await doctor({ PORT: "x" })).toEqual(failing(/FAIL +settings: PORT/));
  expect(await doctor({ DISCORD_TOKEN: undefined })).toEqual(failing(/FAIL +token: .*\.env/));
  expect(await doctor({ DISCORD_TOKEN: "wrong" })).toEqual(failing(/FAIL +token: .*Reset Token/));
  expect(await doctor()).toEqual(failing(/ok +token[\s\S]*FAIL +commands: .*wrongturn.*Start the bot/));
  expect(existsSync(table.databasePath)).toBe(false);

  await table.bot.start();
  await done(ana.run("wrongturn start"));
  expect(await doctor()).toEqual({ code: 0, said: expect.stringMatching(/1 game in play[\s\S]*all registered/) });

  expect((await doctor()).said).toMatch(/ok +chat: Message Content is off\. With it.*turn on Message Content Intent/);
  table.portal.flags = 1 << 18;
  expect((await doctor()).said).toMatch(/ok +chat: Message Content is on/);

  const junk = join(table.folder, "junk.db");
  writeFileSync(junk, "Not a database, and long enough to be sure of it.");
  expect(await doctor({ DATABASE_PATH: junk })).toEqual(failing(/FAIL +database: .*restore a backup/));
});

test("doctor --channel takes an id or a link, runs beside a game, and prints no token", async () => {
  const { table, ana, bo } = await startTable();
  await done(ana.run("wrongturn start"));
  const { guild, channel } = table;
  const before = [...channel.messages];
  const passed = await byways(table, ["doctor", "--channel", channel.id]);
  expect(passed).toEqual({
    code: 0,
    said: expect.stringMatching(/Byways \d.*Node \d[\s\S]*ok +book[\s\S]*ok +tidying/),
  });
  expect(passed.said).not.toContain(table.standIn.token);
  expect(channel.messages).toEqual(before);
  await done(bo.press(en("wrongturn-button-join")));

  table.denyBot(["AttachFiles"]);
  const link = `https://discord.com/channels/${guild.id}/${channel.id}`;
  expect(await byways(table, ["doctor", `--channel=${link}`])).toEqual({
    code: 1,
    said: expect.stringMatching(/FAIL +faces: .*Attach Files/),
  });
  expect(await byways(table, ["doctor", "--channel", "general"])).toEqual({
    code: 1,
    said: expect.stringMatching(/^byways: doctor takes only --channel.*Copy Link\.$/),
  });
});

test("the doctor names each setting of the developer portal under which nothing would work", async () => {
  const { table } = await startTable();
  const commandsOnly = { scopes: ["applications.commands"], permissions: "0" };
  Object.assign(table.portal, {
    interactions_endpoint_url: "https://example.org/interactions",
    bot_require_code_grant: true,
    install_params: commandsOnly,
    integration_types_config: { 0: { oauth2_install_params: commandsOnly } },
  });
  const { code, said } = await byways(table, ["doctor"]);
  expect([code, said.match(/FAIL.*/g)]).toEqual([
    1,
    [/Endpoint URL.*clear it/, /Code Grant.*turn it off/, /bot scope.*add bot/].map((it) => expect.stringMatching(it)),
  ]);

  const installLinkNone = { install_params: undefined, integration_types_config: { 0: {} } };
  Object.assign(table.portal, { interactions_endpoint_url: null, bot_require_code_grant: false, ...installLinkNone });
  expect((await byways(table, ["doctor"])).code).toBe(0);
});

test.each([
  ["above a blank one", "DISCORD_TOKEN=abc.def\nDISCORD_TOKEN=\n"],
  [
    "added by PowerShell",
    Buffer.concat([Buffer.from("PORT=0\n"), Buffer.from("DISCORD_TOKEN=abc.def\r\n", "utf16le")]),
  ],
])("when a token in .env is %s, start-up and the doctor say why there is none", async (_how, contents) => {
  const { table } = await startTable({ start: false, env: { DISCORD_TOKEN: undefined, PORT: "0" } });
  const causes = /\.env gave no DISCORD_TOKEN.*blank DISCORD_TOKEN=.*PowerShell/;
  writeFileSync(join(table.folder, ".env"), contents);
  expect((await byways(table, ["doctor"])).said).toMatch(causes);
  table.bot.spawn();
  await until(() => table.bot.output.some((line) => causes.test(line)));
  await table.bot.stop();
});

test("when npm has not built better-sqlite3, the doctor and the bot say so", async () => {
  const copy = scratchFolder();
  cpSync("dist", join(copy, "dist"), { recursive: true });
  for (const name of ["node_modules", "locales", "migrations", "package.json"])
    symlinkSync(resolve(name), join(copy, name));
  // Found before the built one, which is a folder further up.
  for (const name of ["lib", "package.json"]) {
    const part = join("node_modules", "better-sqlite3", name);
    cpSync(part, join(copy, "dist", part), { recursive: true });
  }
  const { table } = await startTable({ start: false, entry: join(copy, "dist", "main.js") });
  expect((await byways(table, ["doctor"])).said).toMatch(/FAIL +database: better-sqlite3 is not built.*running\.md/);
  expect(await byways(table, [])).toEqual({
    code: 1,
    said: expect.stringMatching(/^byways: better-sqlite3 is not.*$/),
  });
});

test("a backup that is copied in by hand does not bring back someone who was erased since", async () => {
  const { table, cy } = await startTable();
  await begin(table, 3);
  const backup = join(scratchFolder(), "friday.db");
  await byways(table, ["backup", backup]);
  await cy.run("game forget");
  await done(cy.press(en("button-erase")));
  await table.bot.stop();
  copyFileSync(backup, table.databasePath);
  await table.bot.start();
  await table.rest();
  await until(() => !everyByteIn(table.folder).includes(cy.id));
  expect(everyByteIn(table.folder)).toContain(table.people[0].id);
});

test("a backup of a live database is restored, and the game plays on from there", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "-2, +2");
  await visit(table, bo);
  const backup = join(table.folder, "backups", "friday.db");
  expect((await byways(table, ["backup", backup])).code).toBe(0);
  expect(statSync(backup).mode & 0o077).toBe(0);
  expect(await byways(table, ["backup", backup])).toEqual({ code: 1, said: expect.stringContaining("already exists") });
  await done(ana.press(en("wrongturn-button-decline")));
  expect(await byways(table, ["restore", backup])).toEqual({
    code: 1,
    said: expect.stringContaining("already running"),
  });

  await table.bot.kill();
  expect(await byways(table, ["restore", backup])).toEqual({ code: 0, said: expect.stringContaining("Restored") });
  await table.bot.start();

  await done(ana.run("game table"));
  await done(ana.press(en("wrongturn-button-accept")));
  await done(ana.run("wrongturn guess", { word: "Boberry" }));
  await visit(table, cy);
  await judge(ana, undefined, "decline");
  expect((await ana.run("wrongturn reveal")).text).toContain("Total: -1");
});

test("a damaged row stops only its own game, is left as it is, and a moderator can free the channel", async () => {
  const { table, ana, bo, mod } = await startTable();
  const other = table.addChannel("other");
  await begin(table, 3, { pace: "post" });
  await done(ana.in(other).run("wrongturn start"));
  await table.rest();
  const db = new Sqlite(table.databasePath);
  db.prepare("UPDATE games SET state = substr(state, 1, 30) WHERE channel_id = ?").run(table.channel.id);
  const row = () => db.prepare("SELECT meta, state FROM games WHERE id = 1").get();
  const before = row();

  expect((await bo.press(en("button-sheet"))).text).toMatch(/⚠️.*damaged/);
  await table.advance(7 * 3_600_000);
  await until(() => table.latest().text.includes("damaged"));
  await done(bo.in(other).press(en("wrongturn-button-join")));
  await done(bo.run("game help"));
  expect((await byways(table, ["doctor"])).said).toContain(`channel ${table.channel.id} cannot be read`);

  expect((await ana.run("game end")).refused).toBe(true);
  await mod.run("game end");
  await done(mod.press(en("button-end-now")));
  await done(ana.run("wrongturn start"));
  expect(row()).toEqual(before);
  db.close();
});

test("with a token, none of the practice table's code is needed", async () => {
  const copy = scratchFolder();
  cpSync("dist", join(copy, "dist"), { recursive: true, filter: (path) => !path.includes("practice") });
  for (const name of ["node_modules", "locales", "migrations", "package.json"])
    symlinkSync(resolve(name), join(copy, name));
  const { ana } = await startTable({ entry: join(copy, "dist", "main.js") });
  await done(ana.run("asylum start"));
});

test("a damaged row that is mended has its clocks again, with no restart and no time lost", async () => {
  const { table, ana, bo } = await startTable();
  await ana.run("wildpath start");
  await bo.run("wildpath join", { name: "Brak", ability1: "strong", ability2: "tough" });
  await ana.run("director begin");
  await table.rest();
  const db = new Sqlite(table.databasePath);
  const state = db.prepare("SELECT state FROM games").pluck().get();
  db.exec("UPDATE games SET state = '{'");
  for (let minutes = 0; minutes < 8; minutes++) await table.advance(60_000);
  await until(() => table.latest().text.includes("damaged"));
  db.prepare("UPDATE games SET state = ?").run(state);
  db.close();
  await table.advance(60_000);
  expect(table.transcript()).not.toContain("Difficulties");
  await table.advance(61_000);
  await until(() => table.transcript().includes("Difficulties"));
  expect(table.transcript().match(/damaged/g)).toHaveLength(1);
});
