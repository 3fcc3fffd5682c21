import type { Text } from "../../engine/text.ts";
import type { Telling } from "../../ui/game.ts";
import type { Mention, Names } from "../../ui/mentions.ts";
import type { Block } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { ChatLine } from "../request.ts";
import type { StoredTable } from "../tables/load.ts";

export const CHAT_LIMITS = { messages: 10_000, seconds: 120 };

/** Why chat is missing from a book: all of it or, with `after`, what was said later. */
export type ChatGap =
  | { why: "switched-off" | "unannounced" | "host-off" | "reader-may-not" | "bot-may-not" }
  | { why: "limit" | "failed"; after: number };

/** Up to `to`, and not including it. */
export interface Span {
  from: number;
  to: number;
}

/** Discord's copy of what was said. */
export interface ChatSource {
  /** Whether Message Content is switched on now. */
  isOn(): Promise<boolean>;
  /** What was said in these spans, which are in order. Oldest first. */
  read(channelId: string, spans: Span[]): Promise<{ lines: ChatLine[]; gap?: ChatGap }>;
  /** The nicknames and the names of roles that can be found. */
  names(guildId: string, mentions: Mention[]): Promise<Names>;
}

/** A step or a line of a story. It is read and drawn each time it is called, so that no book is held whole. */
export type Passage = () => Block[];

export interface Recap {
  story: Passage[];
  /** The names under which proxied lines were left out. Null stands for any that may be an erased person's. */
  strangers: Set<string | null>;
  /** The ids of the channels that it links to. */
  channels: Set<string>;
}

export interface Book extends Recap {
  table: StoredTable;
  t: Words;
  /** Its own, or else its game's. */
  title: Text;
  /** With no part and no extension. */
  fileName: string;
  telling: Telling;
  startedAt: number;
  /** The title and the date. */
  opening: Block[];
  gap?: ChatGap;
  /** How much chat its passages hold. */
  chatCharacters: number;
}

/** Its players were told that their chat would be in it, and some is not. */
export function lacksChat({ gap, table }: Book): boolean {
  return gap !== undefined && typeof table.meta.chat === "object";
}
