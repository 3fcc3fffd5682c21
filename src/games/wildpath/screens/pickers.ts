import { lines } from "../../../ui/markup.ts";
import {
  type Block,
  button,
  buttons,
  type Choice,
  control,
  menu,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { FATES } from "../rules/model/content.ts";
import type { Asset, Character, Figure, Prop } from "../rules/model/state.ts";
import { namedAssets } from "../rules/round/assets.ts";
import { type ActionView, blowOver, playIn, type SuccessView } from "../rules/views.ts";
import {
  abilityOfChoice,
  complicationChoices,
  figureChoices,
  holders,
  idleNpcs,
  meansChoices,
  namedChoices,
  npcs,
  onStage,
  planChoices,
} from "./choices.ts";
import { assetName, budgetLines } from "./phrases.ts";
import type { Viewer } from "./variant.ts";
import { actionLine, followUpButtons, reactButton } from "./waiting.ts";

// Private steps on the way to a move. What has been chosen so far travels in the controls, so nothing is stored.

export interface Aim {
  plan: string;
  using: string;
  target?: string;
}

function chosen(t: Words, what: "plan" | "means", choices: Choice[], value: string): Block | undefined {
  const choice = choices.find((one) => one.value === value);
  return choice && text(t(`wildpath-chosen-${what}`, { choice: choice.label }));
}

export function npcPicker(me: Viewer): PrivateScreen {
  const { t } = me;
  const { table } = me.view;
  return privately(
    text(t("wildpath-pick-npc")),
    menu(t.plain("wildpath-button-npc-act"), control("aim", table.moment), figureChoices(t, table, idleNpcs(me))),
  );
}

/** Stands in for the Act form by voice. When the cast is too big for the form's menus, it comes before the form. */
export function aimPicker(me: Viewer, actor: Figure, { plan, using, target = "" }: Aim): PrivateScreen {
  const { t } = me;
  const { table, budget } = me.view;
  const plans = planChoices(me, actor);
  const means = meansChoices(t, budget);
  const byVoice = me.scene.pace === "voice";
  const go = control("aim-at", table.moment, actor.id, plan, using);
  const targets = figureChoices(t, table, onStage(table, actor));
  const aimed = targets.find(({ value }) => value === target);
  return privately(
    text(t("wildpath-pick-target", { actor: actor.name, byVoice })),
    budget && text(budgetLines(t, budget)),
    chosen(t, "plan", plans, plan),
    chosen(t, "means", means, using),
    byVoice && menu(t.plain("wildpath-menu-plan"), control("aim-plan", table.moment, actor.id, using), plans),
    byVoice && menu(t.plain("wildpath-menu-means"), control("aim-using", table.moment, actor.id, plan), means),
    menu(t.plain("wildpath-menu-target"), byVoice ? go : control("aim", table.moment, actor.id), targets),
    buttons(
      aimed &&
        button(
          t.plain("wildpath-button-act-against", { target: aimed.label }),
          control(go.name, ...go.args, target),
          "primary",
        ),
      button(t.plain("wildpath-button-no-target"), go, aimed ? "secondary" : "primary"),
    ),
  );
}

export function reactionPicker({ view, scene, t }: Viewer, action: ActionView): PrivateScreen {
  const { table, budget } = view;
  const react = control("react", action.id);
  return privately(
    actionLine(table, action, scene),
    budget && text(budgetLines(t, budget)),
    view.role === "director"
      ? menu(t.plain("wildpath-button-react-as"), react, figureChoices(t, table, npcs(table)))
      : menu(t.plain("wildpath-button-react-using"), react, meansChoices(t, budget)),
    buttons(reactButton(t, action)),
  );
}

export function followUpPicker({ view, scene, t }: Viewer, success: SuccessView, using: string): PrivateScreen {
  const { id, actor, target } = success;
  const means = meansChoices(t, view.budget);
  return privately(
    text(t("wildpath-pick-follow-up", { actor: actor.name })),
    view.budget && text(budgetLines(t, view.budget)),
    chosen(t, "means", means, using),
    menu(t.plain("wildpath-menu-means"), control("follow-up", id), means),
    target &&
      scene.pace === "voice" &&
      menu(
        t.plain("wildpath-menu-complicate"),
        control("complicate-on", id, using),
        complicationChoices(t, view.table, target),
      ),
    buttons(
      target &&
        scene.pace !== "voice" &&
        button(t.plain("wildpath-button-write-complication"), control("complication", id, using), "danger"),
      ...followUpButtons(scene, success, using),
    ),
  );
}

export function spendingPicker({ view: { table }, t }: Viewer, spender: Character, asset: Asset): PrivateScreen {
  const blow = blowOver(table, spender);
  const twistable = (playIn(table)?.actions ?? [])
    .filter(({ actor }) => actor.id !== spender.id)
    .map(({ id, actor }) =>
      button(t.plain("wildpath-button-twist-action", { actor: actor.name }), control("twist", id, asset.id)),
    );
  const blocked = table.cast.flatMap((figure) => figure.blocked.map((ability) => abilityOfChoice(t, figure, ability)));
  return privately(
    text(lines(t("wildpath-pick-spending", assetName(asset.name)), t("wildpath-pick-spending.uses"))),
    spender.assets.length > 1 &&
      menu(t.plain("wildpath-menu-asset"), control("spend"), namedChoices(t, namedAssets(spender.assets))),
    !blow && buttons(...twistable),
    !blow && table.mayRemoveComplications && menu(t.plain("wildpath-menu-free"), control("free", asset.id), blocked),
    buttons(
      blow
        ? button(t.plain("wildpath-button-block"), control("block", blow.id, asset.id), "success")
        : button(t.plain("wildpath-button-ask"), control("ask", asset.id)),
    ),
  );
}

export function recipientPicker({ view: { table }, t }: Viewer, item: Prop): PrivateScreen {
  const choices = figureChoices(t, table, holders(table, item.holder));
  return privately(
    text(t("wildpath-pick-recipient", { item: item.name, count: choices.length })),
    menu(t.plain("wildpath-menu-recipient"), control("give", item.id), choices),
  );
}

export function fatePicker(t: Words, { id, name }: Figure): PrivateScreen {
  return privately(
    text(t("wildpath-pick-fate", { name })),
    buttons(...FATES.map((fate, index) => button(t.plain(`wildpath-button-fate-${fate}`), control("fate", id, index)))),
  );
}
