import { games } from "../src/games/index.ts";
import { openStore } from "../src/store/open.ts";
import { directTables, textOf } from "../test/table/direct.ts";
import { CAST, NARRATION } from "./games.ts";

/** A Wildpath table that is played straight into the store, which is quicker than through Discord. */
function storyFor(tables, { people, channel }) {
  const run = (seat, command, values = {}, uploads = undefined) => {
    const { id, name } = people[seat];
    const reply = tables.run({ id, name }, command, values, {
      channelId: channel.id,
      guildId: channel.guild.id,
      uploads,
    });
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

/** Gives each group a game with one of the `pasts`, or a new one, in the database of a bot that is not running. */
export function storePasts({ databasePath }, groups, pasts) {
  const store = openStore(databasePath);
  const tables = directTables({ store, games, now: Date.now() });
  store.atomically(() => {
    for (const [at, group] of groups.entries()) {
      const story = storyFor(tables, group);
      pasts[at]?.(story);
      // As if the channel had heard it all.
      store.unsent.removePosts(group.channel.id, Number.MAX_SAFE_INTEGER);
      for (const message of store.exchanges.messagesBehind(tables.tableIn(group.channel.id).row.id))
        store.exchanges.noteDrawn({ ...message, drawnAt: message.changedAt });
    }
    for (const { id } of store.unsent.dmsAfter(0)) store.unsent.removeDm(id);
  });
  store.close();
}
