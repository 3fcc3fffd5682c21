import { games } from "../src/games/index.ts";
import { openStore } from "../src/store/open.ts";
import { directTables, textOf } from "../test/table/direct.ts";
import { inTurns, scaled, shown, timed, timesAsLong } from "./figures.ts";
import { CAST, NARRATION, ROUND } from "./games.ts";
import { groupsOf } from "./group.ts";
import { Rig } from "./rig.ts";

const WARM_UP_ROUNDS = 50;
const TURNS = 25;

/** A Wildpath table that is played straight into the store, which is quicker than through Discord. */
function storyFor(tables, { people, channel }) {
  const run = (seat, command, values = {}) => {
    const { id, name } = people[seat];
    const reply = tables.run({ id, name }, command, values, { channelId: channel.id, guildId: channel.guild.id });
    if (reply.refused) throw new Error(`${command}: ${textOf(reply)}`);
  };
  const eachPlayer = (act) => CAST.forEach((name, at) => void act(at + 1, name));
  run(0, "wildpath start");
  eachPlayer((seat, name) => run(seat, "wildpath join", { name, ability1: "strong", ability2: "swift" }));
  run(0, "game pace", { window: "5m" });
  run(0, "director begin");
  return {
    run,
    lines: () => tables.tableIn(channel.id).row.storyLines,
    playRound(direct = () => {}) {
      eachPlayer((seat) => run(seat, "wildpath roll"));
      direct();
      run(0, "director narrate", { text: NARRATION });
      eachPlayer((seat) => {
        const target = (seat % CAST.length) + 1;
        run(seat, "wildpath act", { text: NARRATION, target: CAST[target - 1] });
        run(target, "wildpath react");
        run(seat, "wildpath say", { text: NARRATION });
      });
      run(0, "director next-round");
    },
  };
}

/** A table for each of the `pasts`, and one more on which the bot has warmed up, all waiting for the dice. */
async function tablesAfter(...pasts) {
  const rig = await Rig.open();
  const groups = groupsOf(rig, pasts.length + 1);
  const store = openStore(rig.databasePath);
  const tables = directTables({ store, games, now: Date.now() });
  store.atomically(() => {
    for (const [at, group] of groups.entries()) {
      const story = storyFor(tables, group);
      pasts[at]?.(story);
      store.unsent.removePosts(group.channel.id, Number.MAX_SAFE_INTEGER);
    }
    for (const { id } of store.unsent.dmsAfter(0)) store.unsent.removeDm(id);
  });
  store.close();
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
