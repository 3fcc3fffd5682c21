import type { Viewer } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import {
  button,
  buttons,
  type Choice,
  control,
  menu,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import { canReactForDirector } from "../rules/actions.ts";
import type { Wildpath } from "../rules/model.ts";
import type { Asset, Character, Figure, Prop } from "../rules/state.ts";
import type { ActionView, OfferView } from "../rules/views.ts";
import { anAsset, bold } from "../wording/phrases.ts";
import { piecesLine, purseLines } from "../wording/whispers.ts";
import {
  assetChoices,
  blockedChoices,
  complicationChoices,
  figureChoices,
  holders,
  meansChoices,
  planChoices,
  targetsFor,
} from "./choices.ts";
import { actionLine } from "./waiting.ts";

// Private steps on the way to a move. What has been chosen so far travels in the controls, so nothing is stored.

type Me = Viewer<Wildpath>;

export interface Aim {
  plan: string;
  using: string;
}

function chosen(prefix: string, choices: Choice[], value: string) {
  const choice = choices.find((one) => one.value === value);
  return choice && text(md`${prefix} ${bold(choice.label)}`);
}

/** Stands in for the Act form by voice, and when the cast is too big for one of its menus. */
export function aimPicker({ view, scene }: Me, actor: Figure, { plan, using }: Aim): PrivateScreen {
  const { table, purse } = view;
  const plans = planChoices(view, actor);
  const means = meansChoices(purse);
  const isByTaps = scene.pace === "voice";
  const go = control("aim-at", table.moment, actor.id, plan, using);
  return privately(
    text(md`Who or what does ${bold(actor.name)} act against?${isByTaps && " Say the rest aloud."}`),
    purse && text(purseLines(purse)),
    chosen("If it works:", plans, plan),
    chosen("Paying with:", means, using),
    isByTaps && menu("First, if you like: a follow-up…", control("aim-plan", table.moment, actor.id, using), plans),
    isByTaps && menu("First, if you like: pay with…", control("aim-using", table.moment, actor.id, plan), means),
    menu("Act against…", go, figureChoices(table, targetsFor(table, actor))),
    buttons(button("Act with no target", go, "primary")),
  );
}

export function reactionPicker({ view, scene }: Me, action: ActionView): PrivateScreen {
  const { table, purse } = view;
  const isDirector = view.role === "director";
  const choices = isDirector ? figureChoices(table, table.cast.filter(canReactForDirector)) : meansChoices(purse);
  return privately(
    actionLine(action, scene),
    purse && text(purseLines(purse)),
    menu(isDirector ? "React as…" : "React using…", control("react", action.id), choices),
    buttons(button("React", control("react", action.id), "danger")),
  );
}

export function followUpPicker({ view }: Me, offer: OfferView, using: string): PrivateScreen {
  const { id, target } = offer;
  const means = meansChoices(view.purse);
  return privately(
    text(
      md`How does ${bold(offer.actor.name)} follow up? A complication can land on the target, or on anything it holds.`,
    ),
    view.purse && text(purseLines(view.purse)),
    chosen("Paying with:", means, using),
    menu("First, if you like: pay with…", control("follow-up", id), means),
    target &&
      menu("Land a complication on…", control("complicate-on", id, using), complicationChoices(view.table, target)),
    buttons(
      offer.steal && button("Steal", control("steal", id, using)),
      offer.asset && button("Gain an asset", control("gain-asset", id, using)),
    ),
  );
}

export function spendingPicker({ view }: Me, me: Character, asset: Asset): PrivateScreen {
  const { table } = view;
  const play = table.phase.name === "playing" ? table.phase : undefined;
  const blow = play?.blows.find(({ victim }) => victim.id === me.id);
  const twistable = (play?.actions ?? [])
    .filter(({ actor }) => actor.id !== me.id)
    .map(({ id, actor }) => ({ label: `${actor.name.text}'s action`, value: String(id) }));
  const uses = [
    md`**twist** someone's open action your way`,
    md`**block** a killing blow`,
    md`**remove** anyone's complication`,
    md`ask the Director for any other **exception**`,
  ];
  return privately(
    text(md`You are about to spend ${anAsset(asset.name)}. When the moment comes, it can:\n- ${join(uses, "\n- ")}`),
    me.assets.length > 1 && menu("Spend a different asset…", control("spend"), assetChoices(me.assets)),
    !blow && menu("Twist an action…", control("twist-with", asset.id), twistable),
    !blow && menu("Remove a complication…", control("free", asset.id), blockedChoices(table)),
    buttons(
      blow
        ? button("Block it", control("block", blow.id, asset.id), "success")
        : button("Ask for an exception", control("ask", asset.id)),
    ),
  );
}

export function recipientPicker({ view }: Me, item: Prop): PrivateScreen {
  const choices = figureChoices(view.table, holders(view.table, item.holder));
  return privately(
    text(
      choices.length > 0 ? md`Who gets ${bold(item.name)}?` : md`There is nobody here to give ${bold(item.name)} to.`,
    ),
    menu("Give it to…", control("give", item.id), choices),
  );
}

export function slipPicker({ view }: Me, to: Character): PrivateScreen {
  const slip = (how: string) => control("slip", to.id, how, view.table.moment);
  return privately(
    text(md`Does ${bold(to.name)} really get a piece? The table sees the same either way. They will learn the truth.`),
    text(piecesLine(view.pieces ?? 0)),
    buttons(
      Boolean(view.pieces) && button("Slip a piece", slip("real"), "primary"),
      button("Only pretend", slip("pretend")),
    ),
  );
}

/** By voice the victor says it aloud, and taps the nearest of these for the record. */
export const FATES = ["Killed", "Routed", "Talked round", "Captured", "Broken", "Overcome"];

export function fatePicker(figure: Figure): PrivateScreen {
  return privately(
    text(md`Tell the table what becomes of ${bold(figure.name)}, then tap the nearest for the record.`),
    buttons(...FATES.map((fate, index) => button(fate, control("fate", figure.id, index)))),
  );
}
