import { NAME_LIMIT } from "../../engine/text.ts";
import { defineGame } from "../../ui/game.ts";
import { computer } from "./computer/index.ts";
import { controls } from "./controls/index.ts";
import { rules } from "./rules/index.ts";
import type { Wrongturn } from "./rules/model.ts";
import { NEED_LIST } from "./rules/needs.ts";
import { VILLAGE_LIST } from "./rules/village.ts";
import { screens } from "./screens/index.ts";

export const wrongturn = defineGame<Wrongturn>({
  key: "wrongturn",
  rules,
  controls,
  screens,
  computer,
  lists: [
    { key: VILLAGE_LIST, label: "wrongturn-list-villages", hint: "wrongturn-list-villages.hint", longestEntry: 300 },
    { key: NEED_LIST, label: "wrongturn-list-needs", hint: "wrongturn-list-needs.hint", longestEntry: NAME_LIMIT },
  ],
  practice: () => [
    ["wrongturn start", {}],
    ["wrongturn join", { role: "adventurer" }],
    ["wrongturn join", { role: "mayor" }],
    ["wrongturn join", { role: "npc" }],
  ],
  practiceAlone: () => [
    ["wrongturn start", {}],
    ["wrongturn join", { role: "adventurer" }],
    ["game computer", {}],
    ["game computer", {}],
    ["game computer", {}],
    ["wrongturn begin", {}],
  ],
});
