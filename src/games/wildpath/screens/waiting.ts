import { countdown, join, lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, type Button, blocks, button, buttons, control, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { equipmentOf, figureWith, freeAbilities } from "../rules/model/cast.ts";
import { abilityText } from "../rules/model/writing.ts";
import { clockKey } from "../rules/round/clocks.ts";
import { followUpsIn } from "../rules/round/successes.ts";
import type { ActionView, BlowView, PublicView, SuccessView } from "../rules/views.ts";
import { isShielded } from "../rules/views.ts";
import { growthLine } from "./characters.ts";
import { finishingLabel, heartsOf } from "./phrases.ts";
import { followUpTexts, type Scene } from "./variant.ts";

// What a round can be waiting for, as the board, a player's sheet and the Director's desk all show it.

const MOST_ABILITY_BUTTONS = 3;

/** A sentence, and after it such as "Time is up in 30 seconds." unless the clocks are off. */
export function withDeadline(
  scene: Scene,
  sentence: Markup,
  clock: string,
  of: "action" | "blow" | "roll" | "round",
): Markup {
  const deadline = scene.deadline(clock);
  return join([sentence, deadline !== null && scene.t(`wildpath-deadline-${of}`, { when: countdown(deadline) })], " ");
}

function actionStatus({ id, awaiting, heldBy }: ActionView, scene: Scene): Markup {
  const { t } = scene;
  if (heldBy === "blow") return t("wildpath-held-by-blow");
  if (awaiting.length === 0) return t("wildpath-held-by-older");
  return withDeadline(
    scene,
    t("wildpath-waiting-for", { people: scene.awaited(awaiting) }),
    clockKey.action(id),
    "action",
  );
}

/** By public facts alone: whether the actor can pay for a complication is their secret. */
function fatalWarning(view: PublicView, { target, plan }: ActionView, t: Words): Markup | false {
  if (!target || freeAbilities(target).length > 0 || isShielded(view, target)) return false;
  const isPlanned = plan === "complication";
  // Many NPCs fall to one complication, so only a declared one is news.
  if (target.kind === "character" ? plan && !isPlanned : target.kind !== "npc" || !isPlanned) return false;
  const canBlock = target.kind === "character" && target.assets.length > 0;
  return md`💀 ${t("wildpath-fatal", { name: target.name, planned: isPlanned, canBlock })}`;
}

export function actionLine(view: PublicView, action: ActionView, scene: Scene): Block {
  const { actor, target, plan } = action;
  const args = { actor: actor.name, target: target?.name ?? "", aim: target ? "target" : "none" };
  const id = plan ? followUpTexts(scene, plan).acting : "wildpath-acting";
  return text(
    lines(md`⚡ ${scene.t.of({ id, args })} ${actionStatus(action, scene)}`, fatalWarning(view, action, scene.t)),
  );
}

export function reactButton(t: Words, { id }: ActionView): Button {
  return button(t.plain("wildpath-button-react"), control("react", id), "danger");
}

export function passButton(t: Words, { id }: ActionView): Button {
  return button(t.plain("wildpath-button-pass"), control("pass", id), "success");
}

/** One React and one Pass for all that is open. They carry what was open, so that they answer nothing unseen. */
export function answerButtons(t: Words, actions: ActionView[]): Button[] {
  const newest = actions.at(-1);
  if (!newest) return [];
  if (actions.length === 1) return [reactButton(t, newest), passButton(t, newest)];
  return [
    { ...reactButton(t, newest), control: control("react-any", newest.id, actions.length) },
    { ...passButton(t, newest), control: control("pass-all", newest.id) },
  ];
}

export function followUpButton(t: Words): Button {
  return button(t.plain("wildpath-button-follow-up"), control("follow-ups"), "success");
}

export function rulingButton(t: Words): Button {
  return button(t.plain("wildpath-button-rule"), control("rulings"), "success");
}

/** By voice, people just speak. */
export function sayButton({ t, pace }: Scene): Button | false {
  return pace !== "voice" && button(t.plain("wildpath-button-say"), control("say"));
}

export function blowLine({ id, victim }: BlowView, scene: Scene): Block {
  const waiting = scene.t("wildpath-blow-waits", { name: victim.name, person: scene.awaited([victim.seat]) });
  return text(md`⚔️ ${withDeadline(scene, waiting, clockKey.blow(id), "blow")}`);
}

export function blowButtons(t: Words, { id }: BlowView): Button[] {
  return [
    button(t.plain("wildpath-button-block"), control("block", id), "success"),
    button(t.plain("wildpath-button-accept-defeat"), control("ask-defeat", id), "danger"),
  ];
}

function complicationButtons(t: Words, { id, target, complication }: SuccessView): Button[] {
  if (!complication || !target) return [];
  const free = freeAbilities(target).slice(0, MOST_ABILITY_BUTTONS);
  if (free.length === 0) return [button(finishingLabel(t, target), control("complicate", id), "danger")];
  return free.map((one) =>
    button(
      t.plain("wildpath-button-complicate", { ability: abilityText(one) }),
      control("complicate", id, one),
      "danger",
    ),
  );
}

/** The buttons for the follow-ups that need nothing more chosen. */
export function followUpButtons(
  scene: Scene,
  { id, extras, asset }: SuccessView,
  ...using: string[]
): (Button | false)[] {
  const { t } = scene;
  return [
    ...extras.map((name) => button(t.plainOf({ id: followUpTexts(scene, name).label }), control(name, id, ...using))),
    asset && button(t.plain("wildpath-button-gain-asset"), control("gain-asset", id, ...using)),
  ];
}

/** It shows what the rules allow, never what the actor can afford. */
export function successBlocks(view: PublicView, success: SuccessView, scene: Scene): Block[] {
  const { t } = scene;
  const { id, actor, target, take, complication } = success;
  const canFollowUp = followUpsIn(success).length > 0;
  const may = t("wildpath-may-follow-up", {
    actor: actor.name,
    kind: actor.kind,

    aim: complication ? "target" : "none",
    target: target?.name ?? "",
    hearts: target ? heartsOf(target) : "",
  });
  const hasMore = actor.kind === "character" || scene.pace !== "voice" || (target && equipmentOf(view, target)[0]);
  return blocks(
    take && target && text(md`🎯 ${t("wildpath-may-take", { target: target.name })}`),
    canFollowUp && text(md`🎯 ${may}`),
    followUpsIn(success)
      .filter(scene.explains)
      .map((name) => text(md`-# ${t.of({ id: followUpTexts(scene, name).lesson })}`)),
    buttons(
      take && button(t.plain("wildpath-button-take"), control("take", id), "success"),
      ...(target && isShielded(view, target) ? [] : complicationButtons(t, success)),
      ...followUpButtons(scene, success),
      canFollowUp && hasMore && button(t.plain("wildpath-button-other-ways"), control("follow-up", id)),
      canFollowUp && button(t.plain("wildpath-button-decline"), control("decline", id)),
    ),
  );
}

export function requestLine(view: PublicView, request: PublicView["requests"][number], scene: Scene): Block[] {
  const asker = figureWith(view, request.character);
  return blocks(
    asker && text(md`🙋 ${scene.t("wildpath-request-waits", { name: asker.name, ...awaitedDirector(view, scene) })}`),
  );
}

/** The oldest thing that the Director has yet to rule on. */
export function rulingLine(view: PublicView, scene: Scene): Block[] {
  const [request] = view.requests;
  return request ? requestLine(view, request, scene) : growthLine(scene.t, view);
}

/** The arguments for a message that waits for the Director, who may have left. */
export function awaitedDirector({ director: { present, seat } }: PublicView, scene: Scene) {
  return { present, director: present ? scene.awaited([seat]) : "" };
}
