import { TARGET_MARK } from "../../../../engine/adventure.ts";
import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { type Authored, isErased, type Text } from "../../../../engine/text.ts";
import { findStanding } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf, Named, Wording } from "../model/commands.ts";
import { noteHeard } from "../model/memory.ts";
import { asArgument } from "../model/names.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Figure } from "../model/state.ts";
import { optionalWords } from "../model/writing.ts";
import { actionToAnswer, actorOf, naturalReactor, npcAct, npcReact } from "../round/actions.ts";
import { at, enteredAs, entryOf, inScene } from "./progress.ts";

// The Director's moves, in the words that the adventure gives a figure.

/** The line and the name stay apart, so that each is erased with its own writer. */
export function withTarget(line: Authored, name: Text = { id: "wildpath-someone" }): Text {
  const parts: Text[] = line.text.split(TARGET_MARK).map((text) => ({ ...line, text }));
  // A part with no words would read as erased.
  const pieces = parts.flatMap((part, place) => [
    ...(place > 0 ? [asArgument(name)] : []),
    ...(isErased(part) ? [] : [part]),
  ]);
  return joined(pieces);
}

/** By halves, so that a line with many marks is not deeply nested. */
function joined(pieces: Text[]): Text {
  if (pieces.length < 2) return at(pieces, 0);
  const half = Math.ceil(pieces.length / 2);
  return {
    id: "wildpath-joined-words",
    args: { first: joined(pieces.slice(0, half)), second: joined(pieces.slice(half)) },
  };
}

function wordsFor(
  change: Change,
  figure: Figure | null,
  kind: "acts" | "reacts",
  { line: index, text }: { line: number; text?: Wording },
  target: Figure | undefined,
): Text | Refused {
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const entered = enteredAs(found.progress, figure ?? undefined);
  const line = entered && entryOf(found.adventure, entered)[kind][index];
  if (!line) return refuse({ why: "no-such-line" });
  const second = optionalWords(change.state.director.seat, text);
  if (isRefusal(second)) return second;
  noteHeard(change.state, [line]);
  const first = withTarget(line, target?.name);
  return second ? { id: "wildpath-line-and-more", args: { first, second } } : first;
}

function actsLine(
  change: Change,
  command: { npc: Named; line: number; text?: Wording; target?: Named },
): Text | Refused {
  const figure = findStanding(change, command.npc);
  if (isRefusal(figure)) return figure;
  const target = command.target === undefined ? undefined : findStanding(change, command.target);
  return isRefusal(target) ? target : wordsFor(change, figure, "acts", command, target);
}

export function npcActWithLine(change: Change, { line, ...command }: CommandOf<"npc-act">): Verdict {
  const text = line === undefined ? command.text : actsLine(change, { ...command, line });
  return isRefusal(text) ? text : npcAct(change, { ...command, text });
}

export function npcReactWithLine(change: Change, { line, ...command }: CommandOf<"npc-react">): Verdict {
  if (line === undefined) return npcReact(change, command);
  const { state } = change;
  const found = actionToAnswer(change, state.director.seat, command);
  if (isRefusal(found)) return found;
  const [, action] = found;
  const reactor = command.npc === undefined ? naturalReactor(state, action) : findStanding(change, command.npc);
  if (isRefusal(reactor)) return reactor;
  const text = wordsFor(change, reactor, "reacts", { ...command, line }, actorOf(state, action));
  return isRefusal(text) ? text : npcReact(change, { ...command, text });
}

export function narrateLine(change: Change, command: CommandOf<"narrate-line">): Verdict {
  const text = actsLine(change, command);
  if (isRefusal(text)) return text;
  change.announce({ type: "narrated", text, picture: null });
  return undefined;
}
