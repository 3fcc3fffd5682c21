import { pick } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { holderOf, visitsStarted } from "./cast.ts";
import { type Command, isLate } from "./commands.ts";
import { VILLAGES } from "./content.ts";
import { without } from "./entries.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import { DETAIL_LIMIT, type Entry, type Village } from "./state.ts";
import { readLine } from "./words.ts";

export const VILLAGE_LIST = "villages";

/** W4: no village comes up twice until all have, and even then not twice running. */
export function rollVillage({ state: { seen }, world }: Change): Entry {
  const unseen = () => without([...VILLAGES, ...world.serverList(VILLAGE_LIST)], seen.villages, world);
  if (unseen().length === 0) seen.villages = seen.villages.slice(-1);
  const village = pick(world, unseen());
  seen.villages.push({ ...village });
  return village;
}

/** W4. The details stay, since they are other people's writing. */
export function rerollVillage(change: Change, village: Village, seat: SeatId, command: Command): MaybeRefusal {
  const mayor = holderOf(change.state, "mayor");
  if (visitsStarted(change.state)) return refuseLate({ why: "visits-started" });
  if (seat !== mayor) return refuse({ why: "mayor-only", mayor, chore: "village" });
  if (isLate(command, village.moment)) return refuseLate({ why: "moment-passed" });

  village.moment = change.world.nextMoment();
  village.entry = rollVillage(change);
  change.announce({ type: "village-rolled", mayor, village: village.entry });
  change.forbidUndo("roll");
  return undefined;
}

/** W4. */
export function addDetail(change: Change, village: Village, seat: SeatId, text: string): MaybeRefusal {
  if (village.details.length >= DETAIL_LIMIT) return refuse({ why: "too-many-details" });
  const detail = readLine(text, seat);
  if (isRefusal(detail)) return detail;
  village.details.push(detail);
  change.announce({ type: "detail-added", detail });
  return undefined;
}
