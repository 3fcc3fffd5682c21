import { NAME_LIMIT, NARRATION_LIMIT } from "../../../engine/text.ts";
import type { Choice, Field } from "../../../ui/screen.ts";
import { MOST_CHOICES } from "../screens/choices.ts";

interface Extras {
  required?: boolean;
  hint?: string;
  placeholder?: string;
  value?: string;
}

const LONGEST_FIELD = 4000;

/** The rules count a custom emoji as one character and a form counts its whole code, so a saved text may need more. */
function roomFor(limit: number, { value = "" }: Extras): number {
  return Math.min(Math.max(limit, [...value].length), LONGEST_FIELD);
}

export function nameField(id: string, label: string, extras: Extras = {}): Field {
  return { id, label, kind: "line", maxLength: roomFor(NAME_LIMIT, extras), required: false, ...extras };
}

export function proseField(id: string, label: string, extras: Extras = {}): Field {
  return { id, label, kind: "paragraph", maxLength: roomFor(NARRATION_LIMIT, extras), required: false, ...extras };
}

/** A menu with nothing in it is left out. One that is too long says so, and `forTheRest` says what to do. */
export function choiceField(
  id: string,
  label: string,
  choices: Choice[],
  { forTheRest = "", ...extras }: Extras & { forTheRest?: string } = {},
): Field | false {
  const offered = choices.slice(0, MOST_CHOICES);
  if (offered.length < choices.length)
    extras.hint = `Only ${offered.length} of ${choices.length} fit here. ${forTheRest}`;
  return offered.length > 0 && { id, label, kind: "choice", choices: offered, required: false, ...extras };
}

export function fields(...all: (Field | false)[]): Field[] {
  return all.filter((field) => field !== false);
}
