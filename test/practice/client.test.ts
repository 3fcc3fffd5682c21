import { once } from "node:events";
import { GatewayIntentBits } from "discord.js";
import { expect, test } from "vitest";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { button, command, connect, EPHEMERAL, field, form, input, option, row, select } from "./connect.ts";

const VISIT = option("visit", {
  type: 1,
  options: [
    option("npc", { type: 6, required: true }),
    option("pace", { choices: [{ name: "Live", value: "live" }] }),
    option("by", { type: 4, min_value: 1 }),
    option("word", { max_length: 3 }),
  ],
});
const COMMANDS = [command("town", VISIT), { ...command("tables"), default_member_permissions: "32" }];

test.each([
  ["an unregistered command", "town leave", {}, /no command/],
  ["a command that has subcommands, bare", "town", {}, /no command/],
  ["a command that the member may not use", "tables", {}, /no command/],
  ["a missing option", "town visit", { npc: undefined }, /needs its option npc/],
  ["an unknown option", "town visit", { mood: "glad" }, /no option mood/],
  ["a value outside the choices", "town visit", { pace: "slow" }, /one of live/],
  ["text for a number", "town visit", { by: "2" }, /whole number/],
  ["a number out of range", "town visit", { by: 0 }, /at least 1/],
  ["text over max_length", "town visit", { word: "coal" }, /1 to 3 characters/],
  ["a name for a user", "town visit", { npc: "Bo" }, /must be a user/],
])("the app does not send %s", async (_, path, options, reason) => {
  const { register, client, ana, bo, channel } = await connect();
  await register(COMMANDS);
  expect(() => client.runCommand(ana, channel, path, { npc: bo.id, ...options })).toThrow(reason);
});

test("options reach discord.js, and someone who has left is a user but not a member", async () => {
  const { register, client, heard, ana, bo, guild, channel } = await connect();
  await register(COMMANDS);
  const visit = () => heard(client.runCommand(ana, channel, "town visit", { npc: bo.id, by: 2 }));
  const { options } = await visit();
  expect([options.getSubcommand(), options.getUser("npc").globalName, options.getInteger("by")]).toEqual([
    "visit",
    "Bo",
    2,
  ]);
  expect(options.getMember("npc")).not.toBeNull();
  guild.members.delete(bo);
  expect((await visit()).options.getMember("npc")).toBeNull();
  expect(() => client.say(bo, channel, "Hello?")).toThrow(/not in that channel/);
});

test.each([
  ["a button that is not there", "ana", "other", undefined, /not on the message/],
  ["a disabled button", "ana", "off", undefined, /disabled/],
  ["a button on someone else's ephemeral message", "bo", "on", undefined, /cannot see/],
  ["a value that is not offered", "ana", "menu", ["2"], /does not offer/],
  ["too many values", "ana", "menu", ["0", "1"], /at most 1/],
])("the app does not send %s", async (_, who, customId, values, reason) => {
  const connection = await connect();
  const components = [row(button("on"), button("off", { disabled: true })), row(select())];
  await (await connection.go()).reply({ components, flags: EPHEMERAL });
  const [message] = connection.channel.messages;
  expect(() => connection.client.useComponent(connection[who], message, customId, values)).toThrow(reason);
});

test.each([
  [{ word: "coal" }, /at most 3/],
  [{ word: "" }, /required/],
  [{ word: "a\nb" }, /one line/],
  [{ menu: [] }, /at least 1/],
  [{ menu: "2" }, /does not offer/],
  [{ mood: "glad" }, /no field/],
])("the app does not submit a form with %j", async (values, reason) => {
  const { client, callback, ana, channel } = await connect();
  const opener = client.runCommand(ana, channel, "go");
  await callback(opener, { type: 9, data: form(field(input("word", { max_length: 3 })), field(select())) });
  expect(() => client.submitModal(ana, opener, { word: "ash", menu: "1", ...values })).toThrow(reason);
});

test("an interaction tells of nicknames, usernames, bots, mentions and what the member may do there", async () => {
  const { register, client, heard, discord, ana, guild, channel } = await connect();
  await register([command("tell", option("who", { type: 6 }), option("text"))]);
  const [namesake, dice] = [discord.addUser("Ana"), discord.addUser("Dice", { bot: true })];
  for (const user of [namesake, dice]) discord.addMember(guild, user);
  for (const user of [ana, namesake]) guild.nicknames.set(user, "Sam");
  channel.denied.set(ana, Permission.SendMessages);

  const text = `Meet <@${namesake.id}> in <#${channel.id}>`;
  const { options, member, user, memberPermissions } = await heard(
    client.runCommand(ana, channel, "tell", { who: dice.id, text }),
  );
  const { users, members, channels } = options.resolved;
  expect([member.nickname, members.get(namesake.id).nickname]).toEqual(["Sam", "Sam"]);
  expect([user.username, users.get(namesake.id).username]).toEqual(["ana", "ana.2"]);
  expect([options.getUser("who").bot, channels.get(channel.id).name]).toEqual([true, "table"]);
  expect(memberPermissions.missing(["ViewChannel", "SendMessages"])).toEqual(["SendMessages"]);
});

test("a chat line lists whom it mentions", async () => {
  const { bot, client, ana, bo, guild, channel } = await connect({ intents: [GatewayIntentBits.GuildMessages] });
  guild.nicknames.set(bo, "Sam");
  client.say(ana, channel, `<@${bo.id}>, <@${bo.id}>!`);
  const [{ d }] = await once(bot, "raw");
  expect(d.mentions).toMatchObject([{ id: bo.id, member: { nick: "Sam" } }]);
});

test("a picked suggestion has lost its joiners and variation selectors", async () => {
  const { register, client, heard, ana, channel } = await connect();
  await register([command("find", option("name", { autocomplete: true }))]);
  const name = "\u2694\ufe0f \u{1f9d9}\u200d\u2640\ufe0f";
  const typing = client.autocomplete(ana, channel, "find", "name");
  await (await heard(typing)).respond([{ name, value: name }]);
  expect(typing.choices).toEqual([{ name, value: "\u2694 \u{1f9d9}\u2640" }]);
});
