import { setImmediate as breathe } from "node:timers/promises";
import { isRefusal } from "../../engine/outcome.ts";
import type { PlannedMove } from "../../engine/rules.ts";
import { isStoreUnavailable } from "../../store/failures.ts";
import type { GameWithDeadline } from "../../store/games.ts";
import { nextDeadline } from "../../table/clocks.ts";
import { decide } from "../../table/decide.ts";
import { WINDOWS } from "../../table/meta.ts";
import { plannedMoveDue } from "../../table/planned-moves.ts";
import type { App } from "../app.ts";
import { commit, runAsBot, worldOf } from "../tables/commit.ts";
import { DamagedGame, type StoredTable, tableById } from "../tables/load.ts";
import { playComputers } from "./computers.ts";
import { OutageDetector } from "./outage-detector.ts";
import { pauseBeforeRetry, type RetryPolicy } from "./retry.ts";

// A tick stays short, so that no live table waits for it. It still decides more than can be posted.
const BY_POST_A_TICK = { moved: 20, decided: 5 };
// It never gives up: a damaged row may be mended, and a failure may pass.
const RETRIES: RetryPolicy = { firstMs: 5000, growth: 0.5, longestMs: 60_000 };

/** Every live game, and then the first few by post. */
function thisTick(games: GameWithDeadline[], mostByPost: number): number[] {
  const byPost = games.filter((game) => game.byPost).slice(0, mostByPost);
  return [...games.filter((game) => !game.byPost), ...byPost].map(({ id }) => id);
}

/** Loading a table moves its deadlines past any outage. This stores them, and redraws a countdown that is far out. */
function saveMovedDeadlines(app: App, table: StoredTable): void {
  const { meta, row } = table;
  const dueAt = nextDeadline(meta);
  const shown = meta.clocks.length > 0 || meta.claim;
  const farOut = Math.abs((dueAt ?? 0) - (row.dueAt ?? 0)) > (WINDOWS[meta.window] ?? 0) / 10;
  if (shown && farOut) runAsBot(app, table, { type: "show", as: "edit" });
  else app.store.games.save({ ...row, meta: JSON.stringify(meta), dueAt });
}

/** It is stored and posted as its seat's own move, so that nobody else can tell the difference. */
function makePlannedMove(app: App, table: StoredTable, { seat, command }: PlannedMove<unknown>): void {
  const decision = decide(table, { seat }, { type: "move", command }, worldOf(app, table));
  if (isRefusal(decision)) throw new Error(`${table.game.key} refused a move that it had planned`);
  commit(app, table, decision, null);
}

/** Planned moves and computer players go first, so that no window runs out on one. */
export function meetDeadline(app: App, table: StoredTable, through: number): void {
  const { computersAt } = table.meta;
  const planned = plannedMoveDue(table, through);
  if (planned) makePlannedMove(app, table, planned);
  else if (computersAt !== null && computersAt <= through) playComputers(app, table);
  else runAsBot(app, table, { type: "deadline", through });
}

/** Watches the stored deadlines of every game. None decides anything until Discord has been heard from after it. */
export class Scheduler {
  readonly outageDetector: OutageDetector;
  readonly #app: App;
  readonly #failing = new Map<number, { since: number; retryAt: number }>();
  /** The games whose stored deadline has yet to allow for the last outage. */
  #unmoved = new Map<number, GameWithDeadline>();
  #afterOutage = false;
  #stopped = false;

  constructor(app: App, probe: () => Promise<boolean>) {
    this.#app = app;
    this.outageDetector = new OutageDetector(app, probe, () => {
      this.#afterOutage = true;
    });
  }

  /** Resolves when a probe is answered, which on a silent connection can take minutes. */
  listen(): Promise<void> {
    return this.outageDetector.listen(this.#due(this.#app.now()).length > 0);
  }

  async tick(): Promise<void> {
    const app = this.#app;
    const { games } = app.store;
    this.outageDetector.noticeClockChange();
    if (this.#afterOutage) {
      this.#afterOutage = false;
      this.#unmoved = new Map(games.withDeadlines().map((game) => [game.id, game]));
    }
    const moving = thisTick([...this.#unmoved.values()], BY_POST_A_TICK.moved);
    await this.#forEach(moving, (table) => saveMovedDeadlines(app, table));
    for (const gameId of moving) this.#unmoved.delete(gameId);
    const due = thisTick(this.#due(this.outageDetector.heardThrough ?? 0), BY_POST_A_TICK.decided);
    await this.#forEach(due, (table, through) => meetDeadline(app, table, through));
  }

  stop(): void {
    this.#stopped = true;
  }

  #due(now: number): GameWithDeadline[] {
    return this.#app.store.games.due(now).filter(({ id }) => !this.#isHeldBack(id) && !this.#unmoved.has(id));
  }

  #isHeldBack(gameId: number): boolean {
    return (this.#failing.get(gameId)?.retryAt ?? 0) > performance.now();
  }

  async #forEach(gameIds: number[], work: (table: StoredTable, heardThrough: number) => void): Promise<void> {
    const app = this.#app;
    for (const gameId of gameIds) {
      const { heardThrough } = this.outageDetector;
      if (heardThrough === null || this.#stopped) return;
      if (this.#isHeldBack(gameId)) continue;
      try {
        app.store.atomically(() => {
          const table = tableById(app, gameId);
          // Nobody could be sure of moving while it failed, so nobody loses that time.
          const needsFreshClocks =
            this.#failing.has(gameId) && table.meta.clocks.some(({ due }) => due <= heardThrough);
          if (needsFreshClocks) runAsBot(app, table, { type: "restart-clocks", claim: true });
          else work(table, heardThrough);
        });
        this.#failing.delete(gameId);
      } catch (error) {
        this.#holdBack(gameId, error);
      }
      // Interactions have three seconds, however many deadlines fall together.
      await breathe();
    }
  }

  #holdBack(gameId: number, error: unknown): void {
    const app = this.#app;
    if (isStoreUnavailable(error)) {
      app.log.warn({ game: gameId, err: error }, "the database cannot be written");
      this.outageDetector.interrupt();
      return;
    }
    const now = performance.now();
    const before = this.#failing.get(gameId);
    const since = before?.since ?? now;
    this.#failing.set(gameId, { since, retryAt: now + pauseBeforeRetry(RETRIES, 1, now - since) });
    if (before) return;
    if (!(error instanceof DamagedGame)) {
      app.log.error({ game: gameId, err: error }, "a deadline failed");
      return;
    }
    // Posting this finds the damage again, and tells the channel.
    const { channelId } = error.row;
    app.store.unsent.addPost(channelId, {
      gameId,
      step: 0,
      at: app.now(),
      kind: "post",
      pings: "",
      anonymous: 0,
    });
  }
}
