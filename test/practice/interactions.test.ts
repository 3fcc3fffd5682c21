import { Routes } from "discord.js";
import { expect, test } from "vitest";
import {
  button,
  command,
  connect,
  EPHEMERAL,
  field,
  form,
  input,
  option,
  outcomeOf,
  row,
  text,
  V2,
} from "./connect.ts";

const CALLBACKS = {
  4: { content: "Hi" },
  5: undefined,
  6: undefined,
  7: { content: "Edited" },
  8: { choices: [] },
  9: form(field(input("line", { required: false }))),
};

async function click({ post, client, channel, ana }) {
  await post({ components: [row(button("go"))] });
  return client.useComponent(ana, channel.messages.at(-1), "go");
}

const run = ({ client, channel, ana }) => client.runCommand(ana, channel, "go");

const submitAfter = (open) => async (connection) => {
  const opener = await open(connection);
  await connection.callback(opener, { type: 9, data: CALLBACKS[9] });
  return connection.client.submitModal(connection.ana, opener, {});
};

async function type({ register, client, channel, ana }) {
  await register([command("go", option("to", { autocomplete: true }))]);
  return client.autocomplete(ana, channel, "go", "to");
}

const OK = "accepted";
test.each([
  ["a command", run, [OK, OK, 50035, 50035, 50035, OK]],
  ["a click", click, [OK, OK, OK, OK, 50035, OK]],
  ["an autocomplete", type, [50035, 50035, 50035, 50035, OK, 50035]],
  ["a modal opened by a click", submitAfter(click), [OK, OK, OK, OK, 50035, 50035]],
  ["a modal opened by a command", submitAfter(run), [OK, OK, 10008, 10008, 50035, 50035]],
])("%s takes only its own types of callback", async (_, interact, expected) => {
  const connection = await connect();
  const outcomes = [];
  for (const [type, data] of Object.entries(CALLBACKS)) {
    outcomes.push(await outcomeOf(connection.callback(await interact(connection), { type: Number(type), data })));
  }
  expect(outcomes).toEqual(expected);
});

test("the first response is due in 3 s, and there is only one", async () => {
  const { go, callback, clock } = await connect();
  const [prompt, late] = [await go(), await go()];
  clock.now += 3000;
  expect(await outcomeOf(prompt.reply("Hi"))).toBe(OK);
  expect(await outcomeOf(callback(prompt, { type: 5 }))).toBe(40060);
  clock.now += 1;
  expect(await outcomeOf(late.reply("Hi"))).toBe(10062);
});

test("a token works from its first response until 15 minutes are up", async () => {
  const { go, clock } = await connect();
  const interaction = await go();
  expect(await outcomeOf(interaction.webhook.send("Early"))).toBe(10015);
  await interaction.reply("Hi");
  clock.now += 15 * 60_000;
  expect(await outcomeOf(interaction.editReply("In time"))).toBe(OK);
  clock.now += 1;
  expect(await outcomeOf(interaction.followUp("Late"))).toBe(50027);
});

test("a reply and a follow-up name their user, and can be fetched, edited and deleted", async () => {
  const { go, ana, channel } = await connect();
  const interaction = await go();
  const { resource } = await interaction.reply({ content: "One", withResponse: true });
  const followUp = await interaction.followUp("Two");
  expect([resource.message, followUp].map((it) => it.interactionMetadata.user.id)).toEqual([ana.id, ana.id]);

  await interaction.editReply({ message: followUp.id, content: "Three" });
  expect((await interaction.fetchReply()).content).toBe("One");
  await interaction.deleteReply();
  expect(channel.messages.map(({ content }) => content)).toEqual(["Three"]);
  expect(await outcomeOf(interaction.editReply("Four"))).toBe(10008);
});

test("the first follow-up after a public defer is public, and pings nobody", async () => {
  const { go, channel, bo } = await connect();
  const interaction = await go();
  await interaction.deferReply();
  await interaction.followUp({ content: `<@${bo.id}>`, flags: EPHEMERAL });
  await interaction.followUp({ content: "Second", flags: EPHEMERAL });
  expect(channel.messages.map(({ onlyFor, pinged }) => [onlyFor?.name, pinged])).toEqual([
    [undefined, []],
    ["Ana", []],
  ]);
});

test("a defer takes no V2 flag; an edit can add it, and nothing removes it", async () => {
  const { go, callback } = await connect();
  const interaction = await go();
  expect(await outcomeOf(callback(interaction, { type: 5, data: { flags: V2 } }))).toBe(50035);
  await interaction.reply("Classic");
  expect(await outcomeOf(interaction.editReply({ flags: V2, components: [text("A")] }))).toBe(50035);
  expect(await outcomeOf(interaction.editReply({ flags: V2, components: [text("A")], content: null }))).toBe(OK);
  expect(await outcomeOf(interaction.editReply({ flags: 0, components: [], content: "Classic" }))).toBe(50035);
});

test.each([
  ["public", 0, OK],
  ["ephemeral", EPHEMERAL, 10008],
])("editing a %s reply by the channel route: %i gives %s", async (_, flags, expected) => {
  const { go, bot, channel } = await connect();
  await (await go()).reply({ content: "Hi", flags });
  const route = Routes.channelMessage(channel.id, channel.messages[0].id);
  expect(await outcomeOf(bot.rest.patch(route, { body: { content: "Edited" } }))).toBe(expected);
});

test("a reply needs no permission, and the interaction says what the bot and the member hold", async () => {
  const { go, channel, discord, guild, ana } = await connect();
  channel.botPermissions = 0n;
  discord.addMember(guild, ana, ["ManageMessages"]);
  const interaction = await go();
  expect(interaction.appPermissions.toArray()).toEqual([]);
  expect(interaction.memberPermissions.has("ManageMessages")).toBe(true);
  expect(interaction.memberPermissions.has("ManageGuild")).toBe(false);
  expect(await outcomeOf(interaction.reply("Hi"))).toBe(OK);
});
