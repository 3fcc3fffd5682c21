import { en } from "./english.ts";
import { matches } from "./reading.ts";

const any = /.+/;
const SHEET = en("button-sheet");
const MORE = en("button-more");
const FOLLOW_UP = en("wildpath-button-follow-up");
const all = (prefix, ...names) => names.map((name) => en(`${prefix}${name}`));

/** The buttons that lead from the board to a private screen, and the controls that are found there. */
const SCREENS = [
  [[en("button-games")], [en("button-start", { game: any }), en("asylum-button-undirected")]],
  [[MORE], all("button-", "table", "help")],
  [
    [MORE, en("button-manage")],
    all("button-", "seats", "pace", "language", "chat-on", "chat-off", "claim", "adjourn", "end"),
  ],
  [
    [FOLLOW_UP],
    [
      ...all("wildpath-button-", "gain-asset", "decline", "take", "other-ways"),
      en("asylum-button-steal"),
      en("wildpath-button-complicate", { ability: any }),
      ...["prop", "challenge", "npc"].map((kind) => en("wildpath-button-finish", { kind, name: any })),
    ],
  ],
  [[en("wildpath-button-rule")], all("wildpath-button-", "allow", "refuse")],
  [
    [SHEET, new RegExp(`^(${all("wildpath-button-", "tools", "options").join("|")})$`)],
    [
      ...all("wildpath-button-", "guard-on", "guard-off", "watch-on", "watch-off", "sit-out", "portrait"),
      ...all("wildpath-button-", "whispers", "characters", "previously", "backstage"),
      ...all("wildpath-menu-", "figure", "give"),
    ],
  ],
  [[SHEET], [...all("wrongturn-button-", "offer", "reroll", "repeats", "plan"), en("wildpath-button-join")]],
];

/** What to press to reach a control that is not on the board. A pattern is looked up by its own letters. */
export function wayTo(label) {
  const name = label instanceof RegExp ? label.source.replace(/^\^|\$$/g, "") : label;
  return SCREENS.find(([, labels]) => labels.some((one) => matches(one, name)))?.[0] ?? [];
}
