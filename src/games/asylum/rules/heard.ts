import { isAuthored } from "../../../engine/text.ts";
import type { Event } from "./events.ts";
import type { State } from "./state.ts";

const MOST_REMEMBERED = 120;

/** Keeps the ids of the computer players' latest lines, so that they can avoid repeating one. */
export function noteLines(state: State, events: readonly Event[]): void {
  const ids = events.flatMap((event) => {
    const text = "text" in event ? event.text : null;
    if (!text || isAuthored(text) || !text.id.startsWith("wildpath-line")) return [];
    return Object.values(text.args ?? {}).flatMap((line) =>
      typeof line === "object" && !isAuthored(line) ? line.id : [],
    );
  });
  if (ids.length === 0) return;
  const older = state.island.heard.filter((id) => !ids.some((one) => one === id));
  state.island.heard = [...older, ...ids].slice(-MOST_REMEMBERED);
}
