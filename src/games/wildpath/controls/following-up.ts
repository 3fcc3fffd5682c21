import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { lines } from "../../../ui/markup.ts";
import { control } from "../../../ui/screen.ts";
import { figureWith } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import { FATES } from "../rules/model/content.ts";
import type { Refused } from "../rules/model/refusals.ts";
import type { Fallen, Figure } from "../rules/model/state.ts";
import { playIn, type SuccessView } from "../rules/views.ts";
import { followUps, mySuccesses } from "../screens/answering.ts";
import { complicationChoices } from "../screens/choices.ts";
import { budgetLines } from "../screens/phrases.ts";
import { fatePicker, followUpPicker } from "../screens/pickers.ts";
import type { Viewer } from "../screens/variant.ts";
import { type Forms, type Intent, idIn, meansIn, move, myCharacter, type Presses } from "./arguments.ts";
import { askFirst, complicationRisk } from "./confirming.ts";
import { choiceField, fields, nameField, proseField } from "./fields.ts";

function successesOn({ view }: Viewer): SuccessView[] {
  return playIn(view.table)?.successes ?? [];
}

function mySuccess(me: Viewer, id: string | undefined): SuccessView | Refused {
  const outsider = me.view.role === "onlooker" && myCharacter(me);
  if (isRefusal(outsider)) return outsider;
  const success = successesOn(me).find((one) => one.id === Number(id));
  if (!success) return refuseLate({ why: "follow-up-over" });
  return success.seat === me.seat ? success : refuse({ why: "not-your-success", name: success.actor.name });
}

export function onMySuccess<Result = Intent>(
  press: (success: SuccessView, args: string[], me: Viewer) => Result,
): Presses<Viewer, Result | Refused>[string] {
  return ([id, ...args], me) => {
    const success = mySuccess(me, id);
    return isRefusal(success) ? success : press(success, args, me);
  };
}

/** `where` is a figure's id, a dot and an ability. It names an item unless it is the target itself. */
function complication({ view }: Viewer, success: SuccessView, using = "", where = "", text?: string): Command {
  const [figure, ability] = where.split(".");
  const item = Number(figure) === success.target?.id ? undefined : idIn(figure);
  const details = { success: success.id, item, ability: ability || undefined, using: meansIn(using), text };
  return { type: view.role === "director" ? "npc-complicate" : "complicate", ...details };
}

function figureAt({ view }: Viewer, where = ""): Figure | undefined {
  return figureWith(view.table, Number.parseInt(where, 10));
}

function myVictim({ seat, view }: Viewer, id: string | undefined): Fallen | Refused {
  const fallen = view.table.fallen.find(({ figure, teller }) => figure.id === Number(id) && teller === seat);
  return fallen ?? refuse({ why: "no-fate-to-tell" });
}

export const followUpPresses: Presses = {
  "follow-ups": (_args, me) => {
    // With none of their own, the refusal names whose it is, or says that it is over.
    const success = mySuccesses(me)[0] ?? mySuccess(me, String(successesOn(me).at(-1)?.id));
    return isRefusal(success) ? success : { show: followUps(me) };
  },
  complicate: onMySuccess((success, [ability = "", answer], me) => {
    const command = complication(me, success, "", `.${ability}`);
    const again = control("complicate", success.id, ability);
    return askFirst(me, complicationRisk(me, success.target), command, again, answer);
  }),
  "follow-up": onMySuccess((success, [using = ""], me) => ({ show: followUpPicker(me, success, using) })),
  "complicate-on": onMySuccess((success, [using = "", where = "", answer], me) => {
    const risk = complicationRisk(me, figureAt(me, where));
    const again = control("complicate-on", success.id, using, where);
    return askFirst(me, risk, complication(me, success, using, where), again, answer);
  }),
  "gain-asset": onMySuccess(({ id }, args) => ({ open: "gain-asset", args: [String(id), ...args] })),
  take: onMySuccess(({ id }) => move({ type: "take", success: id })),
  decline: onMySuccess(({ id }) => move({ type: "decline", success: id })),

  fate: ([id = "", tapped], me) => {
    const fate = tapped ? FATES[Number(tapped)] : undefined;
    if (fate) {
      const fallen = myVictim(me, id);
      const ally = fate === "talked-round" && !isRefusal(fallen) && fallen.figure.kind === "npc";
      return move({ type: "tell-fate", target: Number(id), text: { id: `wildpath-tapped-fate-${fate}` }, ally });
    }
    if (me.scene.pace !== "voice") return { open: "fate", args: [id] };
    const fallen = myVictim(me, id);
    return isRefusal(fallen) ? fallen : { show: fatePicker(me.t, fallen.figure) };
  },
};

export const followUpForms: Forms = {
  complication: {
    open([id = "", using = ""], me) {
      const success = mySuccess(me, id);
      if (isRefusal(success)) return success;
      const { target } = success;
      if (!target) return refuseLate({ why: "gone" });
      const { t } = me;
      const risk = complicationRisk(me, target);
      const places = complicationChoices(t, me.view.table, target);
      return {
        title: t.plain("wildpath-form-complicate", { name: target.name }),
        args: [id, using, risk?.key ?? ""],
        intro: risk?.question,
        fields: fields(
          proseField("text", t.plain("wildpath-form-complicate.text"), {
            hint: t.plain("wildpath-form-complicate.hint"),
          }),
          choiceField("where", t.plain("wildpath-form-complicate.where"), places, {
            required: true,
            value: places[0]?.value,
          }),
        ),
      };
    },
    submit(input, [id, using, warnedOf], me) {
      const where = input.text("where");
      const success = mySuccess(me, id);
      if (isRefusal(success)) return success;
      // The form itself is the question, unless the risk arose while it was open.
      const risk = complicationRisk(me, figureAt(me, where));
      if (risk && risk.key !== warnedOf) return refuse({ why: "question-over" });
      return move(complication(me, success, using, where, input.text("text")));
    },
  },

  "gain-asset": {
    open([id = "", using = ""], me) {
      const success = mySuccess(me, id);
      if (isRefusal(success)) return success;
      const { t } = me;
      const { budget } = me.view;
      return {
        title: t.plain("wildpath-button-gain-asset"),
        args: [id, using],
        intro: lines(t("wildpath-form-asset.intro"), budget && budgetLines(t, budget)),
        fields: [
          nameField("name", t.plain("wildpath-form-asset.name"), {
            placeholder: t.plain("wildpath-form-asset.example"),
          }),
        ],
      };
    },
    submit: (input, [id, using]) =>
      move({ type: "gain-asset", success: Number(id), name: input.text("name"), using: meansIn(using) }),
  },

  fate: {
    open([id = ""], me) {
      const fallen = myVictim(me, id);
      if (isRefusal(fallen)) return fallen;
      const { t } = me;
      return {
        title: t.plainOf(fallen.figure.name),
        args: [id],
        fields: fields(
          proseField("text", t.plain("wildpath-form-fate"), {
            // Winning an NPC over needs no words.
            required: fallen.figure.kind !== "npc",
            hint: t.plain("wildpath-form-fate.hint"),
          }),
          fallen.figure.kind === "npc" &&
            choiceField(
              "ally",
              t.plain("wildpath-form-ally"),
              [{ label: t.plain("wildpath-form-ally.yes"), value: "yes" }],
              {
                placeholder: t.plain("wildpath-form-ally.no"),
              },
            ),
        ),
      };
    },
    submit: (input, [id]) =>
      move({ type: "tell-fate", target: Number(id), text: input.text("text"), ally: input.text("ally") === "yes" }),
  },
};
