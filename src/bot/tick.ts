import { setTimeout as sleep } from "node:timers/promises";
import { upkeep } from "../app/privacy/upkeep.ts";
import type { Parts } from "./wiring.ts";

// Deadlines are polled rather than timed, so a machine that slept or a clock that was set loses none.
export const TICK_MS = 250;

/** A silent gateway must not hold up the rest, and a prompt answer should not cost a tick. */
export async function probeGateway({ app, scheduler }: Parts): Promise<void> {
  const heard = scheduler.listen().catch((err) => app.log.error({ err }, "a probe failed"));
  await Promise.race([heard, sleep(TICK_MS)]);
}

/** All that the bot does without being asked: retries, upkeep, deadlines and buried boards. */
export async function tick(parts: Parts, inBackground: (work: () => Promise<void>) => void): Promise<void> {
  parts.queues.tick();
  parts.dms.tick();
  parts.oldBoardCleaner.tick();
  inBackground(() => parts.membership.checkIfDue());
  upkeep(parts.app);
  // No move can be saved during a rebuild, so it is an outage, and every deadline allows for it.
  await parts.rebuilder.rebuildIfDue(() => parts.scheduler.outageDetector.interrupt());
  await probeGateway(parts);
  await parts.scheduler.tick();
  parts.boardReposter.tick();
  inBackground(() => parts.panels.tick());
}
