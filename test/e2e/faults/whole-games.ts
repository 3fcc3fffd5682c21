// A short whole game of each kind, whatever the dice, and what must hold once it is over.
import { expect } from "vitest";
import { CHARACTERS, followedBy } from "../../games/wildpath/playing.ts";
import { cardNumbersIn } from "../../games/wrongturn/leaks.ts";
import { en } from "../../support/english.ts";
import { column, withoutReminders } from "./scenes.ts";

// A move is `[who, command, options, more]`. In `more`, `tells` is words by which the channel hears of it, `button`
// is the label, or labels in turn, that do the same, and `confirm` is the label to press when the move asks first.
// With `continues`, it is told in the message of the move before.

function wrongturn([ana, bo, cy]) {
  const visit = (npc, ordinal, choice) => [
    [
      ana,
      "wrongturn visit",
      { npc },
      { tells: `Visit ${ordinal}:`, button: en("wrongturn-button-visit", { npc: npc.name }) },
    ],
    [npc, "wrongturn offer", { text: `turnip-${ordinal}` }, { tells: `${npc.name}\nturnip-${ordinal}` }],
    [ana, "wrongturn guess", { word: `guess${ordinal}` }, { tells: `guesses “guess${ordinal}”` }],
    [ana, `wrongturn ${choice}`, {}, { tells: `Ana ${choice}s, and`, button: en(`wrongturn-button-${choice}`) }],
  ];
  const moves = [
    [ana, "wrongturn start", {}, { tells: "A hero needs supplies" }],
    [ana, "wrongturn join", { role: "adventurer" }, { button: en("wrongturn-button-be-adventurer") }],
    [bo, "wrongturn join", { role: "mayor" }],
    [cy, "wrongturn join", {}, { button: en("wrongturn-button-join") }],
    [ana, "wrongturn begin", {}, { tells: "Welcome to Wrongturn", button: en("wrongturn-button-begin") }],
    [bo, "wrongturn words", { word1: "secretcoal", word2: "secretteapot" }],
    [cy, "wrongturn words", { word1: "secretgoose", word2: "secretkettle" }, { tells: "The shops are open" }],
    ...visit(bo, 1, "accept"),
    ...visit(cy, 2, "decline"),
    [
      ana,
      "wrongturn reveal",
      {},
      { tells: "Total:", button: [en("wrongturn-button-reveal"), en("wrongturn-button-next-card")] },
    ],
  ];
  function expectSecretsKept(shown) {
    expect(cardNumbersIn(shown.split("Ana **declines**")[0])).toEqual([]);
    expect(shown).not.toMatch(/Your number|Your word/);
    for (const [index, npc] of [bo, cy].entries()) {
      const [card, scene, ...more] = npc.dms().map(({ text }) => text);
      expect([card, more]).toEqual([expect.stringContaining("Your number"), []]);
      const [, word] = scene.match(/Your word: (\w+)/);
      expect(shown.indexOf(word)).toBeGreaterThan(shown.indexOf(`guess${index + 1}`));
    }
    expect(new Set(shown.match(/secret(coal|teapot|goose|kettle)/g)).size).toBe(2);
    expect(ana.dms()).toEqual([]);
  }
  return { moves, expectSecretsKept };
}

const everyoneRolls = ([, bo, cy]) => [
  [bo, "wildpath roll", {}, { button: en("wildpath-button-roll") }],
  [cy, "wildpath roll", {}, { button: en("wildpath-button-roll") }],
];

const everyoneIsDone = (people, last) =>
  people.map((person) => [
    person,
    "wildpath done",
    {},
    { button: en("wildpath-button-done"), ...(person === people.at(-1) && last) },
  ]);

function expectDiceKept(shown) {
  expect(shown).not.toMatch(/Your dice|Dice left:|Paid with/);
  expect(shown.search(/(\[.\]){4}|[-+○]{4}/)).toBeGreaterThan(shown.indexOf("Dice:"));
}

/** Abilities and the hammer pay for everything, even with four blanks. */
function wildpath(people) {
  const [ana, bo, cy] = people;
  const moves = [
    [ana, "wildpath start", {}, { tells: "Wildpath\nDirected by" }],
    [bo, "wildpath join", { ...CHARACTERS.Bo, item: "Hammer" }],
    [cy, "wildpath join", CHARACTERS.Cy],
    [ana, "director npc", { name: "Guard" }],
    [ana, "director begin", {}, { tells: "The path runs off", button: en("wildpath-button-begin") }],
    ...everyoneRolls(people),
    [bo, "wildpath act", { target: "Cora" }, { tells: "Brak → Cora" }],
    [cy, "wildpath react", {}, { tells: "The attempt fails", continues: true, button: en("wildpath-button-react") }],
    [bo, "wildpath act", { target: "Guard", ...followedBy("complication") }, { tells: "Brak → Guard" }],
    [ana, "wildpath pass", {}, { tells: "is defeated: Guard", continues: true, button: en("wildpath-button-pass") }],
    [bo, "wildpath fate", { text: "He goes home." }, { tells: "He goes home.", continues: true }],
    ...everyoneIsDone(people, { tells: "Dice:" }),
    [ana, "game end", {}, { tells: "The tale is told", confirm: en("button-end-now") }],
  ];
  return { moves, expectSecretsKept: expectDiceKept };
}

function asylum(people) {
  const [ana, bo, cy] = people;
  const moves = [
    [ana, "asylum start", {}, { tells: "Asylum\nDirected by" }],
    [bo, "wildpath join", CHARACTERS.Bo],
    [cy, "wildpath join", CHARACTERS.Cy],
    [ana, "director begin", {}, { tells: "The boat does not so much land", button: en("wildpath-button-begin") }],
    [ana, "director boat", { round: 1 }],
    ...everyoneRolls(people),
    [ana, "director piece", { to: "Cora" }, { tells: "Somebody may have found a piece" }],
    [bo, "wildpath act", { target: "Cora", ...followedBy("steal") }, { tells: "Brak → Cora" }],
    [cy, "wildpath pass", {}, { button: en("wildpath-button-pass") }],
    [ana, "wildpath pass", {}, { tells: "pockets of Cora", continues: true, button: en("wildpath-button-pass") }],
    [bo, "asylum give", { to: "Cora", piece: "pretend" }, { tells: "hand to hand" }],
    ...everyoneIsDone(people, { tells: "The mountain closes in" }),
    [
      ana,
      "director remove",
      { target: "Cora" },
      { tells: "The last one standing", confirm: en("asylum-button-remove") },
    ],
  ];
  function expectSecretsKept(shown, { table, channel }) {
    expectDiceKept(shown);
    expect(shown).not.toMatch(/Amulet pieces:|pretend|A piece for/);
    const [brak, cora] = [bo, cy].map((person) => person.dms().map(({ text }) => text));
    const dealt = [brak, cora].map(([first]) => Number(first.match(/Amulet pieces: (\d)/)[1]));
    for (const dms of [brak, cora]) expect(dms.join().match(/hem of your coat|your bundle twice/g)).toHaveLength(1);
    expect(brak.join().match(/You took a piece from Cora/g)).toHaveLength(1);
    expect(cora.join().match(/It was you who found it|took one of|gave you nothing/g)).toEqual([
      "It was you who found it",
      "took one of",
      "gave you nothing",
    ]);
    // The piece that Cora was given is the one that Brak stole. He may find another as round 2 begins.
    const found = brak.filter((text) => text.includes("It was you who found it")).length;
    expect(table.transcript(channel)).toContain(`fare from Brak is ${dealt[0] + 1 + found} piece`);
    expect(cora.find((text) => text.includes("gave you nothing"))).toContain(`Amulet pieces: ${dealt[1]}`);
  }
  return { moves, expectSecretsKept };
}

export const KINDS = [wrongturn, wildpath, asylum];

/** Three new people in a new channel. Whoever plays it lists the interaction of each move in `made`. */
export function seatGame(table, kind) {
  const channel = table.addChannel(kind.name);
  const people = ["Ana", "Bo", "Cy"].map((name) => table.addPerson(name).in(channel));
  return { table, channel, made: [], ...kind(people) };
}

/** Every version of every public message, with what its origin gives away. */
function everythingPublic({ table, channel }) {
  const versions = table.journal.entries.flatMap(({ version }) =>
    version?.channel === channel && !version.onlyFor ? version : [],
  );
  return versions.map(({ components, origin }) => JSON.stringify([components, origin?.options])).join("\n");
}

/** What each message should tell, in order. */
function postsOf(moves) {
  const posts = [];
  for (const [, , , { tells, continues } = {}] of moves) {
    if (continues) posts.at(-1).push(tells);
    else if (tells) posts.push([tells]);
  }
  return posts;
}

/** Every move counted once and was told in order, the game is over, and no secret got out. */
export function expectPlayedWhole(game) {
  const { table, channel, moves, made } = game;
  const counted = `SELECT interaction_id FROM steps JOIN games ON id = game_id
    WHERE channel_id = ? AND interaction_id NOT NULL ORDER BY steps.number`;
  expect(column(table, counted, channel.id), table.transcript(channel)).toEqual(made);

  // A post may be repeated when Discord took it and would not say so. It may not be missing, or early.
  const posts = postsOf(moves);
  // An ending quotes earlier lines, so a message counts for the latest thing that it tells.
  const told = table.messages(channel).flatMap((message) => {
    const text = withoutReminders(message.text);
    const post = posts.findLast((tellings) => tellings.some((it) => text.includes(it)));
    const found = post?.filter((it) => text.includes(it)).sort((a, b) => text.indexOf(a) - text.indexOf(b));
    return post ? { post, found } : [];
  });
  const lastCopies = told.filter(({ post }, index) => post !== told[index + 1]?.post);
  expect(
    lastCopies.map(({ found }) => found),
    table.transcript(channel),
  ).toEqual(posts);
  expect(table.latest(channel).buttons).toContain(en("button-again"));
  game.expectSecretsKept(everythingPublic(game), game);
}
