import type { Named, Command as WildpathCommand, Wording } from "../../wildpath/rules/model/commands.ts";

export type OwnCommand = { moment?: number } & (
  | { type: "show" }
  | { type: "slip"; to: Named; real: boolean }
  | { type: "steal"; success?: number; using?: Named }
  | { type: "last-words"; text: Wording }
  | { type: "hunt"; on: boolean }
  | { type: "place-piece"; to: Named }
  | { type: "move-boat"; to: number }
);

export type Command = WildpathCommand | OwnCommand;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
