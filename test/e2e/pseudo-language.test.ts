import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { latinLines, pseudo, writePseudoCatalogue } from "../checks/pseudo-language.ts";
import { scratchCopy } from "../checks/scratch-copy.ts";
import { done } from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";
import { KINDS } from "./faults/whole-games.ts";

const TYPED_OPTION = /^(text|name|item|target|to|word\d?)$/;

/** A copy of these parts of the package, with no language but the pseudo-language. */
function pseudoCopy(parts) {
  const folder = scratchCopy([...parts, "migrations", "locales/en"]);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writePseudoCatalogue(join(folder, "locales/en"));
  return folder;
}

function startInPseudoLanguage() {
  const folder = pseudoCopy(["dist"]);
  const NODE_OPTIONS = `--import=${new URL("../checks/foreign-intl.mjs", import.meta.url)}`;
  return startTable({ entry: join(folder, "dist/main.js"), env: { NODE_OPTIONS } });
}

function translated(options) {
  const typed = ([name, value]) => [name, TYPED_OPTION.test(name) ? pseudo(value) : value];
  return Object.fromEntries(Object.entries(options).map(typed));
}

/** Opens the form of a button that is in sight, and sends it with text that is refused. */
async function tryForm(person, label) {
  const { form } = await person.press(pseudo(label));
  const typed = form.fields.filter(({ required }) => required).map(({ id, options }) => [id, options?.[0] ?? "\u3164"]);
  expect((await person.submit(Object.fromEntries(typed))).refused).toBe(true);
}

async function readHelp(person) {
  const { message } = await person.run("game help");
  const [{ placeholder, options }] = message.menus;
  for (const topic of options) await done(person.choose(placeholder, topic));
}

async function play(table, kind) {
  const channel = table.addChannel(kind.name);
  const people = ["Ana", "Bo", "Cy", "Di"].map((name) => table.addPerson(pseudo(name)).in(channel));
  const onlooker = people.pop();
  const [host] = people;
  for (const [person, command, english, { confirm } = {}] of kind(people).moves) {
    const options = translated(english);
    if (options.target) expect((await person.autocomplete(command, "target")).choices).not.toEqual([]);
    if (!/start|join/.test(command)) expect((await onlooker.run(command, options)).refused, command).toBe(true);
    await done(person.run(command, options));
    if (confirm) await done(person.press(pseudo(confirm)));
    await done(person.run("game me"));
    if (command.endsWith("begin")) {
      await done(host.run("game table"));
      if (kind.name === "wrongturn") await tryForm(people[1], en("wrongturn-button-words"));
    }
    if (command.endsWith("start") && kind.name !== "wrongturn") await tryForm(people[1], en("wildpath-button-join"));
  }
  await until(() => table.latest(channel).buttons.includes(pseudo(en("button-again"))));
  await done(host.run("game recap"));
  await until(() => host.messages().some(({ files }) => files.length > 0));
  return people;
}

test("in a pseudo-language, a whole game of each kind sends its players no English", async () => {
  const { table } = await startInPseudoLanguage();
  const people = (await Promise.all(KINDS.map((kind) => play(table, kind)))).flat();
  await readHelp(people[0]);
  await people[0].autocomplete("game help", "topic");
  await people[0].run("game pace");
  expect(people.flatMap((person) => person.dms())).not.toEqual([]);

  const sent = table.journal.entries.map(({ version, modal, choices }) => {
    const files = version?.attachments
      .filter(({ filename }) => /\.(md|html)$/.test(filename))
      .map(({ bytes }) => ({
        content: Buffer.from(bytes)
          .toString()
          .replace(/<style>.*?<\/style>|<[^>]*>|&\w+;/gs, ""),
      }));
    return [{ content: version?.content }, version?.embeds, version?.components, files, modal, choices];
  });
  expect(latinLines(sent)).toEqual([]);
});

test("nor do the simulation's evenings, which reach many more screens", () => {
  const options = { cwd: pseudoCopy(["src", "test"]), encoding: "utf8" };
  const printed = execFileSync(resolve("node_modules/.bin/tsx"), ["test/simulation/list-latin.ts", "2"], options);
  const { sent, latin } = JSON.parse(printed);
  expect(latin).toEqual([]);
  expect(sent).toBeGreaterThan(1000);
});

test("English is noticed wherever a player reads it, and not in ids", () => {
  const english = [{ content: "one" }, { options: [{ label: "two", value: "id" }] }, { type: 4, value: "three" }];
  const fine = { custom_id: "id", content: `${pseudo("Use")} \`/game me\` <t:1:R>` };
  expect(latinLines([english, fine])).toEqual(["one", "two", "three"]);
});
