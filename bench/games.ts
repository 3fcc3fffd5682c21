// A script is a list of moves, each a function of a group. Seat 0 directs or is the Adventurer.
// Buttons are named by their message ids, so a script plays in any language.

export const NARRATION = "She vaults the market stall, scattering **turnips**, and swings the lantern at his knees.";
export const CAST = ["Marigold", "Thistle", "Old Tom", "Wren"];
const EVERYONE = [0, 1, 2, 3, 4];
const PLAYERS = EVERYONE.slice(1);
const STORY_ROUNDS = 5;

export const run = (seat, command, options) => (group) => group.run(seat, command, options);
const press = (seat, id) => (group) => group.press(seat, id);
const fill = (seat, id, values) => (group) => group.fill(seat, id, values);
/** A move that asks first. */
const confirmed = (move, seat, id) => async (group) => group.press(seat, id, { on: (await move(group)).original });
const times = (count, moves) => Array.from({ length: count }, () => moves).flat();

/** Its last move fills the hat, and so sends every NPC a card. */
export const WRONGTURN_TO_THE_DEAL = [
  run(0, "wrongturn start"),
  press(0, "wrongturn-button-be-adventurer"),
  ...PLAYERS.map((npc) => press(npc, "wrongturn-button-join")),
  press(0, "wrongturn-button-begin"),
  ...PLAYERS.map((npc) => fill(npc, "wrongturn-button-words", { word1: "coal", word2: "teapot" })),
];

const wrongturn = [
  ...WRONGTURN_TO_THE_DEAL,
  ...PLAYERS.flatMap((npc) => [
    (group) => group.press(0, "wrongturn-button-visit", { args: { npc: group.people[npc].name } }),

    fill(0, "wrongturn-button-guess", { word: "coal" }),
    press(0, "wrongturn-button-accept"),
    fill(npc, "wrongturn-button-offer", { text: "A very thick cardigan" }),
  ]),
  press(0, "wrongturn-button-reveal"),
  ...times(PLAYERS.length - 1, press(0, "wrongturn-button-next-card")),
];

/** Joining is typed, since the button leads elsewhere once someone has a saved character. */
export const begin = (game, options = {}) => [
  run(0, `${game} start`, options),
  ...PLAYERS.map((seat) => run(seat, "wildpath join", { name: CAST[seat - 1], ability1: "strong", ability2: "swift" })),
  press(0, "wildpath-button-begin"),
];

/** For a table that has to wait while others are set up. */
export const LONG_WINDOW = run(0, "game pace", { window: "5m" });

export const ROLLS = PLAYERS.map((seat) => press(seat, "wildpath-button-roll"));

/** About one round in 650 gives the Director no difficulties. They are not asked then, and look at their sheet instead. */
const directorPasses = (group) =>
  group.press(0, group.boardSays("wildpath-difficulties", { count: 0 }) ? "button-sheet" : "wildpath-button-pass");

/** Everyone rolls, and acts once against a neighbour. Every other action meets a reaction. */
export const ROUND = [
  ...ROLLS,
  ...PLAYERS.flatMap((seat) => {
    const target = (seat % PLAYERS.length) + 1;
    const passes = [directorPasses, press(target, "wildpath-button-pass")];
    return [
      fill(seat, "wildpath-button-act", { text: NARRATION, target: CAST[target - 1] }),
      ...(seat % 2 === 1 ? [press(target, "wildpath-button-react")] : passes),
    ];
  }),
  ...EVERYONE.map((seat) => press(seat, "wildpath-button-done")),
];

const story = (game) => [
  ...begin(game),
  ...times(STORY_ROUNDS, ROUND),
  confirmed(run(0, "game end"), 0, "button-end-now"),
];

export const GAMES = { Wrongturn: wrongturn, Wildpath: story("wildpath"), Asylum: story("asylum") };
