import type { Adventure } from "../../../../engine/adventure.ts";
import type { Authored, Text } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Scene } from "../model/adventure-state.ts";
import { characters, figureWith, knownFigures } from "../model/cast.ts";
import type { CommandOf } from "../model/commands.ts";
import { type Character, type Figure, roundOf, type State } from "../model/state.ts";
import { at, entryOf, goalWon, type InScene, isSceneOver, standsInTheWay, titleOf, unerased } from "./progress.ts";
import { answerOf } from "./questions.ts";
import { type ReadyMade, readyMadeIn } from "./ready-made.ts";
import { destinationOf, nextOmen } from "./scenes.ts";
import { secretsDue } from "./secrets.ts";

export interface SceneView {
  /** Counts the scenes that have opened. */
  number: number;
  title: Text;
  /** The goals that still stand in the way. */
  goals: Figure[];
  /** Overcoming one of these takes a heart from each goal. */
  leads: Figure[];
  /** A goal has been overcome, or none is left. The next scene is the Director's to open. */
  isOver: boolean;
  /** The goal that was overcome. */
  won: Figure | null;
}

/** All that has been reached, which anyone may see. */
export interface AdventureView {
  title: Text;
  readyMade: ReadyMade[];
  /** Those who have answered their question. */
  answered: SeatId[];
  /** Null in the lobby. */
  scene: SceneView | null;
  omensLeft: number;
  /** The title of the ending that was reached. */
  ending: Text | null;
}

export interface ScriptFigure {
  figure: Figure;
  /** False once it has fallen, when it is listed only for its secrets. */
  isStanding: boolean;
  /** Those that are untold, in order. The first `due` of them have been earned. */
  secrets: Authored[];
  due: number;
  /** For `tell-secret`. */
  told: number;
  /** They may hold `TARGET_MARK`. Commands name one by its place. */
  acts: Authored[];
  reacts: Authored[];
}

/** The present scene, as only the Director may see it. */
export interface ScriptView {
  text: Authored | null;
  figures: ScriptFigure[];
  /** Every goal of the scene, standing or not, and the title of where it leads. */
  goals: { figure: Figure; leadsTo: Text; isEnding: boolean }[];
  /** The next one, and how many have been `told`. */
  omen: { text: Text; told: number; isLast: boolean };
  answers: { seat: SeatId; name: Text; question: Text; text: Text; recalled: boolean }[];
  /** A person's success that had no secret to show. `count` is how many have gone by with no question. */
  plainSuccess: { character: Character; count: number } | null;
  /** What the adventure calls for now, if anything. `next-scene` is refused while an action is open. */
  next: CommandOf<"tell-secret" | "next-scene" | "tell-omen"> | null;
}

export interface QuestionView {
  text: Authored;
  answer: Authored | null;
  mayAnswer: boolean;
}

function known(state: State, id: number | undefined): Figure | undefined {
  return knownFigures(state).find((figure) => figure.id === id);
}

function sceneView(state: State, scene: Scene): SceneView {
  const standing = (ids: number[]) => ids.flatMap((id) => (standsInTheWay(state, id) && figureWith(state, id)) || []);
  return {
    number: scene.number,
    title: titleOf(scene.title),
    goals: standing(scene.goals.map(({ figure }) => figure)),
    leads: standing(scene.leads.filter((id) => !scene.overcome.includes(id))),
    isOver: isSceneOver(state, scene),
    won: known(state, goalWon(scene)?.figure) ?? null,
  };
}

export function adventureView(state: State): AdventureView | null {
  const { adventure: progress } = state;
  if (!progress) return null;
  return {
    title: titleOf(progress.title),
    readyMade: readyMadeIn(state, progress),
    answered: progress.questions.flatMap(({ seat, answer }) => (answer ? seat : [])),
    scene: progress.scene && sceneView(state, progress.scene),
    omensLeft: progress.omens.left,
    ending: progress.ending && titleOf(progress.ending),
  };
}

function scriptFigures(state: State, { adventure, progress, scene }: InScene): ScriptFigure[] {
  const isOfScene = (id: number) => scene.leads.includes(id) || scene.goals.some(({ figure }) => figure === id);
  return progress.entered.flatMap((entered) => {
    const standing = figureWith(state, entered.figure);
    const figure = standing ?? (isOfScene(entered.figure) ? known(state, entered.figure) : undefined);
    if (!figure) return [];
    const { secrets, acts, reacts } = entryOf(adventure, entered);
    const { told } = entered;
    if (!standing && told >= secrets.length) return [];
    const due = secretsDue(adventure, entered).length;
    return { figure, isStanding: standing !== undefined, secrets: secrets.slice(told), due, told, acts, reacts };
  });
}

function nextToDo(state: State, { progress, scene }: InScene, figures: ScriptFigure[]): ScriptView["next"] {
  const keeper = figures.find(({ due }) => due > 0);
  if (keeper) return { type: "tell-secret", target: keeper.figure.id, told: keeper.told };
  if (isSceneOver(state, scene)) return { type: "next-scene" };
  return progress.omens.isDue ? { type: "tell-omen", told: progress.omens.told } : null;
}

/** Null in the lobby, and after the end. */
export function scriptView(state: State, adventure: Adventure | undefined): ScriptView | null {
  const { adventure: progress } = state;
  if (!adventure || !progress?.scene || !roundOf(state)) return null;
  const { scene, omens } = progress;
  const found = { adventure, progress, scene };
  const figures = scriptFigures(state, found);
  const character = characters(state).find(({ id }) => id === progress.plainSuccess?.character);
  return {
    text: unerased(at(adventure.scenes, scene.index).text),
    figures,
    goals: scene.goals.flatMap(({ figure: id, goal }) => {
      const figure = known(state, id);
      const to = destinationOf(adventure, scene, goal);
      const { title } = "scene" in to ? at(adventure.scenes, to.scene) : at(adventure.endings, to.ending);
      return figure ? { figure, leadsTo: titleOf(title), isEnding: "ending" in to } : [];
    }),
    omen: { text: nextOmen(found), told: omens.told, isLast: omens.left === 1 },
    answers: progress.questions.flatMap((question) => {
      const answer = answerOf(state, adventure, question);
      return answer ? { ...answer, seat: question.seat, recalled: question.recalled } : [];
    }),
    plainSuccess: character ? { character, count: progress.plainSuccesses } : null,
    next: nextToDo(state, found, figures),
  };
}

export function questionView(state: State, seat: SeatId, adventure: Adventure | undefined): QuestionView | null {
  const question = state.adventure?.questions.find((one) => one.seat === seat);
  const text = adventure && question && unerased(at(adventure.questions, question.index));
  if (!question || !text) return null;
  const { name } = state.phase;
  return { text, answer: question.answer, mayAnswer: name === "lobby" || (name !== "over" && !question.answer) };
}
