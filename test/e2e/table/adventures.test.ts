import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";
import { smallAdventure } from "../../table/small-adventure.ts";

const fileOf = (text) => ({ name: "bell.md", data: Buffer.from(text) });

test.each(["off", "on"])("with thread:%s, nothing public leads to an attached file", async (thread) => {
  const { table, ana } = await startTable();
  const tooBig = await ana.run("wildpath start", { thread, file: fileOf("x".repeat(200 * 1024 + 1)) });
  await until(() => ana.transcript().includes("200 KB"));
  expect([tooBig.ephemeral, table.standIn.discord.cdn.downloads]).toEqual([true, 0]);

  await ana.run("wildpath start", { thread, file: fileOf(smallAdventure()) });
  const channel = () => table.guild.channels.at(-1);
  await until(() => table.transcript(channel()).includes("The Bell Thief"));
  expect(table.guild.channels).toHaveLength(thread === "on" ? 2 : 1);
  const everything = table.guild.channels.flatMap((one) => table.messages(one));
  expect(everything.filter(({ origin }) => origin)).toEqual([]);
});

test("a manager turns the template into an adventure on the shelf, which anyone then finds", async () => {
  const { table, ana, mod } = await startTable();
  await mod.run("byways");
  await mod.press(en("button-server"));
  await mod.press(en("button-shelf"));
  const [template] = (await mod.press(en("button-template"))).files;
  const text = template.text.replace(/^# .*/m, "# Café Nights");
  await mod.press(en("button-shelf-add"));
  await mod.submit({ file: fileOf(text) });
  await until(() => mod.transcript().includes("1 of 50"));
  await mod.choose(en("shelf-menu"), "Café Nights");
  expect((await mod.press(en("button-shelf-download"))).files).toEqual([{ name: "café-nights.md", text }]);

  expect((await ana.autocomplete("wildpath start", "adventure", "cafe")).choices).toEqual([
    { name: "Café Nights", value: "Café Nights" },
  ]);
  await ana.run("byways");
  await ana.choose(en("adventure-menu"), "Café Nights");
  await until(() => table.transcript().includes("Café Nights"));
});

test("from the home screen, each of a group is writing their first action within five taps", async () => {
  const { table, ana, bo } = await startTable();
  await ana.run("byways");
  await ana.choose(en("adventure-menu"), "Lot Forty-One");
  await until(() => table.latest().menus.length > 0);
  for (const person of [ana, bo]) await person.choose(en("wildpath-menu-ready-made"), person === ana ? "0" : "1");
  await ana.press(en("wildpath-button-begin"));
  for (const person of [ana, bo]) await person.press(en("wildpath-button-roll"));
  for (const person of [ana, bo]) expect((await person.press(en("wildpath-button-act"))).form).toBeDefined();
});
