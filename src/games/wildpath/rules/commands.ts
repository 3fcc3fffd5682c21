import type { Count } from "./events.ts";
import type { FollowUp, Setting, State } from "./state.ts";

export interface Setup {
  setting: Setting;
  dice: State["dice"];
  premise?: string;
}

/** Something in the game: its id, from a button or menu, or its name as someone typed it. */
export type Named = number | string;

/** An open action: its id, from a button, or its actor's name. With neither, the rules choose. */
export interface WhichAction {
  action?: number;
  actor?: string;
}

interface Complicate {
  offer?: number;
  ability?: string;
  item?: Named;
  text?: string;
}

interface Spend {
  asset?: Named;
  text?: string;
}

/** What anyone may try, with or without a standing character. */
type SeatCommand =
  | { type: "join"; name: string; abilities: string[]; item?: string; description?: string }
  | ({ type: "pass" } & WhichAction)
  | { type: "done" }
  | { type: "decline"; offer?: number }
  | { type: "watch"; on: boolean }
  | { type: "guard"; on: boolean }
  | { type: "tell-fate"; target?: Named; text: string };

export type CharacterCommand =
  | { type: "roll" }
  | { type: "act"; text?: string; target?: Named; using?: Named; plan?: FollowUp }
  | ({ type: "react"; text?: string; using?: Named } & WhichAction)
  | { type: "say"; text: string }
  | ({ type: "complicate"; using?: Named } & Complicate)
  | { type: "gain-asset"; offer?: number; name?: string; using?: Named }
  | { type: "take"; offer?: number }
  | { type: "give"; item: Named; to: Named }
  | ({ type: "twist" } & WhichAction & Spend)
  | ({ type: "block"; blow?: number } & Spend)
  | ({ type: "free"; target?: Named; ability?: string } & Spend)
  | ({ type: "ask" } & Spend)
  | { type: "accept-defeat"; blow?: number }
  | { type: "show" }
  | { type: "slip"; to: Named; real: boolean }
  | { type: "steal"; offer?: number; using?: Named };

export type DirectorCommand =
  | { type: "begin" }
  | { type: "next-round" }
  | { type: "roll-rest" }
  | { type: "resolve"; moment?: number; actor?: string }
  | { type: "npc-act"; npc: Named; text?: string; target?: Named; plan?: FollowUp }
  | ({ type: "npc-react"; npc?: Named; text?: string } & WhichAction)
  | ({ type: "npc-complicate"; npc?: Named } & Complicate)
  | {
      type: "bring-in";
      kind: "npc" | "challenge" | "prop";
      name: string;
      abilities: string[];
      holder?: Named;
      text?: string;
    }
  | { type: "narrate"; text: string }
  | { type: "grant"; target: Named; ability: string }
  | { type: "move-item"; item: Named; to?: Named }
  | { type: "remove"; target: Named }
  | { type: "restore"; target: Named }
  | { type: "rule"; allow: boolean; request?: number }
  | { type: "overrule"; what: Count; by: number; target?: Named }
  | { type: "place-piece"; to: Named }
  | { type: "move-boat"; to: number };

/** A button gives the moment of the `round` it was made in, so that it never lands on a later one. */
export type Command = (SeatCommand | CharacterCommand | DirectorCommand) & { round?: number };
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
