import type { StepEvent } from "../../table/events.ts";
import type { Game, PostKind } from "../../ui/game.ts";

export function postKindOfOne(game: Game, one: StepEvent): PostKind {
  if ("game" in one) return game.screens.postKind(one.game);
  return ["line-saved", "line-removed", "titled", "erased"].includes(one.table.type) ? "edit" : "post";
}

export function postKindOf(game: Game, events: StepEvent[]): PostKind {
  const kinds = events.map((one) => postKindOfOne(game, one));
  return (["overview", "post"] as const).find((kind) => kinds.includes(kind)) ?? "edit";
}
