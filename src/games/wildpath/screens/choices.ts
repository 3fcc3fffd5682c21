import type { Choice } from "../../../ui/screen.ts";
import { UNNAMED_ASSET } from "../rules/assets.ts";
import { equipmentOf, figureWith, freeAbilities } from "../rules/cast.ts";
import { checkCanReturn } from "../rules/directing.ts";
import type { Purse } from "../rules/events.ts";
import type { Ability, Asset, Figure } from "../rules/state.ts";
import type { PublicView, SeatView } from "../rules/views.ts";
import { abilityList, abilityName, finishing, KIND_NAMES } from "../wording/phrases.ts";
import { progress } from "./table.ts";

// Menus and forms choose by id, so that no typed text ever sits in a control.

/** Discord's limit for a menu in a form, where it cannot be split. */
export const MOST_CHOICES = 25;

const ORDER: Figure["kind"][] = ["character", "npc", "challenge", "prop"];

function figureChoice(view: PublicView, figure: Figure): Choice {
  const holder = figure.kind === "prop" ? figureWith(view, figure.holder) : undefined;
  const kind = holder ? `held by ${holder.name.text}` : KIND_NAMES[figure.kind];
  const description = `${kind} · ${progress(figure)} · ${abilityList(figure.abilities)}`;
  return { label: figure.name.text, value: String(figure.id), description };
}

export function figureChoices(view: PublicView, figures: readonly Figure[]): Choice[] {
  return figures.map((figure) => figureChoice(view, figure));
}

export function abilityChoices(abilities: readonly Ability[]): Choice[] {
  return abilities.map((ability) => ({ label: abilityName(ability), value: ability }));
}

export function assetChoices(assets: Asset[]): Choice[] {
  return assets.map(({ id, name }) => ({ label: name?.text ?? UNNAMED_ASSET, value: String(id) }));
}

export function meansChoices(purse: Purse | null): Choice[] {
  if (!purse) return [];
  const items = purse.items.map(({ id, name }) => ({ label: name.text, value: String(id) }));
  return [...items, ...abilityChoices(purse.abilities)];
}

/** People first, and the actor's own equipment last. */
export function targetsFor(view: PublicView, actor: Figure | null): Figure[] {
  const rank = (figure: Figure) =>
    figure.kind === "prop" && figure.holder === actor?.id ? ORDER.length : ORDER.indexOf(figure.kind);
  return view.cast.filter((figure) => figure.id !== actor?.id).sort((a, b) => rank(a) - rank(b));
}

export function holders(view: PublicView, except?: number | null): Figure[] {
  return targetsFor(view, null).filter(({ id, kind }) => (kind === "character" || kind === "npc") && id !== except);
}

export function idleNpcs({ cast, phase }: PublicView): Figure[] {
  const busy = phase.name === "playing" ? phase.actions.map(({ actor }) => actor.id) : [];
  return cast.filter(({ id, kind }) => kind === "npc" && !busy.includes(id));
}

/** The newest first. */
export function restorable(view: PublicView): Figure[] {
  return view.fallen
    .map(({ figure }) => figure)
    .filter((one) => one.kind !== "character" || (view.setting === "wildpath" && !checkCanReturn(view, one)))
    .reverse();
}

export function planChoices(view: SeatView, actor: Figure): Choice[] {
  const complication = {
    label: "Complication",
    value: "complication",
    description: "Block one of the target's abilities. One too many defeats it.",
  };
  const asset = { label: "Asset", value: "asset", description: "Keep one exception to the rules for later." };
  const steal = {
    label: "Steal",
    value: "steal",
    description: "Take an amulet piece from the target, if they have one.",
  };
  if (actor.kind !== "character") return [complication];
  return [complication, ...(view.canGainAsset ? [asset] : []), ...(view.table.setting === "asylum" ? [steal] : [])];
}

/** Every way to complicate a target or something it holds. A value is the figure's id, a dot and the ability. */
export function complicationChoices(view: PublicView, target: Figure): Choice[] {
  return [target, ...equipmentOf(view, target)].flatMap((figure) => {
    const name = figure.name.text;
    const free = freeAbilities(figure);
    if (free.length === 0) return { label: finishing(figure), value: `${figure.id}.` };
    return free.map((ability) => ({ label: `${name}: ${abilityName(ability)}`, value: `${figure.id}.${ability}` }));
  });
}

/** Every complication in the cast, with values as above. */
export function blockedChoices(view: PublicView): Choice[] {
  return view.cast.flatMap(({ id, name, blocked }) =>
    blocked.map((ability) => ({ label: `${name.text}: ${abilityName(ability)}`, value: `${id}.${ability}` })),
  );
}
