import { describe, expect, test } from "vitest";
import { draws, TRIO, wildpath } from "./story.ts";

test("the worked example", () => {
  const { table, ana, bo, director } = wildpath()
    .with("prop", "Hammer", ["strong"], "Ana")
    .rolled({ ana: "++-0", bo: "+-00" });
  const counts = () => [ana.dice, bo.dice, table.play.difficulties];
  expect(counts()).toEqual(["2/1", "1/1", 3]);

  director.does("bring-in", { kind: "npc", name: "Guard", abilities: [] });
  expect(counts()).toEqual(["2/1", "1/1", 2]);

  ana.does("act", { target: "Bo" });
  expect(bo.does("react")).toEqual(["reacted"]);
  expect(counts()).toEqual(["1/1", "1/0", 2]);

  ana.does("act", { target: "Bo" });
  expect(bo.does("pass")).toEqual(["passed"]);
  expect(director.does("pass")).toEqual(["passed", "succeeded"]);
  expect(counts()).toEqual(["0/1", "1/0", 2]);

  ana.does("complicate", { ability: "tough" });
  expect(ana.heard).toMatchObject([{ payment: { with: "item", name: { text: "Hammer" } } }]);
  expect(table.event("complicated")).toMatchObject({ blocks: "tough", count: 1, limit: 3 });
  expect(bo.tries("act", { using: "Tough" })).toBe("ability-blocked");
  expect(counts()).toEqual(["0/1", "1/0", 2]);

  director.does("npc-act", { npc: "Guard", target: "Ana" });
  expect(ana.does("react")).toEqual(["reacted"]);
  expect(counts()).toEqual(["0/0", "1/0", 1]);

  bo.does("act", { target: "Guard", plan: "complication" });
  expect(director.does("pass")).toEqual(["passed", "succeeded", "complicated", "defeated"]);
  expect(bo.heard).toMatchObject([{ payment: { with: "ability", ability: "clever" } }]);
  expect(counts()).toEqual(["0/0", "0/0", 1]);
  expect(bo.tries("act")).toBe("no-action-left");

  director.does("next-round");
  expect([ana.view.budget, bo.view.budget, table.play.difficulties]).toEqual([null, null, undefined]);
  expect(table.figure("Bo").blocked).toEqual(["tough"]);
});

describe("P4 to P6: the dice", () => {
  test("P4: a plus is an action, a minus a reaction, and a blank a difficulty", () => {
    const { table, ana, bo } = wildpath().rolled({ ana: "+0-+", bo: "000-" });
    expect([ana.dice, bo.dice, table.play.difficulties]).toEqual(["2/1", "0/1", 4]);
  });

  test("P5: asking again shows the same dice, and play opens once all have rolled", () => {
    const { table, ana, bo } = wildpath().rolled({ ana: "++-0" });
    expect(ana.does("roll")).toEqual([]);
    expect(ana.heard).toMatchObject([{ via: "reply", budget: { dice: "++-0" } }]);
    expect(ana.tries("act")).toBe("still-rolling");
    expect(bo.does("roll")).toEqual(["rolled", "play-opened"]);
    expect(table.last.barrier).toBe("roll");
  });

  test("P5: the Director, or after two windows the bot, rolls for the rest and tells them by DM", () => {
    for (const hurry of [(table) => table.director.does("roll-rest"), (table) => table.timeout("roll")]) {
      const { table, ana, bo } = wildpath().rolled({ ana: "++++" });
      expect(table.clocks).toMatchObject([{ windows: 2 }]);
      expect(hurry(table.script(draws("+-00")))).toEqual(["rolled-for", "play-opened"]);
      expect([ana.heard, bo.heard, table.director.heard]).toMatchObject([
        [],
        [{ via: "dm", budget: { dice: "+-00" } }],
        [],
      ]);
    }
  });

  test("P6: dice are private from the Director too, until the round ends", () => {
    const [one, twin] = ["++-0", "--0-"].map((dice) => wildpath().rolled({ bo: "++++", ana: dice }));
    expect([one.last.events, one.director.view, one.bo.view]).toEqual([
      twin.last.events,
      twin.director.view,
      twin.bo.view,
    ]);
    one.director.does("next-round");
    expect(one.event("round-ended").rolls.map(({ dice }) => dice)).toEqual(["++++", "++-0"]);
    expect(one.last.barrier).toBe("secret");
  });

  test("P6: with open dice, everything is public", () => {
    const { table, ana } = wildpath(undefined, { dice: "open" }).rolled({ bo: "++++", ana: "--00" });
    expect(table.event("rolled").dice).toBe("--00");
    ana.does("act");
    expect(table.event("acted").paid).toEqual({ with: "ability", ability: "strong" });
    expect(table.view.openBudgets[0].budget).toMatchObject({ actions: 0, reactions: 2, abilities: ["swift"] });
  });
});

describe("P7 to P9: paying", () => {
  test("P7: each ability gives one action or one reaction, once a round", () => {
    const { table, ana, bo, director } = wildpath().rolled({ ana: "0000", bo: "++++" });
    ana.succeeds();
    bo.does("act");
    ana.does("react");
    bo.does("act");
    expect([ana.tries("act"), ana.tries("react")]).toEqual(["no-action-left", "no-reaction-left"]);
    director.does("resolve");
    director.does("next-round");
    expect(table.rolled({ ana: "0000" }).ana.view.budget.abilities).toEqual(["strong", "swift"]);
  });

  test("P8: an item helps once a round whoever holds it, and leaves the ability unused", () => {
    const party = { ana: ["strong", "swift"], bo: ["strong", "tough"] };
    const { ana, bo } = wildpath(party).with("prop", "Hammer", ["strong"], "Ana").rolled({ ana: "0000", bo: "0000" });
    ana.succeeds({ using: "hammer" });
    expect(ana.view.budget).toMatchObject({ items: [], abilities: ["strong", "swift"] });
    ana.does("give", { item: "Hammer", to: "Bo" });
    expect(bo.tries("act", { using: "Hammer" })).toBe("item-used");
  });

  test.each(["Ana", "Hammer"])("P8: an item gives nothing once %s's copy of the ability is blocked", (target) => {
    const { table, ana } = wildpath().with("prop", "Hammer", ["strong"], "Ana").rolled({ ana: "0000", bo: "0000" });
    table.overrule("complications", 1, target);
    expect(ana.tries("act", { using: "Hammer" })).toBe("item-mismatch");
  });

  test("P9: a die pays first, then equipment, then an ability, and only the payer is told", () => {
    const { table, ana } = wildpath().with("prop", "Hammer", ["strong"], "Ana").rolled({ ana: "+000", bo: "0000" });
    const receipts = [1, 2, 3].map(() => {
      ana.does("act");
      expect(table.event("acted").paid).toBe(null);
      const told = table.last.secrets.map(({ seat, via, secret }) => `${seat} ${via} ${secret.payment.with}`);
      table.director.does("resolve");
      return told;
    });
    expect(receipts).toEqual([["ana command-only die"], ["ana follow-up item"], ["ana follow-up ability"]]);
  });

  test("P9: a named ability pays ahead of the dice, and the story says so", () => {
    const { table, ana } = wildpath().rolled({ ana: "++++", bo: "0000" });
    ana.does("act", { using: " SWIFT " });
    expect([table.event("acted").paid, ana.dice]).toEqual([{ with: "ability", ability: "swift" }, "4/0"]);
    table.director.does("resolve");
    expect(["swift", "clever", "Spoon"].map((using) => ana.tries("act", { using }))).toEqual([
      "ability-used",
      "lacks-ability",
      "not-yours",
    ]);
  });
});

describe("P10: the end of a round", () => {
  test("it ends when the Director and every player are done, and saying so twice changes nothing", () => {
    const { ana, bo, director } = wildpath().rolled({ ana: "++++", bo: "++++" });
    expect([ana.does("done"), ana.does("done"), bo.does("done")]).toEqual([["done"], [], ["done"]]);
    expect(director.does("done")).toEqual(["done", "round-ended", "round-began"]);
  });

  test("never while an action is open, and a success clears its actor's done", () => {
    const { table, ana, bo, director } = wildpath().rolled({ ana: "++++", bo: "+++0" });
    ana.does("act");
    for (const person of [ana, bo, director]) expect(person.does("done")).toEqual(["done"]);
    expect(director.tries("next-round")).toBe("something-open");
    expect(director.does("pass")).toEqual(["passed", "succeeded"]);
    expect(table.play.unfinished).toEqual(["ana"]);
  });

  test("by post, two windows with no move count everyone as done, and a move restarts the count", () => {
    const { table, ana } = wildpath(TRIO, { pace: "post" }).rolled({ ana: "++++", bo: "++++", cy: "++++" });
    const [before] = table.clocks;
    ana.does("done");
    expect(table.clocks).toEqual([{ key: expect.not.stringMatching(`^${before.key}$`), windows: 2 }]);
    expect(table.timeout("quiet")).toEqual(expect.arrayContaining(["fell-quiet", "round-ended", "round-began"]));
    expect(wildpath().rolled({ ana: "++++", bo: "++++" }).clocks).toEqual([]);
  });

  test("what is unspent lapses, while complications and assets stay", () => {
    const { table, ana, director } = wildpath().rolled({ ana: "++++", bo: "0000" });
    ana.succeeds({ plan: "asset" });
    ana.succeeds({ target: "Bo", plan: "complication" });
    director.does("next-round");
    table.rolled({ ana: "---0", bo: "++++" });
    expect([ana.dice, table.play.difficulties, ana.assets, table.figure("Bo").blocked]).toEqual([
      "0/3",
      1,
      [null],
      ["clever"],
    ]);
  });

  test("a button from an earlier round never lands on this one", () => {
    const { table, ana, director } = wildpath().rolled({ ana: "++++", bo: "++++" });
    const round = table.view.moment;
    director.does("next-round", { moment: round });
    expect([ana.tries("roll", { moment: round }), director.tries("next-round", { moment: round })]).toEqual([
      "round-over",
      "round-over",
    ]);
  });
});

test("P15: by post, the Director has to cut two rounds short before a player who missed them is away", () => {
  const { table, ana, director } = wildpath(undefined, { pace: "post" }).begun();
  expect(director.does("next-round")).not.toContain("stance");
  ana.does("say", { text: "Wait for me." });
  director.does("next-round");
  expect(table.view.players.map(({ away }) => away)).toEqual([false, true]);
});

test("P9: an item that is named like its holder's ability pays once the ability has", () => {
  const { table, ana, bo } = wildpath().with("prop", "Strong", ["strong"], "Ana").rolled({ ana: "0000", bo: "----" });
  const paidWith = () => {
    ana.does("act", { using: "Strong" });
    const { paid } = table.event("acted");
    bo.does("react");
    return paid.with;
  };
  expect([paidWith(), paidWith(), ana.tries("act", { using: "Strong" })]).toEqual(["ability", "item", "item-used"]);
});
