// What the page and its server say to each other.
import { z } from "zod";
import type { Choice, CommandOption } from "./stand-in/shapes/commands.ts";
import type { MessageComponent, Modal } from "./stand-in/shapes/components.ts";
import { LOCALES, type Locale } from "./stand-in/shapes/locales.ts";
import type { Embed } from "./stand-in/shapes/message.ts";

/** A file that the page has sent to `/upload`. */
const uploaded = z.object({ upload: z.string() });
const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), uploaded]));
const formValues = z.record(z.string(), z.union([z.string(), z.array(z.string()), z.array(uploaded)]));

const deed = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("say"), text: z.string(), character: z.string().optional() }),
  z.object({ kind: z.literal("command"), path: z.string(), options }),
  z.object({ kind: z.literal("autocomplete"), path: z.string(), focused: z.string(), options }),
  z.object({ kind: z.literal("messageCommand"), messageId: z.string(), name: z.string() }),
  z.object({
    kind: z.literal("component"),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal("submit"), formId: z.string(), values: formValues }),
  z.object({ kind: z.literal("dismiss"), messageId: z.string() }),
  z.object({ kind: z.literal("allowDms"), allowed: z.boolean() }),
  z.object({ kind: z.literal("setLocale"), locale: z.enum(LOCALES) }),
  z.object({ kind: z.literal("seatTable"), game: z.string(), withComputers: z.boolean().optional() }),
  z.object({
    kind: z.literal("skipAhead"),
    seconds: z
      .int()
      .min(1)
      .max(31 * 86_400),
  }),
]);

/** In place of a channel's id: the seat's own DMs with the bot. */
export type DmChannel = "dm";

export const action = z.object({ seat: z.string(), channel: z.string(), deed });

export type Deed = z.output<typeof deed>;
export type Action = z.output<typeof action>;
export type FormValues = z.output<typeof formValues>;
export type Uploaded = z.output<typeof uploaded>;
export type Place = Omit<Action, "deed">;

export interface Form {
  id: string;
  modal: Modal;
}

/** A move of the table's clock, made at `at` by that clock. */
export interface Skip {
  at: number;
  seconds: number;
}

export interface Result {
  error?: string;
  form?: Form;
  choices?: Choice[];
  /** The channel to move to. */
  channel?: string;
  upload?: string;
}

export interface GameView {
  key: string;
  title: string;
  summary: string;
  hasComputers: boolean;
}

export interface SeatView {
  id: string;
  name: string;
  moderator: boolean;
  awaited: boolean;
}

export interface ChannelView {
  id: string;
  name: string;
  type: number;
  thread: boolean;
}

export interface FileView {
  name: string;
  size: number;
  /** The start of a text file. */
  preview?: string;
  /** Downloads it. */
  url: string;
  /** Shows it in the browser, if it is a picture or HTML. */
  openUrl?: string;
}

export interface MessageView {
  id: string;
  author: { id: string; name: string; bot: boolean; proxied: boolean };
  at: number;
  edited: boolean;
  ephemeral: boolean;
  thinking: boolean;
  pingsMe: boolean;
  /** This seat sent it, or it answers something that this seat did. */
  mine: boolean;
  /** The command that this answers, with the options that Discord lets anyone inspect. */
  used?: { by: string; command: string; options: string };
  content: string;
  embeds: Embed[];
  components: MessageComponent[];
  files: FileView[];
}

export interface CommandView {
  path: string;
  description: string;
  options: CommandOption[];
}

/** The messages in `locales/` for what Discord's own app would say. */
export const APP_WORDS = [
  "button-cancel",
  "practice-submit",
  "practice-required",
  "practice-select",
  "practice-send-chosen",
  "practice-only-you",
  "practice-dismiss",
  "practice-edited",
  "practice-used",
  "practice-thinking",
  "practice-spoiler",
  "practice-jump",
  "practice-text-channels",
  "practice-direct-messages",
  "practice-message-box",
  "practice-open",
] as const;
export type AppWord = (typeof APP_WORDS)[number];

/** All that one seat may see of one channel. */
export interface View {
  seat: string;
  channel: string;
  bot: { id: string; name: string };
  games: GameView[];
  seats: SeatView[];
  /** Each channel is followed by its threads. */
  channels: ChannelView[];
  locale: Locale;
  /** In the seat's language. */
  words: Record<AppWord, string>;
  /** The channel's name with its # or @. */
  title: string;
  dms: { unread: number; allowed: boolean };
  /** How far the table's clock has been moved ahead of the real one. */
  skippedMs: number;
  skips: Skip[];
  messages: MessageView[];
  commands: CommandView[];
  messageCommands: string[];
}
