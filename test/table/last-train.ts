// A short Wildpath with real prose, for the tests of its book.
import assert from "node:assert";
import { ana, bo, cy, directTables, textOf } from "./direct.ts";

/** Ana directs, Bo is Big Odile and Cy is The Dogs. It stops in the first round, with the dice rolled. */
export function lastTrain(start = {}, options = {}) {
  const tables = directTables(options);
  const run = (person, line, values = {}) => {
    const reply = tables.run(person, line, values);
    assert.ok(!reply.refused, `${line}: ${reply.refused && textOf(reply)}`);
    tables.clock.now += 1000;
    return reply;
  };
  run(ana, "wildpath start", { premise: "The night train has not stopped in eleven years.", ...start });
  const join = (person, name, description) =>
    run(person, "wildpath join", { name, ability1: "strong", ability2: "swift", description });
  join(bo, "Big Odile", "A piano mover, looking for her brother.");
  join(cy, "The Dogs", "Three of them, on one ticket.");
  run(ana, "director begin");
  run(ana, "director roll-rest");
  run(ana, "director adjust", { what: "difficulties", by: 5 });
  for (const target of ["Big Odile", "The Dogs"]) run(ana, "director adjust", { what: "actions", by: 3, target });
  const npc = { name: "The Conductor", ability1: "precise", ability2: "tough" };
  run(ana, "director npc", { ...npc, text: "His watch has no hands, and he checks it often." });
  const book = (values = {}) => tables.fileText(run(ana, "game recap", values));
  return { ...tables, tables, run, book };
}

/** Two actions are open at once, with talk between them and their outcomes. */
export function scuffle(run) {
  const target = "The Conductor";
  run(bo, "wildpath act", { target, text: "I pick the Conductor up by his lapels. Where is my brother?" });
  run(cy, "wildpath act", { target });
  run(ana, "director narrate", { text: "The lamps gutter as the train enters a tunnel." });
  run(ana, "director react", { actor: "The Dogs" });
  run(ana, "director react", { actor: "Big Odile", text: "The lapels come away in your hands. He has others." });
  run(bo, "wildpath act", { target, text: "I hang him on the coat hook." });
  run(cy, "wildpath say", { text: "Woof, we say, in three-part harmony." });
  run(ana, "director resolve");
  run(bo, "wildpath complicate", { ability: "precise" });
}
