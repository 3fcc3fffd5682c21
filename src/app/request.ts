import type { ChatExtra } from "../table/events.ts";
import type { Person } from "../table/table.ts";
import type { Stamp } from "../ui/control-id.ts";
import type { Telling } from "../ui/game.ts";
import type { Names } from "../ui/mentions.ts";
import type { Choice, Control, Form, PrivateScreen } from "../ui/screen.ts";

/** Options and fields by name. */
export type Values = Record<string, string | number | Person>;

/** A message that a person, or a proxy bot for them, posted in a channel. */
export interface ChatLine {
  messageId: string;
  author: Person;
  /** A webhook posted it, so its author's name is whatever the proxy bot was told. */
  proxied?: boolean;
  /** As it was posted, with ids in its mentions. */
  text: string;
  /** What is known of the names behind those. */
  names?: Names;
  extras?: ChatExtra[];
  saidAt: number;
}

export type Ask =
  | { kind: "command"; command: string; subcommand: string; values: Values }
  | { kind: "suggest"; command: string; subcommand: string; values: Values; focused: string }
  | { kind: "press"; controlId: string; chosen?: string | Person; onPrivateScreen: boolean }
  /** With `typed`, something was written in it, and not just chosen. */
  | { kind: "form"; controlId: string; values: Values; typed?: boolean; onPrivateScreen?: boolean }
  | ({ kind: "save-line" } & ChatLine);

export type AskOf<Kind extends Ask["kind"]> = Extract<Ask, { kind: Kind }>;

export type Permission =
  "view-channel" | "send-messages" | "send-messages-in-threads" | "create-public-threads" | "attach-files";

export const PICTURE_LIMITS = { megabytes: 10, megapixels: 64 };

export type UploadProblem =
  "no-permission" | "too-big" | "too-heavy" | "not-a-picture" | "not-fetched" | "busy" | "failed";

/** A picture that came with a request, made small in both of its sizes. */
export type Upload = { face: Buffer; scene: Buffer; spoiler: boolean } | { problem: UploadProblem };

/** The option or field that takes an adventure. Any other takes a picture. */
export const FILE_FIELD = "file";

export type FileUpload = { bytes: Buffer } | { problem: "too-big" | "not-fetched" | "busy" };

/** What a member may do in a server's channels. Of one that is neither visible nor hidden, the bot cannot tell. */
export interface ChannelAccess {
  visible: string[];
  hidden: string[];
  withHistory: string[];
  /** Discord does not tell a bot who is old enough for these, so none of them is `visible`. */
  ageRestricted: string[];
  /** Channels that are marked as spoilers. */
  spoilers?: string[];
  /** What Discord says of the one channel or thread that was asked about. */
  asked?: "member" | "deleted";
}

/** An interaction, in the app's own terms. */
export interface Request {
  id: string;
  /** Empty in a DM. */
  guildId: string;
  channelId: string;
  /** In a thread, the channel that it is in. */
  parentId?: string;
  inPrivateThread?: boolean;
  person: Person;
  moderator: boolean;
  managesServer: boolean;
  /** They may not send messages here, though buttons still work for them. */
  muted?: boolean;
  /** They have Read Message History here. */
  mayReadHistory?: boolean;
  /** Message Content is switched on for the bot, as far as it last heard. */
  botReadsChat?: boolean;
  /** This is a private thread that the bot has not been let into. */
  botNotInThread?: boolean;
  /** What the bot lacks for posting here. */
  missingPermissions: Permission[];
  /** What the bot lacks for opening a thread here. Not set where there can be none. */
  missingForThread?: Permission[];
  /** These two are set when a request comes again, with what its first reply asked for. */
  inNewThread?: boolean;
  access?: ChannelAccess;
  /** It is one of the commands that Try it alone runs. */
  trial?: boolean;
  ask: Ask;
  /** By option or field. */
  uploads?: Record<string, Upload>;
  file?: FileUpload;
}

/** The part of a private screen that shows the state of a game, and so can go stale. */
export interface Panel {
  kind: "sheet" | "dice";
  gameId: number;
  /** The rest of its screen, such as a receipt, which stays as it is. */
  rest: Shown | null;
  /** The whole screen, if the panel has changed since it was last drawn. Null if it has nothing more to show. */
  redraw(): Shown | null | undefined;
}

export interface Shown {
  screen: PrivateScreen;
  stamp: Stamp;
  panel?: Panel;
}

export interface PrivateReply extends Shown {
  kind: "private";
  /** It takes the place of the private screen that was pressed. */
  replaces: boolean;
  refused?: true;
  /** It is not logged. */
  discreet?: boolean;
  /** The table hears that this person moved, so public messages may travel with their interaction. */
  publicMove?: boolean;
  /** Shown in place of `screen` if the channel cannot be told at once. */
  ifUnposted?: PrivateScreen;
}

/** A step that the interaction's own response may carry to the channel. */
export interface StepReply {
  kind: "step";
  /** Its place in the outbox. */
  postId: number;
  isEdit: boolean;
  publicMove: boolean;
  /** The private reply, should the response not carry it. */
  receipt(): Shown;
  /** Sent privately after a response that does. */
  afterwards: Shown | null;
}

/** A game's book, which takes a while to make. */
export interface BookReply {
  kind: "book";
  gameId: number;
  reader: BookReader;
  /** The language of what is said about it. */
  noteLanguage: string;
  /** One page on a private screen, counted from 1. Without it, the files. */
  page?: { number: number; replaces: boolean };
  /** The files go to this channel, and not to the reader. */
  showcaseId?: string;
  /** In the showcase, the files are hidden until opened, and the note tells nothing of the story. */
  asSpoiler?: boolean;
  mayGiveTitles?: boolean;
}

/** Who a book is made for. */
export interface BookReader {
  language: string;
  /** They have Read Message History in the game's own channel. */
  mayReadHistory: boolean;
  /** They may know nothing of the game from after this time. */
  until?: number;
  /** By default, as a story. */
  telling?: Telling;
}

/** A private file of JSON lines. */
export interface FileReply {
  kind: "file";
  name: string;
  note: string;
  noteLanguage: string;
  /** Reading it does the work. It gives a null wherever other tables may get a turn. */
  lines: Generator<string | null>;
}

/** One private Markdown file. */
export interface DownloadReply {
  kind: "download";
  name: string;
  text: string;
  note: string;
  noteLanguage: string;
}

export type Reply =
  /** It has something to save, and the database is being rebuilt. Ask again afterwards. */
  | { kind: "needs-store"; writable: Promise<unknown> }
  | PrivateReply
  | StepReply
  | BookReply
  | FileReply
  | DownloadReply
  /** The request needs something from Discord first, and should then come again. */
  | { kind: "needs-access"; about?: string }
  | { kind: "needs-thread"; name: string; language: string }
  | { kind: "form"; form: Form; submits: Control; stamp: Stamp }
  | { kind: "choices"; choices: Choice[] };
