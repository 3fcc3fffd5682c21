import type { App } from "../app.ts";
import { runAsBot } from "../tables/commit.ts";
import { loadTable, unlessDamaged } from "../tables/load.ts";
import { deleteServer } from "./erasure.ts";

const KEPT_AFTER_REMOVAL_MS = 90 * 24 * 3_600_000;

/** If the bot had been removed from this server, its games go on, with every clock started afresh. */
export function markPresent(app: App, guildId: string): void {
  const { servers, games } = app.store;
  if (!servers.isAbsent(guildId)) return;
  app.store.atomically(() => {
    servers.markPresent(guildId);
    for (const row of games.liveInGuild(guildId)) {
      const table = unlessDamaged(() => loadTable(app, row));
      if (table) runAsBot(app, table, { type: "restart-clocks", claim: true });
    }
  });
}

/**
 * Takes Discord's list of the servers that the bot is in. The games of any other stand still, and are deleted once
 * Discord has been saying so for 90 days.
 */
export function syncServers(app: App, present: ReadonlySet<string>): void {
  const { store } = app;
  store.atomically(() => {
    for (const guildId of store.servers.withData()) {
      if (present.has(guildId)) markPresent(app, guildId);
      else store.servers.markAbsent(guildId, app.now());
    }
    for (const guildId of store.servers.absentSince(app.now() - KEPT_AFTER_REMOVAL_MS)) deleteServer(app, guildId);
  });
}
