import type { Adventure, CastEntry } from "../../../../engine/adventure.ts";
import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { type Authored, isErased, type Text } from "../../../../engine/text.ts";
import type { Entered, Progress, Scene } from "../model/adventure-state.ts";
import { figureWith } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Refused } from "../model/refusals.ts";
import { ABILITIES, type Ability, type Figure, LIMITS, type State } from "../model/state.ts";

/** An adventure, and how far this game has got with it. */
export interface Playing {
  adventure: Adventure;
  progress: Progress;
}

export interface InScene extends Playing {
  scene: Scene;
}

export function abilitiesOf({ abilities }: Pick<CastEntry, "abilities">): Ability[] {
  return abilities.flatMap((key) => ABILITIES.find((ability) => ability === key) ?? []);
}

export function newProgress({ title, characters, omens }: Adventure): Progress {
  return {
    title,
    readyMade: characters
      .slice(0, LIMITS.readyMade)
      .map((one) => ({ name: one.name, emoji: one.emoji, abilities: abilitiesOf(one) })),
    questions: [],
    scene: null,
    entered: [],
    omens: { told: 0, left: omens.length, isDue: false },
    plainSuccess: null,
    plainSuccesses: 0,
    ending: null,
  };
}

export function playing({ state, world }: Change): Playing | Refused {
  if (!state.adventure || !world.adventure) return refuse({ why: "no-adventure" });
  return { adventure: world.adventure, progress: state.adventure };
}

export function inScene(change: Change): InScene | Refused {
  const found = playing(change);
  if (isRefusal(found)) return found;
  const { scene } = found.progress;
  return scene ? { ...found, scene } : refuse({ why: "not-begun" });
}

/** The parser has resolved every place, so one that is missing is a fault. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError("The adventure is not the one that this game was started with");
  return item;
}

/** Null for words that were erased with their writer. */
export function unerased(text: Authored | null): Authored | null {
  return text && !isErased(text) ? text : null;
}

export function titleOf(title: Authored): Text {
  return unerased(title) ?? { id: "wildpath-untitled" };
}

/** Erased secrets and lines count as never written. */
export function entryOf({ cast }: Adventure, { entry }: Pick<Entered, "entry">): CastEntry {
  const written = at(cast, entry);
  const { text, secrets, acts, reacts } = written;
  return {
    ...written,
    text: unerased(text),
    secrets: secrets.filter(unerased),
    acts: acts.filter(unerased),
    reacts: reacts.filter(unerased),
  };
}

export function enteredAs({ entered }: Progress, figure: Pick<Figure, "id"> | undefined): Entered | undefined {
  return entered.find((one) => one.figure === figure?.id);
}

/** It is in the cast, and neither won over nor taken. */
export function standsInTheWay(table: Pick<State, "cast">, id: number): boolean {
  const figure = figureWith(table, id);
  if (figure?.kind === "prop") return figure.holder === null;
  return figure !== undefined && !(figure.kind === "npc" && figure.ally);
}

/** The first goal to have been overcome. */
export function goalWon({ goals, overcome }: Scene): Scene["goals"][number] | undefined {
  return overcome.flatMap((id) => goals.find(({ figure }) => figure === id) ?? [])[0];
}

/** A goal has been overcome, or the Director has removed them all. */
export function isSceneOver(state: State, scene: Scene): boolean {
  return goalWon(scene) !== undefined || !scene.goals.some(({ figure }) => standsInTheWay(state, figure));
}
