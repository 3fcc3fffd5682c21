import { emojiIn, emojiOf } from "../../../../engine/faces.ts";
import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { characterOf, directs, findStanding, knownFigures } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Character, Figure } from "../model/state.ts";
import { describedPicture, requiredProse } from "../model/writing.ts";
import { canReactForDirector } from "./actions.ts";

// Words and faces cost nothing, and change nothing in play.

export function say(change: Change, { seat, name, face }: Character, command: CommandOf<"say">): Verdict {
  const text = requiredProse(seat, command.text);
  if (isRefusal(text)) return text;
  change.announce({ type: "said", name, face, text, picture: null });
  return undefined;
}

function findNpc(change: Change, named: Named): Figure | Refused {
  const figure = findStanding(change, named);
  if (isRefusal(figure)) return figure;
  const { name } = figure;
  return canReactForDirector(figure) ? figure : refuse({ why: "not-an-npc", name });
}

/** P18: narration is free, and so is speaking as an NPC. */
export function narrate(change: Change, command: CommandOf<"narrate">): Verdict {
  const { seat } = change.state.director;
  const npc = command.npc === undefined ? null : findNpc(change, command.npc);
  if (isRefusal(npc)) return npc;
  const text = requiredProse(seat, command.text);
  if (isRefusal(text)) return text;
  const picture = command.picture ? describedPicture(seat, command.picture) : null;
  if (isRefusal(picture)) return picture;
  change.announce(
    npc ? { type: "said", name: npc.name, face: npc.face, text, picture } : { type: "narrated", text, picture },
  );
  return undefined;
}

function findPortrayed(change: Change, seat: SeatId, target: Named | undefined): Figure | Refused {
  const { state } = change;
  if (directs(state, seat)) return target === undefined ? refuse({ why: "portrait-whom" }) : findNpc(change, target);
  const own = characterOf(state, seat) ?? state.arriving.find((one) => one.seat === seat);
  if (!own) return refuse(change.rulings.whyNoCharacter(seat) ?? { why: "no-character" });
  const named = target === undefined ? own : findStanding(change, target);
  return isRefusal(named) || named === own ? named : refuse({ why: "not-your-face", name: named.name });
}

function freeEmoji({ state }: Change, figure: Figure, typed: string): string | Refused {
  const emoji = emojiIn(typed);
  if (!emoji) return refuse({ why: "not-an-emoji" });
  const wearer = knownFigures(state).find(({ id, face }) => id !== figure.id && emojiOf(face) === emoji);
  return wearer ? refuse({ why: "face-taken", name: wearer.name }) : emoji;
}

/** A player chooses the face of their own character, and the Director those of the NPCs. */
export function setPortrait(change: Change, seat: SeatId, command: CommandOf<"portrait">): Verdict {
  const figure = findPortrayed(change, seat, command.target);
  if (isRefusal(figure)) return figure;
  if (!command.emoji && !command.picture) return refuse({ why: "no-face" });
  const emoji = command.emoji ? freeEmoji(change, figure, command.emoji) : figure.face.emoji;
  if (isRefusal(emoji)) return emoji;
  const picture = command.picture ? describedPicture(seat, command.picture) : figure.face.picture;
  if (isRefusal(picture)) return picture;
  figure.face = { ...figure.face, ...(emoji && { emoji }), picture };
  change.announce({ type: "portrayed", name: figure.name, face: figure.face });
  return undefined;
}
