import { playScene } from "../test/games/wildpath/scene.ts";
import { openTable } from "../test/support/table.ts";
import { atLeast, atMost, noBar, shown } from "./figures.ts";
import { GAMES } from "./games.ts";
import { Group } from "./group.ts";
import { Rig } from "./rig.ts";

/** How the channel reads after two rounds of Wildpath. */
export async function channel() {
  const { table } = await openTable();
  const { share, tapsPerAction, tapsPerRound, pingsPerAction } = await playScene(table).finally(() => table.close());
  return [
    atLeast("the players' share of the words in the bot's messages", share, 0.5),
    noBar("taps an action", tapsPerAction),
    noBar("taps a round, for all four", tapsPerRound),
    noBar("pings an action", pingsPerAction),
  ];
}

/** At a pace that merges no edits, among people whom the bot has never sent a DM. */
export function requests() {
  return Promise.all(
    Object.entries(GAMES).map(async ([name, script]) => {
      const rig = await (await Rig.open()).start();
      const before = { ...rig.requests };
      const group = new Group(rig, 0);
      for (const move of script) {
        await move(group);
        await rig.quiet();
      }
      const [limited, exempt] = ["global", "token"].map((kind) => (rig.requests[kind] - before[kind]) / script.length);
      const aim = `the aim of 0.2 is ${limited <= 0.2 ? "met" : "missed"}`;
      const detail = `${aim}; ${script.length} moves, with ${shown(exempt)} exempt follow-ups and edits each`;
      return atMost(`rate-limited requests a move, ${name}`, limited, 0.5, { detail });
    }),
  );
}
