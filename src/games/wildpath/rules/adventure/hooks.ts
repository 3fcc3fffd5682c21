import { isRefusal } from "../../../../engine/outcome.ts";
import type { Scene } from "../model/adventure-state.ts";
import { complicationLimit, figureWith, freeAbilities } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import { noteLines } from "../model/memory.ts";
import type { Refused } from "../model/refusals.ts";
import type { Hooks } from "../model/rulings.ts";
import type { Figure, FollowUp } from "../model/state.ts";
import { type InScene, inScene, isSceneOver, type Playing, playing, standsInTheWay } from "./progress.ts";
import { askNewcomers, tellAnswers } from "./questions.ts";
import { moveOn, openScene, tellOmen } from "./scenes.ts";
import { earnSecrets, hasSecretToShow, tellSecretsDue } from "./secrets.ts";

/** P34: each goal loses a heart, though never its last. */
function weakenGoals(change: Change, scene: Scene, lead: Figure): void {
  const { state } = change;
  const goals = scene.goals.flatMap(({ figure: id }) => {
    const goal = figureWith(state, id);
    const ability = goal && standsInTheWay(state, id) && freeAbilities(goal).at(-1);
    if (!goal || !ability) return [];
    goal.blocked.push(ability);
    return { name: goal.name, count: goal.blocked.length, limit: complicationLimit(goal) };
  });
  if (goals.length > 0) change.announce({ type: "goals-weakened", lead: lead.name, goals });
}

function complicated(change: Change, found: InScene, figure: Figure): void {
  const { scene } = found;
  earnSecrets(change, found, figure, "complication");
  const isFreshLead = scene.leads.includes(figure.id) && !scene.overcome.includes(figure.id);
  if (isFreshLead && !isSceneOver(change.state, scene)) weakenGoals(change, scene, figure);
}

function overcome(change: Change, found: InScene, figure: Figure): void {
  const { scene } = found;
  earnSecrets(change, found, figure, "fall");
  const isLead = scene.leads.includes(figure.id);
  if (scene.overcome.includes(figure.id) || !(isLead || scene.goals.some((goal) => goal.figure === figure.id))) return;
  if (isLead && !isSceneOver(change.state, scene)) weakenGoals(change, scene, figure);
  scene.overcome.push(figure.id);
}

/** A goal that stands in the way again must be overcome again. A lead counts only once. */
function forgetRestoredGoals({ state }: Change, { scene }: InScene): void {
  const isBack = (id: number) => !scene.leads.includes(id) && standsInTheWay(state, id);
  if (scene.overcome.some(isBack)) scene.overcome = scene.overcome.filter((id) => !isBack(id));
}

function noteSuccess(
  change: Change,
  found: InScene,
  actor: Figure,
  target: Figure | undefined,
  plan: FollowUp | null,
): void {
  const { progress } = found;
  const exchange = change.currentExchange();
  const byPerson = actor.kind === "character" && !change.world.isComputer(actor.seat);
  const costsHeart = plan === "complication" || (target?.kind === "challenge" && target.abilities.length === 0);
  const isPlain =
    byPerson && exchange !== undefined && target?.kind !== "prop" && !(costsHeart && hasSecretToShow(found, target));
  progress.plainSuccess = isPlain ? { exchange, character: actor.id } : null;
  if (isPlain) progress.plainSuccesses += 1;
}

/** P36, P37: a person is left to tell what is due. A computer tells it now, so that no round opens only to be cut short. */
function closeRound(change: Change, found: InScene): void {
  const { state, world } = change;
  const isOver = isSceneOver(state, found.scene);
  found.progress.plainSuccess = null;
  found.progress.omens.isDue = !isOver;
  if (!state.director.present || !world.isComputer(state.director.seat)) return;
  tellSecretsDue(change, found);
  if (isOver) moveOn(change, found);
  else tellOmen(change, {});
}

/** What an adventure adds to a move. With none, they do nothing. */
export function adventureHooks(change: Change): Hooks {
  function when<Found>(found: Found | Refused, rule: (found: Found) => void): void {
    if (!isRefusal(found)) rule(found as Found);
  }
  const duringScene = (rule: (found: InScene) => void) => when<InScene>(inScene(change), rule);
  return {
    onBegin: () =>
      when<Playing>(playing(change), (found) => {
        tellAnswers(change, found.adventure, found.progress.questions);
        openScene(change, found, 0);
      }),
    onSuccess: (actor, target, plan) => duringScene((found) => noteSuccess(change, found, actor, target, plan)),
    onComplication: (target) => duringScene((found) => complicated(change, found, target)),
    onDefeat: (loser) => duringScene((found) => overcome(change, found, loser)),
    onClearOrTake: (figure) => duringScene((found) => overcome(change, found, figure)),
    onRoundEnd: () => duringScene((found) => closeRound(change, found)),
    afterMove() {
      noteLines(change.state, change.events);
      duringScene((found) => forgetRestoredGoals(change, found));
      when<Playing>(playing(change), (found) => askNewcomers(change, found));
    },
  };
}
