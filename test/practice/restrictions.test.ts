import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { repliesToDeleted } from "../../src/practice/stand-in/messages.ts";
import { button, connect, outcomeOf, row } from "./connect.ts";

const files = [{ name: "a.png", data: Buffer.from("picture") }];
const content = "Hello";

test.each([
  [400001, "accepted", ({ uploadsLimited }, guild) => uploadsLimited.add(guild)],
  [20009, 20009, (restrictions) => Object.assign(restrictions, { isExplicit: ({ filename }) => filename === "a.png" })],
])("%i refuses a file by every route, and lets words through", async (code, inDm, restrict) => {
  const { bot, discord, guild, channel, ana, post, go } = await connect();
  restrict(discord.restrictions, guild);
  const { id } = await post({ content });
  const interaction = await go();
  const withFile = { content, files: [{ name: "a.png", attachment: files[0].data }] };
  const outcomes = [await outcomeOf(interaction.reply({ ...withFile, flags: 64 }))];
  await interaction.reply(content);
  for (const send of [
    () => interaction.followUp(withFile),
    () => interaction.editReply(withFile),
    () => post({ content }, { files }),
    () => bot.rest.patch(Routes.channelMessage(channel.id, id), { body: { content }, files }),
  ])
    outcomes.push(await outcomeOf(send()));
  expect(outcomes).toEqual(Array(5).fill(code));
  expect(await outcomeOf(post({ content }, { to: discord.dmWith(ana), files }))).toBe(inDm);
});

test("a quarantined bot can neither open a DM nor write in one, and still posts in a server", async () => {
  const { bot, discord, ana, bo, post } = await connect();
  discord.restrictions.quarantined = true;
  expect([
    await outcomeOf(bot.rest.post(Routes.userChannels(), { body: { recipient_id: bo.id } })),
    await outcomeOf(post({ content }, { to: discord.dmWith(ana) })),
    await outcomeOf(post({ content })),
  ]).toEqual([20026, 20026, "accepted"]);
});

test("a channel takes three edits of old messages in six seconds, by any token, and any number of new ones", async () => {
  const { discord, apiUrl, token, guild, channel, ana, clock, post, client, callback } = await connect();
  const other = discord.addChannel(guild, "other");
  const old = await post({ components: [row(button("go"))] });
  const elsewhere = await post({ content }, { to: other });
  clock.now += 3_600_001;
  const young = await post({ content });
  const press = client.useComponent(ana, channel.messages[0], "go");
  await callback(press, { type: 6 });
  const patch = (route) =>
    fetch(`${apiUrl}/v10${route}`, {
      method: "PATCH",
      headers: { authorization: `Bot ${token}` },
      body: JSON.stringify({ content }),
    });
  const edit = async ({ channel_id, id }) => (await patch(Routes.channelMessage(channel_id, id))).status;
  const statuses = [];
  for (const message of [old, old, old, old, young, elsewhere]) statuses.push(await edit(message));
  expect(statuses).toEqual([200, 200, 200, 429, 200, 200]);

  clock.now += 2000;
  const limited = await patch(Routes.webhookMessage(discord.bot.id, press.token));
  expect([limited.headers.get("retry-after"), await limited.json()]).toMatchObject(["4", { code: 30046 }]);
  clock.now += 4000;
  expect(await edit(old)).toBe(200);
});

test("an answer to a press is a reply to the pressed message, and shows when that is deleted", async () => {
  const { client, channel, ana, post, heard, go } = await connect();
  const { id } = await post({ components: [row(button("go"))] });
  const press = await heard(client.useComponent(ana, channel.messages[0], "go"));
  await press.deferUpdate();
  expect(await press.followUp(content)).toMatchObject({ type: 19, reference: { messageId: id } });
  await (await go()).reply(content);
  expect(channel.messages.map(repliesToDeleted)).toEqual([false, false, false]);
  await press.deleteReply();
  expect(channel.messages.map(repliesToDeleted)).toEqual([true, false]);
});
