import type { Scene } from "../../../ui/game.ts";
import { countdown, join, type Markup, md } from "../../../ui/markup.ts";
import { type Block, type Button, blocks, button, buttons, control, text } from "../../../ui/screen.ts";
import { equipmentOf, figureWith, freeAbilities } from "../rules/cast.ts";
import { clockKey } from "../rules/clocks.ts";
import type { ActionView, BlowView, OfferView, PublicView } from "../rules/views.ts";
import { abilityName, bold, FOLLOW_UP_NAMES, finishing } from "../wording/phrases.ts";
import { progress } from "./table.ts";

// What a round can be waiting for, as the prompt, a player's sheet and the Director's desk all show it.

const MOST_ABILITY_BUTTONS = 3;

/** Such as " Time is up in 30 seconds.", or nothing while the clocks are off. */
export function byWhen(scene: Scene, clock: string, words: string): Markup | null {
  const deadline = scene.deadline(clock);
  return deadline === null ? null : md` ${words} ${countdown(deadline)}.`;
}

function actionStatus({ id, awaiting, heldBy }: ActionView, scene: Scene): Markup {
  if (heldBy === "blow") return md`It waits for the killing blow.`;
  if (awaiting.length === 0) return md`It waits for an older action against its actor.`;
  return md`Waiting for ${scene.awaited(awaiting)}.${byWhen(scene, clockKey.action(id), "Time is up")}`;
}

export function actionLine(action: ActionView, scene: Scene): Block {
  const { actor, target, plan } = action;
  const what = md`${bold(actor.name)} is acting${target && md` against ${bold(target.name)}`}`;
  return text(md`⚡ ${what}${plan && `, with ${FOLLOW_UP_NAMES[plan]} to follow`}. ${actionStatus(action, scene)}`);
}

export function reactButton({ id }: ActionView): Button {
  return button("React", control("react", id), "danger");
}

export function passButton({ id }: ActionView): Button {
  return button("Pass", control("pass", id), "success");
}

export function blowLine({ id, victim }: BlowView, scene: Scene): Block {
  const clock = byWhen(scene, clockKey.blow(id), "An asset blocks it by itself");
  return text(
    md`⚔️ A killing blow hangs over ${bold(victim.name)}. Waiting for ${scene.awaited([victim.seat])} to spend an asset on blocking it, or accept.${clock}`,
  );
}

export function blowButtons({ id }: BlowView): Block {
  return buttons(
    button("Block it", control("block", id), "success"),
    button("Accept defeat", control("ask-defeat", id), "danger"),
  );
}

function complicationButtons({ id, target, complication }: OfferView): Button[] {
  if (!complication || !target) return [];
  const free = freeAbilities(target).slice(0, MOST_ABILITY_BUTTONS);
  if (free.length === 0) return [button(finishing(target), control("complicate", id), "danger")];
  return free.map((ability) =>
    button(`Complicate ${abilityName(ability)}`, control("complicate", id, ability), "danger"),
  );
}

/** It shows what the rules offer, never what the actor can afford. */
export function offerBlocks(view: PublicView, offer: OfferView, scene: Scene): Block[] {
  const { id, actor, target } = offer;
  const price = actor.kind === "character" ? "1 more action" : "1 difficulty";
  const canFollowUp = offer.complication || offer.asset || offer.steal;
  const choices = [
    offer.take && target && md`take ${bold(target.name)} for free`,
    canFollowUp &&
      md`follow up${offer.complication && target && md` against ${bold(target.name)} (${progress(target)})`} for ${price}`,
  ];
  const terms = [
    offer.complication && "A complication blocks an ability, or defeats a target with none left.",
    offer.asset && "An asset is kept, to bend a rule later.",
  ].filter(Boolean);
  const hasMore = actor.kind === "character" || scene.pace !== "voice" || (target && equipmentOf(view, target)[0]);
  return blocks(
    text(md`🎯 ${bold(actor.name)} (${scene.awaited([offer.seat])}) may ${join(choices, ", and ")}.`),
    terms.length > 0 && text(md`-# ${join(terms, " ")}`),
    buttons(
      offer.take && button("Take it", control("take", id), "success"),
      ...complicationButtons(offer),
      offer.steal && button("Steal", control("steal", id)),
      offer.asset && button("Gain an asset", control("gain-asset", id)),
      canFollowUp && hasMore && button("Other ways", control("follow-up", id)),
      canFollowUp && button("No follow-up", control("decline", id)),
    ),
  );
}

export function requestBlocks(view: PublicView, request: PublicView["requests"][number], scene: Scene): Block[] {
  const asker = figureWith(view, request.character);
  const ruler = view.director.present ? scene.awaited([view.director.seat]) : "a Director";
  return blocks(
    asker && text(md`🙋 ${bold(asker.name)} asks for an exception. Waiting for ${ruler} to rule.`),
    buttons(
      button("Allow", control("rule", request.id, "allow"), "success"),
      button("Refuse", control("rule", request.id, "refuse")),
    ),
  );
}
