import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Intent as GameIntent, Input, Option } from "../../../ui/game.ts";
import type { Control, Form } from "../../../ui/screen.ts";
import type { Lookup } from "../rules/model/cast.ts";
import type { Command, Named, Upload } from "../rules/model/commands.ts";
import type { Refused, Verdict } from "../rules/model/refusals.ts";
import type { Character } from "../rules/model/state.ts";
import type { Wildpath } from "../rules/types.ts";
import { type ActionView, type PlayView, playIn } from "../rules/views.ts";
import type { Viewer } from "../screens/variant.ts";

export type Intent = GameIntent<Wildpath>;

// The contract's kinds of control, for a viewer who carries the variant. A variant's own controls name both types.

export type Presses<Me = Viewer, Result = Intent> = Record<string, (args: string[], me: Me) => Result>;
export type Forms<Me = Viewer, Result = Intent> = Record<
  string,
  {
    /** The form itself says who sees what it takes. Any other is marked as public. */
    isPrivate?: true;
    open(args: string[], me: Me): Form | Refused;
    submit(input: Input, args: string[], me: Me): Result;
  }
>;
export type Subcommands<Me = Viewer, Result = Intent> = Record<
  string,
  { options?: Option<Me>[]; secretOptions?: true; run(input: Input, me: Me): Result }
>;

export function move(command: Command): Intent {
  return { move: command };
}

/** Keeps the private screen that a move was made from, as the press `screen` shows it, in place of the sheet. */
export function stayOn(screen: Control, intent: Intent): Intent {
  return "move" in intent ? { ...intent, redraw: screen } : intent;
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

export function myCharacter({ view }: Viewer): Character | Refused {
  if (view.table.phase.name === "over") return refuse({ why: "game-over" });
  return view.self.character ?? refuse(view.self.why);
}

export function checkDirects({ view }: Viewer): Verdict {
  if (view.role === "director") return view.table.phase.name === "over" ? refuse({ why: "game-over" }) : undefined;
  return refuse(view.role === "onlooker" && !view.self.character ? view.self.why : { why: "director-only" });
}

export function playNow({ view }: Viewer): PlayView | Refused {
  const { phase } = view.table;
  if (phase.name === "playing") return phase;
  return refuseLate({
    why: ({ lobby: "not-begun", rolling: "still-rolling", over: "game-over" } as const)[phase.name],
  });
}

export function openAction({ view }: Viewer, id: string | undefined): ActionView | undefined {
  return playIn(view.table)?.actions.find((action) => action.id === Number(id));
}

export function lookupFor(me: Viewer): Lookup {
  return { state: me.view.table, world: me };
}

/** The abilities that were filled in, in a command or a form. */
export function abilitiesIn(input: Input): string[] {
  return ["ability", "ability1", "ability2"].flatMap((name) => input.text(name) ?? []);
}

/** The options or fields of these names, for a command that has fields of the same names. */
export function textsIn<Name extends string>(input: Input, ...names: Name[]): Partial<Record<Name, string>> {
  return Object.fromEntries(names.map((name) => [name, input.text(name)])) as Partial<Record<Name, string>>;
}

export function uploadIn(input: Input, use: "face" | "scene"): Upload | undefined {
  const stored = input.picture("picture", use);
  return stored && { ...stored, description: input.text("description") };
}

export function narrateWith(input: Input, npc?: Named): Intent {
  return move({ type: "narrate", npc, text: input.text("text") ?? "", picture: uploadIn(input, "scene") });
}

export function portraitWith(input: Input, target?: Named): Intent {
  return move({ type: "portrait", emoji: input.text("emoji"), picture: uploadIn(input, "face"), target });
}
