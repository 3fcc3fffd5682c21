import { expect, test } from "vitest";
import { parseEntries, withoutRepeats } from "../../src/app/controls/list-entries.ts";
import { wrongturn } from "../../src/games/wrongturn/index.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { en } from "../support/english.ts";
import { directTables, memoryStore } from "./direct.ts";

test.each([
  "Rope\nOld Map",
  "\r\n  Rope  \r\n\r\n\tOld   Map\r\n",
  "- Rope\n* Old Map",
  "•Rope\n◦ Old Map\n-",
  "-Rope\n– Old Map",
  "1. Rope\n2) Old Map",
  "1.Rope\n(2) Old Map",
  "#1 Rope\n2 - Old Map",
  "1\tRope\n2: Old Map",
  "- [ ] Rope\n- 2. Old Map\nrope",
])("a list typed as %j has the same two entries", (typed) => {
  expect(withoutRepeats(parseEntries(typed))).toEqual(["Rope", "Old Map"]);
});

test("an entry that only begins like a list mark is kept whole", () => {
  const entries = ["10 geese", "-40 degrees all year", "3.5 inch disk", "*Very* quiet", "12:30 for ever"];
  expect(parseEntries(entries.join("\n"))).toEqual(entries);
});

test.each([
  ["#1 Dad Mug", ["#1 Dad Mug"]],
  [
    "Rope\n#1 Dad Mug\n2001: A Space Odyssey\n7 - Eleven",
    ["Rope", "#1 Dad Mug", "2001: A Space Odyssey", "7 - Eleven"],
  ],
  ["1. Rope\n2. #1 Dad Mug", ["Rope", "#1 Dad Mug"]],
  ["- #1 Dad Mug\n- Rope", ["#1 Dad Mug", "Rope"]],
])("a number in %j is dropped only if it counts the lines", (typed, entries) => {
  expect(parseEntries(typed)).toEqual(entries);
});

/** A moderator at the form. Like Discord, `send` cuts what does not fit in a box. */
function editor() {
  const { store } = memoryStore();
  const { ask, run } = directTables({ store, games: [wrongturn] });
  const [mod, rights] = [{ id: "1", name: "Mod", username: "mod" }, { moderator: true }];
  const [villages, needs] = wrongturn.lists.map(({ key }) => key);
  const blocksOf = (answer) => answer.screen.privateBlocks;
  return {
    villages,
    needs,
    saved: (list) => store.people.list("1", list).map(({ text }) => text),
    said: (answer) => blocksOf(answer)[0].markup.source,
    open: () => run(mod, "wrongturn tables", {}, rights),
    press(answer, label) {
      const { control } = blocksOf(answer)
        .flatMap((block) => block.buttons ?? [])
        .find((one) => one.label === label);
      return ask(mod, { kind: "press", controlId: controlId(answer.stamp, control), onPrivateScreen: true }, rights);
    },
    send({ form, submits, stamp }, typed = {}) {
      const boxes = form.fields.map(({ id, value, maxLength }) => [
        id,
        (typed[id] ?? value).slice(0, maxLength).trim(),
      ]);
      return ask(
        mod,
        { kind: "form", controlId: controlId(stamp, submits), values: Object.fromEntries(boxes) },
        rights,
      );
    },
  };
}

const entriesOf = (count, length) => [...Array(count).keys()].map((at) => `Place ${at} `.padEnd(length, "o"));

test("a paste that Discord cut short is not called saved, and can be finished", () => {
  const { open, send, press, said, saved, villages } = editor();
  const all = entriesOf(40, 120);
  const refused = send(open(), { [villages]: all.join("\n") });
  expect(said(refused)).toMatch(/⚠️ Villages: the box holds 4,000 characters and was full/);
  expect(saved(villages)).toEqual([]);

  const again = press(refused, en("button-edit-again"));
  const first = send(again, { [villages]: again.form.fields[0].value.replace(/\n.*$/, "") });
  send(press(first, en("button-add-more")), { [villages]: all.slice(33).join("\n") });
  expect(saved(villages)).toEqual(all);
});

test("100 of the longest entries can be added, and each edited again", () => {
  const { open, send, press, said, saved, villages, needs } = editor();
  const [places, goods] = [entriesOf(100, 300), entriesOf(100, 40)];
  let answer = send(open());
  for (let at = 0; at < 100; at += 10) {
    const [some, others] = [places, goods].map((all) => all.slice(at, at + 10).join("\n"));
    answer = send(press(answer, en("button-add-more")), { [villages]: some, [needs]: others });
  }
  expect([saved(villages), saved(needs)]).toEqual([places, goods]);
  expect(said(send(press(answer, en("button-add-more")), { [needs]: "Rope" }))).toContain(
    "101 entries, and the limit is 100",
  );

  expect(open().form.intro.source).toContain("part 1 of 10");
  for (let part = 1; part <= 10; part++) {
    const opened = press(answer, en("button-edit-part", { parts: 2, part }));
    answer = send(opened, Object.fromEntries(opened.form.fields.map(({ id, value }) => [id, value.toUpperCase()])));
  }
  expect([saved(villages), saved(needs)]).toEqual([places, goods].map((all) => all.map((one) => one.toUpperCase())));
});

test("saved entries that look like a numbered list come through another edit unchanged", () => {
  const { open, send, said, saved, needs } = editor();
  expect(said(send(open(), { [needs]: "1. #1 Dad Mug\n2. #2 Pencil\n3. #2 pencil" }))).toContain("1 repeat left out");
  send(open());
  expect(saved(needs)).toEqual(["#1 Dad Mug", "#2 Pencil"]);
});

test("a form does not replace entries that were saved after it opened", () => {
  const { open, send, said, saved, needs } = editor();
  const early = open();
  send(open(), { [needs]: "Rope" });
  expect(said(send(early, { [needs]: "Map" }))).toContain("changed since you opened that form");
  expect(saved(needs)).toEqual(["Rope"]);
});
