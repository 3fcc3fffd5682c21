// Who may see a channel, where a command runs and in which language, and the limit on requests.
import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { canView } from "../../src/practice/stand-in/model.ts";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { command, connect, long, many, openStandIn, option, outcomeOf, row } from "./connect.ts";

test("discord.js works out from roles and overwrites who may see a channel", async () => {
  const { bot, discord, guild, channel, ana, bo } = await connect();
  const admin = discord.addUser("Admin");
  discord.addMember(guild, admin, ["Administrator"]);
  channel.denied.set(ana, Permission.ViewChannel);
  const secret = Object.assign(discord.addChannel(guild, "secret"), { viewers: new Set([ana]) });
  const server = await bot.guilds.fetch({ guild: guild.id, force: true });
  await server.roles.fetch();
  const listed = await server.channels.fetch();
  const people = [ana, bo, admin];
  const members = await Promise.all(people.map(({ id }) => server.members.fetch(id)));
  for (const [place, expected] of [
    [channel, [false, true, true]],
    [secret, [true, false, true]],
  ]) {
    expect(members.map((member) => listed.get(place.id).permissionsFor(member).has("ViewChannel"))).toEqual(expected);
    expect(people.map((user) => canView(user, place))).toEqual(expected);
  }
});

test("a server's list of channels leaves out those that the bot may not view", async () => {
  const { bot, discord, guild, channel } = await connect();
  discord.addChannel(guild, "staff").botPermissions &= ~Permission.ViewChannel;
  expect(await bot.rest.get(Routes.guildChannels(guild.id))).toMatchObject([{ id: channel.id }]);
});

test("in a DM the bot is told that it may attach files, but not that it may view or send", async () => {
  const { discord, client, heard, ana } = await connect();
  const { appPermissions } = await heard(client.runCommand(ana, discord.dmWith(ana), "go"));
  expect(appPermissions.toArray()).toEqual(["EmbedLinks", "AttachFiles", "MentionEveryone"]);
});

test("a channel menu offers only visible channels of its types", async () => {
  const { discord, post, client, heard, channel, guild, ana } = await connect();
  await post({ components: [row({ type: 8, custom_id: "where", channel_types: [0] })] });
  const choose = ({ id }) => client.useComponent(ana, channel.messages[0], "where", [id]);
  const secret = Object.assign(discord.addChannel(guild, "secret"), { viewers: new Set() });
  for (const other of [secret, discord.addThread(channel, "aside")])
    expect(() => choose(other)).toThrow("does not offer");
  expect((await heard(choose(channel))).channels.first().name).toBe("table");
});

test("a command runs only in its contexts, and tells the person's language", async () => {
  const { discord, register, client, heard, channel, ana } = await connect();
  await register([
    { ...command("home"), contexts: [0, 1] },
    { ...command("play"), contexts: [0] },
  ]);
  ana.locale = "de";
  expect(() => client.runCommand(ana, discord.dmWith(ana), "play")).toThrow("no command");
  const inDm = await heard(client.runCommand(ana, discord.dmWith(ana), "home"));
  expect([inDm.user.id, inDm.member, inDm.locale, inDm.guildLocale]).toEqual([ana.id, null, "de", null]);
  expect((await heard(client.runCommand(ana, channel, "home"))).guildLocale).toBe("en-US");
});

test("localisations follow Discord's rules, and are returned only when asked for", async () => {
  const { bot, register } = await connect();
  const outcome = (...options) => outcomeOf(register([command("go", ...options)]));
  const named = (name, de) => option(name, { name_localizations: { de } });
  const wordy = (count) =>
    many(count, (at) =>
      option(`o${at}`, {
        choices: many(25, (value) => ({
          name: "a",
          value: `${value}`,
          name_localizations: { de: long(100), fr: long(100) },
        })),
      }),
    );
  expect(await outcome(option("a", { description_localizations: { es: "Una" } }))).toBe(50035);
  expect(await outcome(option("a", { description_localizations: { de: long(101) } }))).toBe(50035);
  expect(await outcome(named("a", "Groß"))).toBe(50035);
  expect(await outcome(named("a", "b"), named("b", "c"))).toBe(50035);
  expect(await outcome(named("a", "c"), named("b", "c"))).toBe(50035);
  expect(await outcome(...wordy(4))).toBe(50035);
  expect(await outcome(...wordy(3))).toBe("accepted");
  expect(await outcome(named("a", "a"))).toBe("accepted");
  const read = async (query) =>
    (await bot.rest.get(Routes.applicationCommands(bot.user.id), { query: new URLSearchParams(query) }))[0].options[0]
      .name_localizations;
  expect([await read(""), await read("with_localizations=true")]).toEqual([undefined, { de: "a" }]);
});

test("with rate limits on, the 51st request of a second gets a 429, and an interaction's do not count", async () => {
  const { apiUrl, token, clock } = await openStandIn({ rateLimits: true });
  const get = (path) => fetch(`${apiUrl}/v10${path}`, { headers: { authorization: `Bot ${token}` } });
  const byToken = async () => (await get("/webhooks/1/expired/messages/@original")).status;
  expect(await byToken()).toBe(401);
  for (let count = 0; count < 50; count++) expect(await (await get("/users/@me")).json()).toHaveProperty("id");
  const limited = await get("/users/@me");
  expect([limited.status, limited.headers.get("retry-after"), await limited.json()]).toMatchObject([
    429,
    "1",
    { global: true },
  ]);
  expect(await byToken()).toBe(401);
  clock.now += 1000;
  expect((await get("/users/@me")).status).toBe(200);
});
