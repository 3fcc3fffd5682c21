import { defineGame } from "../../ui/game.ts";
import { computer } from "./computer/index.ts";
import { controls } from "./controls/index.ts";
import { rules } from "./rules/index.ts";
import type { Asylum } from "./rules/model.ts";
import { screens } from "./screens/index.ts";

export const asylum = defineGame<Asylum>({
  key: "asylum",
  rules,
  controls,
  screens,
  computer,
  otherStart: { about: "asylum-undirected", label: "asylum-button-undirected", options: { director: "computer" } },
  practiceAlone: (t) => [
    ["asylum start", { director: "computer" }],
    ["wildpath join", { name: t.plain("asylum-practice-first"), ability1: "strong", ability2: "tough" }],
    ["game computer", {}],
    ["game computer", {}],
    ["game computer", {}],
    ["director begin", {}],
  ],
  practice: (t) => [
    ["asylum start", {}],
    ["wildpath join", { name: t.plain("asylum-practice-first"), ability1: "strong", ability2: "tough" }],
    ["wildpath join", { name: t.plain("asylum-practice-second"), ability1: "clever", ability2: "swift" }],
    ["wildpath join", { name: t.plain("asylum-practice-third"), ability1: "swift", ability2: "strong" }],
  ],
});
