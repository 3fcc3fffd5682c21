import { describe, expect, test } from "vitest";
import { rules } from "../../../src/games/wildpath/rules/index.ts";
import { draws, TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++--", bo: "++--", cy: "0000" };
const scene = (options) =>
  wildpath(TRIO, options)
    .with("npc", "Guard", ["tough"])
    .with("challenge", "Wall")
    .with("prop", "Rope", ["swift"])
    .with("prop", "Lute", ["clever"], "Bo")
    .rolled(HANDS);

/** Spends both of Cy's abilities, which are all he has. */
function emptyCysHand({ cy }) {
  cy.succeeds();
  cy.succeeds();
}

describe("P11 and P12: acting and reacting", () => {
  test("P11: words and a target are optional, and the target is never the actor", () => {
    const { table, ana } = scene();
    expect([ana.tries("act"), ana.tries("act", { target: "ana" }), ana.tries("act", { target: "Troll" })]).toEqual([
      "accepted",
      "own-target",
      "unknown-name",
    ]);
    ana.does("act", { text: " I swing. ", target: " guard" });
    expect(table.event("acted")).toMatchObject({ text: { by: "ana", text: "I swing." }, target: { text: "Guard" } });
  });

  test("P12: the first reaction ends the action, which stays spent, and a later one costs nothing", () => {
    const { table, ana, bo, cy } = scene();
    ana.does("act", { target: "Cy" });
    const action = table.play.actions[0].id;
    expect(ana.tries("react")).toBe("own-action");
    expect(bo.does("react", { action })).toEqual(["reacted"]);
    expect([cy.tries("react", { action }), ana.tries("react")]).toEqual(["action-over", "nothing-open"]);
    expect([ana.dice, bo.dice, table.play.successes]).toEqual(["1/2", "2/1", []]);
    expect(bo.does("say", { text: "Not today." })).toEqual(["said"]);
  });
});

describe("P13: several actions at once", () => {
  test("each character and NPC may have one open", () => {
    const { table, ana, bo, director } = scene();
    ana.does("act");
    bo.does("act");
    director.does("npc-act", { npc: "Guard" });
    expect(table.play.actions).toHaveLength(3);
    expect([ana.tries("act"), director.tries("npc-act", { npc: "Guard" })]).toEqual([
      "already-acting",
      "already-acting",
    ]);
    expect(director.tries("npc-react", { actor: "Guard" })).toBe("own-action");
  });

  test("an answer goes to the oldest action that awaits you, else to the only one", () => {
    const { table, ana, bo, cy } = scene();
    ana.does("act", { target: "Guard" });
    expect([cy.tries("react"), cy.tries("pass")]).toEqual(["accepted", "not-awaited"]);
    bo.does("act", { target: "Wall" });
    expect(cy.tries("react")).toBe("which-action");
    table.director.does("npc-act", { npc: "Guard", target: "Cy" });
    cy.does("react");
    expect(table.event("reacted").actor.text).toBe("Guard");
  });

  test("stalling gains nothing: a counter-attack waits for the older action, and then they go oldest first", () => {
    const { table, ana, bo, director } = scene();
    director.does("watch", { on: false });
    ana.does("act", { target: "Bo" });
    bo.does("act", { target: "Ana" });
    expect(ana.does("pass")).toEqual(["passed"]);
    expect(director.tries("resolve", { actor: "Bo" })).toBe("held-up");
    bo.does("pass");
    expect(table.last.events.flatMap((event) => (event.type === "succeeded" ? event.actor.text : []))).toEqual([
      "Ana",
      "Bo",
    ]);
  });

  test("an action lapses, unrefunded, when its actor or its target goes", () => {
    const { ana, bo, director } = scene();
    ana.does("act", { target: "Guard" });
    bo.does("act");
    expect(director.does("remove", { target: "Guard" })).toEqual(["withdrew", "lapsed"]);
    expect(bo.leaves()).toEqual(["left", "withdrew", "lapsed"]);
    expect(ana.dice).toBe("1/2");
  });

  test("a targeted item cannot be given away, until the attack and its follow-up are over", () => {
    const { ana, bo, director } = scene();
    ana.does("act", { target: "Lute" });
    expect(bo.tries("give", { item: "Lute", to: "Cy" })).toBe("item-targeted");
    expect(director.tries("move-item", { item: "Lute" })).toBe("item-targeted");
    director.does("resolve");
    expect(bo.tries("give", { item: "Lute", to: "Cy" })).toBe("item-targeted");
    ana.does("gain-asset");
    expect(bo.does("give", { item: "Lute", to: "Cy" })).toEqual(["gave"]);
  });
});

describe("P14: who is awaited", () => {
  test.each([
    ["Bo", true, ["bo", "dee"]],
    ["Bo", false, ["bo"]],
    ["Lute", false, ["bo"]],
    ["Guard", false, ["dee"]],
    [undefined, false, ["dee"]],
  ])("Ana against %s, the Director watching: %s", (target, on, awaited) => {
    const { table, ana, director } = scene();
    director.does("watch", { on });
    ana.does("act", { target });
    expect(table.awaiting).toEqual([awaited]);
  });

  test.each([
    ["Bo", ["bo"]],
    ["Wall", ["ana", "bo", "cy"]],
    [undefined, ["ana", "bo", "cy"]],
  ])("an NPC against %s", (target, awaited) => {
    const { table, director } = scene();
    director.does("npc-act", { npc: "Guard", target });
    expect(table.awaiting).toEqual([awaited]);
  });

  test("a watcher is awaited for everything but their own actions", () => {
    const { table, ana, cy } = scene();
    cy.does("watch", { on: true });
    ana.does("act", { target: "Bo" });
    cy.does("act");
    expect(table.awaiting).toEqual([["bo", "cy", "dee"], ["dee"]]);
  });

  test("an empty hand is awaited like any other, until the window runs out", () => {
    const { table, ana, director } = scene();
    emptyCysHand(table);
    ana.does("act", { target: "Cy" });
    director.does("pass");
    expect(table.awaiting).toEqual([["cy"]]);
    expect(table.timeout("action")).toEqual(["window-closed", "succeeded"]);
  });
});

describe("P15: guard and away", () => {
  test("on guard, a player reacts at once if they can pay, and is otherwise awaited", () => {
    const { table, ana, cy } = scene();
    cy.does("guard", { on: true });
    expect([ana.does("act", { target: "Cy" }), ana.does("act", { target: "Cy" })]).toEqual([
      ["acted", "reacted"],
      ["acted", "reacted"],
    ]);
    expect(cy.heard).toMatchObject([{ via: "follow-up", payment: { ability: "crazy" } }]);
    expect(ana.does("act", { target: "Cy" })).toEqual(["acted"]);
    expect(table.awaiting).toEqual([["cy", "dee"]]);
  });

  test("two windows that overlap count as one, and a third opened afterwards makes a player away", () => {
    const { table, ana, bo } = scene();
    ana.does("act", { target: "Cy" });
    bo.does("act", { target: "Cy" });
    expect([...table.timeout("action"), ...table.timeout("action")]).not.toContain("stance");
    ana.does("act", { target: "Cy" });
    expect(table.timeout("action")).toEqual(["window-closed", "stance", "succeeded"]);
    expect(table.view.players.map(({ away }) => away)).toEqual([false, false, true]);
  });

  test("a move between two missed windows starts the count again", () => {
    const { table, ana, cy } = scene();
    ana.does("act", { target: "Cy" });
    table.timeout("action");
    cy.does("done");
    ana.does("act", { target: "Cy" });
    expect(table.timeout("action")).not.toContain("stance");
  });

  test("by post, a round with no move makes a player away: rolled for, defended, never awaited, until they move", () => {
    const { table, ana, cy } = wildpath(TRIO, { pace: "post" }).rolled({ ana: "++++", bo: "++++" });
    for (const person of [ana, table.bo]) person.does("done");
    table.script(draws("+++0++++"));
    expect(table.timeout("quiet").slice(0, 4)).toEqual(["fell-quiet", "round-ended", "stance", "round-began"]);
    expect(table.play.unfinished).toEqual(["ana", "bo", "dee"]);
    expect(ana.does("act", { target: "Cy" })).toEqual(["acted", "reacted"]);
    expect(cy.does("roll")).toEqual(["stance"]);
    expect(ana.does("act", { target: "Cy" })).toEqual(["acted"]);
  });

  test("with every player away, the game is deserted", () => {
    const { table } = wildpath(undefined, { pace: "post" }).begun();
    expect(rules.isDeserted(table.state, table.world)).toBe(false);
    table.timeout("quiet");
    expect([rules.isDeserted(table.state, table.world), table.play.number]).toEqual([true, 2]);
  });

  test("watching and guard last across rounds, and being done is not a pass", () => {
    const { table, ana, bo, cy, director } = scene();
    bo.does("watch", { on: true });
    cy.does("guard", { on: true });
    director.does("next-round");
    table.rolled(HANDS).bo.does("done");
    ana.does("act");
    expect([table.awaiting, table.view.players[2].guard]).toEqual([[["bo", "dee"]], true]);
  });
});

describe("P16 to P18: the Director", () => {
  test("P16: a difficulty pays for each NPC action or reaction and each thing brought in, even mid-action", () => {
    const { table, ana, bo, director } = scene();
    ana.does("act");
    director.does("bring-in", { kind: "challenge", name: "Fog", abilities: [] });
    director.does("npc-react", { npc: "Fog" });
    bo.does("act", { target: "Guard" });
    director.does("npc-react");
    expect([table.event("reacted").reactor.text, table.play.difficulties]).toEqual(["Guard", 1]);
    expect(director.tries("npc-act", { npc: "Wall" })).toBe("not-an-npc");
    expect(director.tries("npc-act", { npc: "Guard", plan: "asset" })).toBe("npc-follow-up");
    director.does("npc-act", { npc: "Guard" });
    expect(director.tries("bring-in", { kind: "prop", name: "Key", abilities: [] })).toBe("no-difficulties");
    ana.does("act", { target: "Bo" });
    expect(director.tries("npc-react")).toBe("no-difficulties");
  });

  test("P17: a success clears a challenge with no abilities, and leaves one that has some", () => {
    const { table, ana, director } = scene();
    expect(ana.succeeds({ target: "Wall" })).toEqual(["window-closed", "succeeded", "withdrew"]);
    director.does("bring-in", { kind: "challenge", name: "Vault", abilities: ["tough"] });
    ana.succeeds({ target: "Vault" });
    expect([table.figure("Wall"), table.figure("Vault").kind]).toEqual([undefined, "challenge"]);
  });

  test("P17: a loose prop can be taken for free, besides a follow-up, and a held one cannot", () => {
    const { table, ana, bo } = scene();
    ana.succeeds({ target: "Rope", plan: "asset" });
    ana.does("take");
    expect([table.figure("Rope").holder, ana.dice, ana.assets]).toEqual([table.figure("Ana").id, "0/2", [null]]);
    bo.succeeds({ target: "Rope" });
    expect(bo.tries("take")).toBe("nothing-to-take");
  });

  test("P18: narrating, handing over, removing and restoring are free, and the restored have no complications", () => {
    const { table, ana, director } = scene();
    director.does("narrate", { text: "Rain." });
    director.does("move-item", { item: "Rope", to: "Guard" });
    table.overrule("complications", 1, "Guard");
    director.does("remove", { target: "Guard" });
    director.does("restore", { target: "guard" });
    expect([table.figure("Guard").blocked, table.figure("Rope").holder, table.play.difficulties]).toEqual([
      [],
      null,
      4,
    ]);
    expect(ana.tries("narrate", { text: "Sun." })).toBe("director-only");
  });

  test("P18: an overrule is announced, and stops silently at zero when the count is private", () => {
    const { table, ana, director } = scene();
    table.overrule("actions", -5, "Ana");
    expect([table.event("overruled").by, ana.dice]).toEqual([-5, "0/2"]);
    expect(table.overrule("actions", -1, "Ana")).toEqual(["overruled"]);
    table.overrule("difficulties", -9);
    expect([table.event("overruled").by, table.play.difficulties]).toEqual([-4, 0]);
    expect(director.tries("overrule", { what: "assets", by: 11, target: "Ana" })).toBe("assets-full");
    expect(director.tries("overrule", { what: "actions", by: 1, target: "Guard" })).toBe("not-a-character");
    expect(director.tries("overrule", { what: "actions", by: 0, target: "Ana" })).toBe("overrule-range");
  });
});
