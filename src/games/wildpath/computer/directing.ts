import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import { type BuiltIn, isAuthored, type Text } from "../../../engine/text.ts";
import { seatOf } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import { lineKey, runOf } from "../rules/model/memory.ts";
import { asArgument, spellingsOf } from "../rules/model/names.ts";
import type { Character, Figure } from "../rules/model/state.ts";
import type { ActionView, PlayView, PublicView } from "../rules/views.ts";
import { fresh, freshLine, line, oneIn, TWELVE, unheard } from "./lines.ts";

// How any computer Director stops actions and attacks. A game says whom it opposes, and what each figure can say.

/** A catalogue's line may use `$target`. An adventure's lines are in their written order, since commands name them by place. */
export interface Voice {
  acts: Text[];
  reacts: Text[];
}

export interface Stage {
  table: PublicView;
  play: PlayView;
  world: ComputerWorld;
  voiceOf(figure: Figure): Voice;
}

/** An NPC's action and its complication. */
export const FULL_PRICE = 2;
/** P37: this many of someone's actions succeed between two that are stopped, so it stops a third at most. */
export const SHORTEST_RUN = 2;

const ENDS_IN_QUESTION = /[?？؟][^\p{L}\p{N}]*$/u;

/** The part of a command that says one of these lines, and perhaps a sentence more. */
function saying(
  lines: Text[],
  chosen: Text,
  target: Text,
  more?: BuiltIn["id"] | false,
): { line?: number; text?: BuiltIn } {
  if (isAuthored(chosen)) return { line: lines.indexOf(chosen), text: more ? { id: more } : undefined };
  const marked = line(chosen.id, more);
  return {
    text: {
      ...marked,
      args: { ...marked.args, first: { ...chosen, args: { ...chosen.args, target: asArgument(target) } } },
    },
  };
}

/** The opponent's own line, which asks what went wrong or is followed by that question. It is not said twice. */
function stop({ world, voiceOf }: Stage, { id, actor, target }: ActionView): Command {
  const question = fresh(world, TWELVE, (n) => `wildpath-line-wrong-${n}`);
  const reacts = target ? voiceOf(target).reacts : [];
  const unused = unheard(world, reacts);
  if (unused.length === 0) return { type: "npc-react", action: id, text: line(question) };
  const own = pick(world, unused);
  const asks = ENDS_IN_QUESTION.test(spellingsOf(world, own)[0] ?? "");
  return { type: "npc-react", action: id, ...saying(reacts, own, actor.name, !asks && question) };
}

function isTimeToStop({ table, play, world }: Stage, { actor }: ActionView): boolean {
  const run = runOf(table.memory, seatOf(table, actor));
  return play.difficulties > 0 && run >= SHORTEST_RUN && (run > SHORTEST_RUN || oneIn(world, 2));
}

/** Stops or passes the oldest action that awaits the Director. Only those that it `opposes` can be stopped. */
export function answerAction(stage: Stage, opposes: (action: ActionView) => boolean): Command | null {
  const action = stage.play.actions.find(({ awaiting }) => awaiting.includes(stage.world.seat));
  if (!action) return null;
  return opposes(action) && isTimeToStop(stage, action) ? stop(stage, action) : { type: "pass", action: action.id };
}

export interface Attack {
  /** At least one. */
  npcs: Figure[];
  victim: Character;
  wounds: boolean;
  /** Lines for any NPC, for when their own have all been heard. At least one, if none has any. */
  spare: BuiltIn[];
  /** A sentence to follow the line. */
  more?: BuiltIn["id"] | false;
}

/** An attack by whichever NPC has the freshest line. */
export function attack({ world, voiceOf }: Stage, { npcs, victim, wounds, spare, more }: Attack): Command {
  const own = npcs.flatMap((npc) => voiceOf(npc).acts);
  const key = lineKey(freshLine(world, unheard(world, own).length > 0 ? own : [...own, ...spare]));
  const choices = npcs.flatMap((npc) => {
    const lines = [...voiceOf(npc).acts, ...spare];
    const chosen = lines.find((one) => lineKey(one) === key);
    return chosen ? { npc: npc.id, ...saying(lines, chosen, victim.name, more) } : [];
  });
  return { type: "npc-act", ...pick(world, choices), target: victim.id, plan: wounds ? "complication" : undefined };
}
