// One person with computer players sets the pace.
import { expect, test } from "vitest";
import { ana, bo, buttonsOf, directTables } from "./direct.ts";

const convict = (name) => ({ name, ability1: "strong", ability2: "tough" });

function begun(start, options, people) {
  const tables = directTables();
  const table = tables.channel("1");
  table.run(ana, start, options);
  for (const person of people) table.run(person, "wildpath join", convict(`${person.name}bel`));
  for (const _ of [1, 2, 3]) table.run(ana, "game computer");
  table.run(ana, "director begin");
  const settle = () => {
    while (table.table().meta.computersAt !== null) tables.wait();
  };
  const steps = () => tables.app.store.steps.standing(1);
  const acts = () => steps().filter(({ seat, events }) => seat !== "s1" && events.includes('"type":"acted"'));
  return { tables, table, settle, steps, acts };
}
const asylum = (people = [ana]) => begun("asylum start", { director: "computer" }, people);

/** Ana directs three computer players, who have rolled and have something to tackle. */
function directing() {
  const game = begun("wildpath start", {}, []);
  game.table.run(ana, "wildpath watch", { setting: "off" });
  game.settle();
  while (game.table.run(ana, "wildpath pass").refused === undefined) game.settle();
  return game;
}

test("no clock runs for the only person, and nothing is posted over their roll", () => {
  const { tables, settle } = asylum();
  tables.posts();
  settle();
  expect([tables.wait(), tables.posts()]).toEqual([false, []]);
});

test("with a second person the clock runs, and the computers roll before it is out", () => {
  const { table, settle } = asylum([ana, bo]);
  settle();
  const { meta, rules, state } = table.table();
  expect([meta.clocks.length, rules.awaited(state)[0].seats]).toEqual([1, ["s1", "s3"]]);
});

test("the board names only the person whom the computers are waiting for", () => {
  const { tables, table, settle } = asylum();
  table.run(ana, "wildpath roll");
  settle();
  expect(tables.wait()).toBe(false);
  expect(tables.posts().at(-1).text).toMatch(/Waiting for (\*\*Ana\*\*|<@\d+>)(?!,| and)/);
});

test("the computers start one exchange for each move of the person's, and the rest once that person is done", () => {
  const { tables, table, settle, acts } = directing();
  const before = acts().length;
  table.run(ana, "director narrate", { text: "A door." });
  settle();
  table.run(ana, "wildpath pass");
  settle();
  expect([acts().length - before, tables.wait()]).toEqual([1, false]);
  table.run(ana, "wildpath done");
  settle();
  expect(acts().length - before).toBeGreaterThan(1);
});

test("at a table of several people, the computers leave a long message longer than a short one", () => {
  const waitAfter = (text) => {
    const { tables, table, steps } = asylum([ana, bo]);
    table.run(ana, "game pace", { window: "off" });
    while (tables.wait());
    for (const person of [ana, bo]) table.run(person, "wildpath roll");
    tables.clock.now += 60_000;
    table.run(bo, "wildpath say", { text });
    const said = steps().at(-1);
    while (steps().at(-1).number === said.number) tables.wait();
    return steps().at(-1).at - said.at;
  };
  expect([waitAfter("Hm."), waitAfter("word ".repeat(40).trim()), waitAfter("word ".repeat(200))]).toEqual([
    2000, 10_050, 20_000,
  ]);
});

test("an open form holds the computers back, until it is sent or two minutes have passed", () => {
  const heldFor = (sendAfter) => {
    const { tables, table, acts } = directing();
    const before = acts().length;
    table.run(ana, "director narrate", { text: "A door." });
    const opened = tables.clock.now;
    const form = table.press(ana, "say");
    while (acts().length === before) {
      tables.wait();
      if (tables.clock.now - opened === sendAfter) table.submit(ana, form, { text: "It creaks." });
    }
    return Math.round((tables.clock.now - opened) / 10_000) * 10;
  };
  expect([heldFor(30_000), heldFor(Infinity)]).toEqual([30, 120]);
});

test("a game ends though its only person never does more than they must", () => {
  const { tables, table, settle } = asylum();
  for (let turns = 0; turns < 500 && table.table().row.live; turns++) {
    settle();
    for (const line of ["wildpath roll", "wildpath pass", "wildpath done"]) {
      const question = table.run(ana, line);
      const [yes] = question.kind === "private" && !question.refused ? buttonsOf(question) : [];
      if (yes?.style === "danger") table.tap(ana, question, yes.label);
    }
    const [blow] = table.table().state.phase.blows ?? [];
    if (blow) table.press(ana, "block", blow.id);
  }
  expect(tables.tableIn().state.phase.name).toBe("over");
});
