import type { Outage } from "../table/clocks.ts";
import { Queries } from "./queries.ts";

// Far longer than any deadline or idle rule.
const KEPT_MS = 60 * 24 * 3_600_000;

export class Outages extends Queries {
  /** The last time at which players are known to have been able to reach the bot. */
  heardAt(): number | null {
    return this.one<{ at: number | null }>("SELECT at FROM hearing")?.at ?? null;
  }

  saveHeardAt(at: number): void {
    this.run("UPDATE hearing SET at = ?", at);
  }

  add(startedAt: number, endedAt: number): void {
    this.run("DELETE FROM outages WHERE ended_at < ?", startedAt - KEPT_MS);
    this.run("INSERT INTO outages (started_at, ended_at) VALUES (?, ?)", startedAt, endedAt);
  }

  /** Oldest first. */
  after(id: number): Outage[] {
    return this.all("SELECT id, started_at startedAt, ended_at endedAt FROM outages WHERE id > ? ORDER BY id", id);
  }

  latestId(): number {
    return this.one<{ id: number | null }>("SELECT max(id) id FROM outages")?.id ?? 0;
  }
}
