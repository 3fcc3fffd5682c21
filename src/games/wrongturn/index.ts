import { NAME_LIMIT } from "../../engine/text.ts";
import { defineGame } from "../../ui/game.ts";
import { command } from "./commands.ts";
import { forms } from "./forms.ts";
import { presses } from "./presses.ts";
import { rules } from "./rules/index.ts";
import type { Wrongturn } from "./rules/model.ts";
import { NEED_LIST, VILLAGE_LIST } from "./rules/village.ts";
import { screens } from "./screens/index.ts";
import { HELP } from "./wording/help.ts";

export const wrongturn = defineGame<Wrongturn>({
  key: "wrongturn",
  rules,
  screens,
  commands: { wrongturn: command },
  presses,
  forms,
  lists: [
    {
      key: VILLAGE_LIST,
      label: "Villages",
      hint: "One a line, such as: A village where everyone is a retired pirate",
      longestEntry: 300,
    },
    { key: NEED_LIST, label: "Needs", hint: "One a line, such as: Grappling Hook", longestEntry: NAME_LIMIT },
  ],
  help: HELP,
});
