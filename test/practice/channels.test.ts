import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { connect, EPHEMERAL, outcomeOf, text, V2 } from "./connect.ts";

const HI = { content: "Hi" };
const OK = "accepted";

test.each([
  ["ViewChannel", "channel", HI, 50001],
  ["SendMessages", "channel", HI, 50013],
  ["SendMessages", "thread", HI, OK],
  ["SendMessagesInThreads", "thread", HI, 50013],
  ["EmbedLinks", "channel", { embeds: [{ title: "A" }] }, 50013],
  ["AttachFiles", "channel", { attachments: [{ id: 0 }] }, 50013],
  ["ReadMessageHistory", "channel", { ...HI, message_reference: { message_id: "1".repeat(18) } }, 160002],
])("without %s, a post in a %s of %j gives %s", async (permission, place, body, expected) => {
  const { post, discord, channel } = await connect();
  channel.botPermissions &= ~Permission[permission];
  const to = place === "thread" ? discord.addThread(channel, "aside") : channel;
  const files = body.attachments && [{ name: "a.md", data: "a" }];
  expect(await outcomeOf(post(body, { to, files }))).toBe(expected);
});

test("an archived thread takes no edit until a post reopens it; a locked or deleted one takes nothing", async () => {
  const { post, bot, discord, channel } = await connect();
  const thread = discord.addThread(channel, "aside");
  const { id } = await post(HI, { to: thread });
  const edit = () => outcomeOf(bot.rest.patch(Routes.channelMessage(thread.id, id), { body: HI }));
  const tryAll = async () => [await edit(), await outcomeOf(post(HI, { to: thread })), await edit()];

  thread.archived = true;
  expect(await tryAll()).toEqual([50083, OK, OK]);
  thread.locked = true;
  expect(await tryAll()).toEqual([160005, 160005, 160005]);
  discord.deleteChannel(channel);
  expect(await tryAll()).toEqual([10003, 10003, 10003]);
});

test("a DM channel always opens, and the post is what fails", async () => {
  const { post, bot, ana, guild } = await connect();
  const open = () => bot.rest.post(Routes.userChannels(), { body: { recipient_id: ana.id } });
  const dm = await open();
  expect(await outcomeOf(post(HI, { to: dm }))).toBe(OK);
  ana.dmsOpen = false;
  expect((await open()).id).toBe(dm.id);
  expect(await outcomeOf(post(HI, { to: dm }))).toBe(50007);
  ana.dmsOpen = true;
  guild.members.delete(ana);
  expect(await outcomeOf(post(HI, { to: dm }))).toBe(50278);
  expect(await outcomeOf(bot.rest.get(Routes.guildMember(guild.id, ana.id)))).toBe(10007);
});

test("a nonce stops a repeat only when enforced, and only for a while", async () => {
  const { post, channel, clock } = await connect();
  const once = { ...HI, nonce: "step-1", enforce_nonce: true };
  expect((await post(once)).id).toBe((await post(once)).id);
  await post({ ...once, enforce_nonce: false });
  clock.now += 10 * 60_000;
  await post(once);
  expect(channel.messages).toHaveLength(3);
});

test("who is pinged follows the route and allowed_mentions", async () => {
  const { post, go, channel, ana, bo } = await connect();
  const content = `<@${ana.id}> <@${bo.id}> <@&1> @everyone`;
  await post({ content });
  await post({ content, allowed_mentions: { parse: [] } });
  await post({ flags: V2, components: [text(content)], allowed_mentions: { users: [bo.id] } });
  await post({ embeds: [{ description: content }] });
  await (await go()).reply(content);
  await (await go()).reply({ content, flags: EPHEMERAL });
  const edited = await go();
  await edited.reply("Hi");
  await edited.editReply(content);
  expect(channel.messages.map(({ pinged }) => pinged)).toEqual([
    [ana.id, bo.id, "&1", "everyone"],
    [],
    [bo.id],
    [],
    [ana.id, bo.id],
    [],
    [],
  ]);
});

test("commands are kept apart by scope, and keep their ids when registered again", async () => {
  const { bot, discord, guild, register } = await connect();
  const inGuild = Routes.applicationGuildCommands(discord.bot.id, guild.id);
  await bot.rest.put(inGuild, { body: [{ name: "here", description: "Here" }] });
  const [before] = await bot.rest.get(Routes.applicationCommands(discord.bot.id));
  expect(await register([{ name: "go", description: "Reworded" }])).toMatchObject([{ name: "go", id: before.id }]);
  expect(await bot.rest.get(inGuild)).toMatchObject([{ name: "here" }]);
  expect(await outcomeOf(bot.rest.get(Routes.applicationGuildCommands(discord.bot.id, "1".repeat(18))))).toBe(50001);
});
