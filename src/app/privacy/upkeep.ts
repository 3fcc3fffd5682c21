import type { App } from "../app.ts";
import { continueErasing, eraseAgain } from "./erasure.ts";

/** Call it at the start. The database may be a backup that was copied in by hand, or a restore that was killed. */
export function catchUpOnErasures(app: App): void {
  try {
    eraseAgain(app);
  } catch (err) {
    app.log.error({ err }, "the record of erasures could not be checked; run byways doctor");
  }
  upkeep(app);
}

/** One short slice of the work that erasures leave behind. Call it outside any transaction. It never throws. */
export function upkeep(app: App): void {
  const { store, log } = app;
  try {
    if (!continueErasing(app)) store.rebuilds.emptyLogIfOwed(app.now());
  } catch (err) {
    log.warn({ err }, "erased data is still in the write-ahead log");
  }
  store.keptCopies.deleteOld(app.now(), log);
}
