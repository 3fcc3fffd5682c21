import { variantControls } from "../../wildpath/controls/index.ts";
import { choiceOption } from "../../wildpath/controls/options.ts";
import type { Asylum } from "../rules/model.ts";
import { ASYLUM_SCREENS } from "../screens/index.ts";
import { commands } from "./commands.ts";
import { forms } from "./forms.ts";
import { presses } from "./presses.ts";

export const controls = variantControls<Asylum>(ASYLUM_SCREENS, {
  key: "asylum",
  commands,
  presses,
  forms,
  start: {
    options: [choiceOption("director", ["me", "computer"])],
    computerStarts: (input) => input.text("director") === "computer",
  },
});
