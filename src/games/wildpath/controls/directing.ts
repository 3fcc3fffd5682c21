import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { lines } from "../../../ui/markup.ts";
import { control, type PrivateScreen } from "../../../ui/screen.ts";
import { checkRoomInCast, findStanding } from "../rules/model/cast.ts";
import { commandForIdea } from "../rules/model/content.ts";
import { COUNTS } from "../rules/model/events.ts";
import { NEW_KINDS } from "../rules/model/names.ts";
import { ABILITIES } from "../rules/model/state.ts";
import { rulings } from "../screens/answering.ts";
import { abilityChoices, figureChoices, holders } from "../screens/choices.ts";
import { figurePanel, tools } from "../screens/desk.ts";
import { ideaAt, inspiration } from "../screens/inspiration.ts";
import { options } from "../screens/sheet.ts";
import type { Viewer } from "../screens/variant.ts";
import {
  abilitiesIn,
  checkDirects,
  type Forms,
  type Intent,
  idIn,
  lookupFor,
  move,
  myCharacter,
  oneOf,
  openAction,
  type Presses,
  playNow,
  stayOn,
} from "./arguments.ts";
import { askFirst, askNextRound, askOverrule, askRemove } from "./confirming.ts";
import { choiceField, fields, nameField, overflowHint, proseField } from "./fields.ts";

export function showDirector(me: Viewer, screen: (director: Viewer) => PrivateScreen): Intent {
  return checkDirects(me) ?? { show: screen(me) };
}

export const directingPresses: Presses = {
  rulings: (_args, me) => showDirector(me, rulings),
  tools: (_args, me) => {
    const character = me.view.self.character && myCharacter(me);
    if (!character) return showDirector(me, tools);
    return isRefusal(character) ? character : { show: options(me, character) };
  },
  inspire: ([draw], me) => showDirector(me, () => inspiration(me, idIn(draw))),
  figure: ([id], me) => {
    const figure = checkDirects(me) ?? findStanding(lookupFor(me), Number(id));
    return isRefusal(figure) ? figure : { show: figurePanel(me, figure) };
  },
  idea: ([moment, ...which], me) => {
    const found = ideaAt(me, which);
    if (!found) return refuseLate({ why: "gone" });
    const command = { ...commandForIdea(found.list, found.idea), moment: idIn(moment) };
    return stayOn(control("inspire", ...which.slice(0, 1)), move(command));
  },
  begin: () => move({ type: "begin" }),
  "roll-rest": ([moment]) => move({ type: "roll-rest", moment: Number(moment) }),
  "next-round": ([moment, answer], me) => askNextRound(me, Number(moment), answer),
  resolve: ([id = "", answer], me) => {
    const open = checkDirects(me) ? undefined : openAction(me, id);
    const risk = open && me.scene.variant.risk?.({ of: "action", action: open, by: "resolve" });
    return askFirst(me, risk, { type: "resolve", id: Number(id) }, control("resolve", id), answer);
  },
  rule: ([id, verdict]) => move({ type: "rule", request: Number(id), allow: verdict === "allow" }),
  grant: ([id = "", ability = ""]) =>
    stayOn(control("figure", id), move({ type: "grant", target: Number(id), ability })),
  "move-item": ([id = "", to]) =>
    stayOn(control("figure", id), move({ type: "move-item", item: Number(id), to: idIn(to) })),
  remove: ([id, answer], me) => askRemove(me, Number(id), answer),
  restore: ([id]) => stayOn(control("tools"), move({ type: "restore", target: Number(id) })),
  overrule: ([moment, id, choice = "", answer], me) => {
    const [count, by] = choice.split(".");
    const what = oneOf(COUNTS, count);
    if (!what) return refuseLate({ why: "gone" });
    const command = { type: "overrule", what, by: Number(by), target: idIn(id), moment: Number(moment) } as const;
    return stayOn(id ? control("figure", id) : control("tools"), askOverrule(me, command, answer));
  },
};

export const directingForms: Forms = {
  "bring-in": {
    open([asked], me) {
      const { t } = me;
      const { table } = me.view;
      const play = checkDirects(me) ?? checkRoomInCast(table) ?? (table.phase.name === "lobby" ? null : playNow(me));
      if (isRefusal(play)) return play;
      if (play?.difficulties === 0) return refuse({ why: "no-difficulties" });
      const kind = oneOf(NEW_KINDS, asked) ?? "npc";
      const abilities = abilityChoices(t, ABILITIES);
      return {
        title: t.plain(`wildpath-button-new-${kind}`),
        args: [kind, table.moment],
        intro: lines(
          t("wildpath-form-new-public"),
          play ? t("wildpath-costs-difficulty", { count: play.difficulties }) : t("wildpath-form-new.free"),
        ),
        fields: fields(
          nameField("name", t.plain("wildpath-field-name"), { required: true }),
          choiceField("ability1", t.plain("wildpath-form-new.ability"), abilities, {
            hint: t.plain("wildpath-form-new.ability-hint", { kind }),
            placeholder: t.plain("wildpath-form-new.no-ability"),
          }),
          kind === "npc" &&
            choiceField("ability2", t.plain("wildpath-field-second-ability"), abilities, {
              placeholder: t.plain("wildpath-form-new.no-ability"),
            }),
          kind === "prop" &&
            choiceField("holder", t.plain("wildpath-form-new.holder"), figureChoices(t, table, holders(table)), {
              placeholder: t.plain("wildpath-form-new.no-holder"),
              hint: overflowHint(t, "holders", holders(table)),
            }),
          me.scene.pace !== "voice" && proseField("text", t.plain("wildpath-form-new.text")),
        ),
      };
    },
    submit: (input, [kind, moment]) =>
      move({
        type: "bring-in",
        kind: oneOf(NEW_KINDS, kind) ?? "npc",
        moment: Number(moment),
        name: input.text("name") ?? "",
        abilities: abilitiesIn(input),
        holder: idIn(input.text("holder")),
        text: input.text("text"),
      }),
  },
};
