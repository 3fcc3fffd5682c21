import type { Stamp } from "../ui/control-id.ts";
import type { Choice, Control, Form, PrivateScreen } from "../ui/screen.ts";
import type { Person, Place } from "./table.ts";

/** Options and fields by name. */
export type Values = Record<string, string | number | Person>;

export type Ask =
  | { kind: "command"; command: string; subcommand: string; values: Values }
  | { kind: "suggest"; command: string; subcommand: string; values: Values; focused: string }
  | { kind: "press"; controlId: string; chosen?: string | Person; onPrivateScreen: boolean }
  | { kind: "form"; controlId: string; values: Values }
  | { kind: "save-line"; messageId: string; author: Person; text: string; saidAt: number };

/** An interaction, in the table's own terms. */
export interface Request extends Place {
  id: string;
  person: Person;
  moderator: boolean;
  managesServer: boolean;
  /** The names of any permissions that the bot lacks for posting here. */
  missingPermissions: string[];
  ask: Ask;
}

export interface Shown {
  screen: PrivateScreen;
  stamp: Stamp;
}

export type Answer =
  /**
   * With `replaces`, it takes the place of the private screen that was pressed. With `discreet`, nothing public may
   * travel with this interaction, and it is not logged.
   */
  | ({ kind: "private"; replaces: boolean; refused?: true; discreet?: boolean } & Shown)
  | { kind: "form"; form: Form; submits: Control; stamp: Stamp }
  | { kind: "choices"; choices: Choice[] }
  | { kind: "file"; name: string; content: string; note: string }
  /** A step that the interaction's own response may carry to the channel. */
  | {
      kind: "step";
      gameId: number;
      step: number;
      quiet: boolean;
      /** The private answer, should the response not carry it. */
      receipt(): Shown;
      /** Sent privately after a response that does. */
      afterwards: Shown | null;
    };
