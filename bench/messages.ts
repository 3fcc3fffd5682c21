import { asylum } from "../src/games/asylum/index.ts";
import { wildpath } from "../src/games/wildpath/index.ts";
import { column } from "../test/e2e/faults/scenes.ts";
import { CHARACTERS, letPass, lobby, SECOND } from "../test/games/wildpath/playing.ts";
import { t } from "../test/games/wildpath/pressing.ts";
import { openTable } from "../test/support/table.ts";
import { atMost } from "./figures.ts";
import { NARRATION } from "./games.ts";

const ROUNDS = 5;
const MOST_TURNS = 400;
const DIRECTING_COMPUTERS = [["wildpath start"], ["game computer"], ["game computer"], ["director begin"]];
const TALK = ["said", "narrated"];

const eventsOf = (table) =>
  column(table, "SELECT events FROM steps WHERE NOT undone").map((json) =>
    JSON.parse(json).map(({ game }) => game?.type),
  );
const countOf = (table, type) =>
  eventsOf(table)
    .flat()
    .filter((one) => one === type).length;
const goesOn = (table) => countOf(table, "round-began") <= ROUNDS && countOf(table, "ended") === 0;

/** Three players act twice a round if their dice allow, and a neighbour reacts to every other action if they can. */
async function inGroup(table, game, pace) {
  const [director] = table.people;
  const players = await lobby(table, 3, { game: game.key, pace });
  await director.run("director begin");
  for (let round = 0; round < MOST_TURNS && goesOn(table); round++) {
    for (const player of players) await player.run("wildpath roll");
    for (const [turn, player] of [...players, ...players].entries()) {
      const target = players[(turn + 1) % players.length];
      await player.run("wildpath act", { text: NARRATION, target: CHARACTERS[target.name].name });
      if (turn % 2 === 0) await target.run("wildpath react");
      for (const person of [target, director]) await person.run("wildpath pass");
    }
    for (const person of [...players, director]) await person.run("wildpath done");
  }
}

/** One person, who directs Wildpath and plays Asylum. They act when they can, let everything through, and leave the computers their time. */
async function alone(table, game) {
  const [person] = table.people;
  const directs = game === wildpath;
  for (const [command, options] of directs ? DIRECTING_COMPUTERS : game.practiceAlone(t))
    await person.run(command, options);

  for (let turn = 0; turn < MOST_TURNS && goesOn(table); turn++) {
    // A new opponent comes on whenever the last has fallen.
    const npc = `Guard ${countOf(table, "defeated") + 1}`;
    await (directs ? person.run("director npc", { name: npc }) : person.run("wildpath roll"));
    await (directs
      ? person.run("director act", { npc, text: NARRATION })
      : person.run("wildpath act", { text: NARRATION }));
    await person.run("wildpath pass");
    await person.run("wildpath done");
    await letPass(table, 20 * SECOND);
  }
}

/** What stays in the channel, from the lobby on, apart from talk and narration. */
export async function messages() {
  const rows = [];
  for (const game of [wildpath, asylum]) {
    const ways = {
      live: (table) => inGroup(table, game, "live"),
      "by post": (table) => inGroup(table, game, "post"),
      "alone with computers": (table) => alone(table, game),
    };
    for (const [way, play] of Object.entries(ways)) {
      const { table } = await openTable();
      try {
        await play(table);
        await table.rest();
        const talk = eventsOf(table).filter((types) => types.every((type) => TALK.includes(type))).length;
        const [kept, actions] = [table.messages().length - talk, countOf(table, "acted")];
        const detail = `${kept} for ${actions}, with ${talk} of talk and narration left out`;

        rows.push(
          atMost(`messages an action, ${t.plainOf({ id: game.screens.title })} ${way}`, kept / actions, 1.5, {
            detail,
          }),
        );
      } finally {
        await table.close();
      }
    }
  }
  return rows;
}
