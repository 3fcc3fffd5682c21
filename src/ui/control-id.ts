import type { Control } from "./screen.ts";

const VERSION = "1";

/** Where in a channel's history a screen was drawn. */
export interface Stamp {
  /** Tells the games of a channel apart, and is 0 on a screen that belongs to no game. */
  game: number;
  /** How many undos there had been. */
  undos: number;
  step: number;
}

export const NO_GAME: Stamp = { game: 0, undos: 0, step: 0 };

export interface Pressed {
  stamp: Stamp;
  name: string;
  args: string[];
}

/** Discord wants the ids in a message to differ, so `copy` tells apart two controls that do the same, or two openings of a form. */
export function controlId({ game, undos, step }: Stamp, { name, args }: Control, copy = 0): string {
  const id = [VERSION, game, undos, step, name, ...args.map(encodeURIComponent)].join(":");
  return copy ? `${id}#${copy}` : id;
}

export function parseControlId(id: string): Pressed | null {
  const [version, game, undos, step, name, ...args] = id.replace(/#\d+$/, "").split(":");
  if (version !== VERSION || !name) return null;
  const stamp = { game: Number(game), undos: Number(undos), step: Number(step) };
  return { stamp, name, args: args.map(decodeURIComponent) };
}
