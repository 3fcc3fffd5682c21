import { ChannelFlags, MessageReferenceType, Routes } from "discord.js";
import { expect, test } from "vitest";
import { ApplicationFlag } from "../../src/practice/stand-in/model.ts";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { connect, EPHEMERAL, many, outcomeOf } from "./connect.ts";

async function withHistory() {
  const opened = await connect();
  const history = (query = {}) =>
    opened.bot.rest.get(Routes.channelMessages(opened.channel.id), { query: new URLSearchParams(query) });
  return { ...opened, history, lines: async (query = {}) => (await history(query)).map(({ content }) => content) };
}

test("history comes in pages, newest first", async () => {
  const { discord, client, channel, ana, history, lines } = await withHistory();
  discord.portal.flags = ApplicationFlag.MessageContentLimited;
  const ids = many(120, (number) => client.say(ana, channel, String(number)).id);
  expect(await lines()).toEqual(many(50, (back) => String(119 - back)));
  expect(await lines({ before: ids[10], limit: 2 })).toEqual(["9", "8"]);
  expect(await lines({ after: ids[10], limit: 2 })).toEqual(["12", "11"]);
  expect(await lines({ after: 0, limit: 1 })).toEqual(["0"]);
  expect(await lines({ around: ids[10], limit: 3 })).toEqual(["11", "10", "9"]);
  expect(await outcomeOf(history({ limit: 101 }))).toBe(50035);
  expect(await outcomeOf(history({ before: ids[9], after: ids[1] }))).toBe(50035);
});

test("others' words need Message Content, and any history needs its permission", async () => {
  const { discord, client, channel, ana, post, go, lines } = await withHistory();
  client.say(ana, channel, "Chat");
  client.say(ana, channel, `<@${discord.bot.id}>`);
  await post({ content: "Mine" });
  await (await go()).reply({ content: "Private", flags: EPHEMERAL });
  expect(await lines()).toEqual(["Mine", `<@${discord.bot.id}>`, ""]);
  discord.portal.flags = ApplicationFlag.MessageContent;
  expect((await lines()).at(-1)).toBe("Chat");
  channel.botPermissions &= ~Permission.ReadMessageHistory;
  expect(await lines()).toEqual([]);
});

test("a proxied line is a webhook's, and only whoever typed it can edit it", async () => {
  const { discord, client, channel, ana, bo, history } = await withHistory();
  discord.portal.flags = ApplicationFlag.MessageContent;
  const said = client.sayAs(ana, channel, "Brak", "Helo");
  expect(() => client.edit(bo, said, "Mine")).toThrow("did not write");
  client.edit(ana, said, "Hello");
  const [line] = await history();
  expect(line).toMatchObject({
    content: "Hello",
    edited_timestamp: expect.any(String),
    application_id: expect.any(String),
    author: { id: line.webhook_id, username: "Brak", bot: true },
  });
  expect(JSON.stringify(line)).not.toContain(ana.id);
});

test("files, stickers, polls and forwards have fields of their own, and only a sticker shows without Message Content", async () => {
  const { discord, client, bot, channel, ana, bo, history } = await withHistory();
  const data = Buffer.from("A map");
  const files = [
    { name: "map.png", data, spoiler: true },
    { name: "SPOILER_notes.txt", data },
  ];
  const original = client.say(ana, channel, "Look", { files });
  client.say(ana, channel, "", { sticker: "Wave" });
  const vote = client.say(ana, channel, "", { poll: { question: "Which door?", answers: ["Red", "Blue"] } });
  client.forward(bo, channel, original);
  client.edit(ana, original, "Look again");
  expect(() => client.say(ana, channel, "")).toThrow("1 to 2000");
  expect(() => client.forward(bo, channel, vote)).toThrow("cannot be forwarded");
  expect(JSON.stringify(await history()).match(/Look|map\.png|Wave|Which door/g)).toEqual(["Wave"]);

  discord.portal.flags = ApplicationFlag.MessageContent;
  const [forward, poll, sticker, withFiles] = await history();
  expect(forward).toMatchObject({
    content: "",
    attachments: [],
    message_reference: { type: MessageReferenceType.Forward, message_id: original.id },
    message_snapshots: [{ message: { content: "Look", attachments: [{ filename: "map.png" }, {}] } }],
  });
  expect(JSON.stringify(forward)).not.toContain(ana.id);
  expect(poll).toMatchObject({ content: "", poll: { question: { text: "Which door?" }, answers: [{}, {}] } });
  expect(sticker).toMatchObject({ content: "", sticker_items: [{ name: "Wave" }] });
  expect(withFiles.attachments.map(({ flags, content_type }) => [flags, content_type])).toEqual([
    [8, "image/png"],
    [undefined, "text/plain; charset=utf-8"],
  ]);
  expect(await (await fetch(withFiles.attachments[0].url)).text()).toBe("A map");

  channel.denied.set(ana, Permission.AttachFiles);
  expect(() => client.say(ana, channel, "", { files })).toThrow("may not attach");
  channel.spoiler = true;
  expect((await bot.rest.get(Routes.channel(channel.id))).flags).toBe(ChannelFlags.IsSpoilerChannel);
});
