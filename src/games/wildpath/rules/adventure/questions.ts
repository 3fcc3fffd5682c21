import type { Adventure } from "../../../../engine/adventure.ts";
import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Progress, Question } from "../model/adventure-state.ts";
import { characters, figureWith, knownFigures, playerAt } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import type { State } from "../model/state.ts";
import { requiredAnswer, requiredProse } from "../model/writing.ts";
import { at, inScene, type Playing, playing, unerased } from "./progress.ts";

// P38: each person is asked one of the adventure's questions, and their answer comes back.

/** Nobody gets a question that someone else has while another is unasked. */
export function askNewcomers(change: Change, { adventure, progress }: Playing): void {
  const { state, world } = change;
  const { length } = adventure.questions;
  progress.questions = progress.questions.filter(({ seat }) => playerAt(state, seat));
  for (const { seat } of length > 0 ? state.players : []) {
    if (world.isComputer(seat) || progress.questions.some((one) => one.seat === seat)) continue;
    const timesAsked = (index: number) => progress.questions.filter((one) => one.index === index).length;
    const inTurn = adventure.questions.map((_, place) => (world.gameId + place) % length);
    const index = inTurn.reduce((best, next) => (timesAsked(next) < timesAsked(best) ? next : best));
    progress.questions.push({ seat, index, answer: null, recalled: false });
    const text = unerased(at(adventure.questions, index));
    if (text && seat === change.actor) change.confide(seat, "follow-up", { type: "question", text });
  }
}

/** An answer as the table is told it, under the name of its writer's latest character. */
export function answerOf(state: State, adventure: Adventure, { seat, index, answer }: Question) {
  const text = unerased(answer);
  const character = text && characters({ cast: knownFigures(state) }).find((one) => one.seat === seat);
  if (!text || !character) return undefined;
  return { name: character.name, face: character.face, question: at(adventure.questions, index), text };
}

export function tellAnswers(change: Change, adventure: Adventure, questions: Question[]): void {
  for (const answer of questions.flatMap((one) => answerOf(change.state, adventure, one) ?? []))
    change.announce({ type: "answered", ...answer });
}

/** In the lobby an answer waits for Begin, and can be changed. Later it is told at once. */
export function answerQuestion(change: Change, seat: SeatId, command: CommandOf<"answer">): Verdict {
  const found = playing(change);
  if (isRefusal(found)) return found;
  const { adventure, progress } = found;
  const question = progress.questions.find((one) => one.seat === seat);
  if (!question) return refuse({ why: "no-question" });
  if (question.answer && progress.scene) return refuse({ why: "already-answered" });
  const answer = requiredAnswer(seat, command.text);
  if (isRefusal(answer)) return answer;
  question.answer = answer;
  const told = progress.scene && answerOf(change.state, adventure, question);
  change.announce(told ? { type: "answered", ...told } : { type: "answer-noted", seat });
  return undefined;
}

/** Joins the success that had no secret to show, if there is one. */
function afterPlainSuccess(change: Change, progress: Progress, event: Parameters<Change["announce"]>[0]): void {
  change.inExchange(progress.plainSuccess?.exchange, () => change.announce(event));
  progress.plainSuccess = null;
  progress.plainSuccesses = 0;
}

export function recallAnswer(change: Change, { seat }: CommandOf<"recall-answer">): Verdict {
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const question = found.progress.questions.find((one) => one.seat === seat);
  const answer = question && answerOf(change.state, found.adventure, question);
  if (!question || !answer) return refuse({ why: "no-answer" });
  question.recalled = true;
  afterPlainSuccess(change, found.progress, { type: "answer-recalled", ...answer, atEnd: false });
  return undefined;
}

/** Whatever has not come back by the end is offered for an epilogue. */
export function recallTheRest(change: Change, { adventure, progress }: Playing): void {
  for (const question of progress.questions.filter(({ recalled }) => !recalled)) {
    const answer = answerOf(change.state, adventure, question);
    if (answer) change.announce({ type: "answer-recalled", ...answer, atEnd: true });
  }
}

export function askAboutSuccess(change: Change, command: CommandOf<"ask-about-success">): Verdict {
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const character = figureWith(change.state, found.progress.plainSuccess?.character ?? null);
  if (!character) return refuseLate({ why: "action-over" });
  const text = requiredProse(change.state.director.seat, command.text);
  if (isRefusal(text)) return text;
  afterPlainSuccess(change, found.progress, { type: "question-asked", name: character.name, text });
  return undefined;
}
