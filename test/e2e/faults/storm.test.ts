import { expect, test } from "vitest";
import { requests, startTable, until } from "../../support/index.ts";
import { chance } from "../../torture/chance.ts";
import { ALWAYS, column, HOUR, MINUTE, UNANSWERED } from "./scenes.ts";

const SEED = process.env.STORM_SEED ?? "byways";
const TABLES = 8;

/** One request in four goes wrong. */
function startStorm({ faults }, { below, pick }) {
  const error = (status, code) => ({ status, body: { code, message: "Storm" } });
  const later = (work) => new Promise((resolve) => setTimeout(() => resolve(work()), below(150)));
  const mishaps = [
    () => error(502, 0),
    () => "reset",
    () => "close",
    (perform) => perform() && pick(["reset", "close", error(500, 0)]),
    (perform) => later(perform),
    (perform) => {
      const response = perform();
      return later(() => response);
    },
    () => ({ ...error(429, 0), headers: { "retry-after": "1", "x-ratelimit-scope": "shared" } }),
    (perform, { path }) => (path.startsWith("/interactions/") ? error(404, 10062) : perform()),
  ];
  return faults.inject(
    requests.any,
    (perform, request) => (below(4) ? perform() : pick(mishaps)(perform, request)),
    ALWAYS,
  );
}

/** A whole game of Wrongturn. Each move is who, what, its options, and any words by which the channel tells of it. */
function scriptFor([ana, bo, cy]) {
  const visit = (npc, ordinal, choice) => [
    [ana, "visit", { npc }, `Visit ${ordinal}:`],
    [npc, "offer", { text: `turnip-${ordinal}` }, `offers instead:\nturnip-${ordinal}`],
    [ana, "guess", { word: `guess${ordinal}` }, `guesses “guess${ordinal}”`],
    [ana, choice, {}, `Ana ${choice}s, and`],
  ];
  return [
    [ana, "start", {}, "A hero needs supplies"],
    [ana, "join", { role: "adventurer" }],
    [bo, "join", { role: "mayor" }],
    [cy, "join", {}],
    [ana, "begin", {}, "Welcome to Wrongturn"],
    [bo, "words", { word1: "secretcoal", word2: "secretteapot" }],
    [cy, "words", { word1: "secretgoose", word2: "secretkettle" }, "The shops are open"],
    ...visit(bo, 1, "accept"),
    ...visit(cy, 2, "decline"),
    [ana, "reveal", {}, "Total:"],
  ];
}

/** Every version of every public message, with what its origin gives away. */
function everythingPublic(table, channel) {
  const versions = table.journal.entries.flatMap(({ version }) =>
    version?.channel === channel && !version.onlyFor ? version : [],
  );
  return versions.map(({ components, origin }) => JSON.stringify([components, origin?.options])).join("\n");
}

test(`whole games in a storm of faults (seed ${SEED})`, async () => {
  const { table } = await startTable({ seed: SEED });
  const fate = chance(SEED);
  const games = Array.from({ length: TABLES }, (_, index) => {
    const channel = table.addChannel(`storm-${index}`);
    const people = ["Ana", "Bo", "Cy"].map((name) => table.addPerson(name).in(channel));
    return { channel, people, script: scriptFor(people), made: [] };
  });
  const storm = startStorm(table, fate);

  await Promise.all(
    games.map(async ({ script, made }) => {
      for (const [person, command, options] of script) {
        if (fate.below(40) === 0) table.faults.dropGateway();
        const how = { ...UNANSWERED, settle: false, twice: fate.below(4) === 0 };
        const { interaction } = await person.run(`wrongturn ${command}`, options, how);
        made.push(interaction.id);
        await table.standIn.client.answered(interaction, 300);
      }
    }),
  );
  await until(() => column(table, "SELECT id FROM games WHERE NOT live").length === TABLES);
  storm.clear();
  await table.advance(MINUTE);
  const unsent = "SELECT step FROM outbox UNION ALL SELECT id FROM whispers";
  await until(() => column(table, unsent).length === 0, { timeout: 30_000 });
  expect(table.requests.filter(({ status }) => status !== 200 && status !== 204).length).toBeGreaterThan(TABLES);

  for (const { channel, people, script, made } of games) {
    const counted = `SELECT interaction_id FROM steps JOIN games ON id = game_id
      WHERE channel_id = ? AND interaction_id NOT NULL ORDER BY steps.number`;
    expect(column(table, counted, channel.id)).toEqual(made);

    // A post may be repeated when Discord took it and would not say so. It may not be missing, or early.
    const tellings = script.flatMap(([, , , telling]) => telling ?? []);
    const told = table
      .messages(channel)
      .flatMap(({ text }) => tellings.find((telling) => text.includes(telling)) ?? []);
    expect(told.filter((telling, index) => telling !== told[index - 1])).toEqual(tellings);
    expect(table.latest(channel).buttons).toContain("Play again");

    const shown = everythingPublic(table, channel);
    expect(shown).not.toMatch(/Your number|Your word/);
    for (const [index, npc] of people.slice(1).entries()) {
      const [card, scene, ...more] = npc.dms().map(({ text }) => text);
      expect([card, more]).toEqual([expect.stringContaining("Your number"), []]);
      const [, word] = scene.match(/Your word: (\w+)/);
      expect(shown.indexOf(word)).toBeGreaterThan(shown.indexOf(`guess${index + 1}`));
    }
    expect(new Set(shown.match(/secret(coal|teapot|goose|kettle)/g)).size).toBe(2);
    expect(people[0].dms()).toEqual([]);
  }

  await table.rest();
  const requestsMade = table.requests.length;
  await table.advance(2 * HOUR);
  expect(table.requests).toHaveLength(requestsMade);
});
