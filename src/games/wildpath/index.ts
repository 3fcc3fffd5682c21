import { defineGame } from "../../ui/game.ts";
import { computer } from "./computer/index.ts";
import { controls } from "./controls/index.ts";
import { rules } from "./rules/index.ts";
import { ABILITIES, LIMITS } from "./rules/model/state.ts";
import { abilityText } from "./rules/model/writing.ts";
import type { Wildpath } from "./rules/types.ts";
import { screens } from "./screens/index.ts";

export const wildpath = defineGame<Wildpath>({
  key: "wildpath",
  rules,
  controls,
  screens,
  computer,
  adventureFormat: {
    abilities: ABILITIES.map((key) => ({ key, name: abilityText(key).id })),
    characterAbilities: 2,
    limits: { characters: LIMITS.readyMade, cast: LIMITS.cast, scenes: 40, endings: 40 },
  },
  // It stops at the lobby, where the adventure's own characters are one tap away.
  practiceAlone: () => [["wildpath start", { director: "computer" }]],
  practice: (t) => [
    ["wildpath start", {}],
    [
      "wildpath join",
      {
        name: t.plain("wildpath-practice-first"),
        ability1: "strong",
        ability2: "tough",
        item: t.plain("wildpath-practice-item"),
      },
    ],
    ["wildpath join", { name: t.plain("wildpath-practice-second"), ability1: "swift", ability2: "clever" }],
  ],
});
