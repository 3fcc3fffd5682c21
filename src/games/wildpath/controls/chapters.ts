import { refuse } from "../../../engine/outcome.ts";
import { control } from "../../../ui/screen.ts";
import { rewards, storySoFar } from "../screens/previously.ts";
import { checkDirects, move, type Presses, type Subcommands, stayOn } from "./arguments.ts";

const REWARDS = control("rewards");

export const chapterPresses: Presses = {
  previously: (_args, me) => ({ show: storySoFar(me) }),
  rewards: (_args, me) =>
    checkDirects(me) ?? (me.scene.adjourned ? { show: rewards(me) } : refuse({ why: "not-adjourned" })),
  reward: ([id, ability = ""]) => stayOn(REWARDS, move({ type: "grant", target: Number(id), ability })),
  rest: () => stayOn(REWARDS, move({ type: "rest" })),
  "come-back": () => move({ type: "come-back" }),
};

export const chapterCommands: Subcommands = {
  previously: { run: (_input, me) => ({ show: storySoFar(me) }) },
};
