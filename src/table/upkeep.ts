import { continueErasing, eraseAgain } from "./erasure.ts";
import type { Venue } from "./venue.ts";

/** Call it at the start. The database may be a backup that was copied in by hand, or a restore that was killed. */
export function catchUpOnErasures(venue: Venue): void {
  try {
    eraseAgain(venue);
  } catch (err) {
    venue.log.error({ err }, "the record of erasures could not be checked; run byways doctor");
  }
  continueErasing(venue);
}

/** One short slice of the work that erasures leave behind. Call it outside any transaction. It never throws. */
export function upkeep(venue: Venue): void {
  const { store, log } = venue;
  const stillErasing = continueErasing(venue);
  // A pass that began in the middle of an erasure would only have to be made again.
  if (!stillErasing || store.scrubber.isUnderWay) store.scrubber.scrubIfDue(venue.now(), log);
  store.keptCopies.deleteOld(venue.now(), log);
}
