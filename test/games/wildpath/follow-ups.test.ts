import { describe, expect, test } from "vitest";
import { isOver } from "../../../src/engine/rules.ts";
import { rules } from "../../../src/games/wildpath/rules/index.ts";
import { TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++++", bo: "++--", cy: "+000" };
const scene = (options) =>
  wildpath(TRIO, options)
    .with("npc", "Guard")
    .with("prop", "Lute", ["clever"], "Bo")
    .with("prop", "Rope")
    .rolled(HANDS);

/** Bo is one complication from defeat, and holds these assets. */
function bosLastLegs(...assets) {
  const table = scene();
  for (const name of assets) {
    table.bo.succeeds();
    table.bo.does("gain-asset", { name });
    table.director.does("next-round");
    table.rolled(HANDS);
  }
  table.overrule("complications", 2, "Bo");
  return table;
}

const finishBo = ({ ana }) => ana.succeeds({ target: "Bo", plan: "complication" }).slice(2);

describe("P19: following up", () => {
  test("a success buys one follow-up for one more action, which nobody can react to", () => {
    const { table, ana, bo } = scene();
    expect(ana.tries("complicate")).toBe("no-success");
    ana.succeeds({ target: "Bo" });
    expect(bo.tries("complicate", { success: table.play.successes[0].id })).toBe("not-your-success");
    expect(ana.does("complicate")).toEqual(["complicated"]);
    expect([ana.dice, ana.tries("gain-asset"), bo.tries("react")]).toEqual(["2/0", "no-success", "nothing-open"]);
  });

  test("it is on offer until the actor acts again or the round ends", () => {
    const { table, ana, bo, director } = scene();
    ana.succeeds({ target: "Bo" });
    const offer = table.play.successes[0].id;
    bo.succeeds();
    expect(ana.tries("complicate", { success: offer })).toBe("accepted");
    ana.succeeds({ target: "Cy" });
    expect(ana.tries("complicate", { success: offer })).toBe("follow-up-over");
    director.does("next-round");
    expect(table.rolled(HANDS).ana.tries("complicate")).toBe("no-success");
  });

  test("one declared in advance is paid for only at the moment of success, if it can be", () => {
    const { table, ana, bo, cy } = scene();
    ana.does("act", { target: "Bo", plan: "complication" });
    bo.does("react");
    expect(ana.dice).toBe("3/0");
    cy.succeeds({ plan: "asset" });
    expect(cy.succeeds({ target: "Bo", plan: "complication" })).toEqual(["window-closed", "succeeded", "plan-dropped"]);
    expect([cy.heard, table.figure("Bo").blocked]).toEqual([
      [{ via: "follow-up", type: "plan-dropped", plan: "complication" }],
      [],
    ]);
    expect([ana.tries("act", { plan: "complication" }), ana.tries("act", { target: "Bo", plan: "steal" })]).toEqual([
      "needs-target",
      "unknown-follow-up",
    ]);
  });

  test("the Director pays a difficulty for an NPC's complication", () => {
    const { table, bo, director } = scene();
    director.does("npc-act", { npc: "Guard", target: "Bo" });
    bo.does("pass");
    director.does("npc-complicate", { ability: "tough" });
    expect([table.play.difficulties, table.figure("Bo").blocked]).toEqual([1, ["tough"]]);
  });
});

describe("P20 to P22: complications and defeat", () => {
  test("P20: the author chooses among the abilities not yet blocked, the first by default", () => {
    const { table, ana } = scene();
    ana.succeeds({ target: "Bo", plan: "complication" });
    ana.succeeds({ target: "Bo" });
    expect(["clever", "swift"].map((ability) => ana.tries("complicate", { ability }))).toEqual([
      "ability-blocked",
      "lacks-ability",
    ]);
    ana.does("complicate");
    expect(table.event("complicated")).toMatchObject({ blocks: "tough", count: 2, limit: 3 });
  });

  test("P20: it lands on the target or something the target holds, and what was already given is kept", () => {
    const { table, ana, bo } = scene();
    bo.does("act", { using: "Lute" });
    ana.succeeds({ target: "Bo" });
    expect(ana.tries("complicate", { item: "Rope" })).toBe("not-theirs");
    ana.does("complicate", { item: "lute" });
    expect([table.figure("Lute").blocked, table.figure("Bo").blocked, table.play.actions.length]).toEqual([
      ["clever"],
      [],
      1,
    ]);
  });

  test("P21: two abilities fall to the third complication, and none to the first", () => {
    const { table, ana } = scene();
    table.overrule("actions", 4, "Ana");
    const outcomes = ["Bo", "Bo", "Bo", "Guard"].map((target) => ana.succeeds({ target, plan: "complication" }).at(-1));
    expect(outcomes).toEqual(["complicated", "complicated", "defeated", "defeated"]);
  });

  test("P21: the victor alone says how, once, and may do so after the end", () => {
    const { table, ana, bo } = bosLastLegs();
    finishBo(table);
    expect(table.event("defeated").teller).toBe("ana");
    table.accept(rules.end(table.state, table.world));
    expect(bo.tries("tell-fate", { text: "I tripped." })).toBe("no-fate-to-tell");
    expect(ana.does("tell-fate", { text: "We talk it over." })).toEqual(["fate-told"]);
    expect(ana.tries("tell-fate", { text: "Or did we?" })).toBe("no-fate-to-tell");
  });

  test("P22: a defeated character leaves the round, and their equipment drops", () => {
    const { table, bo } = bosLastLegs();
    finishBo(table);
    expect([table.figure("Lute").holder, table.play.unfinished, bo.tries("act")]).toEqual([
      null,
      ["ana", "cy", "dee"],
      "no-character",
    ]);
  });

  test("P22: the Director may bring them back with the dice they had, unless their player has a new character", () => {
    const { table, bo, director } = bosLastLegs();
    bo.succeeds();
    finishBo(table);
    director.does("restore", { target: "Bo" });
    expect([bo.dice, table.figure("Bo").blocked]).toEqual(["1/2", []]);
    director.does("remove", { target: "Bo" });
    bo.does("join", { name: "Bo II", abilities: ["smart", "swift"] });
    expect(director.tries("restore", { target: "Bo" })).toBe("player-moved-on");
  });
});

describe("P23 and P24: assets", () => {
  test("P23: one is gained a round, even if it is spent, and it may be named", () => {
    const { table, ana, bo, director } = scene();
    ana.succeeds();
    ana.does("gain-asset", { name: "High ground" });
    expect(table.figure("Ana").assets).toMatchObject([{ name: { text: "High ground" } }]);
    bo.does("act");
    ana.does("twist");
    ana.succeeds();
    expect(ana.tries("gain-asset")).toBe("one-asset-a-round");
    director.does("next-round");
    expect(table.rolled(HANDS).ana.succeeds({ plan: "asset" })).toContain("asset-gained");
  });

  test("P24: a twist ends another's open action with no follow-up", () => {
    const { table, ana, bo } = bosLastLegs("Luck", "Rope trick");
    expect(bo.tries("twist")).toBe("nothing-open");
    ana.does("act", { target: "Bo", plan: "complication" });
    expect(bo.does("twist", { asset: "ROPE TRICK" })).toEqual(["twisted"]);
    expect([table.play.actions, table.play.successes, bo.assets, bo.dice]).toEqual([[], [], ["Luck"], "2/2"]);
  });

  test("P24: removing a complication frees that ability, whoever's it is", () => {
    const { table, cy } = bosLastLegs();
    expect(cy.tries("free", { target: "Bo" })).toBe("no-assets");
    table.overrule("assets", 1, "Cy");
    expect(cy.tries("free")).toBe("no-complications");
    cy.does("free", { target: "Bo", ability: "tough" });
    expect([table.figure("Bo").blocked, cy.assets]).toEqual([["clever"], []]);
  });

  test("P24: an exception is paid for only if allowed, and requests are answered oldest first", () => {
    const { table, bo, cy, director } = bosLastLegs("Luck");
    table.overrule("assets", 1, "Cy");
    expect(bo.tries("ask")).toBe("no-text");
    bo.does("ask", { text: "I fly." });
    cy.does("ask", { text: "I swim." });
    expect(bo.tries("ask", { text: "I fly twice." })).toBe("every-asset-asked");
    director.does("rule", { allow: false });
    director.does("rule", { allow: true });
    expect([bo.assets, cy.assets, director.tries("rule", { allow: true })]).toEqual([["Luck"], [], "no-request"]);
  });

  test("P24: a request lapses if its asset is spent on something else", () => {
    const { table, bo } = bosLastLegs("Luck");
    bo.does("ask", { text: "I fly." });
    bo.does("free");
    expect(table.view.requests).toEqual([]);
  });
});

describe("P25: a killing blow", () => {
  test("waits for a character who holds an asset, and a block cancels it", () => {
    const { table, bo, director } = bosLastLegs("Luck");
    expect(finishBo(table)).toEqual(["threatened"]);
    expect(["act", "done", "free"].map((type) => bo.tries(type))).toEqual(["blow-first", "blow-first", "blow-first"]);
    expect(director.tries("next-round")).toBe("something-open");
    expect(bo.does("block")).toEqual(["blocked"]);
    expect([table.figure("Bo").blocked.length, bo.assets]).toEqual([2, []]);
  });

  test("lands if they accept defeat", () => {
    const { table, bo } = bosLastLegs("Luck");
    finishBo(table);
    expect(bo.does("accept-defeat")).toEqual(["complicated", "defeated"]);
    expect(table.event("defeated").victor.text).toBe("Ana");
  });

  test("holds up other actions and follow-ups by or against them, and stops their clocks", () => {
    const { table, ana, bo, cy, director } = bosLastLegs("Luck");
    cy.succeeds({ target: "Bo" });
    ana.succeeds({ target: "Bo" });
    bo.does("act");
    director.does("npc-act", { npc: "Guard", target: "Bo" });
    ana.does("complicate");
    expect([cy.tries("complicate"), director.does("pass")]).toEqual(["under-blow", ["passed"]]);
    expect(table.clocks.map(({ key }) => key.split(":")[0])).toEqual(["blow"]);
    expect(bo.does("block")).toEqual(["blocked", "succeeded"]);
    expect([table.awaiting, table.clocks.length, cy.tries("complicate")]).toEqual([[["bo"]], 1, "accepted"]);
  });

  test.each([
    ["they go on guard", (table) => table.bo.does("guard", { on: true })],
    ["the window runs out", (table) => table.timeout("blow")],
    ["the Director resolves it", (table) => table.director.does("resolve")],
  ])("is blocked by their oldest asset when %s", (_when, happen) => {
    const table = bosLastLegs("Old", "New");
    finishBo(table);
    expect(happen(table)).toContain("blocked");
    expect(table.bo.assets).toEqual(["New"]);
  });

  test("lands when an overrule takes their last asset", () => {
    const table = bosLastLegs("Luck");
    finishBo(table);
    expect(table.overrule("assets", -1, "Bo")).toEqual(["overruled", "complicated", "defeated"]);
  });

  test("is an ordinary complication after all if a friend frees an ability meanwhile", () => {
    const { table, bo, cy } = bosLastLegs("Luck");
    table.overrule("assets", 1, "Cy");
    finishBo(table);
    expect(cy.does("free", { target: "Bo" })).toEqual(["freed", "complicated"]);
    expect([table.figure("Bo").blocked.length, bo.assets]).toEqual([2, ["Luck"]]);
  });
});

test("P26: once the story is ended, nothing is awaited, no dice are shown, and no move is taken", () => {
  const { table, ana } = scene();
  ana.does("act");
  expect(table.accept(rules.end(table.state, table.world))).toEqual(["ended"]);
  expect([isOver(table.state), rules.awaited(table.state), table.clocks, ana.tries("act")]).toEqual([
    true,
    [],
    [],
    "game-over",
  ]);
  expect(rules.players(table.state)).toEqual(["dee", "ana", "bo", "cy"]);
});
