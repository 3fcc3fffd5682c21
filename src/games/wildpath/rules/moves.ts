import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { isOver } from "../../../engine/rules.ts";
import type { Actor, SeatId } from "../../../engine/world.ts";
import { narrateLine, npcActWithLine, npcReactWithLine } from "./adventure/lines.ts";
import { answerQuestion, askAboutSuccess, recallAnswer } from "./adventure/questions.ts";
import { joinReadyMade } from "./adventure/ready-made.ts";
import { nextScene, tellOmen } from "./adventure/scenes.ts";
import { tellSecret } from "./adventure/secrets.ts";
import { discard, enter, prepare } from "./campaign/backstage.ts";
import { rest } from "./campaign/chapters.ts";
import { setPremise } from "./campaign/ideas.ts";
import { readWhispers, setWhispers, whisper } from "./campaign/whispers.ts";
import { characterOf, directs, playerAt, whyNoCharacter } from "./model/cast.ts";
import type { Change } from "./model/change.ts";
import type { CharacterCommand, Command, CommandOf, DirectorCommand } from "./model/commands.ts";
import type { Refused, Verdict } from "./model/refusals.ts";
import { type Character, momentOf, playOf, type State } from "./model/state.ts";
import { bringIn, grant, remove, resolve, restore } from "./people/directing.ts";
import { joinGame, returnToGame } from "./people/joining.ts";
import { ruleOnGrowth, saveNow } from "./people/saved-characters.ts";
import { comeBackWithDice } from "./people/sitting-out.ts";
import { act, pass, react } from "./round/actions.ts";
import { askException, blockBlow, freeAbility, ruleOnRequest, twist } from "./round/assets.ts";
import { isUnderBlow } from "./round/awaiting.ts";
import { acceptDefeat } from "./round/complications.ts";
import { tellFate } from "./round/defeat.ts";
import { give, moveItem } from "./round/equipment.ts";
import { complicate, decline, gainAsset, npcComplicate, take } from "./round/follow-ups.ts";
import { overrule } from "./round/overrules.ts";
import { setPassing } from "./round/passing.ts";
import { comeBack, declareDone, setGuard, setWatching } from "./round/presence.ts";
import { wordReaction } from "./round/reaction-words.ts";
import { begin, nextRound, roll, rollRest } from "./round/rounds.ts";
import { narrate, say, setPortrait } from "./round/speaking.ts";

type DirectorRule<Type extends Command["type"]> = (change: Change, command: CommandOf<Type>) => Verdict;
type CharacterRule<Type extends Command["type"]> = (
  change: Change,
  own: Character,
  command: CommandOf<Type>,
) => Verdict;

const DIRECTOR_RULES: { [Type in DirectorCommand["type"]]: DirectorRule<Type> } = {
  begin,
  "next-round": nextRound,
  "roll-rest": rollRest,
  resolve,
  "npc-act": npcActWithLine,
  "npc-react": npcReactWithLine,
  "npc-complicate": npcComplicate,
  "bring-in": bringIn,
  narrate,
  grant,
  "move-item": moveItem,
  remove: (change, { target }) => remove(change, target),
  restore: (change, { target }) => restore(change, target),
  rule: (change, command) =>
    command.request === undefined && change.state.requests.length === 0
      ? ruleOnGrowth(change, { type: "rule-growth", allow: command.allow })
      : ruleOnRequest(change, command),
  "rule-growth": ruleOnGrowth,
  prepare,
  enter,
  discard,
  rest,
  "set-premise": setPremise,
  overrule,
  "narrate-line": narrateLine,
  "next-scene": nextScene,
  "tell-omen": tellOmen,
  "tell-secret": tellSecret,
  "recall-answer": recallAnswer,
  "ask-about-success": askAboutSuccess,
};

const CHARACTER_RULES: { [Type in CharacterCommand["type"]]: CharacterRule<Type> } = {
  roll: (change, character) => roll(change, character),
  act,
  react,
  say,
  complicate,
  "gain-asset": gainAsset,
  take: (change, character, { success }) => take(change, character, success),
  give,
  twist,
  block: blockBlow,
  free: freeAbility,
  ask: askException,
  "accept-defeat": (change, character, { blow }) => acceptDefeat(change, character, blow),
};

/** Rolling again only shows the dice, and words change nothing. */
const ALLOWED_UNDER_BLOW: readonly Command["type"][] = ["block", "accept-defeat", "roll", "say"];

/** P29: what may still be settled once the game is adjourned. */
const ALLOWED_BETWEEN_CHAPTERS: readonly Command["type"][] = [
  "grant",
  "rest",
  "rule-growth",
  "portrait",
  "tell-fate",
  "come-back",
  "whisper",
];

const JOINING: readonly Command["type"][] = ["join", "join-ready-made", "return"];

/** Any command, a variant's included. */
type Asked = { type: string; moment?: number };

export function isSeated(state: State, seat: SeatId): boolean {
  return directs(state, seat) || playerAt(state, seat) !== undefined;
}

/** The game is running, this person is in it or joining it, and their button is from this round. */
export function checkMayMove({ state, rulings }: Change, seat: SeatId, { type, moment }: Asked): Verdict {
  if (isOver(state)) return refuse({ why: "game-over" });
  if (!isSeated(state, seat) && !JOINING.some((one) => one === type))
    return refuse(whyNoCharacter(state, seat, rulings));
  return moment === undefined || moment === momentOf(state) ? undefined : refuseLate({ why: "round-over" });
}

export function checkIsDirector(state: State, seat: SeatId): Verdict {
  return directs(state, seat) ? undefined : refuse({ why: "director-only" });
}

export function characterFor({ state, rulings }: Change, seat: SeatId, { type }: Asked): Character | Refused {
  const character = characterOf(state, seat);
  if (!character) return refuse(whyNoCharacter(state, seat, rulings));
  const round = playOf(state);
  const mustAnswer = round && isUnderBlow(round, character.id) && !ALLOWED_UNDER_BLOW.some((one) => one === type);
  return mustAnswer ? refuse({ why: "blow-first" }) : character;
}

function isDirectorCommand(command: Command): command is DirectorCommand {
  return command.type in DIRECTOR_RULES;
}

// With `type` as a parameter, the compiler can see that the command fits the rule that is filed under it.
const directorRule = <Type extends DirectorCommand["type"]>(type: Type): DirectorRule<Type> => DIRECTOR_RULES[type];
const characterRule = <Type extends CharacterCommand["type"]>(type: Type): CharacterRule<Type> => CHARACTER_RULES[type];

/** Finds who is asking and whether it is their place to, and hands the command to its one rule. */
export function applyCommand(change: Change, { seat, host }: Actor, command: Command): Verdict {
  const { state, rulings, world } = change;
  if (isOver(state) && isSeated(state, seat) && command.type === "tell-fate") return tellFate(change, seat, command);
  // A computer cannot tell when everyone is in.
  if (command.type === "begin" && !isOver(state) && state.director.present && world.isComputer(state.director.seat))
    return host ? begin(change) : refuse({ why: "host-begins" });
  const refused = checkMayMove(change, seat, command);
  if (refused) return refused;
  if (world.pause === "adjourned" && ALLOWED_BETWEEN_CHAPTERS.includes(command.type)) change.allowInPause();
  if (isDirectorCommand(command)) return checkIsDirector(state, seat) ?? directorRule(command.type)(change, command);

  // These bring nobody back, since the table would then know that something had been done.
  if (command.type === "whisper") return whisper(change, seat, command);
  if (command.type === "read-whispers") return readWhispers(change, seat);
  if (command.type === "set-whispers") return setWhispers(change, seat, command.on);
  if (command.type === "pass-round") {
    const own = directs(state, seat) || characterFor(change, seat, command);
    return isRefusal(own) ? own : setPassing(change, seat, command.on);
  }
  if (command.type === "save") {
    const own = characterOf(state, seat);
    return own ? saveNow(change, own) : refuse(whyNoCharacter(state, seat, rulings));
  }

  (command.type === "roll" ? comeBack : comeBackWithDice)(change, seat);
  if (command.type === "come-back") return undefined;
  if (command.type === "join") return joinGame(change, seat, command);
  if (command.type === "join-ready-made") return joinReadyMade(change, seat, command);
  if (command.type === "answer") return answerQuestion(change, seat, command);
  if (command.type === "return") return returnToGame(change, seat, command);
  if (command.type === "tell-fate") return tellFate(change, seat, command);
  if (command.type === "word-reaction") return wordReaction(change, seat, command);
  if (command.type === "portrait") return setPortrait(change, seat, command);
  if (command.type === "watch") return setWatching(change, seat, command.on);
  if (command.type === "guard") return setGuard(change, seat, command.on);

  const character = characterFor(change, seat, command);
  if (command.type !== "pass" && command.type !== "done" && command.type !== "decline") {
    return isRefusal(character) ? character : characterRule(command.type)(change, character, command);
  }
  if (!directs(state, seat) && isRefusal(character)) return character;
  if (command.type === "decline") return decline(change, seat, command.success);
  return command.type === "pass" ? pass(change, seat, command) : declareDone(change, seat);
}
