import type { Stamp } from "../../ui/control-id.ts";
import type { Input, Option } from "../../ui/game.ts";
import type { Form } from "../../ui/screen.ts";
import type { Call } from "../call.ts";
import type { Answer } from "../request.ts";

export interface TableSubcommand {
  description: string;
  options?: Option<Call>[];
  run(call: Call, input: Input): Answer;
}

export interface TableForm {
  open(call: Call, args: string[]): Form;
  submit(call: Call, input: Input, args: string[]): Answer;
}

export type TablePress = (call: Call, args: string[], stamp: Stamp) => Answer;

/** One part of `/game`: its subcommands, and the `game.` controls that do the same. */
export interface Feature {
  subcommands: Record<string, TableSubcommand>;
  presses: Record<string, TablePress>;
  /** Controls that go on working when the game they were drawn for is gone. */
  timeless?: string[];
  forms?: Record<string, TableForm>;
}
