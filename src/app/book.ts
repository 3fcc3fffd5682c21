import type { Block, Speaker } from "../ui/screen.ts";
import type { Words } from "../ui/words.ts";
import type { StoredTable } from "./load.ts";
import type { ChatLine } from "./request.ts";

export const CHAT_LIMITS = { messages: 10_000, seconds: 120 };

/** Why chat is missing from a book: all of it or, with `after`, what was said later. */
export type ChatGap =
  | { why: "switched-off" | "unannounced" | "host-off" | "reader-may-not" | "bot-may-not" }
  | { why: "limit" | "failed"; after: number };

/** Discord's copy of what was said. */
export interface ChatSource {
  /** Whether Message Content is switched on now. */
  isOn(): Promise<boolean>;
  /** Oldest first. */
  read(channelId: string, from: number, to: number): Promise<{ lines: ChatLine[]; gap?: ChatGap }>;
}

/** A step or a line of a story. It is read and drawn each time it is called, so that no book is held whole. */
export type Passage = () => Block[];

export interface Book {
  table: StoredTable;
  t: Words;
  title: string;
  startedAt: number;
  cast: Speaker[];
  /** The title and the date. */
  opening: Block[];
  story: Passage[];
  gap?: ChatGap;
  /** How much chat its passages hold. */
  chatCharacters: number;
}
