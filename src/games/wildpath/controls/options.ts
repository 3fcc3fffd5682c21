import type { Text } from "../../../engine/text.ts";
import type { Input, Option } from "../../../ui/game.ts";
import type { Setup } from "../rules/model/commands.ts";
import { ABILITIES, DICE_MODES } from "../rules/model/state.ts";
import { playIn } from "../rules/views.ts";
import { meansChoices } from "../screens/choices.ts";
import type { Viewer } from "../screens/variant.ts";
import { oneOf } from "./arguments.ts";

type Candidate = { name: Text | string };

export function required(option: Option<Viewer>): Option<Viewer> {
  return { ...option, required: true };
}

export function textOption(name: string): Option<Viewer> {
  return { type: "text", name };
}

export function choiceOption(name: string, choices: readonly string[]): Option<Viewer> {
  return { type: "text", name, choices };
}

export function abilityOption(name: string): Option<Viewer> {
  return choiceOption(name, ABILITIES);
}

/** A suggestion's value is its plain name, so choosing one and typing one come to the same thing. */
export function nameOption(name: string, among: (me: Viewer, others: Input) => Candidate[]): Option<Viewer> {
  const suggest = (me: Viewer, others: Input) => {
    const names = among(me, others).map((one) => (typeof one.name === "string" ? one.name : me.t.plainOf(one.name)));
    return [...new Set(names)].map((label) => ({ label, value: label }));
  };
  return { type: "name", name, suggest };
}

/** Whoever has an action open, other than this person's own character. */
export function othersActing(me: Viewer): Candidate[] {
  return (playIn(me.view.table)?.actions ?? [])
    .map(({ actor }) => actor)
    .filter(({ id }) => id !== me.view.self.character?.id);
}

export const WORDS = textOption("text");

export const PICTURE: Option<Viewer> = { type: "picture", name: "picture" };

export const USING = nameOption("using", ({ view, t }) =>
  meansChoices(t, view.budget).map(({ label }) => ({ name: label })),
);

export const LAST = choiceOption("last", ["yes"]);
export const ACTOR = nameOption("actor", othersActing);

export const START = {
  options: [choiceOption("dice", DICE_MODES), textOption("premise")],
  afterPace: "premise",
  setup: (input: Input): Setup => ({
    dice: oneOf(DICE_MODES, input.text("dice")) ?? "private",
    premise: input.text("premise"),
  }),
};

export const DIRECTOR = choiceOption("director", ["me", "computer"]);

export function computerDirects(input: Input): boolean {
  return input.text("director") === "computer";
}
