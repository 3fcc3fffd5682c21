import { RESTJSONErrorCodes } from "discord.js";
import type { App } from "../../app/app.ts";
import { imagesIn } from "../../app/images.ts";
import { type Dm, drawDm, settleDm } from "../../app/outbox/dms.ts";
import { isStoreUnavailable } from "../../store/failures.ts";
import type { UnsentDm } from "../../store/unsent.ts";
import { NO_GAME } from "../../ui/control-id.ts";
import { privateMessages } from "../render.ts";
import type { BotApi } from "../rest/bot-api.ts";
import { hasCode, QUARANTINED, wasRefusedByRecipient, wasRefusedForContent } from "../rest/failures.ts";
import { BackOff } from "./back-off.ts";

/**
 * How many requests of each kind may be under way. A backlog waits here, where it neither times out nor crowds out the
 * channels' posts, and where it can be put in order: the library opens DMs one at a time, first come first served.
 */
const AT_ONCE = { opening: 1, live: 16, byPost: 2 };
type Lane = keyof typeof AT_ONCE;

/** Live tables go before those by post, and in each, secrets before receipts. */
const RANKS = [0, 1, 2, 3];
const rankOf = ({ byPost, isReceipt }: UnsentDm) => 2 * byPost + isReceipt;
const FIRST_BY_POST = 2;

const REPORT_QUARANTINE_EVERY_MS = 3_600_000;
const QUARANTINE_ADVICE =
  "Discord has quarantined this bot as spam, so it can send no DM and join no server. Its owner must appeal at https://dis.gd/report. Until then DMs are kept, and players find their secrets with /game me";

/** One person's DMs that have yet to go, oldest first, so that the last to arrive says how things stand. */
interface Queue {
  userId: string;
  channelId: string | null;
  dms: { id: number; rank: number }[];
  /** That of its most urgent DM. */
  rank: number;
  queuedAt: number;
  backOff: BackOff;
  underWay: Promise<void> | null;
}

function laneOf({ channelId, rank }: Queue): Lane {
  return !channelId ? "opening" : rank < FIRST_BY_POST ? "live" : "byPost";
}

/** Sends stored DMs, in order for each person. One stays stored until it arrives or its reader refuses it. */
export class DmQueues {
  readonly #app: App;
  readonly #api: BotApi;
  readonly #onSettled: () => void;
  readonly #queues = new Map<string, Queue>();
  readonly #free = { ...AT_ONCE };
  #lastTaken = 0;
  #quarantineReportedAt = -Infinity;
  #stopped = false;

  constructor(app: App, api: BotApi, onSettled: () => void) {
    this.#onSettled = onSettled;
    this.#app = app;
    this.#api = api;
  }

  /** Takes up the DMs that were stored since the last call. */
  sendNew(): void {
    const stored = this.#app.store.unsent.dmsAfter(this.#lastTaken);
    for (const dm of stored) this.#add(dm);
    if (stored.length > 0) this.tick();
  }

  #add(dm: UnsentDm): void {
    const userId = dm.userId ?? "";
    const rank = rankOf(dm);
    const queue = this.#queues.get(userId) ?? {
      userId,
      channelId: dm.channelId,
      dms: [],
      rank,
      queuedAt: performance.now(),
      backOff: new BackOff(),
      underWay: null,
    };
    queue.dms.push({ id: dm.id, rank });
    queue.rank = Math.min(queue.rank, rank);
    // Posting it and, the first time, opening the DM.
    queue.backOff.notBefore = queue.rank < FIRST_BY_POST ? 0 : this.#api.bookUnhurried(queue.channelId ? 1 : 2);
    this.#queues.set(userId, queue);
    this.#lastTaken = dm.id;
  }

  /** Starts on whatever is due and has room, most urgent first. */
  tick(): void {
    if (this.#stopped) return;
    const now = performance.now();
    for (const rank of RANKS) {
      for (const queue of this.#queues.values()) {
        if (queue.rank !== rank || queue.underWay || queue.backOff.notBefore > now) continue;
        if (this.#free[laneOf(queue)] > 0) this.#start(queue);
      }
    }
  }

  #start(queue: Queue): void {
    const lane = laneOf(queue);
    this.#free[lane] -= 1;
    queue.underWay = this.#step(queue)
      .catch((error) => this.#putOff(queue, error))
      .then(() => {
        this.#free[lane] += 1;
        queue.underWay = null;
        queue.rank = Math.min(...queue.dms.map(({ rank }) => rank));
        if (queue.dms.length === 0) this.#queues.delete(queue.userId);
        this.tick();
      });
  }

  /** Opens the person's DM, or sends it their oldest. A failure that may pass is thrown. */
  async #step(queue: Queue): Promise<void> {
    const { dmChannels } = this.#app.store;
    const id = queue.dms[0]?.id ?? 0;
    const dm = this.#draw(id);
    let refused = false;
    try {
      if (dm && !queue.channelId) {
        queue.channelId = await this.#api.openDm(queue.userId);
        return dmChannels.save(queue.userId, queue.channelId);
      }
      if (dm && queue.channelId) await this.#send(queue.channelId, id, dm);
    } catch (err) {
      // The stored channel may be that of another application, whose token this database was once used with.
      if (hasCode(err, RESTJSONErrorCodes.UnknownChannel, RESTJSONErrorCodes.MissingAccess)) queue.channelId = null;
      if (!wasRefusedByRecipient(err)) throw err;
      this.#app.log.debug({ err }, "a DM was refused");
      refused = true;
    }
    settleDm(this.#app, id, refused);
    queue.dms.shift();
    this.#onSettled();
  }

  /** One that cannot be drawn must not hold up the person's others. */
  #draw(id: number): Dm | null {
    try {
      return drawDm(this.#app, id);
    } catch (err) {
      if (isStoreUnavailable(err)) throw err;
      this.#app.log.error({ err }, "a DM could not be drawn");
      return drawDm(this.#app, id, "pointer");
    }
  }

  async #send(channelId: string, id: number, dm: Dm): Promise<void> {
    try {
      await this.#post(channelId, dm);
    } catch (err) {
      const pointer = wasRefusedForContent(err) && drawDm(this.#app, id, "pointer");
      if (!pointer) throw err;
      this.#app.log.warn({ err }, "a DM was refused for what it said");
      await this.#post(channelId, pointer);
    }
  }

  async #post(channelId: string, { screen, nonce }: Dm): Promise<void> {
    const messages = privateMessages({ screen, stamp: NO_GAME }, "dm", imagesIn(this.#app.store));
    for (const [index, message] of messages.entries()) await this.#api.post(channelId, message, `${nonce}-${index}`);
  }

  /** Neither the game nor the person is logged: who was being told something can itself be a secret. */
  #putOff({ backOff, queuedAt }: Queue, err: unknown): void {
    const now = performance.now();
    backOff.failed(err, now - queuedAt);
    if (!hasCode(err, QUARANTINED)) this.#app.log.warn({ err }, "a DM was put off");
    else if (now - this.#quarantineReportedAt >= REPORT_QUARANTINE_EVERY_MS) {
      this.#quarantineReportedAt = now;
      this.#app.log.error({ err }, QUARANTINE_ADVICE);
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#queues.values()].map(({ underWay }) => underWay));
  }
}
