import { refuse } from "../engine/outcome.ts";
import { announce, applyMove, type TableChange, unlessHost, unlessLive } from "./change.ts";
import { clocksAskedFor } from "./clocks.ts";
import { WINDOWS } from "./meta.ts";
import type { TableRefusal } from "./refusals.ts";
import { isPausedOnPurpose } from "./table.ts";

/**
 * The host runs out the shortest clock, even where clocks are off. The host may be a rival of whoever is awaited, so
 * the table must first have been quiet for a minute, or by post for an hour.
 */
export function hurry(change: TableChange): TableRefusal | undefined {
  const { meta, actor, rules, world } = change;
  const refusal = unlessLive(change) ?? unlessHost(actor, "hurry");
  if (refusal) return refusal;
  const [clock] = clocksAskedFor(change).sort((one, other) => one.windows - other.windows);
  if (!clock || isPausedOnPurpose(change)) return refuse({ why: "nothing-to-hurry" });
  const from = meta.activeAt + WINDOWS[meta.pace === "post" ? "1h" : "1m"];
  if (world.now < from) return refuse({ why: "too-soon-to-hurry", from });
  announce(change, { type: "hurried", seat: actor.seat });
  applyMove(change, rules.timeout(change.state, clock.key, world), { timedOut: true });
}
