import { expect, test } from "vitest";
import { deal, done, visit } from "../../games/wrongturn/playing.ts";
import { everyByteIn } from "../../store/folder.ts";
import { en } from "../../support/english.ts";
import { requests } from "../../support/faults.ts";
import { startTable, until } from "../../support/index.ts";

const MESSAGE_CONTENT = 1 << 19;
const historyReads = (table) => table.requests.filter(({ method, path }) => method === "GET" && /messages/.test(path));

async function visiting(cysNickname = undefined) {
  const people = await startTable({ start: false });
  people.table.portal.flags = MESSAGE_CONTENT;
  people.cy.setNick(cysNickname);
  await people.table.bot.start();
  await deal(people.table);
  await visit(people.table, people.bo);
  return people;
}

test("a recap reads chat and proxied lines, stores none, and says why when it cannot", async () => {
  const { table, ana, bo, cy, di } = await visiting();
  await bo.say(`Quokka for <@${cy.user.id}>, ||stuffed|| <:grin:123456789012345678>`);
  await bo.sayAs("Bo | The Crew", "Wombat");
  await di.say("Heckle");
  const { files, ephemeral } = await ana.run("game recap");
  expect([ephemeral, files.map(({ name }) => name)]).toEqual([true, ["wrongturn-1.md", "wrongturn-1.html"]]);
  for (const { text } of files) {
    expect(text).toMatch(/calls on[\s\S]*Quokka for @Cy, .*<\/summary>stuffed<.* :grin:[\s\S]*Wombat/);
    expect(text).not.toContain("Heckle");
  }
  expect(everyByteIn(table.folder) + table.bot.output.join()).not.toMatch(/Quokka|Wombat/);

  const leftOut = async (person, reason) => {
    const { text, files } = await person.run("game recap");
    expect([text, files[0].text]).toEqual([expect.stringMatching(reason), expect.not.stringContaining("Quokka")]);
  };
  cy.deny(["ReadMessageHistory"]);
  await leftOut(cy, /you lack Read Message History/);
  table.denyBot(["ReadMessageHistory"]);
  await leftOut(ana, /I could read nothing/);
  table.portal.flags = 0;
  await leftOut(ana, /switched Message Content off/);
});

test("without the switch nothing is read and Help says what it adds; it then works with no restart", async () => {
  const { table, ana, bo } = await startTable();
  expect((await ana.run("wrongturn start")).text).not.toContain("📖");
  expect((await ana.run("game help", { topic: "recap" })).text).toContain("With Message Content switched on");
  await done(ana.run("game recap"));
  table.portal.flags = MESSAGE_CONTENT;
  expect((await ana.run("game recap")).text).toContain("lobby never said");
  expect(historyReads(table)).toEqual([]);

  const elsewhere = table.addChannel("other");
  expect((await bo.in(elsewhere).run("wrongturn start")).text).toContain("chat here goes in the recap");
  await done(bo.in(elsewhere).press(en("button-chat-off")));
  expect(bo.in(elsewhere).transcript()).toContain("Chat stays out of the recap");
});

test("Add to story takes a proxied line, its correction, and takes it out", async () => {
  const { ana, bo } = await visiting();
  const recap = async () => (await ana.run("game recap")).files[0].text.match(/Mind the \w+/g);
  const line = await bo.sayAs("Bo 🌙", "Mind the eals");
  expect((await ana.addToStory(line)).text).toContain("line of Bo's");
  await bo.edit(line, "Mind the eels");
  await done(ana.addToStory(line));
  expect(await recap()).toEqual(["Mind the eels"]);
  await done(ana.press(en("button-take-out")));
  expect(await recap()).toBeNull();
});

test("2,000 messages are delivered in parts while another table plays, and can be paged through", async () => {
  const { table, ana, bo, di } = await visiting();
  await Promise.all(Array.from({ length: 2000 }, (_, at) => bo.say(`line-${at} ${"la ".repeat(20)}`)));
  table.guild.attachmentSizeLimit = 150_000;
  const [{ files }] = await Promise.all([
    ana.run("game recap"),
    done(di.in(table.addChannel("other")).run("wrongturn start")),
  ]);
  const answeredAt = table.requests.findLastIndex(({ path }) => path.endsWith("/callback"));
  expect(answeredAt).toBeLessThan(table.requests.indexOf(historyReads(table).at(-1)));
  for (const ending of [".md", ".html"]) {
    const parts = files.filter(({ name }) => name.endsWith(ending));
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.flatMap(({ text }) => text.match(/(?<=line-)\d+/g) ?? []).map(Number)).toEqual([
      ...Array(2000).keys(),
    ]);
  }

  // So much chat brings the board down again, and that step would make the pages be read anew.
  await table.advance(6000);
  await until(() => table.latest().buttons.length > 0);
  const first = await ana.press(en("button-read"));
  expect([first.ephemeral, first.text]).toEqual([true, expect.stringMatching(/Wrongturn[\s\S]*Page 1 of \d+/)]);
  const reads = historyReads(table).length;
  const last = await ana.press(en("button-page-last"));
  expect([last.message.id, last.text]).toEqual([first.message.id, expect.stringContaining("To be continued")]);
  expect((await ana.press(en("button-page-back"))).text).toContain("🐳 Bo");
  expect(historyReads(table)).toHaveLength(reads);
});

test("books and copies of data take turns, and past the limits are refused at once", async () => {
  const { table, ana, bo, max } = await startTable();
  await done(ana.run("wrongturn start"));
  await bo.run("byways");
  await bo.press(en("button-my-settings"));
  const uploads = table.faults.hold(({ uploads }) => uploads?.length > 0, { times: Infinity });
  const quickly = { settle: false };
  const refusalTo = (person) => until(() => person.messages().find(({ text }) => text.startsWith("⚠️"))?.text);

  for (const person of [ana, ana, ana]) await person.run("game recap", {}, quickly);
  expect(await refusalTo(ana)).toContain("already making 2 books or files for you");
  await bo.press(en("button-my-data"), quickly);
  const others = table.people.slice(2, 12);
  for (const person of [...others, ...others.slice(1)]) await person.run("game recap", {}, quickly);
  await max.run("game recap", {}, quickly);
  expect(await refusalTo(max)).toContain("the queue holds only 20");
  await done(max.run("wrongturn join", {}, quickly));
  expect(uploads.hits).toBe(2);

  uploads.release();
  const filesOf = (person) => person.messages().flatMap(({ files }) => files);
  await until(() => [ana, bo, ...others].flatMap(filesOf).length === 2 * 21 + 1);
  expect((await max.run("game recap")).files).toHaveLength(2);
});

test("a book stops when someone in it is erased between its parts", async () => {
  const { table, ana, bo } = await visiting();
  await bo.say("Quokka");
  const firstPart = table.faults.hold(requests.replyEdit);
  await ana.run("game recap", {}, { settle: false });
  await until(() => firstPart.hits);
  await bo.run("game forget", {}, { settle: false });
  await bo.press(en("button-erase"), { settle: false });
  firstPart.release();
  await until(() => ana.transcript().includes("still tidying"));
  expect(ana.messages().flatMap(({ files }) => files.map(({ name }) => name))).toEqual(["wrongturn-1.md"]);
});

test("a picture, file, sticker, poll or forward in chat is marked as left out, and Add to story says so", async () => {
  const { ana, bo, cy, di } = await visiting();
  const files = (name) => [{ name, data: Buffer.from("Quokka") }];
  const recap = async (person) =>
    (await person.run("game recap")).files[0].text.match(/A [\w ]+(?= is left out)|Behold/g);
  const withWords = await bo.say("Behold", { files: files("goose.png") });
  const bare = await bo.sayAs("Bo", "", { files: files("notes.txt") });
  await bo.say("", { sticker: "Wave" });
  await bo.say("", { poll: { question: "Buy?", answers: ["Yes"] } });
  await bo.forward(await di.say("Quokka", { files: files("heckle.png") }));
  await bo.say("// my cat", { files: files("cat.png") });
  expect(await recap(ana)).toEqual(["Behold", "A picture", "A file", "A sticker", "A poll", "A forwarded message"]);

  expect((await ana.addToStory(withWords)).text).toMatch(/now part of the story[\s\S]*I keep only its words/);
  expect((await ana.addToStory(bare)).text).toMatch(/⚠️ That message has no words of its own/);
  cy.deny(["ReadMessageHistory"]);
  expect(await recap(cy)).toEqual(["Behold", "A picture"]);
});

test("mentions in chat read as they did in the channel, and a hidden channel keeps its name from those it is hidden from", async () => {
  const { table, ana, bo, cy, di, mod } = await visiting("Captain");
  di.setNick("Lurker");
  const [tavern, vault] = ["tavern", "vault"].map((name) => table.addChannel(name));
  table.showOnlyTo(vault, [mod]);
  const [cellar, safe] = [table.addThread("the <cellar>", tavern), table.addThread("safe", vault)];
  const role = table.standIn.discord.newId();
  table.guild.roleIds.push(role);
  const channels = [tavern, cellar, vault, safe].map(({ id }) => `<#${id}>`).join(" ");
  const line = await bo.say(`Hey <@${cy.id}> <@${di.id}> <@&${role}> ${channels}`);
  const recap = async (person) => (await person.run("game recap")).files.map(({ text }) => /Hey[^\n]*/.exec(text)[0]);
  const [markdown, html] = await recap(ana);
  expect(markdown).toBe("Hey @Captain @Lurker @role-1 #tavern #the \\<cellar> #… #…");
  expect(html).toContain("#tavern #the &#60;cellar&#62; #… #…");
  expect((await recap(mod))[0]).toContain("#vault #safe");

  await done(ana.addToStory(line));
  ana.deny(["ReadMessageHistory"]);
  expect((await recap(ana))[0]).toBe(markdown);
});

test("chat after a very long pause is in the book, and the pause is not read", async () => {
  const { table, ana, bo } = await visiting();
  await done(ana.run("game pause"));
  await table.advance(1000);
  for (let at = 0; at < 10_100; at++) table.standIn.client.say(bo.user, table.channel, "Chatter");
  await table.advance(1000);
  await done(ana.run("game resume"));
  await bo.say("Quokka");
  const [{ text }] = (await ana.run("game recap")).files;
  expect([text.match(/Quokka|Chatter|is missing/g), historyReads(table).length]).toEqual([["Quokka"], 2]);
});

test("a book that lacks its chat is not shared, and can be once Discord answers", async () => {
  const { table, ana, bo, mod } = await visiting();
  const showcase = table.addChannel("stories");
  await mod.run("byways");
  await mod.press(en("button-server"));
  await mod.choose(en("server-showcase-menu"), showcase);
  await bo.say("Quokka");
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  const share = async () => {
    await ana.press(en("button-share"));
    await ana.press(en("button-share-now"));
  };
  table.faults.serverError(/^GET \/channels\/\d+\/messages$/, { times: 3 });
  await share();
  await until(() => /⚠️ I have shared nothing[\s\S]*Discord stopped answering/.test(ana.transcript()));
  expect(table.messages(showcase)).toEqual([]);
  await share();
  expect((await until(() => table.messages(showcase)[0])).files[0].text).toContain("Quokka");
});
