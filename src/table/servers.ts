import { setImmediate as breathe } from "node:timers/promises";
import { commit } from "./commit.ts";
import { claimDelay } from "./deadlines.ts";
import type { Venue } from "./venue.ts";

const KEPT_AFTER_REMOVAL_MS = 90 * 24 * 3_600_000;

/** If the bot had been removed from this server, its games go on, with every clock started afresh. */
export function markPresent(venue: Venue, guildId: string): void {
  const { servers, games } = venue.store;
  if (!servers.isAbsent(guildId)) return;
  venue.store.atomically(() => {
    servers.markPresent(guildId);
    for (const { channelId, dueAt } of games.liveInGuild(guildId)) {
      venue.stirred.channels.add(channelId);
      const table = dueAt === null ? undefined : venue.readableTableIn(channelId);
      if (!table) continue;
      const { meta } = table;
      Object.assign(meta, { clocks: [], reminders: [] });
      if (meta.claim) meta.claim.due = venue.now() + claimDelay(meta);
      commit(venue, table, { by: null });
    }
  });
}

/**
 * Takes Discord's list of the servers that the bot is in. The games of any other stand still, and are deleted once
 * Discord has been saying so for 90 days.
 */
export async function syncServers(venue: Venue, present: ReadonlySet<string>): Promise<void> {
  const { store } = venue;
  store.atomically(() => {
    for (const guildId of store.servers.withData()) {
      if (present.has(guildId)) markPresent(venue, guildId);
      else store.servers.markAbsent(guildId, venue.now());
    }
  });
  for (const guildId of store.servers.absentSince(venue.now() - KEPT_AFTER_REMOVAL_MS)) {
    // A game at a time, so that other tables are answered meanwhile.
    while (store.servers.isAbsent(guildId) && store.atomically(() => store.servers.deleteSome(guildId))) {
      await breathe();
    }
    store.atomically(() => store.scrubber.noteErasure(venue.now()));
  }
}
