import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { isErased } from "../../../engine/text.ts";
import { md } from "../../../ui/markup.ts";
import { confirmation, control } from "../../../ui/screen.ts";
import { figureWith, startingItemOf } from "../rules/model/cast.ts";
import type { Refused } from "../rules/model/refusals.ts";
import { ABILITIES, type Asset, type Character } from "../rules/model/state.ts";
import { playIn } from "../rules/views.ts";
import { abilityChoices } from "../screens/choices.ts";
import { assetName } from "../screens/phrases.ts";
import { recipientPicker, spendingPicker } from "../screens/pickers.ts";
import type { Viewer } from "../screens/variant.ts";
import { type Forms, type Intent, idIn, move, myCharacter, openAction, type Presses, stayOn } from "./arguments.ts";
import { choiceField, fields, nameField, proseField } from "./fields.ts";
import { joinWith } from "./saved-characters.ts";

/** The one named, or the oldest. */
function myAsset(me: Viewer, id: string | undefined): [Character, Asset] | Refused {
  const character = myCharacter(me);
  if (isRefusal(character)) return character;
  const asset = character.assets.find((one) => !id || one.id === Number(id));
  if (asset) return [character, asset];
  return character.assets.length > 0 ? refuseLate({ why: "gone" }) : refuse({ why: "no-assets" });
}

function twist(me: Viewer, action = "", asset = ""): Intent {
  if (me.scene.pace === "voice") return move({ type: "twist", action: Number(action), asset: idIn(asset) });
  return openAction(me, action) ? { open: "twist", args: [action, asset] } : refuseLate({ why: "action-over" });
}

function askToAcceptDefeat(me: Viewer, id: string | undefined): Intent {
  const character = myCharacter(me);
  if (isRefusal(character)) return character;
  const { view, scene, t } = me;
  const blows = playIn(view.table)?.blows ?? [];
  const pressed = blows.find((blow) => blow.id === Number(id));
  if (!pressed) return refuseLate({ why: "blow-over" });
  const own = blows.find(({ victim }) => victim.id === character.id);
  if (!own) return refuse({ why: "not-your-blow", name: pressed.victim.name });
  const warning =
    scene.variant.risk?.({ of: "accepting-defeat", target: character })?.question ??
    t("wildpath-confirm-defeat.warning", { name: character.name });
  const question = md`${t("wildpath-confirm-defeat")} ${warning}`;
  return { show: confirmation(t, question, t.plain("wildpath-button-let-it-land"), control("accept-defeat", own.id)) };
}

export const characterPresses: Presses = {
  watch: ([setting]) => stayOn(control("tools"), move({ type: "watch", on: setting === "on" })),
  guard: ([setting]) => stayOn(control("tools"), move({ type: "guard", on: setting === "on" })),
  give: ([id, to], me) => {
    if (to) return move({ type: "give", item: Number(id), to: Number(to) });
    const item = figureWith(me.view.table, Number(id));
    return item?.kind === "prop" ? { show: recipientPicker(me, item) } : refuseLate({ why: "gone" });
  },

  spend: ([id], me) => {
    const held = myAsset(me, id);
    return isRefusal(held) ? held : { show: spendingPicker(me, ...held) };
  },
  twist: ([action, asset], me) => twist(me, action, asset),
  block: ([blow, asset]) => move({ type: "block", blow: Number(blow), asset: idIn(asset) }),
  "ask-defeat": ([blow], me) => askToAcceptDefeat(me, blow),
  "accept-defeat": ([blow]) => move({ type: "accept-defeat", blow: Number(blow) }),
  free: ([asset, where = ""]) => {
    const [target, ability] = where.split(".");
    return move({ type: "free", asset: Number(asset), target: Number(target), ability });
  },
  ask: ([asset = ""], { scene }) =>
    scene.pace === "voice" ? move({ type: "ask", asset: Number(asset) }) : { open: "ask", args: [asset] },
};

export const characterForms: Forms = {
  join: {
    open(_args, { view, scene, t }) {
      if (view.whyCannotJoin) return refuse(view.whyCannotJoin);
      const old = view.self.character;
      const item = old && startingItemOf(view.table, old);
      const { texts } = scene.variant;
      const abilities = abilityChoices(t, ABILITIES);
      return {
        title: t.plain("wildpath-form-join", { editing: old !== null }),
        args: [],
        fields: fields(
          nameField("name", t.plain("wildpath-field-name"), {
            required: true,
            placeholder: t.plainOf({ id: texts.exampleName }),
            value: old ? t.plainOf(old.name) : undefined,
          }),
          choiceField("ability1", t.plain("wildpath-form-join.ability1"), abilities, {
            required: true,
            hint: t.plain("wildpath-form-join.ability1-hint"),
            value: old?.abilities[0],
          }),
          choiceField("ability2", t.plain("wildpath-field-second-ability"), abilities, {
            required: true,
            hint: t.plain("wildpath-form-join.ability2-hint"),
            value: old?.abilities[1],
          }),
          view.mayBringItem &&
            nameField("item", t.plain("wildpath-form-join.item"), {
              hint: t.plain("wildpath-form-join.item-hint"),
              placeholder: t.plain("wildpath-form-join.item-example"),
              value: item ? t.plainOf(item.name) : undefined,
            }),
          (scene.pace !== "voice" || Boolean(old?.description)) &&
            proseField("description", t.plain("wildpath-form-join.description"), {
              placeholder: t.plainOf({ id: texts.exampleDescription }),
              value: old?.description && !isErased(old.description) ? t.plainOf(old.description) : undefined,
            }),
        ),
      };
    },
    submit: (input, _args, me) => joinWith(input, me),
  },

  twist: {
    open([action = "", asset = ""], me) {
      const { t } = me;
      const held = myAsset(me, asset);
      if (isRefusal(held)) return held;
      return {
        title: t.plain("wildpath-form-twist"),
        args: [action, held[1].id],
        intro: t("wildpath-form-twist.intro", assetName(held[1].name)),
        fields: [proseField("text", t.plain("wildpath-form-twist.text"))],
      };
    },
    submit: (input, [action, asset]) =>
      move({ type: "twist", action: Number(action), asset: Number(asset), text: input.text("text") }),
  },

  ask: {
    open([asset], me) {
      const { t } = me;
      const held = myAsset(me, asset);
      if (isRefusal(held)) return held;
      return {
        title: t.plain("wildpath-form-ask"),
        args: [held[1].id],
        intro: t("wildpath-form-ask.intro", assetName(held[1].name)),
        fields: [proseField("text", t.plain("wildpath-form-ask.text"), { required: true })],
      };
    },
    submit: (input, [asset]) => move({ type: "ask", asset: Number(asset), text: input.text("text") }),
  },
};
