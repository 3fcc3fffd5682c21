import { AttachmentFlags, Routes } from "discord.js";
import { expect, test } from "vitest";
import { Permission } from "../../src/practice/stand-in/permissions.ts";
import { button, command, connect, field, form, long, many, option, outcomeOf, row, text, V2 } from "./connect.ts";

const data = Buffer.from([137, 80, 0, 255]);
const files = [{ name: "a.png", data }];
const picture = (name = "a.png", description = "A face") => ({ media: { url: `attachment://${name}` }, description });
const face = (...args) => ({ type: 9, components: [text("Brak")], accessory: { type: 11, ...picture(...args) } });
const gallery = (count) => ({ type: 12, items: many(count, () => picture()) });
const v2 = (...components) => ({ flags: V2, components });

test.each([
  ["a face and a full gallery", v2(face("a.png", long(1024)), gallery(10)), files, "accepted"],
  ["a picture that was not uploaded", v2(face("b.png")), files, 50035],
  ["a picture that is a text file", v2(face("a.md")), [{ name: "a.md", data }], 50035],
  ["long alt text", v2(face("a.png", long(1025))), files, 50035],
  ["an empty gallery", v2(gallery(0)), files, 50035],
  ["a gallery of 11", v2(gallery(11)), files, 50035],
  ["11 files", v2(face()), many(11, () => files[0]), 50035],
  ["a thumbnail outside a section", v2(face().accessory), files, 50035],
])("%s", async (_, body, files, outcome) => {
  const { post } = await connect();
  expect(await outcomeOf(post(body, { files }))).toBe(outcome);
});

test("an edit keeps only the files that it lists, and a new file needs Attach Files", async () => {
  const { bot, post, channel } = await connect();
  const { id, components } = await post(v2(face()), { files });
  const { url, attachment_id } = components[0].accessory.media;
  const edit = (body, files = undefined) =>
    outcomeOf(bot.rest.patch(Routes.channelMessage(channel.id, id), { body, files }));
  expect(await edit({ ...v2(face("b.png")), attachments: [] }, [{ name: "b.png", data }])).toBe(50035);
  channel.botPermissions &= ~Permission.AttachFiles;
  expect(await outcomeOf(post(v2(face()), { files }))).toBe(50013);
  expect(await edit(v2(face()), files)).toBe(50013);
  expect(await edit({ ...v2(face()), attachments: [] })).toBe(50035);
  expect(await edit({ ...v2(face()), attachments: [{ id: attachment_id }] })).toBe("accepted");
  expect(await edit({ ...v2(text("Gone")), attachments: [] })).toBe("accepted");
  expect((await fetch(url)).status).toBe(404);
});

test("a message lists no file that it shows, and its components can be sent back as they were returned", async () => {
  const { post, client, callback, channel, ana } = await connect();
  const { components, attachments, flags } = await post(v2(face(), gallery(1), row(button("go"))), { files });
  const [message] = channel.messages;
  const [{ url, id }] = message.attachments;
  expect(components[0].accessory.media).toMatchObject({ url, attachment_id: id });
  expect(attachments).toEqual([]);
  const before = structuredClone(message.components);
  const update = (more) =>
    outcomeOf(callback(client.useComponent(ana, message, "go"), { type: 7, data: { components, flags, ...more } }));
  expect([await update({}), await update({ attachments: [{ id }] })]).toEqual([50035, "accepted"]);
  expect(message).toMatchObject({ components: before, editedAt: expect.any(Number) });
});

test("an update that has no list of files loses them, where an edit keeps them", async () => {
  const { bot, post, client, callback, channel, ana } = await connect();
  const { id } = await post({ components: [row(button("go"))] }, { files });
  const [message] = channel.messages;
  await bot.rest.patch(Routes.channelMessage(channel.id, id), { body: { content: "Edited" } });
  expect(message.attachments).toHaveLength(1);
  await callback(client.useComponent(ana, message, "go"), { type: 7, data: { content: "Updated" } });
  expect(message.attachments).toEqual([]);
});

test("an upload is served at its signed address until that expires", async () => {
  const { register, heard, client, channel, ana, clock, apiUrl } = await connect();
  await register([command("show", option("picture", { type: 11, file_types: ["image"] }))]);
  const upload = async (picture) =>
    (await heard(client.runCommand(ana, channel, "show", { picture }))).options.getAttachment("picture");
  const { url, ...told } = await upload({ name: "my face.png", data });
  expect(told).toMatchObject({ name: "my face.png", size: 4, contentType: "image/png" });
  expect(new URL(url).origin).toBe(new URL(apiUrl).origin);
  expect(Buffer.from(await (await fetch(url)).arrayBuffer())).toEqual(data);
  expect((await fetch(url.split("?")[0])).status).toBe(404);
  clock.now += 25 * 3600_000;
  expect((await fetch(url)).status).toBe(404);
  expect(await upload({ name: "a.png", data, size: 1, url: `${apiUrl}/a` })).toMatchObject({
    size: 1,
    url: `${apiUrl}/a`,
  });
  expect((await upload({ name: "a.png", data, spoiler: true })).flags.has(AttachmentFlags.IsSpoiler)).toBe(true);
  await expect(upload({ name: "a.pdf", data })).rejects.toThrow("takes only");
  channel.guild.attachmentSizeLimit = 3;
  await expect(upload(files[0])).rejects.toThrow("larger than");
});

test("a form's upload field checks the count and the extension only", async () => {
  const { client, callback, heard, channel, ana } = await connect();
  const opener = client.runCommand(ana, channel, "go");
  await callback(opener, { type: 9, data: form(field({ type: 19, custom_id: "file", file_types: ["image"] })) });
  const submit = (...file) => client.submitModal(ana, opener, { file });
  expect(() => submit()).toThrow("at least 1");
  expect(() => submit(...files, ...files)).toThrow("at most 1");
  expect(() => submit({ name: "a.pdf", data })).toThrow("takes only");
  const { fields } = await heard(submit({ name: "words.PNG", data: Buffer.from("No picture") }));
  expect(await (await fetch(fields.getUploadedFiles("file").first().url)).text()).toBe("No picture");
});
