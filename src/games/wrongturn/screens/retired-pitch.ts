import { type BuiltIn, CUSTOM_EMOJI } from "../../../engine/text.ts";
import type { Words } from "../../../ui/words.ts";
import type { RetiredPitch } from "../rules/retired.ts";
import type { Entry } from "../rules/state.ts";

/** In capitals and without decoration. */
function quotedWords({ words }: RetiredPitch, t: Words): string[] {
  return words.map((word) =>
    t
      .plainOf(word)
      .replace(CUSTOM_EMOJI, "")
      .replace(/[^\p{L}\p{N}\p{M}'’-]\p{M}*/gu, "")
      .replace(/^['’-]+|['’-]+$/g, "")
      .toLocaleUpperCase(t.language),
  );
}

/** A pitch in a game that was stored by release 0.2.0, as it was played. */
export function retiredPitchText(pitch: RetiredPitch, need: Entry, t: Words): BuiltIn {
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
