import { setImmediate as breathe } from "node:timers/promises";
import type { Block, Speaker } from "../ui/screen.ts";
import type { Words } from "../ui/words.ts";
import type { StoredTable } from "./load.ts";
import type { ChatLine } from "./request.ts";

export const CHAT_LIMITS = { messages: 10_000, seconds: 120 };

/** Why chat is missing from a book: all of it or, with `after`, what was said later. */
export type ChatGap =
  | { why: "switched-off" | "unannounced" | "host-off" | "reader-may-not" | "bot-may-not" | "busy" }
  | { why: "limit" | "failed"; after: number };

/** Discord's copy of what was said. */
export interface ChatSource {
  /** Whether Message Content is switched on now. */
  isOn(): Promise<boolean>;
  /** Oldest first. */
  read(channelId: string, from: number, to: number): Promise<{ lines: ChatLine[]; gap?: ChatGap }>;
}

export interface Book {
  table: StoredTable;
  t: Words;
  title: string;
  startedAt: number;
  cast: Speaker[];
  /** The title and the date. */
  opening: Block[];
  story: Block[];
  gap?: ChatGap;
}

/** Runs work that gives a null wherever other tables should get a turn. */
export async function takingTurns<Result>(work: Generator<null, Result>): Promise<Result> {
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    await breathe();
  }
}
