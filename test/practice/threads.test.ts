import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { canView } from "../../src/practice/stand-in/model.ts";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { connect, outcomeOf } from "./connect.ts";

test("a thread is private unless it says otherwise, and each kind needs its permission", async () => {
  const { bot, discord, channel, ana, bo } = await connect();
  const start = (body) => bot.rest.post(Routes.threads(channel.id), { body: { name: "aside", ...body } });
  expect(await outcomeOf(start({}))).toBe(50013);
  expect(await start({ type: 11 })).toMatchObject({ type: 11, parent_id: channel.id, owner_id: bot.user.id });
  channel.botPermissions ^= Permission.CreatePublicThreads | Permission.CreatePrivateThreads;
  expect(await outcomeOf(start({ type: 11 }))).toBe(50013);
  const { id } = await start({});
  await bot.rest.put(Routes.threadMembers(id, ana.id));
  expect([ana, bo].map((user) => canView(user, discord.channels.get(id)))).toEqual([true, false]);
});

test("a message starts one thread, which the bot may archive but needs Manage Threads to lock or delete", async () => {
  const { bot, discord, post, channel, ana } = await connect();
  const { id } = await post({ content: "Begin" });
  const start = () => bot.rest.post(Routes.threads(channel.id, id), { body: { name: "aside" } });
  const change = (body, thread = id) => outcomeOf(bot.rest.patch(Routes.channel(thread), { body }));
  expect(await start()).toMatchObject({ id, type: 11 });
  expect(await outcomeOf(start())).toBe(160004);
  expect(await change({ locked: true })).toBe(50013);
  expect(await change({ archived: true }, discord.addThread(channel, "theirs").id)).toBe(50013);
  expect(await change({ archived: true })).toBe("accepted");
  expect(await outcomeOf(bot.rest.put(Routes.threadMembers(id, ana.id)))).toBe(50083);
  expect(await outcomeOf(bot.rest.delete(Routes.channel(id)))).toBe(50013);
  channel.botPermissions |= Permission.ManageThreads;
  await bot.rest.delete(Routes.channel(id));
  expect(discord.channels.has(id)).toBe(false);
});

test("a public thread with no first message is announced in its channel", async () => {
  const { bot, channel } = await connect();
  const { id } = await bot.rest.post(Routes.threads(channel.id), { body: { name: "aside", type: 11 } });
  expect(await bot.rest.get(Routes.channelMessages(channel.id))).toMatchObject([
    { type: 18, content: "aside", message_reference: { channel_id: id } },
  ]);
});

test.each([
  [{ archived: true }, "accepted"],
  [{ locked: true }, "accepted"],
  [{ archived: true, locked: true }, 160005],
])("deleting a message in a thread that is %o: %s", async (state, outcome) => {
  const { bot, discord, post, channel } = await connect();
  const thread = discord.addThread(channel, "aside");
  const { id } = await post({ content: "Old" }, { to: thread });
  Object.assign(thread, state);
  expect(await outcomeOf(bot.rest.delete(Routes.channelMessage(thread.id, id)))).toBe(outcome);
});
