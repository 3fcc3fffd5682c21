// Games that chance would not reach, for a frozen database. Each gives the words that its book must always hold.
import assert from "node:assert/strict";
import sharp from "sharp";
import { textOf } from "../table/direct.ts";

export const PEOPLE = ["Ana", "Bo", "Cy", "Di", "Ed"].map((name, at) => ({ id: `10000000000000000${at}`, name }));

// They play in no random game, so their saved characters are exactly those made here.
const [gus, hal, ivy] = ["Gus", "Hal", "Ivy"].map((name, at) => ({ id: `20000000000000000${at}`, name }));

/** One channel, where nothing may be refused. */
export function evening(tables, channelId) {
  const accepted = (reply) => assert.ok(!reply.refused, reply.refused && textOf(reply));
  const table = () => tables.tableIn(channelId);
  const run = (person, line, values = {}, uploads = undefined) =>
    accepted(tables.run(person, line, values, { channelId, uploads }));
  return {
    run,
    state: () => table().state,
    async upload(person, line, values, background) {
      const webp = await sharp({ create: { width: 16, height: 16, channels: 3, background } })
        .webp()
        .toBuffer();
      run(person, line, values, { picture: { face: webp, scene: webp } });
    },
    press: (person, ...does) => accepted(tables.channel(channelId).press(person, ...does)),
    letComputersPlay() {
      while (table().meta.computersAt !== null) tables.wait(channelId);
    },
  };
}

async function firstChapter({ run, upload }, hero, friend) {
  run(gus, "wildpath start", { premise: "The river is rising." });
  run(hal, "wildpath join", {
    name: hero,
    ability1: "strong",
    ability2: "tough",
    item: "A maul",
    description: "Vast.",
  });
  run(ivy, "wildpath join", { name: friend, ability1: "swift", ability2: "clever" });
  await upload(hal, "wildpath portrait", { description: "A red face" }, "red");
  run(gus, "director npc", { name: "The Ferryman", ability1: "swift", text: "He sits low in the water." });
  run(gus, "director prepare", { kind: "npc", name: "Reeve Odda", notes: "She sold the bell." });
  await upload(gus, "director prepare", { kind: "narration", name: "The flood", text: "The bridge goes." }, "green");
  run(gus, "director begin");
  run(gus, "director roll-rest");
  await upload(gus, "director narrate", { text: "Wet footprints cross the quay.", description: "The quay" }, "blue");
  run(hal, "wildpath act", { text: "I lift the ferry.", target: "The Ferryman" });
  run(gus, "wildpath pass");
  run(hal, "wildpath complicate");
  run(ivy, "wildpath whisper", { to: hero, text: "Mind the reeve." });
  run(gus, "director grant", { target: hero, ability: "crazy" });
  run(gus, "game adjourn", { summary: "They found the rope." });
  return ["The river is rising.", "Wet footprints cross the quay.", "I lift the ferry.", "They found the rope."];
}

function withComputers({ run }, game, options, computers) {
  run(gus, `${game} start`, options);
  if (game === "wrongturn") run(gus, "wrongturn join", { role: "adventurer" });
  else run(options.director ? gus : hal, "wildpath join", { name: "Mole", ability1: "smart", ability2: "precise" });
  for (let added = 0; added < computers; added++) run(gus, "game computer");
  run(gus, game === "wrongturn" ? "wrongturn begin" : "director begin");
}

export const EVENINGS = {
  "the end of a chapter": { game: "Wildpath", play: (table) => firstChapter(table, "Brak", "Lark") },
  "a second chapter": {
    game: "Wildpath",
    async play(table) {
      const words = await firstChapter(table, "Odile", "Wren");
      table.run(hal, "game resume");
      table.run(ivy, "wildpath say", { text: "Where were we?" });
      return [...words, "Where were we?"];
    },
  },
  "a campaign's end": {
    game: "Wildpath",
    async play(table) {
      const words = await firstChapter(table, "Tor", "Pip");
      table.press(gus, "game.end-now");
      table.run(ivy, "game epilogue", { text: "We never went back." });
      return [...words, "We never went back."];
    },
  },
  "a sequel's lobby": {
    game: "Wildpath",
    async play(table) {
      await firstChapter(table, "Ulf", "Kit");
      table.press(gus, "game.end-now");
      table.press(gus, "game.again", "sequel");
      return ["The river is rising."];
    },
  },
  "computer companions": {
    game: "Wildpath",
    play(table) {
      withComputers(table, "wildpath", {}, 2);
      table.run(hal, "wildpath roll");
      table.letComputersPlay();
      return ["Mole"];
    },
  },
  "a computer Director, in French": {
    game: "Asylum",
    play(table) {
      withComputers(table, "asylum", { director: "computer", language: "fr" }, 3);
      table.run(gus, "wildpath roll");
      table.run(gus, "wildpath say", { text: "Je suis innocent." });
      table.letComputersPlay();
      return ["Je suis innocent."];
    },
  },
  "a computer's pitch, in German": {
    game: "Wrongturn",
    play(table) {
      withComputers(table, "wrongturn", { language: "de" }, 2);
      table.letComputersPlay();
      table.press(gus, "visit", table.state().phase.moment, "s2");
      table.letComputersPlay();
      table.run(gus, "wrongturn guess", { word: "Kohle" });
      return ["Kohle"];
    },
  },
  "a computer standing in": {
    game: "Wildpath",
    play(table) {
      withComputers(table, "wildpath", { premise: "Nobody has seen the miller." }, 1);
      table.run(gus, "game computer", { player: hal });
      return ["Nobody has seen the miller."];
    },
  },
};
