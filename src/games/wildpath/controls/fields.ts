import { NAME_LIMIT, NARRATION_LIMIT } from "../../../engine/text.ts";
import type { Choice, Field } from "../../../ui/screen.ts";
import { MOST_CHOICES } from "../screens/choices.ts";

interface Extras {
  required?: boolean;
  hint?: string;
  placeholder?: string;
  value?: string;
}

export function nameField(id: string, label: string, extras: Extras = {}): Field {
  return { id, label, kind: "line", maxLength: NAME_LIMIT, required: false, ...extras };
}

export function proseField(id: string, label: string, extras: Extras = {}): Field {
  return { id, label, kind: "paragraph", maxLength: NARRATION_LIMIT, required: false, ...extras };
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
