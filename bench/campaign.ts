import { inTurns, scaled, shown, timed, timesAsLong } from "./figures.ts";
import { NARRATION, ROUND } from "./games.ts";
import { groupsOf } from "./group.ts";
import { storePasts } from "./pasts.ts";
import { Rig } from "./rig.ts";

const WARM_UP_ROUNDS = 50;
const TURNS = 25;

/** A table for each of the `pasts`, and one more on which the bot has warmed up, all waiting for the dice. */
async function tablesAfter(...pasts) {
  const rig = await Rig.open();
  const groups = groupsOf(rig, pasts.length + 1);
  storePasts(rig, groups, pasts);
  await rig.start();
  for (const group of groups) await group.run(0, "game table");
  const spare = groups.pop();
  for (let round = 0; round < scaled(WARM_UP_ROUNDS); round++) await spare.play(ROUND);
  return { rig, groups, spare };
}

/** The mean time for which a move waits for its answer, in a round of ordinary play. */
export async function moveTime(group) {
  let waited = 0;
  group.onAnswer = (ms) => {
    waited += ms;
  };
  await group.play(ROUND);
  return waited / ROUND.length;
}

export async function rounds() {
  const upTo = (last) => (story) => {
    for (let round = 1; round < last; round++) story.playRound();
  };
  const { groups } = await tablesAfter(upTo(2), upTo(200));
  return [timesAsLong("a move from round 200 against one from round 2", await inTurns(groups, TURNS, moveTime), 1.2)];
}

export async function campaign() {
  const [chapters, lines] = [scaled(50), scaled(20_000)];
  const playCampaign = ({ run, lines: linesSoFar, playRound }) => {
    for (let chapter = 1; chapter <= chapters; chapter++) {
      playRound(() => run(0, "director npc", { name: `Guard ${chapter}` }));
      while (linesSoFar() < (lines * chapter) / chapters) playRound();
      playRound(() => run(0, "director remove", { target: `Guard ${chapter}` }));
      run(0, "game adjourn", { summary: NARRATION });
      run(0, "game resume");
    }
  };
  const { rig, groups, spare } = await tablesAfter(() => {}, playCampaign);
  const adjourn = (group) => timed(() => group.run(0, "game adjourn", { summary: NARRATION }));
  const resume = (group) => timed(() => group.run(0, "game resume"));
  for (let turn = 0; turn < TURNS; turn++) for (const step of [adjourn, resume]) await step(spare);

  const times = await inTurns(groups, TURNS, async (group) => {
    const move = await moveTime(group);
    await rig.quiet();
    const adjourning = await adjourn(group);
    await rig.quiet();
    return { move, adjourning, resuming: await resume(group) };
  });
  const against = `${chapters} chapters and ${shown(lines)} lines against a new campaign`;
  return Object.entries({ move: "a move", adjourning: "adjourning", resuming: "resuming" }).map(([key, what]) =>
    timesAsLong(
      `${what}, ${against}`,
      times.map((side) => side[key]),
      1.5,
    ),
  );
}
