import { setTimeout as sleep } from "node:timers/promises";
import { copyFor, copyGames, playOriginals } from "./copies.ts";
import { noBar, scaled, shown, under } from "./figures.ts";
import { begin, CAST, NARRATION, ROLLS, run, WRONGTURN_TO_THE_DEAL } from "./games.ts";
import { Group, groupsOf, textOf } from "./group.ts";
import { Rig } from "./rig.ts";

const LATENCY_MS = 50;
const WINDOW_MS = 10_000;
const SET_UP_MS = 8000;
/** When the live tables need the bot, after the others come due. */
const OFFSETS_MS = [100, 1500, 4000, 7000, 10_000];

const sleepUntil = (at) => sleep(at - Date.now());

/** From the press that fills the hat until the last of four NPCs has their card. */
async function dmDelay(group, at) {
  await group.play(WRONGTURN_TO_THE_DEAL.slice(0, -1));
  await sleepUntil(at);
  await group.play(WRONGTURN_TO_THE_DEAL.slice(-1));
  while (!group.people.slice(1).every(({ dm }) => dm?.messages.length > 0)) await sleep(10);
  return Date.now() - at;
}

/** From the end of a reaction window until the channel hears that the action succeeded. */
async function clockDelay(group, at) {
  await group.play([...begin("wildpath"), run(0, "game pace", { window: "10s" }), ...ROLLS]);
  await sleepUntil(at - WINDOW_MS);
  const due = Date.now() + WINDOW_MS;
  await group.run(1, "wildpath act", { text: NARRATION, target: CAST[1] });
  await sleepUntil(due);
  await group.until(() => group.channel.messages.some((message) => textOf(message).includes("✅")), "The outcome");
  return Date.now() - due;
}

/** Half of the tables by post owe a reminder. The rest run out of time to roll, and owe four DMs and a post. */
export async function burst() {
  // A round that opens by post is rolled at once, so this one opens live.
  const [original] = await playOriginals([[...begin("wildpath"), run(0, "game pace", { mode: "post" })]]);
  const rig = await Rig.open({ servers: 100, latencyMs: LATENCY_MS, rateLimits: true });
  const byPost = groupsOf(rig, scaled(2000));
  const db = copyGames(
    rig,
    byPost.map((group) => copyFor(group, original)),
  );
  const dueAt = Date.now() + SET_UP_MS + WINDOW_MS;
  const reminders = [0, 1, 2, 3].map((at) => `'$.reminders[${at}].due', ${dueAt}`);
  db.exec(`UPDATE games SET due_at = ${dueAt},
    meta = iif(id % 2, json_set(meta, ${reminders}), json_set(meta, '$.clocks[0].due', ${dueAt}))`);
  db.close();
  await rig.start();

  const atEachOffset = (delay) => Promise.all(OFFSETS_MS.map((offset) => delay(new Group(rig, 0), dueAt + offset)));
  const [dms, clocks] = await Promise.all([atEachOffset(dmDelay), atEachOffset(clockDelay)]);
  const heard = byPost.filter(({ channel }) => channel.messages.length > 0).length;
  if (heard === 0) throw new Error("No table by post came due");
  const worst = (what, delays) =>
    under(`a live table's ${what}, behind ${shown(byPost.length)} tables by post`, Math.max(...delays), 3000, {
      unit: " ms",
      detail: `the worst of ${delays.join(", ")}`,
    });
  return [
    worst("DMs", dms),
    worst("clock", clocks),
    noBar("tables by post that had heard by then", heard, {
      detail: `${shown(rig.unsent())} posts and DMs were waiting; ${rig.limited} requests got a 429`,
    }),
  ];
}
