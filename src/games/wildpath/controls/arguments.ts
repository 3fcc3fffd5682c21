import { type Refusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { FormHandler, Intent, Press, Viewer } from "../../../ui/game.ts";
import type { Command, Named } from "../rules/commands.ts";
import type { Wildpath } from "../rules/model.ts";
import type { Reason, Refused } from "../rules/reasons.ts";
import type { Character } from "../rules/state.ts";
import type { ActionView, PlayView } from "../rules/views.ts";

export type Me = Viewer<Wildpath>;
export type Wish = Intent<Wildpath>;
export type Presses = Record<string, Press<Wildpath>>;
export type Forms = Record<string, FormHandler<Wildpath>>;

export function move(command: Command): Wish {
  return { move: command };
}

/** An id from a control or a form's menu, where blank means that none was chosen. */
export function idIn(argument: string | undefined): number | undefined {
  return argument ? Number(argument) : undefined;
}

/** What pays: an item's id, or an ability. */
export function meansIn(argument: string | undefined): Named | undefined {
  return argument && /^\d+$/.test(argument) ? Number(argument) : argument || undefined;
}

export function oneOf<Value extends string>(values: readonly Value[], typed: string | undefined): Value | undefined {
  return values.find((value) => value === typed);
}

// The rules have the last word. These checks only spare someone a form or a menu that could come to nothing.

export function myCharacter({ view }: Me): Character | Refused {
  if (view.table.phase.name === "over") return refuse("game-over");
  return view.self.character ?? refuse(view.self.why);
}

export function checkDirects({ view }: Me): Refusal<Reason> | undefined {
  if (view.role === "director") return view.table.phase.name === "over" ? refuse("game-over") : undefined;
  return refuse(view.role === "onlooker" && !view.self.character ? view.self.why : "director-only");
}

export function openPlay({ view }: Me): PlayView | Refused {
  const { phase } = view.table;
  if (phase.name === "playing") return phase;
  return refuseLate(({ lobby: "not-begun", rolling: "still-rolling", over: "game-over" } as const)[phase.name]);
}

export function openAction({ view }: Me, id: string | undefined): ActionView | undefined {
  const { phase } = view.table;
  return phase.name === "playing" ? phase.actions.find((action) => action.id === Number(id)) : undefined;
}
