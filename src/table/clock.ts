import { setImmediate as breathe } from "node:timers/promises";
import { isStoreUnavailable } from "../store/failures.ts";
import { commit, saveTable } from "./commit.ts";
import { nextDeadline, reminderDelay, remindersToCome } from "./deadlines.ts";
import { Hearing } from "./hearing.ts";
import { WINDOWS } from "./meta.ts";
import { type Table, userInSeat } from "./table.ts";
import { DamagedGame, type Venue } from "./venue.ts";

const RETRY_AFTER_MS = 5000;
const MOST_FAILURES = 5;

function remind(venue: Venue, table: Table, through: number): void {
  const due = remindersToCome(table.meta).filter((reminder) => reminder.due <= through);
  for (const reminder of due) {
    reminder.sent += 1;
    reminder.due = venue.now() + reminderDelay(table.meta, reminder.sent);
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

/** Deals with one deadline that fell at or before `through`. */
export function meetDeadline(venue: Venue, table: Table, through: number): void {
  const { meta, game } = table;
  const { claim } = meta;
  const [clock] = meta.clocks.filter(({ due }) => due <= through).sort((a, b) => a.due - b.due);

  if (claim && claim.due <= through) {
    Object.assign(meta, { host: claim.seat, claim: null });
    commit(venue, table, { by: null, events: [{ type: "host-changed", seat: claim.seat }], calls: [claim.seat] });
  } else if (clock) {
    meta.clocks = meta.clocks.filter((other) => other !== clock);
    commit(venue, table, {
      by: null,
      move: game.rules.timeout(table.state, clock.key, venue.worldOf(table)),
      timedOut: true,
    });
  } else remind(venue, table, through);
}

/** Loading a table moves its deadlines past any outage. This stores them, and redraws a countdown that is far out. */
function saveMovedDeadlines(venue: Venue, table: Table): void {
  const { meta, dueAt } = table;
  const moved = Math.abs((nextDeadline(meta) ?? 0) - (dueAt ?? 0));
  const shown = meta.clocks.length > 0 || meta.claim;
  if (shown && moved > (WINDOWS[meta.window].ms ?? 0) / 10) commit(venue, table, { by: null });
  else saveTable(venue, table);
}

/** Watches the stored deadlines of every game. None decides anything until Discord has been heard from after it. */
export class Clock {
  readonly hearing: Hearing;
  readonly #venue: Venue;
  readonly #failing = new Map<number, { failures: number; retryAt: number }>();
  #afterOutage = false;
  #stopped = false;

  constructor(venue: Venue, probe: () => Promise<boolean>) {
    this.#venue = venue;
    this.hearing = new Hearing(venue, probe, () => {
      this.#afterOutage = true;
    });
  }

  /** Resolves when a probe is answered, which on a silent connection can take minutes. */
  listen(): Promise<void> {
    const due = this.#venue.store.games.due(this.#venue.now());
    return this.hearing.listen(due.some((gameId) => !this.#isHeldBack(gameId)));
  }

  async tick(): Promise<void> {
    const venue = this.#venue;
    const { games } = venue.store;
    this.hearing.noticeClockChange();
    if (this.#afterOutage) {
      this.#afterOutage = false;
      await this.#forEach(games.withDeadlines(), (table) => saveMovedDeadlines(venue, table));
    }
    await this.#forEach(games.due(this.hearing.heardThrough ?? 0), (table, through) =>
      meetDeadline(venue, table, through),
    );
  }

  stop(): void {
    this.#stopped = true;
  }

  #isHeldBack(gameId: number): boolean {
    return (this.#failing.get(gameId)?.retryAt ?? 0) > performance.now();
  }

  async #forEach(gameIds: number[], work: (table: Table, heardThrough: number) => void): Promise<void> {
    const venue = this.#venue;
    for (const gameId of gameIds) {
      const { heardThrough } = this.hearing;
      if (heardThrough === null || this.#stopped) return;
      if (this.#isHeldBack(gameId)) continue;
      try {
        venue.store.atomically(() => work(venue.tableById(gameId), heardThrough));
        this.#failing.delete(gameId);
      } catch (error) {
        this.#holdBack(gameId, error);
      }
      // Interactions have three seconds, however many deadlines fall together.
      await breathe();
    }
  }

  #holdBack(gameId: number, error: unknown): void {
    const venue = this.#venue;
    if (isStoreUnavailable(error)) {
      venue.log.warn({ game: gameId, err: error }, "the database cannot be written");
      this.hearing.interrupt();
      return;
    }
    const damaged = error instanceof DamagedGame;
    const failures = damaged ? MOST_FAILURES : (this.#failing.get(gameId)?.failures ?? 0) + 1;
    const retryAt = failures < MOST_FAILURES ? performance.now() + RETRY_AFTER_MS : Number.POSITIVE_INFINITY;
    this.#failing.set(gameId, { failures, retryAt });
    if (!damaged) {
      venue.log.error({ game: gameId, err: error }, "a deadline failed");
      return;
    }
    // Posting this finds the damage again, and tells the channel.
    const { channelId } = error.row;
    venue.store.unsent.addPost(channelId, {
      gameId,
      step: 0,
      at: venue.now(),
      weight: "post",
      pings: "",
      anonymous: 0,
    });
    venue.stirred.channels.add(channelId);
  }
}
