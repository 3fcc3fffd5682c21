import type { Text } from "../../../engine/text.ts";
import type { Pace } from "../../../engine/world.ts";
import type { Choice } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { equipmentOf, fallenFigures, figureWith, freeAbilities, isMain, isOffStage } from "../rules/model/cast.ts";
import type { Budget } from "../rules/model/events.ts";
import { KINDS } from "../rules/model/names.ts";
import type { Ability, Figure, FollowUp } from "../rules/model/state.ts";
import { abilityText } from "../rules/model/writing.ts";
import { checkCanReturn } from "../rules/people/directing.ts";
import { canReactForDirector, mayOpenAnother } from "../rules/round/actions.ts";
import { type PublicView, playIn } from "../rules/views.ts";
import { nearestGoal, roleOf } from "./adventure.ts";
import { abilityList, abilityName, finishingLabel, heartsOf, kindOf, movesLeft } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

// Menus and forms choose by id, so that no typed text ever sits in a control.

/** Discord's limit for a menu in a form, where it cannot be split. */
export const MOST_CHOICES = 25;

export function namedChoices(t: Words, all: readonly { id: number; name: Text }[]): Choice[] {
  return all.map(({ id, name }) => ({ label: t.plainOf(name), value: String(id) }));
}

export function figureChoices(t: Words, view: PublicView, figures: readonly Figure[]): Choice[] {
  return figures.map((figure) => {
    const holder = figure.kind === "prop" ? figureWith(view, figure.holder) : undefined;
    const what = (figure.kind === "character" && figure.minor) || kindOf(figure);
    const kind = holder ? t.plain("wildpath-held-by", { name: holder.name }) : t.plainOf(what);
    const role = roleOf(view, figure);
    const description = role
      ? `${t.plain(`wildpath-role-${role}`)} · ${heartsOf(figure)}`
      : `${kind} · ${heartsOf(figure)} · ${abilityList(t, figure.abilities)}`;
    return { label: t.plainOf(figure.name), value: String(figure.id), description };
  });
}

export function abilityChoices(t: Words, abilities: readonly Ability[]): Choice[] {
  return abilities.map((ability) => ({ label: abilityName(t, ability), value: ability }));
}

export function meansChoices(t: Words, budget: Budget | null): Choice[] {
  return budget ? [...namedChoices(t, budget.items), ...abilityChoices(t, budget.abilities)] : [];
}

/** People first, and the actor's own equipment last. For a character in an adventure, the scene comes before the party. */
export function targetsFor(view: PublicView, actor: Figure | null): Figure[] {
  const sceneFirst = view.adventure !== null && actor?.kind === "character";
  const rank = (figure: Figure) => {
    if (figure.kind === "prop" && figure.holder === actor?.id) return KINDS.length + 1;
    const role = sceneFirst && roleOf(view, figure);
    if (role) return role === "goal" ? -2 : -1;
    return sceneFirst && figure.kind === "character" ? KINDS.length : KINDS.indexOf(figure.kind);
  };
  return view.cast.filter((figure) => figure.id !== actor?.id).sort((a, b) => rank(a) - rank(b));
}

/** Those that an action can target. */
export function onStage(view: PublicView, actor: Figure | null): Figure[] {
  return targetsFor(view, actor).filter((figure) => !isOffStage(view, figure));
}

export function holders(view: PublicView, except?: number | null): Figure[] {
  return targetsFor(view, null).filter(({ id, kind }) => (kind === "character" || kind === "npc") && id !== except);
}

export function isBusy(view: PublicView, figure: Figure, pace: Pace): boolean {
  return !mayOpenAnother(playIn(view)?.actions.filter(({ actor }) => actor.id === figure.id).length ?? 0, pace);
}

export function idleNpcs({ view: { table }, scene }: Viewer): Figure[] {
  return table.cast.filter((one) => one.kind === "npc" && !isBusy(table, one, scene.pace));
}

/** Those whom the Director can speak as. */
export function npcs(view: PublicView): Figure[] {
  return targetsFor(view, null).filter(canReactForDirector);
}

/** The newest first. */
export function restorable(view: PublicView): Figure[] {
  return fallenFigures(view)
    .filter((one) => one.kind !== "character" || (view.mayRestoreCharacters && !checkCanReturn(view, one)))
    .reverse();
}

const LAST = ".last";
/** A complication that is planned only against an opponent, so that it can be a default whatever the target. */
const PRESS_ON = "press-on";

function isOpponent(target: Figure | undefined): boolean {
  return target?.kind === "npc" ? !target.ally : target?.kind === "challenge" && target.abilities.length > 0;
}

/**
 * What a character's action in an adventure starts as: one that moves the story if nothing is changed. Leads come before
 * the goal, so that a scene is several things done and not one opponent worn down.
 */
export function usualAim({ view: { table, budget, self } }: Viewer): { plan: string; target: string } {
  if (!table.adventure || !budget) return { plan: "", target: "" };
  const canPayForBoth = movesLeft(budget).acts >= 2;
  const goal = nearestGoal(table);
  const isGoalStrong = goal && freeAbilities(goal).length > 0;
  const isUntargeted = ({ id }: Figure) => !playIn(table)?.actions.some(({ target }) => target?.id === id);
  const leads = (isGoalStrong ? (table.adventure.scene?.leads ?? []) : []).filter(isUntargeted);
  const suitsMe = ({ abilities }: Figure) => abilities.some((one) => self.character?.abilities.includes(one));
  // One action is enough for these.
  const easy = [
    ...leads.filter((lead) => !isOpponent(lead)),
    ...table.cast.filter((one) => one.kind === "prop" && one.holder === null && suitsMe(one) && isUntargeted(one)),
  ];
  const target = (canPayForBoth ? (leads.find(isOpponent) ?? leads[0]) : easy[0]) ?? goal;
  return { plan: canPayForBoth ? PRESS_ON : "", target: String(target?.id ?? "") };
}

/** What is to come after an action: a follow-up, being done for the round, or both. `planIn` reads the value. */
export function planChoices({ view, scene, t }: Viewer, actor: Figure): Choice[] {
  const mayPlan = (name: FollowUp) =>
    name === "complication" || (isMain(actor) && (name !== "asset" || view.canGainAsset));
  const followUps = Object.entries(scene.variant.followUps)
    .filter(([name]) => mayPlan(name))
    .map(([value, { label, hint }]) => ({
      label: t.plainOf({ id: label }),
      value,
      description: t.plainOf({ id: hint }),
    }));
  const pressOn = {
    label: t.plain("wildpath-plan-press-on"),
    value: PRESS_ON,
    description: t.plain("wildpath-plan-press-on.hint"),
  };
  return [
    ...(view.table.adventure && actor.kind === "character" ? [pressOn] : []),
    { label: t.plain("wildpath-plan-last"), value: LAST, description: t.plain("wildpath-plan-last.hint") },
    ...followUps,
    ...followUps.map(({ label, value }) => ({
      label: t.plain("wildpath-plan-last.after", { followUp: label }),
      value: value + LAST,
    })),
  ];
}

export function planIn(value: string | undefined = "", target?: Figure): { plan?: FollowUp; last: boolean } {
  if (value === PRESS_ON) return { plan: isOpponent(target) ? "complication" : undefined, last: false };
  return { plan: value.replace(LAST, "") || undefined, last: value.endsWith(LAST) };
}

/** Its value is the figure's id, a dot and the ability. */
export function abilityOfChoice(t: Words, { id, name }: Figure, ability: Ability): Choice {
  return { label: t.plain("wildpath-ability-of", { name, ability: abilityText(ability) }), value: `${id}.${ability}` };
}

/** Every way to complicate a target or something it holds. */
export function complicationChoices(t: Words, view: PublicView, target: Figure): Choice[] {
  return [target, ...equipmentOf(view, target)].flatMap((figure) => {
    const free = freeAbilities(figure);
    if (free.length === 0) return { label: finishingLabel(t, figure), value: `${figure.id}.` };
    return free.map((ability) => abilityOfChoice(t, figure, ability));
  });
}
