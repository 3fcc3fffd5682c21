import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";

async function open(person, label) {
  await person.run("byways");
  return person.press(label);
}

async function deal(host, npcs) {
  await host.run("wrongturn start");
  await host.run("wrongturn join", { role: "adventurer" });
  for (const npc of npcs) await npc.run("wrongturn join");
  await host.run("wrongturn begin");
  for (const npc of npcs) await npc.run("wrongturn words", { word1: `${npc.name}coal`, word2: `${npc.name}pot` });
}

async function end(host) {
  await host.run("game end");
  await host.press(en("button-end-now"));
}

const threadsOf = (table) => table.guild.channels.filter(({ parent }) => parent);

test("the home screen is private, and each Start opens that game's lobby in the channel", async () => {
  const { table, ana } = await startTable();
  const home = await ana.run("byways");
  expect(home.ephemeral).toBe(true);
  expect(home.buttons).toEqual([
    ...[en("button-direct"), en("button-games")],
    ...["Wrongturn", "Wildpath", "Asylum"].map((game) => en("button-alone", { game })),
    ...[en("button-my-tables"), en("button-stories"), en("button-my-settings"), en("button-help")],
  ]);
  for (const game of ["Wrongturn", "Wildpath", "Asylum"]) {
    const channel = table.addChannel(game);
    expect((await open(ana.in(channel), en("button-start", { game }))).text).toContain("Your game is at the foot");
    await until(() => table.transcript(channel).includes(game));
    expect((await open(ana.in(channel), en("button-start", { game }))).text).toContain("A game is already going here");
  }
  await open(ana, en("button-help"));
  expect((await ana.press(en("button-home"))).text).toBe(home.text);
});

test("Try it alone leads to a first move in two taps, and takes a thread where the channel is busy", async () => {
  const { table, ana, bo } = await startTable();
  await open(ana, en("button-alone", { game: "Wrongturn" }));
  expect((await ana.press(en("wrongturn-button-visit", { npc: /.+/ }))).refused).toBe(false);

  table.denyBot(["CreatePublicThreads"]);
  expect((await open(bo, en("button-alone", { game: "Wrongturn" }))).text).toContain("A game is already going here");
  table.allowBot(["CreatePublicThreads"]);
  expect((await open(bo, en("button-alone", { game: "Wrongturn" }))).text).toContain("#A game of Wrongturn");
  const inThread = bo.in(threadsOf(table)[0]);
  expect((await inThread.press(en("wrongturn-button-visit", { npc: /.+/ }))).refused).toBe(false);
  await table.advance(2000);
  await until(() => inThread.messages().at(-1).buttons.includes(en("wrongturn-button-guess")));
});

test("thread:on lets one channel hold many tables, each with its starter in it", async () => {
  const { table, ana, bo, cy } = await startTable();
  await cy.run("wrongturn start");
  const answer = await ana.run("wrongturn start", { thread: "on" });
  await bo.run("wildpath start", { thread: "on", premise: "Eels in the belfry" });
  const [first, second] = threadsOf(table);
  expect([first.name, second.name]).toEqual(["A game of Wrongturn", "A game of Wildpath"]);
  expect(answer).toMatchObject({ ephemeral: true, message: { markdown: expect.stringContaining(`<#${first.id}>`) } });
  expect([...first.joined]).toContain(ana.user);
  await until(() => table.transcript(second).includes("Eels in the belfry"));
  expect((await cy.in(first).run("wrongturn join")).refused).toBe(false);
  expect((await cy.in(first).run("wildpath start", { thread: "on" })).text).toContain("only from an ordinary text");
});

test("a start that is refused names the cause, and leaves no thread or game behind", async () => {
  const { table, ana } = await startTable();
  for (const [permission, named] of [
    ["CreatePublicThreads", "Create Public Threads"],
    ["SendMessagesInThreads", "Send Messages in Threads"],
  ]) {
    table.denyBot([permission]);
    const answer = await ana.run("wrongturn start", { thread: "on" });
    expect(answer).toMatchObject({ refused: true, text: expect.stringContaining(`without ${named}.`) });
    table.allowBot([permission]);
  }
  const long = await ana.run("wildpath start", { thread: "on", premise: "eel ".repeat(500) });
  expect(long).toMatchObject({ refused: true, text: expect.stringContaining("eel eel") });
  table.faults.refuse(/^POST \/channels\/\d+\/threads/, { status: 400, code: 160006 });
  expect((await ana.run("wrongturn start", { thread: "on" })).text).toContain("wouldn't open a thread");
  expect([threadsOf(table), table.messages()]).toEqual([[], []]);
  expect((await open(ana, en("button-my-tables"))).text).toContain("not in any game");
});

test("an idle lobby gives way in the channel, and its buttons do not touch the new game", async () => {
  const { table, ana, bo } = await startTable();
  await ana.run("wrongturn start");
  const lobby = table.latest();
  await table.advance(3_600_000);
  expect((await bo.run("wildpath start")).refused).toBe(false);
  await table.rest();
  expect(table.transcript()).toMatch(/gives way[\s\S]*Wildpath/);
  expect(table.messages().filter(({ buttons }) => buttons.length > 0)).toHaveLength(1);
  expect((await ana.press(lobby.buttons[0], { on: lobby, stale: true })).text).toContain("earlier game");
});

test("Stories and books are for those who can see the channel now, whatever button they hold", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  const den = table.addChannel("den");
  table.showOnlyTo(den, [ana, bo, cy]);
  await ana.in(den).run("wildpath start", { premise: "The secret of the den" });
  await bo.in(den).run("wrongturn start", { thread: "on" });
  await bo.in(threadsOf(table)[0]).run("wrongturn join");
  expect((await open(di, en("button-stories"))).text).toContain("None has been told");

  const list = await open(cy, en("button-stories"));
  expect(list.text).toMatch(/Wrongturn.*\nCast: Bo\.[\s\S]*Wildpath/);
  expect(list.buttons).toEqual([en("button-book"), en("button-book"), en("button-home")]);
  await end(bo.in(threadsOf(table)[0]));

  await open(ana, en("button-stories"));
  const book = await ana.press(en("button-book"));
  expect(book).toMatchObject({ ephemeral: true, files: [{ text: expect.stringContaining("secret of the den") }, {}] });
  expect(book.text).toContain("game 1 in #den");
  expect((await ana.press(en("button-read"))).text).toContain("secret of the den");

  table.hide(den, ana);
  for (const label of [en("button-book"), en("button-read")]) {
    const answer = await ana.press(label);
    expect(answer).toMatchObject({ refused: true, files: [] });
    expect(answer.seen).not.toContain("secret of the den");
  }
  expect((await open(ana, en("button-stories"))).text).toContain("None has been told");
});

test("where the bot cannot tell who sees a game, only its players are shown it", async () => {
  const { table, ana, bo } = await startTable();
  const back = table.addChannel("back");
  const thread = table.addThread("plot", back, { private: true });
  await ana.in(thread).say(`<@${table.standIn.discord.bot.id}>`);
  await ana.in(thread).run("wildpath start");
  await bo.in(table.addChannel("open")).run("asylum start");
  const games = async (person) =>
    (await open(person, en("button-stories"))).text.match(/Wildpath(?= in)|Asylum(?= in)/g);
  expect([await games(ana), await games(bo)]).toEqual([["Asylum", "Wildpath"], ["Asylum"]]);

  const fault = table.faults.refuse(/^GET \/guilds\//, { status: 403, code: 50001, times: Infinity });
  expect([await games(ana), await games(bo)]).toEqual([["Wildpath"], ["Asylum"]]);
  fault.clear();
  table.hide(back, ana);
  expect(await games(ana)).toEqual(["Asylum"]);
});

test("someone who has left every server can change settings, take a copy and be erased, from a DM", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(ana, [bo, cy, di]);
  await until(() => bo.dms().length > 0);
  bo.leaveServer();
  const away = bo.inDm();
  expect((await away.run("byways")).buttons).toEqual([
    en("button-my-tables"),
    en("button-template"),
    en("button-my-settings"),
    en("button-help"),
  ]);
  expect((await away.press(en("button-my-tables"))).message.markdown).toContain(`<#${table.channel.id}>`);

  // The button on a DM works even where Discord offers no command.
  await away.press(en("button-my-settings"), { on: bo.dms()[0] });
  expect(bo.dms()[0].text).toContain("Your number");
  expect((await away.press(en("button-reminders", { reminders: true }))).text).toContain("reminders are off");
  const [{ text }] = (await away.press(en("button-my-data"))).files;
  expect(JSON.parse(text.split("\n")[0])).toMatchObject({ userId: bo.id, settings: { reminders: false } });
  expect(text).toMatch(/Bocoal.*Bopot/);
  expect(text).not.toMatch(new RegExp(`Cycoal|Cypot|Dicoal|Dipot|${ana.id}|${cy.id}`));

  await away.press(en("button-forget"));
  expect((await away.press(en("button-erase"))).text).toContain("You are erased, from 1 game");
  await open(away, en("button-my-settings"));
  const [after] = (await away.press(en("button-my-data"))).files;
  expect(JSON.parse(after.text)).toEqual({ userId: bo.id, settings: { reminders: true, dms: true, language: null } });
});

test("a server's settings shape its new games, and a start's own options come first", async () => {
  const { table, ana, mod } = await startTable();
  await open(mod, en("button-server"));
  await mod.choose(en("server-pace-menu"), en("pace-name-post"));
  expect((await mod.press(en("button-threads", { threads: false }))).text).toMatch(/By post[\s\S]*thread of its own/);
  expect((await mod.press(en("button-lists", { game: "Wrongturn" }))).form.title).toBe("This server's own tables");

  await open(ana, en("button-start", { game: "Wrongturn" }));
  await until(() => table.transcript(threadsOf(table)[0]).includes("Pace: by post"));
  await ana.run("wrongturn start", { thread: "off", pace: "voice" });
  expect(table.latest().text).toContain("Pace: voice");
  const inThread = ana.in(table.addThread("side"));
  expect((await inThread.run("wildpath start")).text).toContain("Pace: by post");
});

test("a finished story is posted to the server's channel once, and only when its host agrees", async () => {
  const { table, ana, bo, cy, di, mod } = await startTable();
  const shelf = table.addChannel("shelf");
  await open(mod, en("button-server"));
  await mod.choose(en("server-showcase-menu"), shelf);
  await deal(ana, [bo, cy, di]);
  await end(ana);
  expect((await bo.press(en("button-share"))).text).toContain("Only the host, Ana");
  expect((await ana.press(en("button-share"))).text).toContain("Post this story's book in #shelf?");
  expect(table.messages(shelf)).toEqual([]);

  table.denyBot(["AttachFiles"], shelf);
  expect((await ana.press(en("button-share-now"))).text).toContain("Attach Files");
  table.allowBot(["AttachFiles"], shelf);
  expect((await ana.press(en("button-share-now"))).text).toContain("The book is in #shelf");
  expect(table.messages(shelf)).toMatchObject([
    { text: expect.stringContaining("Cast: Ana, Bo, Cy and Di."), files: [{}], pinged: [] },
    { files: [{}] },
  ]);
  expect((await ana.press(en("button-share"))).text).toContain("shared already");
});

test("a spoiler channel's story is not given away by Stories elsewhere, and is shared as a spoiler", async () => {
  const { table, ana, bo, cy, di, mod } = await startTable();
  const shelf = table.addChannel("shelf");
  table.channel.spoiler = true;
  await open(mod, en("button-server"));
  await mod.choose(en("server-showcase-menu"), shelf);
  await deal(ana, [bo, cy, di]);
  await end(ana);
  expect((await open(bo, en("button-stories"))).text).toContain("Cast:");
  expect((await open(bo.in(shelf), en("button-stories"))).text).toMatch(/^(?!.*Cast:).*spoiler channel/s);

  await ana.press(en("button-share"));
  await ana.press(en("button-share-now"));
  await until(() => table.messages(shelf).length === 2);
  expect(table.messages(shelf).map(({ files }) => files[0].name)).toEqual([
    "SPOILER_wrongturn-1.md",
    "SPOILER_wrongturn-1.html",
  ]);
  expect(table.transcript(shelf)).not.toContain("Cast:");
});

test("erasing a server takes its games and settings, and leaves its channels free and other servers alone", async () => {
  const { table, ana, bo, cy, di, mod } = await startTable();
  const elsewhere = table.addChannel("far", table.addGuild("Elsewhere"));
  await ana.in(elsewhere).run("wildpath start");
  await deal(ana, [bo, cy, di]);
  await open(mod, en("button-server"));
  await mod.choose(en("server-pace-menu"), en("pace-name-voice"));
  await mod.press(en("button-erase-server"));
  expect((await mod.press(en("button-erase-server-now"))).text).toContain("are erased");
  await table.rest();

  expect((await bo.press(en("button-more"))).text).toContain("There is no game here");
  expect((await open(bo, en("button-stories"))).text).toContain("None has been told");
  expect((await open(ana, en("button-my-tables"))).text.match(/W\w+(?= in)/g)).toEqual(["Wildpath"]);
  expect((await bo.run("wrongturn start")).text).toContain("Pace: live");
  await table.bot.restart();
  expect((await cy.run("wrongturn join")).refused).toBe(false);
});

test("from outside a private thread, only someone who is still in it gets its story up to today", async () => {
  const { table, ana, cy } = await startTable();
  const thread = table.addThread("plot", table.channel, { private: true });
  await ana.in(thread).say(`<@${table.standIn.discord.bot.id}>`);
  await ana.in(thread).run("wildpath start");
  await cy.in(thread).run("wildpath join", { name: "Lark", ability1: "swift", ability2: "clever" });
  await table.advance(60_000);
  await ana.in(thread).run("director narrate", { text: "The reeve did it." });
  const book = async () => {
    await open(cy, en("button-stories"));
    return (await cy.press(en("button-book"))).files[0].text;
  };
  thread.joined.add(cy.user);
  expect(await book()).toContain("The reeve did it.");
  thread.joined.delete(cy.user);
  expect(await book()).toMatch(/^(?![\s\S]*reeve)[\s\S]*as far as you saw it/);
});
