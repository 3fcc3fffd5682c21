import type { Forms } from "../../wildpath/controls/arguments.ts";
import { proseField } from "../../wildpath/controls/fields.ts";
import { speakingForms } from "../../wildpath/controls/speaking.ts";
import { ownRefusal } from "../rules/refusals.ts";
import { myLastWords } from "../screens/sheet.ts";
import type { Intent, Viewer } from "./presses.ts";

type Form = Forms<Viewer, Intent>[string];

const lastWords: Form = {
  open(_args, me) {
    const convict = myLastWords(me);
    if (!convict) return ownRefusal("no-last-words");
    const { t } = me;
    const words = proseField("text", t.plain("asylum-button-last-words"), {
      required: true,
      hint: t.plain("asylum-last-words.hint"),
    });
    return { title: t.plainOf(convict.name), args: [], fields: [words] };
  },
  submit: (input) => ({ move: { type: "last-words", text: input.text("text") ?? "" } }),
};

/** A8: someone who has just fallen, and has no killer yet, speaks their last words by Say too. */
export function saysLastWords(me: Viewer): boolean {
  return !me.view.self.character && myLastWords(me) !== undefined;
}

const sayForm = (me: Viewer) => (saysLastWords(me) ? lastWords : (speakingForms.say as Form));

export const forms: Forms<Viewer, Intent> = {
  "last-words": lastWords,
  say: {
    open: (args, me) => sayForm(me).open(args, me),
    submit: (input, args, me) => sayForm(me).submit(input, args, me),
  },
};
