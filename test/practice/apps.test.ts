// What Discord's apps do with menus, forms and presses.
import { Routes } from "discord.js";
import { expect, test } from "vitest";
import { button, connect, EPHEMERAL, field, form, input, outcomeOf, row, select } from "./connect.ts";

test("choosing the same option again sends nothing until the message is updated", async () => {
  const { post, client, callback, channel, ana, bo } = await connect();
  const body = { components: [row(select())] };
  await post(body);
  const choose = (user, value) => client.useComponent(user, channel.messages[0], "menu", [value]);
  await callback(choose(ana, "0"), { type: 6 });
  expect(() => choose(ana, "0")).toThrow("already chosen");
  choose(bo, "0");
  await callback(choose(ana, "1"), { type: 7, data: body });
  expect(choose(ana, "1").data.values).toEqual(["1"]);
});

test("a form that is opened again under the same id is the old one", async () => {
  const { client, callback, channel, ana, bo } = await connect();
  async function titleShown(user, custom_id, title) {
    const opener = client.runCommand(user, channel, "go");
    await callback(opener, { type: 9, data: { ...form(field(input("line"))), custom_id, title } });
    return opener.modal.title;
  }
  await titleShown(ana, "one", "Old");
  expect(await titleShown(ana, "one", "New")).toBe("Old");
  expect(await titleShown(ana, "two", "New")).toBe("New");
  expect(await titleShown(bo, "one", "New")).toBe("New");
});

test("a form's token can update the private screen that opened it, but a public follow-up is a broken reply", async () => {
  const { bot, client, callback, channel, ana } = await connect();
  await callback(client.runCommand(ana, channel, "go"), {
    type: 4,
    data: { flags: EPHEMERAL, components: [row(button("go"))] },
  });
  const press = client.useComponent(ana, channel.messages[0], "go");
  await callback(press, { type: 9, data: form(field(input("line"))) });
  const submit = client.submitModal(ana, press, { line: "Hi" });
  await callback(submit, { type: 7, data: { content: "Done" } });
  for (const flags of [EPHEMERAL, 0]) {
    await bot.rest.post(Routes.webhook(bot.user.id, submit.token), { body: { content: "More", flags }, auth: false });
  }
  expect(channel.messages.map((it) => [it.content, Boolean(it.brokenReply)])).toEqual([
    ["Done", false],
    ["More", false],
    ["More", true],
  ]);
});

test("a silent acknowledgement can post and delete the pressed message, and a stale press still arrives", async () => {
  const { bot, post, client, callback, heard, channel, ana, bo } = await connect();
  await post({ components: [row(button("go"))] });
  const [message] = channel.messages;
  const asSeen = { ...message };
  const press = await heard(client.useComponent(ana, message, "go"));
  await press.deferUpdate();
  await bot.rest.post(Routes.webhook(bot.user.id, press.token), { body: { content: "Next" }, auth: false });
  await press.deleteReply();
  expect(channel.messages.map(({ content }) => content)).toEqual(["Next"]);

  const stale = await heard(client.useComponent(bo, message, "go", undefined, { asSeen }));
  expect(await outcomeOf(callback(stale, { type: 7, data: { content: "Late" } }))).toBe(10008);
  expect(await outcomeOf(callback(stale, { type: 6 }))).toBe("accepted");
});
