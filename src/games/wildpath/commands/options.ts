import type { Typed } from "../../../engine/text.ts";
import type { Input, Option, Subcommand } from "../../../ui/game.ts";
import { type Me, oneOf } from "../controls/arguments.ts";
import type { Wildpath } from "../rules/model.ts";
import { ABILITIES, DICE_MODES, type Setting } from "../rules/state.ts";
import type { PlayView } from "../rules/views.ts";
import { meansChoices } from "../screens/choices.ts";

type Named = { name: Typed | string };

export function required(option: Option<Me>): Option<Me> {
  return { ...option, required: true };
}

export function textOption(name: string, description: string): Option<Me> {
  return { type: "text", name, description };
}

export function choiceOption(name: string, description: string, choices: readonly string[]): Option<Me> {
  return { type: "text", name, description, choices };
}

export function abilityOption(name: string, description: string): Option<Me> {
  return choiceOption(name, description, ABILITIES);
}

/** A suggestion's value is its plain name, so choosing one and typing one come to the same thing. */
export function nameOption(name: string, description: string, among: (me: Me, others: Input) => Named[]): Option<Me> {
  const suggest = (me: Me, others: Input) => {
    const names = among(me, others).map((one) => (typeof one.name === "string" ? one.name : one.name.text));
    return [...new Set(names)].map((label) => ({ label, value: label }));
  };
  return { type: "name", name, description, suggest };
}

export function playOf({ view }: Me): PlayView | undefined {
  return view.table.phase.name === "playing" ? view.table.phase : undefined;
}

/** Whoever has an action open, other than this person's own character. */
export function othersActing(me: Me): Named[] {
  return (playOf(me)?.actions ?? []).map(({ actor }) => actor).filter(({ id }) => id !== me.view.self.character?.id);
}

export const WORDS = textOption("text", "What happens, in your own words");

export const USING = nameOption("using", "An ability or item to pay with; the story will say so", ({ view }) =>
  meansChoices(view.purse).map(({ label }) => ({ name: label })),
);

export const ACTOR = nameOption("actor", "Whose action; by default the oldest that is waiting for you", othersActing);

export function startCommand(setting: Setting, description: string): Subcommand<Wildpath> {
  return {
    description,
    options: [
      choiceOption("dice", "Whether dice are secret until each round ends (the default) or open to all", DICE_MODES),
      textOption("premise", "A line or two to set the scene"),
    ],
    afterPace: "premise",
    setup: (input) => ({
      setting,
      dice: oneOf(DICE_MODES, input.text("dice")) ?? "private",
      premise: input.text("premise"),
    }),
  };
}
