import { expect, test } from "vitest";
import {
  CHARACTERS,
  diceOf,
  done,
  fillIn,
  followedBy,
  inPlay,
  letPass,
  lobby,
  outcomes,
  refused,
  SECOND,
  scriptDice,
  succeed,
} from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("a player who leaves and joins again within a round gets no fresh dice", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table, ["0000", "++++"]);
  await done(bo.run("game leave"));
  await done(bo.run("wildpath join", CHARACTERS.Bo));
  await refused(bo.run("wildpath roll"), /already rolled this round/);
  await refused(bo.run("wildpath act", { using: "strong" }), /already rolled this round/);
  expect(table.latest().text).toContain("Difficulties: 4");
  await done(ana.run("director next-round"));
  await done(bo.run("wildpath roll"));
});

test("someone who is not playing learns nothing but how to join, and can do so mid-round", async () => {
  const { table, bo, max } = await startTable();
  await inPlay(table);
  await done(bo.run("wildpath act", { target: "Cora" }));
  for (const label of [en("wildpath-button-react"), en("wildpath-button-pass"), en("wildpath-button-done")])
    await refused(max.press(label), /wildpath join/);
  expect((await refused(max.press(en("button-sheet")), /wildpath join/)).text).not.toContain("Dice left:");
  expect((await fillIn(max, en("wildpath-button-join"), CHARACTERS.Ed)).text).toMatch(/Elka \(Max\)[\s\S]*Dice left:/);
  expect(table.transcript()).toContain("Enter Elka");
});

test("Roll, React and Done count once when clicked twice or delivered twice", async () => {
  const { table, ana, bo, cy } = await startTable();
  await lobby(table, 2);
  await done(ana.run("director begin"));
  await scriptDice(table, "++--", "+--0");
  const rolls = await Promise.all([bo.press(en("wildpath-button-roll")), bo.press(en("wildpath-button-roll"))]);
  expect(rolls.map(({ text }) => text.match(/Dice left: .*/)[0])).toEqual(
    Array(2).fill("Dice left: 2 actions, 2 reactions"),
  );
  await cy.press(en("wildpath-button-roll"), { twice: true });

  await done(bo.run("wildpath act", { target: "Cora" }));
  await Promise.all([cy.press(en("wildpath-button-react"), { twice: true }), cy.press(en("wildpath-button-react"))]);
  expect([await diceOf(cy), outcomes(table)]).toEqual(["1 action, 1 reaction", ["Brak fails"]]);

  const on = table.latest();
  await Promise.all([
    cy.press(en("wildpath-button-done"), { on, twice: true }),
    cy.press(en("wildpath-button-done"), { on }),
  ]);
  expect((await ana.run("game table")).text).toContain("Cora (Cy) · ❤️❤️❤️ · done");
});

test("when two players react at the same instant, one pays and the other is told", async () => {
  const { table, bo, cy, di } = await startTable();
  // The blank is a difficulty, without which nobody would be awaited.
  await inPlay(table, ["+++0", "----", "----"]);
  await done(bo.run("wildpath act"));
  const answers = await Promise.all([cy.press(en("wildpath-button-react")), di.press(en("wildpath-button-react"))]);
  expect(answers.filter((answer) => answer.refused).map(({ text }) => text)).toEqual([
    expect.stringMatching(/cost you nothing/),
  ]);
  expect([await diceOf(cy), await diceOf(di)].sort()).toEqual(["0 actions, 3 reactions", "0 actions, 4 reactions"]);
});

test("Pass or React for a finished action, or from before an undo, does not touch the next one", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "----"]);
  const finished = (await bo.run("wildpath act", { target: "Cora" })).message;
  await done(ana.run("director resolve"));
  const undone = (await bo.run("wildpath act", { target: "Cora" })).message;
  for (const label of [en("wildpath-button-pass"), en("wildpath-button-react")]) {
    const late = await refused(cy.press(label, { on: finished, stale: true }), /already over/);
    expect(late.buttons).toContain(en("wildpath-button-react"));
  }
  await done(ana.run("game undo"));
  await done(bo.run("wildpath act", { target: "Cora" }));
  await refused(cy.press(en("wildpath-button-react"), { on: undone, stale: true }), /undo/);
  expect([await diceOf(bo), await diceOf(cy), outcomes(table)]).toEqual([
    "2 actions, 0 reactions",
    "0 actions, 4 reactions",
    ["Brak succeeds"],
  ]);
});

test("a roll cannot be undone, nor a round whose dice have been shown", async () => {
  const { table, ana } = await startTable();
  await inPlay(table);
  await refused(ana.run("game undo"), /roll|dice/i);
  await done(ana.run("director next-round"));
  await refused(ana.run("game undo"), /secret|seen/i);
});

test("when the window's timer and the last Pass arrive together, the action resolves once", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table, ["++++", "----"]);
  const on = (await bo.run("wildpath act", { target: "Cora", ...followedBy("complication") })).message;
  await done(table.people[2].press(en("wildpath-button-pass")));
  await Promise.all([table.advance(30 * SECOND), ana.press(en("wildpath-button-pass"), { on, stale: true })]);
  await letPass(table, 30 * SECOND);
  expect([outcomes(table), await diceOf(bo)]).toEqual([["Brak succeeds"], "2 actions, 0 reactions"]);
});

test("a long narration that arrives after its target fell, or its round ended, is given back to send again", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "+++0"]);
  const speech = `${"I have much to say. ".repeat(70)}Amen.`;
  const textIn = ({ form }) => form.fields.find(({ id }) => id === "text").value;

  await bo.press(en("wildpath-button-act"));
  await succeed(table, cy, { target: "Guard", ...followedBy("complication") });
  await refused(bo.submit({ text: speech, target: "Guard" }), /Out of the story: Guard/);
  expect(textIn(await bo.press(en("button-edit-again")))).toBe(speech);

  await done(ana.run("director next-round"));
  await scriptDice(table, "++++", "++++");
  await done(ana.run("director roll-rest"));
  await refused(bo.submit({}), /is over/);
  expect(textIn(await bo.press(en("button-edit-again")))).toBe(speech);
  await done(bo.submit({}));
  expect(table.latest().text).toContain(speech);
  expect(await diceOf(bo)).toBe("3 actions, 0 reactions");
});

test("names and narration that look like pings, links or markup are only text", async () => {
  const { table, ana, bo } = await startTable();
  const tricks = ["@everyone", "<@&1>", "[a](https://example.com)", "# big", "||open", "```fence"];
  await inPlay(table, ["++++", "0000"]);
  await done(ana.run("director adjust", { what: "difficulties", by: 9 }));
  await done(ana.run("director adjust", { what: "actions", by: 9, target: "Brak" }));
  for (const name of tricks) {
    await done(ana.run("director prop", { name, text: name }));
    const { text } = await done(bo.run("wildpath act", { target: name, text: name }));
    expect(text).toContain(`Brak → ${name}\n${name}\nRound 1`);
    await done(ana.run("director resolve"));
  }
  const { text } = await bo.run("game table");
  for (const name of tricks) expect(text).toContain(`${name} (prop) · ❤️`);
  expect(table.people[12].pings()).toEqual([]);
});

test("twelve players with the longest names and a full cast all fit, and nothing is lost", async () => {
  const { table, ana } = await startTable();
  const players = table.people.slice(1);
  const nameOf = (n) => n.toString(2).padStart(40, "0").replaceAll("0", "*").replaceAll("1", "_");
  const names = Array.from({ length: 60 }, (_, n) => nameOf(n));
  const abilities = { ability1: "passionate", ability2: "precise" };
  await done(ana.run("wildpath start", { dice: "open", premise: "*_".repeat(750) }));
  for (const [n, player] of players.entries()) {
    await done(player.run("wildpath join", { name: names[n], item: names[12 + n], ...abilities }));
  }
  for (const name of names.slice(24)) await done(ana.run("director npc", { name, ...abilities }));
  await refused(ana.run("director npc", { name: "One more" }), /60/);
  await done(ana.run("director begin"));
  await done(ana.run("director roll-rest"));

  for (const [n, player] of players.slice(1).entries()) {
    await done(player.run("wildpath act", { target: names[0], text: "[".repeat(1500), using: names[13 + n] }));
  }
  expect(table.latest().text).toContain("And 8 more open");
  const [first] = players;
  await first.run("game me");
  expect(
    (await first.press(en("wildpath-button-one-by-one"))).buttons.filter(
      (label) => label === en("wildpath-button-pass"),
    ),
  ).toHaveLength(11);
  for (const shown of [await ana.run("game table"), await ana.run("game me")]) {
    expect(names.filter((name) => !shown.seen.includes(name))).toEqual([]);
  }

  await done(first.press(en("wildpath-button-act")));
  await done(first.choose(en("wildpath-menu-target"), names[59]));
  await done(first.press(en("wildpath-button-act-against", { target: /.+/ })));
  expect((await done(first.submit({}))).seen).toContain(`→ ${names[59]}`);
});

test("after the process is killed mid-window, the old buttons work with the same dice", async () => {
  const { table, bo, cy } = await startTable();
  await inPlay(table, ["++--", "+-00"]);
  await fillIn(bo, en("wildpath-button-act"), { target: "Cora" });
  const on = table.latest();
  await table.bot.kill();
  await table.advance(600 * SECOND);
  await table.bot.start();
  await done(cy.press(en("wildpath-button-react"), { on }));
  expect([outcomes(table), await diceOf(bo), await diceOf(cy)]).toEqual([
    ["Brak fails"],
    "1 action, 2 reactions",
    "1 action, 0 reactions",
  ]);
});

test("when the Director vanishes, someone else takes the seat with the game intact", async () => {
  const { table, ana, bo, max } = await startTable();
  await inPlay(table, ["++++", "+000"]);
  await done(ana.run("game leave"));
  expect(table.latest().buttons).toContain(en("button-fill-seat"));
  await done(bo.run("game replace", { player: ana, with: max }));
  await done(max.press(en("button-take-seat")));
  expect((await done(max.run("director act", { npc: "Guard", target: "Brak" }))).text).toContain("Difficulties: 2");
  await refused(ana.run("director next-round"), /not in this game/);
});

test("a player who is invited to direct is told that it costs them their seat", async () => {
  const { table, ana, bo, di } = await startTable();
  await inPlay(table);
  expect((await done(ana.run("game replace", { player: ana, with: di }))).text).not.toContain("giving up");
  expect((await done(ana.run("game replace", { player: ana, with: bo }))).text).toContain(
    "step in as the Director, which means giving up the seat they have",
  );
});

test("under a killing blow, My sheet offers only the ways to answer it", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  await succeed(table, bo);
  await done(bo.run("wildpath asset", { name: "Rope" }));
  await done(ana.run("director adjust", { what: "assets", by: 1, target: "Brak" }));
  await done(ana.run("director adjust", { what: "complications", by: 3, target: "Brak" }));
  expect((await bo.run("game me")).buttons).toEqual([en("wildpath-button-block"), en("wildpath-button-accept-defeat")]);
  await done(bo.choose(en("wildpath-menu-block"), en("wildpath-unnamed-asset")));
  await done(bo.press(en("wildpath-button-block")));
  expect((await bo.run("game me")).text).toContain("Assets: 1 (Rope)");
});
