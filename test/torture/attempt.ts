// What the maker of an interaction knows of it, for the audit.
import { CallbackType, InteractionType } from "../../src/practice/stand-in/model.ts";
import { flatten } from "../../src/practice/stand-in/shapes/components.ts";

function textOf(message) {
  return flatten(message.components)
    .flatMap(({ content }) => content ?? [])
    .join("\n");
}

/** A private answer may be a move or only a look, unless it shows a new secret. */
export function verdictOn({ type, callback, original }) {
  if (callback === CallbackType.Modal) return "unclear";
  if (!original.onlyFor) return "moved";
  const text = textOf(original);
  if (text.startsWith("⚠️")) return "refused";
  const filledHat = type === InteractionType.ModalSubmit && /in the hat/.test(text);
  const movedPiece = /^🪙 (You gave|No piece is left|A piece for)/.test(text);
  return filledHat || movedPiece ? "moved" : "unclear";
}

/** Call it as soon as the answer has come, since a later press may redraw that screen. */
export function answeredAttempt(interaction) {
  const { id, user, channel, original, followUps } = interaction;
  const first = original?.onlyFor ? [textOf(original)] : [];
  return {
    id,
    userId: user.id,
    channelId: channel.id,
    verdict: verdictOn(interaction),
    answeredAt: Date.now(),
    // A function, because follow-ups come later. One that has redrawn itself since shows some later step.
    privateTexts: () => [...first, ...followUps.filter(({ onlyFor, editedAt }) => onlyFor && !editedAt).map(textOf)],
  };
}
