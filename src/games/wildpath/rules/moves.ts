import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor, SeatId } from "../../../engine/world.ts";
import { discard, enter, prepare } from "./campaign/backstage.ts";
import { rest } from "./campaign/chapters.ts";
import { readWhispers, setWhispers, whisper } from "./campaign/whispers.ts";
import { characterOf, directs, playerAt, whyNoCharacter } from "./model/cast.ts";
import type { Change } from "./model/change.ts";
import type { CharacterCommand, Command, CommandOf, DirectorCommand } from "./model/commands.ts";
import type { Refused, Verdict } from "./model/refusals.ts";
import { type Character, momentOf, playOf } from "./model/state.ts";
import { bringIn, grant, remove, resolve, restore } from "./people/directing.ts";
import { joinGame, returnToGame } from "./people/joining.ts";
import { ruleOnGrowth, saveNow } from "./people/saved-characters.ts";
import { comeBackWithDice } from "./people/sitting-out.ts";
import { act, npcAct, npcReact, pass, react } from "./round/actions.ts";
import { askException, blockBlow, freeAbility, ruleOnRequest, twist } from "./round/assets.ts";
import { isUnderBlow } from "./round/awaiting.ts";
import { acceptDefeat } from "./round/complications.ts";
import { tellFate } from "./round/defeat.ts";
import { give, moveItem } from "./round/equipment.ts";
import { complicate, decline, gainAsset, npcComplicate, take } from "./round/follow-ups.ts";
import { overrule } from "./round/overrules.ts";
import { comeBack, declareDone, setGuard, setWatching } from "./round/presence.ts";
import { begin, nextRound, roll, rollRest } from "./round/rounds.ts";
import { narrate, say, setPortrait } from "./round/speaking.ts";

type DirectorRules = { [Type in DirectorCommand["type"]]: (change: Change, command: CommandOf<Type>) => Verdict };
type CharacterRules = {
  [Type in CharacterCommand["type"]]: (change: Change, character: Character, command: CommandOf<Type>) => Verdict;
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
  overrule,
};

const CHARACTER_RULES: CharacterRules = {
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

function characterFor({ state, variant }: Change, seat: SeatId, command: Command): Character | Refused {
  const character = characterOf(state, seat);
  if (!character) return refuse(whyNoCharacter(state, seat, variant));
  const round = playOf(state);
  const mustAnswer = round && isUnderBlow(round, character.id) && !ALLOWED_UNDER_BLOW.includes(command.type);
  return mustAnswer ? refuse({ why: "blow-first" }) : character;
}

/** Finds who is asking and whether it is their place to, and hands the command to its one rule. */
export function applyCommand(change: Change, { seat, host }: Actor, command: Command): Verdict {
  const { state, variant } = change;
  const isDirector = directs(state, seat);
  const isSeated = isDirector || playerAt(state, seat) !== undefined;
  const seatRule = isSeated && variant.seatRules[command.type];
  if (seatRule) {
    if (state.phase.name !== "over") comeBack(change, seat);
    return seatRule(change, seat, command as never);
  }
  if (state.phase.name === "over") {
    return isSeated && command.type === "tell-fate" ? tellFate(change, seat, command) : refuse({ why: "game-over" });
  }
  // A computer cannot tell when everyone is in.
  if (command.type === "begin" && state.director.present && change.world.isComputer(state.director.seat))
    return host ? begin(change) : refuse({ why: "host-begins" });
  if (change.world.pause === "adjourned" && ALLOWED_BETWEEN_CHAPTERS.includes(command.type)) change.allowInPause();
  if (!isSeated && command.type !== "join" && command.type !== "return")
    return refuse(whyNoCharacter(state, seat, variant));
  if (command.moment !== undefined && command.moment !== momentOf(state)) return refuseLate({ why: "round-over" });
  // A rule is filed under its command's type, so the command always fits it.
  const directorRule = variant.directorRules[command.type] ?? DIRECTOR_RULES[command.type as DirectorCommand["type"]];
  if (directorRule) return isDirector ? directorRule(change, command as never) : refuse({ why: "director-only" });

  // These bring nobody back, since the table would then know that something had been done.
  if (command.type === "whisper") return whisper(change, seat, command);
  if (command.type === "read-whispers") return readWhispers(change, seat);
  if (command.type === "set-whispers") return setWhispers(change, seat, command.on);
  if (command.type === "save") {
    const own = characterOf(state, seat);
    return own ? saveNow(change, own) : refuse(whyNoCharacter(state, seat, variant));
  }

  (command.type === "roll" ? comeBack : comeBackWithDice)(change, seat);
  if (command.type === "come-back") return undefined;
  if (command.type === "join") return joinGame(change, seat, command);
  if (command.type === "return") return returnToGame(change, seat, command);
  if (command.type === "tell-fate") return tellFate(change, seat, command);
  if (command.type === "portrait") return setPortrait(change, seat, command);
  if (command.type === "watch") return setWatching(change, seat, command.on);
  if (command.type === "guard") return setGuard(change, seat, command.on);

  const character = characterFor(change, seat, command);
  if (command.type !== "pass" && command.type !== "done" && command.type !== "decline") {
    const rule = variant.characterRules[command.type] ?? CHARACTER_RULES[command.type as CharacterCommand["type"]];
    return isRefusal(character) ? character : rule(change, character, command as never);
  }
  if (!isDirector && isRefusal(character)) return character;
  if (command.type === "decline") return decline(change, seat, command.success);
  return command.type === "pass" ? pass(change, seat, command) : declareDone(change, seat);
}
