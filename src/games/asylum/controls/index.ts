import { variantControls } from "../../wildpath/controls/index.ts";
import type { Asylum } from "../rules/model.ts";
import { ASYLUM_SCREENS } from "../screens/index.ts";
import { commands } from "./commands.ts";
import { presses } from "./presses.ts";

export const controls = variantControls<Asylum>(ASYLUM_SCREENS, { key: "asylum", commands, presses });
