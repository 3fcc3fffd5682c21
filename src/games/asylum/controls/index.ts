import { controlsOf } from "../../wildpath/controls/index.ts";
import { computerDirects, DIRECTOR } from "../../wildpath/controls/options.ts";
import type { AsylumTypes } from "../rules/model.ts";
import { forSeat } from "../screens/index.ts";
import { commands } from "./commands.ts";
import { forms } from "./forms.ts";
import { presses } from "./presses.ts";

export const controls = controlsOf<AsylumTypes>(forSeat, {
  key: "asylum",
  commands,
  presses,
  forms,
  start: { options: [DIRECTOR], computerStarts: computerDirects },
});
