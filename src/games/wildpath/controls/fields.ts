import { NAME_LIMIT, NARRATION_LIMIT } from "../../../engine/text.ts";
import { lines } from "../../../ui/markup.ts";
import type { Choice, Field, Form } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { LIMITS } from "../rules/model/state.ts";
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

export function proseField(id: string, label: string, extras: Extras = {}, limit = NARRATION_LIMIT): Field {
  return { id, label, kind: "paragraph", maxLength: roomFor(limit, extras), required: false, ...extras };
}

export function pictureFields(t: Words, required: boolean): Field[] {
  return [
    { id: "picture", label: t.plain("wildpath-field-picture"), kind: "picture", required },
    {
      id: "description",
      label: t.plain("wildpath-field-picture.description"),
      hint: t.plain("wildpath-field-picture.description-hint"),
      kind: "line",
      maxLength: LIMITS.pictureDescription,
      required: false,
    },
  ];
}

/** A menu with nothing in it is left out. */
export function choiceField(id: string, label: string, choices: Choice[], extras: Extras = {}): Field | false {
  return (
    choices.length > 0 && {
      id,
      label,
      kind: "choice",
      choices: choices.slice(0, MOST_CHOICES),
      required: false,
      ...extras,
    }
  );
}

/** For a menu that may be too long: says so, and what to do. */
export function overflowHint(
  t: Words,
  of: "targets" | "holders" | "npcs",
  { length }: readonly unknown[],
): string | undefined {
  return length > MOST_CHOICES ? t.plain(`wildpath-too-many-${of}`, { shown: MOST_CHOICES, count: length }) : undefined;
}

export function fields(...all: (Field | false)[]): Field[] {
  return all.filter((field) => field !== false);
}

const FIELDS_BESIDE_INTRO = 4;

/** Says that the table will see what a form takes. A form with no room for an intro says so under a field. */
export function markedPublic(t: Words, form: Form): Form {
  if (form.fields.length <= FIELDS_BESIDE_INTRO)
    return { ...form, intro: lines(t("wildpath-form-public"), form.intro) };
  const bare = form.fields.find(({ hint }) => !hint);
  const hint = t.plain("wildpath-form-public");
  return { ...form, fields: form.fields.map((field) => (field === bare ? { ...field, hint } : field)) };
}
