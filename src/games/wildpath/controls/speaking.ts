import { isRefusal } from "../../../engine/outcome.ts";
import { control, emojiField, type Form } from "../../../ui/screen.ts";
import { findStanding } from "../rules/model/cast.ts";
import type { Figure } from "../rules/model/state.ts";
import { figureChoices, npcs } from "../screens/choices.ts";
import type { Viewer } from "../screens/variant.ts";
import {
  checkDirects,
  type Forms,
  idIn,
  lookupFor,
  move,
  myCharacter,
  narrateWith,
  portraitWith,
  stayOn,
} from "./arguments.ts";
import { choiceField, fields, overflowHint, pictureFields, proseField } from "./fields.ts";

/** With none of `speakers` chosen, the words are narration. */
function directorsForm({ view, t }: Viewer, speakers: Figure[], chosen?: Figure): Form {
  return {
    title: t.plain("wildpath-form-speak"),
    args: chosen ? [chosen.id] : [],
    fields: fields(
      choiceField("npc", t.plain("wildpath-form-speak.npc"), figureChoices(t, view.table, speakers), {
        hint: overflowHint(t, "npcs", speakers),
        placeholder: t.plain("wildpath-form-speak.no-npc"),
        value: chosen && String(chosen.id),
      }),
      proseField("text", t.plain("wildpath-form-speak.text"), { required: true }),
      ...pictureFields(t, false),
    ),
  };
}

export const speakingForms: Forms = {
  say: {
    open([id], me) {
      const { view, t } = me;
      if (view.role === "director") {
        const chosen = npcs(view.table).find((npc) => npc.id === idIn(id));
        return checkDirects(me) ?? directorsForm(me, chosen ? [chosen] : npcs(view.table), chosen);
      }
      const character = myCharacter(me);
      if (isRefusal(character)) return character;
      const words = proseField("text", t.plain("wildpath-form-say"), {
        required: true,
        hint: t.plain("wildpath-form-say.hint"),
      });
      return { title: t.plainOf(character.name), args: [], fields: [words] };
    },
    submit: (input, _args, { view }) =>
      view.role === "director"
        ? narrateWith(input, idIn(input.text("npc")))
        : move({ type: "say", text: input.text("text") ?? "" }),
  },

  portrait: {
    open([id], me) {
      const figure = findStanding(lookupFor(me), Number(id));
      if (isRefusal(figure)) return figure;
      const title = me.t.plain("wildpath-form-portrait", { name: figure.name });
      return { title, args: [figure.id], fields: [emojiField(me.t, figure.face), ...pictureFields(me.t, false)] };
    },
    submit: (input, [id = ""]) => stayOn(control("figure", id), portraitWith(input, Number(id))),
  },
};
