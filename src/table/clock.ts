import { setImmediate as breathe } from "node:timers/promises";
import { isStoreUnavailable } from "../store/failures.ts";
import { commit, saveTable } from "./commit.ts";
import { claimDelay, reminderDelay, remindersToCome } from "./deadlines.ts";
import { type Table, userInSeat } from "./table.ts";
import { DamagedGame, type Venue } from "./venue.ts";

const RETRY_AFTER_MS = 5000;
const MOST_FAILURES = 5;

function remind(venue: Venue, table: Table, now: number): void {
  const due = remindersToCome(table.meta).filter((reminder) => reminder.due <= now);
  for (const reminder of due) {
    reminder.sent += 1;
    reminder.due = now + reminderDelay(table.meta, reminder.sent);
  }
  const seats = due
    .map(({ seat }) => seat)
    .filter((seat) => {
      const userId = userInSeat(table, seat);
      return userId && venue.store.people.preferences(userId).reminders;
    });
  if (seats.length === 0) saveTable(venue, table);
  else commit(venue, table, { by: null, events: [{ type: "reminded", seats }], calls: seats });
}

/** Deals with one deadline that has passed. Any that passed before `onlineSince` starts again: nobody could answer. */
export function meetDeadline(venue: Venue, table: Table, onlineSince: number): void {
  const { meta, game } = table;
  const { claim } = meta;
  const now = venue.now();
  const [clock] = meta.clocks.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);

  if ((clock && clock.due < onlineSince) || (claim && claim.due < onlineSince)) {
    meta.clocks = meta.clocks.filter(({ due }) => due >= onlineSince);
    if (claim && claim.due < onlineSince) claim.due = now + claimDelay(meta);
    commit(venue, table, { by: null, events: [{ type: "clocks-restarted" }] });
  } else if (claim && claim.due <= now) {
    Object.assign(meta, { host: claim.seat, claim: null });
    commit(venue, table, { by: null, events: [{ type: "host-changed", seat: claim.seat }], calls: [claim.seat] });
  } else if (clock) {
    meta.clocks = meta.clocks.filter((other) => other !== clock);
    commit(venue, table, {
      by: null,
      move: game.rules.timeout(table.state, clock.key, venue.worldOf(table)),
      timedOut: true,
    });
  } else remind(venue, table, now);
}

/** Watches the stored deadlines of every game. */
export class Clock {
  readonly #venue: Venue;
  readonly #failing = new Map<number, { failures: number; retryAt: number }>();
  /** When people last became able to make a move, or null while they cannot reach the bot. */
  onlineSince: number | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  async tick(): Promise<void> {
    const venue = this.#venue;
    for (const gameId of venue.store.games.due(venue.now())) {
      if (this.onlineSince === null || this.onlineSince > venue.now()) return;
      if ((this.#failing.get(gameId)?.retryAt ?? 0) > venue.now()) continue;
      this.#meet(gameId, this.onlineSince);
      // Interactions have three seconds, however many deadlines fall together.
      await breathe();
    }
  }

  #meet(gameId: number, onlineSince: number): void {
    const venue = this.#venue;
    try {
      venue.store.atomically(() => meetDeadline(venue, venue.tableById(gameId), onlineSince));
      this.#failing.delete(gameId);
    } catch (error) {
      this.#holdBack(gameId, error);
    }
  }

  #holdBack(gameId: number, error: unknown): void {
    const venue = this.#venue;
    if (isStoreUnavailable(error)) {
      // No move can be saved either, so this is time that nobody could use. Every game waits, since each try blocks.
      venue.log.warn({ game: gameId, err: error }, "the database cannot be written");
      this.onlineSince = venue.now() + RETRY_AFTER_MS;
      return;
    }
    const damaged = error instanceof DamagedGame;
    const failures = damaged ? MOST_FAILURES : (this.#failing.get(gameId)?.failures ?? 0) + 1;
    const retryAt = failures < MOST_FAILURES ? venue.now() + RETRY_AFTER_MS : Number.POSITIVE_INFINITY;
    this.#failing.set(gameId, { failures, retryAt });
    if (!damaged) {
      venue.log.error({ game: gameId, err: error }, "a deadline failed");
      return;
    }
    // Posting this finds the damage again, and tells the channel.
    venue.store.unsent.addPost(error.row.channelId, { gameId, step: 0, weight: "post", pings: "" });
    venue.stirred.channels.add(error.row.channelId);
  }
}
