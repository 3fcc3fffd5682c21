import { z } from "zod";
import { typedSchema } from "./schemas.ts";

/**
 * The default faces, by token. None guesses at anyone's looks or stands for a rule, and neighbours differ in colour and
 * kind. Stored faces count on this order.
 */
const DEFAULTS = [
  "🦊 🐳 🌵 🦉 🍄 🐙 🌻 🐻 🦋 🍋 🐢 🦩 🌙 🦁 🍇 🐧 🍁 🐸 🔮 🐝 🦄",
  "🍉 🐺 🌈 🦀 🍀 🐼 🎈 🦚 🥕 🐬 🌹 🦔 🍍 🦇 🌊 🐞 🌲 🦢 🍒 🐊 🎻",
  "🐨 🌶️ 🦕 🥨 🐠 🌷 🦅 🍏 🐯 ⚓ 🦜 🌰 🐇 🎃 🐉 🧀 🦓 🍓 🐌 🌴 🦈",
  "🥁 🦒 🧿 🐚 🐓 🥝 🐘 🍯 🦂 🌸 🦆 🎷 🦝 🍊 🐍 ❄️ 🦌 🪁 🐈 🥥 🪐",
].flatMap((row) => row.split(" "));

/** How many different tokens there are: more than the largest cast. */
export const TOKENS = DEFAULTS.length;

/** An uploaded picture. Its bytes are stored apart, and are gone once their owner is erased. A spoiler is hidden until opened. */
export const pictureSchema = z.object({ id: z.int(), alt: typedSchema.nullable(), spoiler: z.boolean().optional() });
export type Picture = z.infer<typeof pictureSchema>;

/** A face is an emoji: the one that was chosen, or else its token's. An uploaded picture is shown as well. */
export const faceSchema = z.object({ token: z.int(), emoji: z.string().optional(), picture: pictureSchema.nullable() });
export type Face = z.infer<typeof faceSchema>;

export function tokenFace(number: number): Face {
  return { token: number % TOKENS, picture: null };
}

export function emojiOf({ token, emoji }: Face): string {
  return emoji ?? DEFAULTS[token % TOKENS] ?? "";
}

/** A face whose emoji is none of these: the first of `wanted` that is free, or else a default. */
export function newFace(others: readonly Face[], wanted: readonly string[] = []): Face {
  const taken = new Set(others.map(emojiOf));
  const free = DEFAULTS.findIndex((one) => !taken.has(one));
  const emoji = wanted.find((one) => !taken.has(one));
  return { ...tokenFace(free < 0 ? others.length : free), ...(emoji && { emoji }) };
}

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no literal with this flag
const ONE_EMOJI = new RegExp("^\\p{RGI_Emoji}$", "v");

/** The one emoji that was typed, in its standard form: keyboards differ over the selector that asks for colour. */
export function emojiIn(typed: string): string | undefined {
  const given = typed.trim();
  const bare = given.replace(/[\ufe0e\ufe0f]/g, "");
  const coloured = bare.replace(/(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})/gu, "$&\ufe0f");
  return [given, coloured].find((one) => ONE_EMOJI.test(one));
}
