import { expect, test } from "vitest";
import { checkChannel } from "../../src/cli/check-channel.ts";
import { Report } from "../../src/cli/report.ts";
import { Permission, permissionBits } from "../../src/practice/stand-in/permissions.ts";
import { flatten } from "../../src/practice/stand-in/shapes/components.ts";
import { requests } from "../support/faults.ts";
import { startTable } from "../support/index.ts";

/** A table with no bot running, where the doctor has only what the invite link asks for. */
async function invited() {
  const { table, ana } = await startTable({ start: false });
  table.channel.botPermissions = permissionBits([
    "ViewChannel",
    "SendMessages",
    "AttachFiles",
    "ReadMessageHistory",
    "CreatePublicThreads",
    "SendMessagesInThreads",
  ]);
  async function examine({ id } = table.channel) {
    const lines = [];
    const report = new Report((line) => lines.push(line));
    await checkChannel(table.standIn.token, table.standIn.apiUrl, id, report);
    const said = lines.join("\n");
    expect(said).not.toContain(table.standIn.token);
    return { healthy: report.healthy, said, failed: said.match(/(?<=^FAIL +)\w[^:]*/gm) ?? [] };
  }
  const left = () => table.guild.channels.flatMap(({ messages }) => messages.map(({ content }) => content));
  const threads = () => table.guild.channels.filter(({ parent }) => parent);
  return { table, ana, examine, left, threads };
}

test("every kind of message is sent, at Discord's limits, and only the closed thread is left", async () => {
  const { table, ana, examine, left, threads } = await invited();
  table.standIn.client.say(ana.user, table.channel, "Our own chat");
  const { healthy, said } = await examine();
  expect([healthy, said.match(/(?<=^ok +)\w[^:]*/gm)]).toEqual([
    true,
    [
      "channel",
      "message",
      "board",
      "edit",
      "faces",
      "edit with faces",
      "picture",
      "book",
      "history",
      "thread",
      "tidying",
    ],
  ]);

  const sent = table.journal.entries.filter(({ change }) => change === "posted").map(({ version }) => version);
  const board = sent.map(({ components }) => flatten(components)).find((all) => all.length === 40);
  expect(board.map(({ content }) => content ?? "").join("")).toHaveLength(4000);
  expect(new Set(board.flatMap(({ custom_id }) => custom_id?.length ?? []))).toEqual(new Set([100]));
  const endings = sent.flatMap(({ attachments }) => attachments.map(({ filename }) => filename.split(".")[1]));
  expect(endings).toEqual([...Array(10).fill("webp"), "md", "html"]);
  expect(sent.flatMap(({ pinged }) => pinged)).toEqual([]);

  expect(left()).toEqual(["Our own chat"]);
  expect(threads()).toMatchObject([{ archived: true }]);
  expect(said).toMatch(new RegExp(`note +tidying: .*still there.*Manage Threads.*/${threads()[0].id} by hand`));
  expect(said).not.toContain("Our own chat");
});

test("with Manage Threads nothing is left, and a second run sends its messages anew", async () => {
  const { table, examine, left, threads } = await invited();
  table.channel.botPermissions |= Permission.ManageThreads;
  for (const { healthy, said } of [await examine(), await examine()]) {
    expect([healthy, said]).toEqual([true, expect.not.stringContaining("note")]);
  }
  expect([left(), threads()]).toEqual([[], []]);
});

test.each([
  ["ViewChannel", "View Channel", ["channel"]],
  ["SendMessages", "Send Messages", ["message", "board", "faces", "picture", "book"]],
  ["AttachFiles", "Attach Files", ["faces", "picture", "book"]],
  ["CreatePublicThreads", "Create Public Threads", ["thread"]],
  ["SendMessagesInThreads", "Send Messages in Threads", ["thread"]],
])("without %s, each thing that fails names it", async (permission, name, failing) => {
  const { table, examine, left } = await invited();
  table.denyBot([permission]);
  const { healthy, said, failed } = await examine();
  expect([healthy, failed, left()]).toEqual([false, failing, []]);
  for (const line of said.match(/^FAIL.*/gm)) {
    expect(line).toMatch(new RegExp(`HTTP 403, code 500\\d\\d.*(the bot|it) ${name} (in this channel|there)`));
  }
});

test("without history it names that, and says that Discord's line about the thread is left", async () => {
  const { table, examine, left } = await invited();
  table.denyBot(["ReadMessageHistory"]);
  const { said, failed } = await examine();
  expect([failed, left()]).toEqual([["history"], ["byways doctor"]]);
  expect(said).toMatch(/Allow the bot Read Message History[\s\S]*"started a thread" line.*by hand/);
});

test("in a thread it goes by the parent's permissions, and opens no other", async () => {
  const { table, examine, threads } = await invited();
  const thread = table.addThread("aside");
  table.denyBot(["SendMessages"]);
  expect(await examine(thread)).toMatchObject({ healthy: true, said: expect.stringMatching(/skip +thread/) });
  table.denyBot(["SendMessagesInThreads"]);
  expect((await examine(thread)).said).toMatch(/FAIL +board: .*Send Messages in Threads/);
  expect(threads()).toEqual([thread]);
});

test("a refusal is quoted, a rate limit waited out, and whatever may be left is owned up to", async () => {
  const { table, examine } = await invited();
  const withFile =
    (ending) =>
    ({ uploads }) =>
      uploads.some(({ filename }) => filename.endsWith(ending));
  table.faults.refuse(withFile(".html"), { status: 400, code: 20009 });
  // The picture travels alone, and the portraits together.
  table.faults.acceptThenDrop((request) => withFile(".webp")(request) && request.uploads.length === 1);
  table.faults.rateLimit(requests.channelEdit, { seconds: 0 });
  table.faults.serverError(/^DELETE/);
  const { said, failed } = await examine();
  expect(failed).toEqual(["picture", "book", "tidying"]);
  expect(said).toMatch(/book: Discord refused it \(HTTP 400, code 20009\): Refused by the test\.$/m);
  expect(table.channel.messages).toHaveLength(2);
  expect(said).toContain(`${table.channel.id}/${table.channel.messages[0].id} by hand`);
  expect(said).toMatch(/note +tidying: .*look in the channel for a leftover/);
});

test("where uploads are limited, each file fails, though the bot would go on without it", async () => {
  const { table, examine } = await invited();
  table.restrictions.uploadsLimited.add(table.guild);
  const { said, failed } = await examine();
  expect([failed, said]).toEqual([["faces", "picture", "book"], expect.stringContaining("code 400001")]);
});

test("a server's id or a DM's is turned down, and nothing is sent", async () => {
  const { table, ana, examine } = await invited();
  expect((await examine(table.guild)).said).toMatch(/^FAIL +channel: Discord knows no channel.*not the server/);
  expect((await examine(table.standIn.discord.dmWith(ana.user))).said).toMatch(/not a server's channel/);
  expect(table.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});

test("a password in a proxy's address is not printed", () => {
  const lines = [];
  new Report((line) => lines.push(line)).say("FAIL", "token", "Cannot reach http://me:p@ss@127.0.0.1/api: refused");
  expect(lines).toEqual(["FAIL  token: Cannot reach http://…@127.0.0.1/api: refused"]);
});
