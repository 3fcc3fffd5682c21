import { expect, test } from "vitest";
import { blankWritings } from "../../../src/engine/text.ts";
import { asylum as game } from "../../../src/games/asylum/index.ts";
import { control } from "../../../src/ui/screen.ts";
import { asylum } from "../asylum/story.ts";
import { castOf, people, press, read, run } from "./pressing.ts";
import { wildpath } from "./story.ts";

const { rules } = game;
const HANDS = { ana: "++++", bo: "++00", cy: "++--" };

test.each([
  ["Cora ⚔️", "Cora \u2694"],
  ['Jo "Ox" Lee', "jo “ox” lee"],
  ["İpek", "ipek"],
])("%s is found as %s, which is therefore taken", (name, typed) => {
  const { table, director } = wildpath().with("npc", name);
  expect(run(director, "director npc", { name: typed }).refused).toContain(`The name ${name} is taken`);
  director.does("grant", { target: typed, ability: "tough" });
  expect(table.figure(name).abilities).toEqual(["tough"]);
});

test("P3: a near miss suggests the name, wherever one is typed", () => {
  const { ana, director } = wildpath()
    .with("npc", "Guard")
    .with("prop", "Hammer", ["strong"], "Ana")
    .rolled({ ana: "++++", bo: "0000" });
  expect(run(ana, "wildpath act", { target: "Gaurd" }).refused).toContain("Did you mean Guard?");
  expect(run(ana, "wildpath act", { target: "Lighthouse" }).refused).not.toContain("Did you mean");
  expect(run(ana, "wildpath act", { using: "Hamer" }).refused).toContain("Did you mean Hammer?");
  ana.succeeds();
  ana.does("gain-asset", { name: "High ground" });
  expect(run(ana, "wildpath spend", { use: "remove", asset: "Hihg ground" }).refused).toContain("mean High ground?");
  ana.succeeds({ target: "Guard", plan: "complication" });
  expect(run(ana, "wildpath fate", { target: "Gard", text: "Routed." }).refused).toContain("Did you mean Guard?");
  expect(run(director, "director restore", { target: "Gard" }).refused).toContain("Did you mean Guard?");
});

test("P3: of two stored names that now count as one, each still answers to its own spelling", () => {
  const { table, director } = wildpath().with("npc", "Zoe").with("npc", "Other");
  table.state = JSON.parse(JSON.stringify(table.state).replace("Other", "Zoë"));
  director.does("grant", { target: "zoë", ability: "tough" });
  director.does("remove", { target: "Zoë" });
  expect(director.tries("remove", { target: "Zoë" })).toBe("has-fallen");
  director.does("restore", { target: "Zoë" });
  expect([table.figure("Zoe").abilities, table.figure("Zoë").abilities]).toEqual([[], ["tough"]]);
});

test("an erased character has one name in the cast, the story and the roll of the fallen", () => {
  const { table, ana } = asylum().rolled(HANDS);
  table.overrule("complications", 2, "Bo");
  ana.succeeds({ target: "Bo", plan: "complication" });
  const story = table.last.events;
  table.director.does("remove", { target: "Cy" });
  const events = blankWritings([...story, ...table.last.events], "ana").map((one) => rules.stored.event.parse(one));
  table.state = rules.mendErased(blankWritings(table.state, "ana"), table.world);

  const told = read(events.flatMap((event) => game.screens.recapEntry(event, people))).text;
  expect(told).toMatch(/is defeated: Bo[\s\S]*wins[\w ]*: Stranger 1/);
  expect(castOf(table)).toContain("Stranger 1 (Strong, Swift)");
  expect(told).not.toContain("(erased)");
  expect(JSON.stringify(table.view)).not.toContain('"text":""');
});

test("a game in format 1 gains stand-ins and credits, and loses a follow-up that should have lapsed", () => {
  const { table, ana } = asylum().rolled(HANDS);
  ana.succeeds({ target: "Bo" });
  const added = ["standIn", "playedBy", "directors", "retired", "ending", "face"];
  const inFormat1 = (json) =>
    json.replace('"arriving"', '"wings"').replace('"successes"', '"offers"').replace('"moveCount"', '"beat"');
  const old = JSON.parse(inFormat1(JSON.stringify(table.state)), (key, value) =>
    added.includes(key) ? undefined : value,
  );
  const upgraded = () => rules.stored.state.parse(rules.stored.upgrades[0].state(old));
  const faceless = (state) => JSON.parse(JSON.stringify(state), (key, value) => (key === "face" ? undefined : value));
  expect(faceless(upgraded())).toEqual(faceless(table.state));
  const faces = upgraded().cast.map(({ face }) => face);
  expect(new Set(faces.map(({ token }) => token)).size).toBe(3);
  const said = { type: "said", name: { by: "bo", text: "Bo" }, text: { by: "bo", text: "Ow." } };
  expect(rules.stored.event.parse(rules.stored.upgrades[0].event(said)).face).toEqual(faces[1]);
  old.phase.done = ["ana"];
  expect(upgraded().phase.successes).toEqual([]);
});

test("a stand-in that format 1 wrote in English is stored by id", () => {
  const name = { by: "", text: "Stranger 4-2" };
  expect(rules.stored.upgrades[0].event({ type: "restored", name }).name).toEqual({
    id: "wildpath-stand-in",
    args: { kind: { id: "wildpath-stand-in-character" }, number: "4-2" },
  });
});

test("a name with a custom emoji fits back into the form that edits it", () => {
  const { ana } = wildpath();
  const name = "Marigold Vane the Bold <:grin:123456789012345678>";
  ana.does("join", { name, abilities: ["strong", "swift"] });
  expect(press(ana, control("join")).form.fields[0]).toMatchObject({ value: name, maxLength: name.length });
});
