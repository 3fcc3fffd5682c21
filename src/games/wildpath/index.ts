import { defineGame } from "../../ui/game.ts";
import { asylumCommand } from "./asylum/commands.ts";
import { directorCommand } from "./commands/director.ts";
import { wildpathCommand } from "./commands/wildpath.ts";
import { actingForms, actingPresses } from "./controls/acting.ts";
import { characterForms, characterPresses } from "./controls/character.ts";
import { directingForms, directingPresses } from "./controls/directing.ts";
import { followUpForms, followUpPresses } from "./controls/following-up.ts";
import { rules } from "./rules/index.ts";
import type { Wildpath } from "./rules/model.ts";
import { screens } from "./screens/index.ts";
import { HELP } from "./wording/help.ts";

/** Asylum is a setting of this game, with a command, a voice and a few rules of its own. */
export const wildpath = defineGame<Wildpath>({
  key: "wildpath",
  rules,
  screens,
  commands: { wildpath: wildpathCommand, director: directorCommand, asylum: asylumCommand },
  presses: { ...actingPresses, ...followUpPresses, ...characterPresses, ...directingPresses },
  forms: { ...actingForms, ...followUpForms, ...characterForms, ...directingForms },
  lists: [],
  help: [...HELP],
});
