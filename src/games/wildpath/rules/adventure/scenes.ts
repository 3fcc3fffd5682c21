import type { Adventure, Destination } from "../../../../engine/adventure.ts";
import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import type { Scene } from "../model/adventure-state.ts";
import { knownFigures } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import { findNamed } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import { roundOf } from "../model/state.ts";
import { endGame, endRound, hasSomethingOpen } from "../round/rounds.ts";
import { bringOn, clearStage, restoreParty } from "./entrances.ts";
import { at, goalWon, type InScene, inScene, type Playing, standsInTheWay, titleOf, unerased } from "./progress.ts";
import { recallTheRest } from "./questions.ts";

/** P33: a scene's cast enters free. */
export function openScene(change: Change, { adventure, progress }: Playing, index: number): void {
  const written = at(adventure.scenes, index);
  const number = (progress.scene?.number ?? 0) + 1;
  const scene: Scene = { index, number, title: written.title, goals: [], leads: [], overcome: [] };
  change.forbidUndo("secret");
  clearStage(change, progress, written);
  restoreParty(change);
  change.announce({ type: "scene-opened", number, title: titleOf(written.title), text: unerased(written.text) });
  for (const [goal, { entry }] of written.goals.entries()) {
    const figure = bringOn(change, { adventure, progress, scene }, entry, "goal");
    if (figure) scene.goals.push({ figure: figure.id, goal });
  }
  for (const entry of written.with) {
    const figure = bringOn(change, { adventure, progress, scene }, entry, "with");
    const isLead = figure && figure.kind !== "prop" && !scene.goals.some((one) => one.figure === figure.id);
    if (isLead && standsInTheWay(change.state, figure.id)) scene.leads.push(figure.id);
  }
  progress.scene = scene;
  progress.omens.isDue = false;
  progress.plainSuccess = null;
}

function reachEnding(change: Change, found: Playing, index: number, byOmens: boolean): void {
  const { title, text } = at(found.adventure.endings, index);
  found.progress.ending = title;
  change.announce({ type: "ending-reached", title: titleOf(title), text: unerased(text), byOmens });
  recallTheRest(change, found);
  endGame(change);
}

export function destinationOf({ scenes }: Adventure, scene: Scene, goal: number): Destination {
  return at(at(scenes, scene.index).goals, goal).leadsTo;
}

/** Goes where a goal leads: by default the one that was overcome, or else the first. */
export function moveOn(change: Change, found: InScene, goal = goalWon(found.scene)?.goal ?? 0): void {
  const to = destinationOf(found.adventure, found.scene, goal);
  if ("scene" in to) openScene(change, found, to.scene);
  else reachEnding(change, found, to.ending, false);
}

/** P33: a scene opens with a round. */
export function nextScene(change: Change, { goal: named }: CommandOf<"next-scene">): Verdict {
  const { state } = change;
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const round = roundOf(state);
  if (!round || hasSomethingOpen(round)) return refuse({ why: "something-open" });
  const figure = named === undefined ? undefined : findNamed(change.world, knownFigures(state), named);
  const goal = found.scene.goals.find((one) => one.figure === figure?.id);
  if (named !== undefined && !goal) return refuse({ why: "not-a-goal" });
  endRound(change, round, () => moveOn(change, found, goal?.goal));
  return undefined;
}

export function nextOmen({ adventure, progress }: Playing): Text {
  return unerased(at(adventure.omens, progress.omens.told)) ?? { id: "wildpath-erased-omen" };
}

/** P36: the last omen ends the story. */
export function tellOmen(change: Change, { told }: Pick<CommandOf<"tell-omen">, "told">): Verdict {
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const { omens } = found.progress;
  if (told !== undefined && told !== omens.told) return refuseLate({ why: "already-told" });
  const left = omens.left - 1;
  change.announce({ type: "omen-told", text: nextOmen(found), left });
  change.forbidUndo("secret");
  found.progress.omens = { told: omens.told + 1, left, isDue: false };
  if (left === 0) reachEnding(change, found, found.adventure.doom, true);
  return undefined;
}
