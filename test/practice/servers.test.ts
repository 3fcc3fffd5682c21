import { once } from "node:events";
import { GatewayIntentBits, Routes } from "discord.js";
import { expect, test } from "vitest";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { connect, outcomeOf } from "./connect.ts";

const HI = { content: "Hi" };
const OK = "accepted";

test("a private thread is closed to the bot, though replies work, until someone mentions it there", async () => {
  const { bot, post, heard, client, discord, channel, ana, bo } = await connect();
  const thread = discord.addThread(channel, "aside", { private: true });
  const member = ({ id }) => outcomeOf(bot.rest.get(Routes.threadMembers(thread.id, id)));
  const tryAll = async () => [
    await outcomeOf(bot.rest.get(Routes.channel(thread.id))),
    await member(discord.bot),
    await outcomeOf(post(HI, { to: thread })),
  ];
  const interaction = await heard(client.runCommand(ana, thread, "go"));
  expect(interaction.appPermissions.has(["ViewChannel", "SendMessagesInThreads"])).toBe(true);
  await interaction.reply(HI);
  client.say(ana, thread, "Anyone?");
  expect(await tryAll()).toEqual([50001, 50001, 50001]);
  client.say(ana, thread, `Come in, <@${discord.bot.id}>`);
  expect([...(await tryAll()), await member(bo)]).toEqual([OK, OK, OK, 10007]);
});

test("Manage Threads opens a private thread without making the bot a member", async () => {
  const { bot, discord, channel } = await connect();
  const thread = discord.addThread(channel, "aside", { private: true });
  channel.botPermissions |= Permission.ManageThreads;
  expect(await bot.rest.get(Routes.channel(thread.id))).toMatchObject({ type: 12 });
  expect(await outcomeOf(bot.rest.get(Routes.threadMembers(thread.id, discord.bot.id)))).toBe(10007);
});

test.each([
  ["no intents", [], []],
  ["Guilds", [GatewayIntentBits.Guilds], ["GUILD_DELETE", "GUILD_CREATE"]],
])("with %s, a removed bot loses its server until it is invited back", async (_, intents, expected) => {
  const { bot, post, go, client, discord, guild, channel, ana } = await connect({ intents });
  const events = [];
  bot.on("raw", ({ t }) => t.startsWith("GUILD") && events.push(t));
  const tryAll = async () => [
    await outcomeOf(post(HI)),
    await outcomeOf(post(HI, { to: discord.dmWith(ana) })),
    await outcomeOf(bot.rest.get(Routes.guild(guild.id))),
    (await bot.rest.get(Routes.userGuilds())).map(({ id }) => id),
  ];
  discord.removeBot(guild);
  expect(await tryAll()).toEqual([50001, 50278, 10004, []]);
  expect(() => client.runCommand(ana, channel, "go")).toThrow(/no command/);
  discord.inviteBot(guild);
  expect(await tryAll()).toEqual([OK, OK, OK, [guild.id]]);
  await go();
  expect(events).toEqual(expected);
});

test("READY and the pages of the server list hold exactly the servers that the bot is in", async () => {
  const { bot, newBot, token, discord, guild } = await connect();
  const ids = Array.from({ length: 250 }, () => discord.addGuild("Another").id);
  discord.removeBot(guild);
  const page = async (query) =>
    (await bot.rest.get(Routes.userGuilds(), { query: new URLSearchParams(query) })).map(({ id }) => id);
  expect(await page({})).toEqual(ids.slice(0, 200));
  expect(await page({ after: ids[199] })).toEqual(ids.slice(200));
  expect(await page({ before: ids[9], limit: 2 })).toEqual(ids.slice(7, 9));
  expect(await outcomeOf(page({ limit: 201 }))).toBe(50035);

  const second = newBot();
  const [[ready]] = await Promise.all([once(second, "raw"), second.login(token)]);
  expect(ready.d.guilds.map(({ id }) => id)).toEqual(ids);
});

test("the application shows its portal settings, and an endpoint takes interactions off the gateway", async () => {
  const { bot, go, client, discord, channel, bo } = await connect();
  expect((await bot.application.fetch()).installParams.scopes).toContain("bot");
  Object.assign(discord.portal, {
    bot_public: false,
    bot_require_code_grant: true,
    interactions_endpoint_url: "https://example.com/interactions",
    integration_types_config: { 0: { oauth2_install_params: { scopes: ["applications.commands"], permissions: "0" } } },
  });
  expect(await bot.application.fetch()).toMatchObject({
    botPublic: false,
    botRequireCodeGrant: true,
    interactionsEndpointURL: "https://example.com/interactions",
    integrationTypesConfig: { 0: { oauth2InstallParams: { scopes: ["applications.commands"] } } },
  });
  client.runCommand(bo, channel, "go");
  discord.portal.interactions_endpoint_url = null;
  expect((await go()).user.globalName).toBe("Ana");
});
