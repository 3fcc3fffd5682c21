import { MOST_ADVENTURE_BYTES } from "../src/app/adventures/read.ts";
import { moveTime } from "./campaign.ts";
import { inTurns, scaled, shown, timesAsLong } from "./figures.ts";
import { begin, LONG_WINDOW, NARRATION, ROUND, run } from "./games.ts";
import { groupsOf } from "./group.ts";
import { Rig } from "./rig.ts";

const WARM_UP_ROUNDS = 50;
const TURNS = 25;
const SCENES = 40;

/** Each scene has an opponent, and they share this many secrets and lines of each kind. */
function adventureWith(lines) {
  const scenes = Array.from({ length: SCENES }, (_, at) => [
    `## Scene: Gate ${at + 1}\n${NARRATION}\n- goal: Guard ${at + 1}\n`,
    `## NPC: Guard ${at + 1} (Strong)\n${NARRATION}`,
    ...[">", "- acts:", "- reacts:"].map((mark) => `${mark} ${NARRATION}\n`.repeat(Math.floor((lines + at) / SCENES))),
  ]);
  return ["# Forty Gates", ...scenes.flat(), `## Omens\n- ${NARRATION}\n`, `## Ending: Home\n${NARRATION}`].join("\n");
}

function largestAdventure() {
  let lines = 1;
  while (adventureWith(lines + 1).length <= MOST_ADVENTURE_BYTES) lines += 1;
  return Buffer.from(adventureWith(lines));
}

export async function adventure() {
  const rig = await Rig.open();
  const [without, withOne, spare] = groupsOf(rig, 3);
  await rig.start();
  const data = largestAdventure();
  for (const group of [withOne, spare]) {
    const [start, ...rest] = begin("wildpath", { file: { name: "gates.md", data } });
    await start(group);
    // A file is fetched after the first response.
    await group.until(() => group.channel.messages.some(({ onlyFor }) => !onlyFor), "The lobby");
    await group.play([...rest, LONG_WINDOW]);
  }
  const [start, ...rest] = begin("wildpath");
  await without.play([start, run(0, "director npc", { name: "Guard 1", ability1: "strong" }), ...rest, LONG_WINDOW]);
  for (let round = 0; round < scaled(WARM_UP_ROUNDS); round++) await spare.play(ROUND);
  const measure = `a move with an adventure of ${shown(data.length / 1024)} KB against one with none`;
  return [timesAsLong(measure, await inTurns([without, withOne], scaled(TURNS), moveTime), 1.2)];
}
