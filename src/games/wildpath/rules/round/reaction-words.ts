// A reaction is a race, so it is made in one tap, and its words can follow.
import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { knownFigures } from "../model/cast.ts";
import { type Change, without } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import type { Action, Figure } from "../model/state.ts";
import { requiredProse } from "../model/writing.ts";

/** For a reaction that the mover has just made without words. By voice they are spoken. */
export function offerWords(change: Change, action: Action, reactor: Figure | null): void {
  const { state, world, actor: seat } = change;
  if (seat === null || world.pace === "voice" || world.isComputer(seat)) return;
  const others = (state.wordless ?? []).filter((one) => one.seat !== seat);
  state.wordless = [...others, { seat, action: action.id, reactor: reactor?.id ?? null }];
  change.confide(seat, "follow-up", { type: "may-add-words", action: action.id });
}

export function wordReaction(change: Change, seat: SeatId, command: CommandOf<"word-reaction">): Verdict {
  const { state } = change;
  const { wordless = [] } = state;
  const reaction = wordless.find((one) => one.seat === seat && one.action === command.action);
  if (!reaction) return refuse({ why: "no-reaction-to-word" });
  const text = requiredProse(seat, command.text);
  if (isRefusal(text)) return text;
  state.wordless = without(wordless, reaction);
  const reactor = knownFigures(state).find(({ id }) => id === reaction.reactor);
  change.inExchange(reaction.action, () =>
    change.announce({ type: "reaction-worded", reactor: reactor?.name ?? null, face: reactor?.face ?? null, text }),
  );
  return undefined;
}
