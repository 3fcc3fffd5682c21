import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { placePiece, showPieces, slipPiece } from "../asylum/rules/amulet.ts";
import { moveBoat } from "../asylum/rules/endings.ts";
import { act, npcAct, npcReact, pass, react, say } from "./actions.ts";
import { askException, blockBlow, freeAbility, ruleOnRequest, twist } from "./assets.ts";
import { isUnderBlow } from "./awaiting.ts";
import { characterOf, directs, playerAt } from "./cast.ts";
import type { CharacterCommand, Command, CommandOf, DirectorCommand } from "./commands.ts";
import { acceptDefeat } from "./complications.ts";
import { bringIn, grant, narrate, remove, resolve, restore } from "./directing.ts";
import type { Draft } from "./draft.ts";
import { give, moveItem } from "./equipment.ts";
import { tellFate } from "./falling.ts";
import { complicate, decline, gainAsset, npcComplicate, steal, take } from "./follow-ups.ts";
import { join } from "./joining.ts";
import { overrule } from "./overrules.ts";
import { comeBack, declareDone, setGuard, setWatching } from "./presence.ts";
import type { PlainReason, Refused, Verdict } from "./reasons.ts";
import { begin, nextRound, roll, rollRest } from "./rounds.ts";
import { type Character, momentOf, playOf, type State } from "./state.ts";

type DirectorRules = { [Type in DirectorCommand["type"]]: (draft: Draft, command: CommandOf<Type>) => Verdict };
type CharacterRules = {
  [Type in CharacterCommand["type"]]: (draft: Draft, character: Character, command: CommandOf<Type>) => Verdict;
};

const DIRECTOR_RULES: DirectorRules = {
  begin,
  "next-round": nextRound,
  "roll-rest": rollRest,
  resolve,
  "npc-act": npcAct,
  "npc-react": npcReact,
  "npc-complicate": npcComplicate,
  "bring-in": bringIn,
  narrate: (draft, { text }) => narrate(draft, text),
  grant,
  "move-item": moveItem,
  remove: (draft, { target }) => remove(draft, target),
  restore: (draft, { target }) => restore(draft, target),
  rule: ruleOnRequest,
  overrule,
  "place-piece": placePiece,
  "move-boat": moveBoat,
};

const CHARACTER_RULES: CharacterRules = {
  roll: (draft, character) => roll(draft, character),
  act,
  react,
  say: (draft, character, { text }) => say(draft, character, text),
  complicate,
  "gain-asset": gainAsset,
  take: (draft, character, { offer }) => take(draft, character, offer),
  give,
  twist,
  block: blockBlow,
  free: freeAbility,
  ask: askException,
  "accept-defeat": (draft, character, { blow }) => acceptDefeat(draft, character, blow),
  show: showPieces,
  slip: slipPiece,
  steal,
};

/** Rolling again only shows the dice. */
const ALLOWED_UNDER_BLOW: readonly Command["type"][] = ["block", "accept-defeat", "roll"];

function isForDirector(command: Command): command is DirectorCommand {
  return command.type in DIRECTOR_RULES;
}

function direct<Type extends DirectorCommand["type"]>(draft: Draft, type: Type, command: CommandOf<Type>): Verdict {
  return DIRECTOR_RULES[type](draft, command);
}

function play<Type extends CharacterCommand["type"]>(
  draft: Draft,
  character: Character,
  type: Type,
  command: CommandOf<Type>,
): Verdict {
  return CHARACTER_RULES[type](draft, character, command);
}

export function whyNoCharacter(state: State, seat: SeatId): PlainReason {
  if (directs(state, seat)) return "director-has-no-character";
  const isClosed = state.island !== null && state.phase.name !== "lobby";
  if (seat === state.director.seat) return "chair-empty";
  if (!playerAt(state, seat)) return isClosed ? "only-watching" : "not-playing";
  if (state.wings.some((character) => character.seat === seat)) return "in-the-wings";
  return isClosed ? "out-for-good" : "no-character";
}

function characterFor(state: State, seat: SeatId, command: Command): Character | Refused {
  const character = characterOf(state, seat);
  if (!character) return refuse(whyNoCharacter(state, seat));
  const round = playOf(state);
  const mustAnswer = round && isUnderBlow(round, character.id) && !ALLOWED_UNDER_BLOW.includes(command.type);
  return mustAnswer ? refuse("blow-first") : character;
}

/** Finds who is asking and whether it is their place to, and hands the command to its one rule. */
export function applyCommand(draft: Draft, seat: SeatId, command: Command): Verdict {
  const { state } = draft;
  const isDirector = directs(state, seat);
  const isSeated = isDirector || playerAt(state, seat) !== undefined;
  if (state.phase.name === "over") {
    return isSeated && command.type === "tell-fate" ? tellFate(draft, seat, command) : refuse("game-over");
  }
  if (!isSeated && command.type !== "join") return refuse(whyNoCharacter(state, seat));
  if (command.round !== undefined && command.round !== momentOf(state)) return refuseLate("round-over");
  if (isForDirector(command)) return isDirector ? direct(draft, command.type, command) : refuse("director-only");

  comeBack(draft, seat);
  if (command.type === "join") return join(draft, seat, command);
  if (command.type === "tell-fate") return tellFate(draft, seat, command);
  if (command.type === "watch") return setWatching(draft, seat, command.on);
  if (command.type === "guard") return setGuard(draft, seat, command.on);

  const character = characterFor(state, seat, command);
  if (command.type !== "pass" && command.type !== "done" && command.type !== "decline") {
    return isRefusal(character) ? character : play(draft, character, command.type, command);
  }
  if (!isDirector && isRefusal(character)) return character;
  if (command.type === "decline") return decline(draft, seat, command.offer);
  return command.type === "pass" ? pass(draft, seat, command) : declareDone(draft, seat);
}
