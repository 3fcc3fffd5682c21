import { figureWith, isMain } from "../../wildpath/rules/model/cast.ts";
import type { Figure } from "../../wildpath/rules/model/state.ts";
import type { Island, State } from "./state.ts";

/**
 * The victim of a wound or a theft now has a grudge against that convict, in place of any other, and the culprit's
 * own against the victim is settled. A theft counts even if it found nothing, so this shows no more than the story.
 */
export function noteWrong(state: State, victim: Figure, culprit: Figure): void {
  const kept = (state.island.grudges ?? []).filter(
    ({ holder, against }) => figureWith(state, holder) && !(holder === culprit.id && against === victim.id),
  );
  state.island.grudges =
    isMain(culprit) && (victim.kind === "character" || victim.kind === "npc")
      ? [...kept.filter(({ holder }) => holder !== victim.id), { holder: victim.id, against: culprit.id }]
      : kept;
}

export function hasGrudge({ grudges = [] }: Pick<Island, "grudges">, figure: Figure, other: Figure): boolean {
  return grudges.some(({ holder, against }) => holder === figure.id && against === other.id);
}
