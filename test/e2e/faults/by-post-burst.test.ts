import { expect, test } from "vitest";
import { openStore } from "../../../src/store/open.ts";
import { CHARACTERS } from "../../games/wildpath/playing.ts";
import { requests, startTable, until } from "../../support/index.ts";
import { directTables } from "../../table/direct.ts";
import { ALWAYS, column, HOUR } from "./scenes.ts";

const TABLES = 24;
const SECOND = 1000;
const TIME_TO_ROLL = 24 * HOUR;

/** Tables by post whose one player has yet to roll. When time is up, each owes that player a DM and its channel a post. */
async function startWithTablesByPost() {
  const opened = await startTable({ start: false, rateLimits: true });
  const { table } = opened;
  const store = openStore(table.databasePath);
  const { run, posts } = directTables({ store, now: table.now() });
  const byPost = Array.from({ length: TABLES }, () => {
    const channel = table.addChannel("by-post");
    const [director, player] = ["Ana", "Bo"].map((name) => table.addPerson(name));
    const where = { channelId: channel.id, guildId: table.guild.id };
    run(director.user, "wildpath start", {}, where);
    run(player.user, "wildpath join", CHARACTERS.Bo, where);
    run(director.user, "director begin", {}, where);
    // A round that opens by post is rolled at once.
    run(director.user, "game pace", { mode: "post" }, where);
    posts(channel.id);
    return { channel, player };
  });
  for (const { id } of store.unsent.dmsAfter(0)) store.unsent.removeDm(id);
  store.close();
  await table.bot.start();
  return { ...opened, byPost };
}

/** Wrongturn one move before the deal, which sends Bo and Cy their cards. */
async function nearlyDeal({ ana, bo, cy }) {
  await ana.run("wrongturn start");
  await ana.run("wrongturn join", { role: "adventurer" });
  for (const npc of [bo, cy]) await npc.run("wrongturn join");
  await ana.run("wrongturn begin");
  await bo.run("wrongturn words", { word1: "coal", word2: "teapot" });
  return (how) => cy.run("wrongturn words", { word1: "goose", word2: "kettle" }, how);
}

test("a live table's clock goes before tables by post that came due first, and those are told at half the limit", async () => {
  const { table, ana, bo, byPost } = await startWithTablesByPost();
  await ana.run("wildpath start");
  await bo.run("wildpath join", CHARACTERS.Bo);
  await ana.run("director begin");
  await ana.run("game pace", { window: "24h" });
  const isToChannel = ({ path }) => table.guild.channels.some(({ id }) => path === `/channels/${id}/messages`);
  const limit = table.faults.rateLimit(isToChannel, { seconds: HOUR / SECOND, ...ALWAYS });
  await table.advance(2 * TIME_TO_ROLL + SECOND);
  const unposted = () => column(table, "SELECT channel_id FROM outbox ORDER BY id");
  await until(async () => {
    await table.advance(SECOND);
    return limit.hits === TABLES + 1;
  });
  expect(unposted()[0]).toBe(table.channel.id);

  // Every one of them has failed, and is due for another try at the same moment.
  limit.clear();
  const backAt = table.now() + 2 * HOUR;
  const postedAt = [];
  table.standIn.discord.on("message", (change, { channel }) => {
    if (change === "posted" && byPost.some((one) => one.channel === channel)) postedAt.push(table.now());
  });
  await table.advance(2 * HOUR);
  await until(async () => {
    await table.advance(SECOND / 4);
    return unposted().length === 0;
  });
  expect(postedAt.length).toBeGreaterThanOrEqual(TABLES);
  const perSecond = postedAt.length / ((postedAt.at(-1) - backAt) / SECOND);
  expect(perSecond).toBeLessThan(25);
});

test("a live table's DMs do not wait for those of tables by post", async () => {
  const opened = await startWithTablesByPost();
  const { table, bo, cy, byPost } = opened;
  const deal = await nearlyDeal(opened);
  const delayed = table.faults.serverError(requests.openDm, ALWAYS);
  await table.advance(TIME_TO_ROLL + SECOND);
  await until(() => column(table, "SELECT id FROM dms").length === TABLES);

  // Once all their turns have come, Discord is slow to take any of them.
  const isByPostDm = ({ path }) => byPost.some(({ player: { user } }) => user.dm && path.includes(user.dm.id));
  const held = table.faults.hold(isByPostDm, ALWAYS);
  delayed.clear();
  const passed = table.advance(HOUR);
  await until(() => held.hits === 2);
  await deal({ settle: false });
  await until(() => bo.dms().length > 0 && cy.dms().length > 0);
  expect(held.hits).toBe(2);

  held.release();
  await passed;
  await until(() => byPost.every(({ player }) => player.dms().length > 0));
});
