import { type BuiltIn, CUSTOM_EMOJI } from "../../../engine/text.ts";
import type { Words } from "../../../ui/words.ts";
import type { Entry, Pitch } from "../rules/state.ts";

/** W27: all in capitals and without decoration, so that the way a word was typed does not give it away. */
export function quotedWords({ words }: Pitch, t: Words): string[] {
  return words.map((word) =>
    t
      .plainOf(word)
      .replace(CUSTOM_EMOJI, "")
      .replace(/[^\p{L}\p{N}\p{M}'’-]\p{M}*/gu, "")
      .replace(/^['’-]+|['’-]+$/g, "")
      .toLocaleUpperCase(t.language),
  );
}

/** W26. */
export function pitchText(pitch: Pitch, need: Entry, t: Words): BuiltIn {
  const words = quotedWords(pitch, t);
  const [first = "", third = ""] = pitch.doubleAsides.map(
    (id, at): BuiltIn => ({ id, args: { one: words[at * 3] ?? "", two: words[at * 3 + 1] ?? "" } }),
  );
  return {
    id: "wrongturn-pitch",
    args: {
      opening: { id: pitch.seller, args: { need } },
      goods: { id: pitch.goods },
      claim: { id: `${pitch.goods}.${pitch.claim}` },
      first,
      second: { id: pitch.aside, args: { one: words[2] ?? "" } },
      third,
    },
  };
}
