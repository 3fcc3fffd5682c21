import type { HelpTopic } from "../../../ui/game.ts";
import { lines } from "../../../ui/markup.ts";
import type { Words } from "../../../ui/words.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";

const KEYS = { lobby: "wrongturn", hat: "wrongturn-hat", visits: "wrongturn-visits", over: "wrongturn-ending" };

export function helpTopic(view: PublicView): string {
  if (view.phase === "visits" && (view.stage.is === "ready" || view.stage.is === "revealing")) return KEYS.over;
  return view.phase === "over" && !view.result ? KEYS.lobby : KEYS[view.phase];
}

export function help(t: Words): HelpTopic[] {
  return (["lobby", "hat", "visits", "over"] as const).map((phase) => ({
    key: KEYS[phase],
    title: t.plain(`wrongturn-help-${phase}.title`),
    body: lines(
      t(`wrongturn-help-${phase}`, { min: MIN_PLAYERS, max: MAX_PLAYERS }),
      phase === "visits" && t("wrongturn-help-along"),
    ),
  }));
}
