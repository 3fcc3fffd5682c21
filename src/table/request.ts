import type { Stamp } from "../ui/control-id.ts";
import type { Choice, Control, Form, PrivateScreen } from "../ui/screen.ts";
import type { Person, Place } from "./table.ts";

/** Options and fields by name. */
export type Values = Record<string, string | number | Person>;

export type Ask =
  | { kind: "command"; command: string; subcommand: string; values: Values }
  | { kind: "suggest"; command: string; subcommand: string; values: Values; focused: string }
  | { kind: "press"; controlId: string; chosen?: string | Person; onPrivateScreen: boolean }
  /** With `typed`, something was written in it, and not just chosen. */
  | { kind: "form"; controlId: string; values: Values; typed?: boolean }
  | { kind: "save-line"; messageId: string; author: Person; text: string; saidAt: number };

/** An interaction, in the table's own terms. */
export interface Request extends Place {
  id: string;
  person: Person;
  moderator: boolean;
  managesServer: boolean;
  /** They may not send messages here, though buttons still work for them. */
  muted?: boolean;
  /** This is a private thread that the bot has not been let into. */
  shutOut?: boolean;
  /** The names of any permissions that the bot lacks for posting here. */
  missingPermissions: string[];
  ask: Ask;
}

export interface Shown {
  screen: PrivateScreen;
  stamp: Stamp;
}

export type Answer =
  | ({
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
    } & Shown)
  | { kind: "form"; form: Form; submits: Control; stamp: Stamp }
  | { kind: "choices"; choices: Choice[] }
  /** A Markdown file. Reading `paragraphs` does the work, and gives null wherever it is good to pause. */
  | { kind: "file"; name: string; paragraphs: Iterable<string | null>; note: string }
  /** A step that the interaction's own response may carry to the channel. */
  | {
      kind: "step";
      gameId: number;
      step: number;
      quiet: boolean;
      publicMove: boolean;
      /** The private answer, should the response not carry it. */
      receipt(): Shown;
      /** Sent privately after a response that does. */
      afterwards: Shown | null;
    };
