// What a story and its chapters are called.
import type { Text } from "../../engine/text.ts";
import { givenTitle, WHOLE_STORY } from "../../table/titles.ts";
import { plainText } from "../../ui/escaping.ts";
import type { Markup } from "../../ui/markup.ts";
import type { Words } from "../../ui/words.ts";
import type { StoredTable } from "../tables/load.ts";

// At four bytes each, these fit the 255 bytes that file systems allow a name.
const FILE_NAME_CHARACTERS = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)\p{N})$/u;
// The joiners are part of the spelling in Persian and in Indian scripts.
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|[\u200c\u200d](?=\p{L}))*/gu;

/** The one that it was given, or else the one that its game offers. */
export function storyTitle({ meta, game, rules, state }: StoredTable): Text | undefined {
  return givenTitle(meta, WHOLE_STORY) ?? game.screens.defaultTitle?.(rules.publicView(state));
}

/** "Chapter 2", with its title if it has one. */
export function chapterName(t: Words, chapter: number, title: Text | undefined): Markup {
  return t("recap-chapter", { chapter, titled: title !== undefined, title: title ?? "" });
}

/** A title's words, in whatever script, with hyphens between them. Undefined if that gives no usable name. */
export function fileNameFor(title: string): string | undefined {
  const words = plainText(title).normalize("NFC").toLowerCase().replace(/['’]/g, "").match(WORD) ?? [];
  const name = [...words.join("-")].slice(0, FILE_NAME_CHARACTERS).join("").replace(/-$/, "");
  return name && !WINDOWS_DEVICE.test(name) ? name : undefined;
}
