import type { Stamp } from "../../ui/control-id.ts";
import type { Input, Option, SlashCommand } from "../../ui/game.ts";
import type { Form } from "../../ui/screen.ts";
import type { Reply } from "../request.ts";
import type { Context } from "./context.ts";

/** Asks for commands to be run as if this person had typed them. */
export interface RunCommands {
  commands: SlashCommand[];
  /** The game that they open is a guided trial. */
  trial?: true;
}

/** One part of `/game`: its subcommands, and the `game.` controls that do the same. */
export interface Handlers {
  subcommands?: Record<string, { options?: Option<Context>[]; run(context: Context, input: Input): Reply }>;
  presses?: Record<string, (context: Context, args: string[], stamp: Stamp) => Reply | RunCommands>;
  forms?: Record<
    string,
    { open(context: Context, args: string[]): Form; submit(context: Context, input: Input, args: string[]): Reply }
  >;
  /** Controls that go on working when the game they were drawn for is gone. */
  anyGame?: string[];
  /** Presses that may open a game, for which Discord has to be asked some things first. */
  opensLobby?: string[];
}
