// Writes a new frozen database: `npx tsx test/frozen/freeze.ts NAME`. One that has been released is never rewritten.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Outbox } from "../../src/app/outbox/outbox.ts";
import { publicMessage } from "../../src/discord/render.ts";
import { flatten } from "../../src/practice/stand-in/shapes/components.ts";
import { backUp } from "../../src/store/backup.ts";
import { openStore } from "../../src/store/open.ts";
import { withBackDoor } from "../simulation/back-door.ts";
import { simulations } from "../simulation/games.ts";
import { directTables, memoryStore, seeded } from "../table/direct.ts";
import { EVENINGS, evening, PEOPLE } from "./evenings.ts";
import { tryPress } from "./trial.ts";

const SEATS = PEOPLE.map((_, at) => `s${at + 1}`);

const WILDPATH = {
  lobby: ({ phase, players }) => phase.name === "lobby" && players.length > 1,
  rolling: ({ phase }) => phase.name === "rolling" && phase.hands.length > 0,
  "an open action": ({ phase }) => phase.actions?.length > 0,
  "a follow-up on offer": ({ phase }) => phase.successes?.length > 0,
  "a killing blow": ({ phase }) => phase.blows?.length > 0,
  "a request for an exception": ({ requests }) => requests.length > 0,
  "the fallen": ({ phase, fallen }) => phase.name === "playing" && fallen.length > 0,
};
const PHASES = {
  Wrongturn: {
    lobby: ({ phase, players }) => phase.name === "lobby" && players.length > 2,
    "the hat": ({ phase }) => phase.words?.length > 0,
    dealt: ({ phase }) => phase.visits?.length === 0,
    "a visit": ({ phase }) => phase.visits?.length === 2,
    "ready to reveal": ({ phase }) => phase.needs?.length === 0 && phase.visits.every((it) => it.guess && it.choice),
    "a card turned": ({ phase }) => phase.turned > 0,
    revealed: ({ phase }) => Boolean(phase.result),
  },
  "Wrongturn with the Mayor's numbers": { "the numbers": ({ phase }) => Boolean(phase.numbers) },
  Wildpath: WILDPATH,
  Asylum: { ...WILDPATH, "last standing": ({ island }) => island.ending?.how === "last-standing" },
};
/** What the table does on top, for each game, once it is under way. */
const TABLE_PHASES = {
  paused: (say) => say(1, "game pause"),
  "an invitation": (say) =>
    say(0, "game replace", { player: PEOPLE[1], with: { id: "100000000000000009", name: "Flo" } }),
  stopped: (_say, press) => press(0, "game.end-now"),
};

/** Plays at random until the state is as wanted. Null if this seed does not get there. */
function reach(store, simulation, wanted, seed, channelId) {
  const random = seeded(seed);
  const now = Date.UTC(2026, 0, 1) + Number(channelId) * 3_600_000;
  const tables = directTables({ store, games: [withBackDoor(simulation.game)], randomInt: random, now });
  tables.run(
    PEOPLE[0],
    "simulated start",
    { setup: JSON.stringify(simulation.setup(random)), pace: "post" },
    { channelId },
  );
  const { id } = tables.tableIn(channelId).row;
  for (const [at, { id: userId, name }] of PEOPLE.entries())
    store.games.saveSeat(id, { seat: SEATS[at], userId, name });
  for (let moves = 0; moves < 400; moves++) {
    const { state } = tables.tableIn(channelId);
    if (wanted(state)) return tables;
    const { seat, command } = simulation.randomMove(state, SEATS, random);
    tables.run(PEOPLE[SEATS.indexOf(seat)], "simulated move", { move: JSON.stringify(command) }, { channelId });
  }
  return null;
}

function workingButtons(tables, channelId) {
  const outbox = new Outbox(tables.app);
  let last;
  for (;;) {
    const post = outbox.next(channelId);
    if (!post) break;
    outbox.sent(
      channelId,
      post,
      post.pages.map((_, page) => `${channelId}0000000000000000${page}`),
    );
    last = post;
  }
  outbox.record();
  const people = tables.tableIn(channelId).seats.flatMap(({ userId: id, name }) => (id ? { id, name } : []));
  const buttons = flatten(publicMessage(last.pages.at(-1), last, null).body.components).filter(({ label }) => label);
  return buttons.flatMap(({ label, custom_id: id }) => {
    const tries = people.map((person) => {
      const { refused, kind } = tryPress(tables, person, id, { channelId });
      return { label, id, person, answer: refused ? null : kind };
    });
    return tries.find(({ answer }) => answer) ?? [];
  });
}

const folder = mkdtempSync(join(tmpdir(), "byways-freeze-"));
const store = openStore(join(folder, "byways.db"));
const frozen = [];

function freeze(simulation, phase, wanted, andThen = undefined) {
  const channelId = String(frozen.length + 1);
  let seed = 1;
  while (!reach(memoryStore().store, simulation, wanted, seed, channelId)) {
    if (++seed > 500) throw new Error(`${simulation.name} never reached ${phase}`);
  }
  const tables = reach(store, simulation, wanted, seed, channelId);
  const afterwards = andThen?.(
    (who, line, values) => tables.run(PEOPLE[who], line, values, { channelId, moderator: true }),
    (who, name) => tables.ask(PEOPLE[who], { kind: "press", controlId: `1:1:0:0:${name}` }, { channelId }),
  );
  if (afterwards?.refused) throw new Error(`${simulation.name} refused ${phase}`);
  frozen.push({ game: simulation.name, phase, channelId, buttons: workingButtons(tables, channelId) });
}

for (const simulation of simulations) {
  const phases = Object.entries(PHASES[simulation.name]);
  for (const [phase, wanted] of phases) freeze(simulation, phase, wanted);
  const underWay = (state) => phases[2]?.[1](state) && simulation.game.rules.players(state).includes("s2");
  if (phases.length > 2)
    for (const [phase, andThen] of Object.entries(TABLE_PHASES)) freeze(simulation, phase, underWay, andThen);
}
for (const [phase, { game, play }] of Object.entries(EVENINGS)) {
  const channelId = String(frozen.length + 1);
  const tables = directTables({ store, now: Date.UTC(2026, 0, 1) + Number(channelId) * 3_600_000 });
  const words = await play(evening(tables, channelId));
  frozen.push({ game, phase, channelId, words, buttons: workingButtons(tables, channelId) });
}

store.close();

const name = join(import.meta.dirname, process.argv[2]);
backUp(join(folder, "byways.db"), `${name}.db`);
writeFileSync(`${name}.json`, JSON.stringify(frozen));
rmSync(folder, { recursive: true });
