import { blankWritings } from "../../engine/text.ts";
import type { ErasureTask } from "../../store/erasures.ts";
import { isStoreUnavailable } from "../../store/failures.ts";
import type { App } from "../app.ts";
import { UNKNOWN_WRITER } from "../books/chat-lines.ts";
import { runAsBot } from "../tables/commit.ts";
import { DamagedGame, tableById } from "../tables/load.ts";

// A slice holds up every table, and all that it writes goes to the log first. This is at most 20 games, or a few MB.
const TASKS_IN_SLICE = 60;
// Each channel in a batch of requests may get a slice of its own.
const TASKS_IN_CHANNEL_SLICE = 12;
const REWRITES_PER_TASK = 10;
const STEPS_IN_TASK = 200;
const DELETED_IN_TASK = { pictures: 4, steps: 400 };
const TASKS_PER_DELETION = 6;
const SERVER = "server-";
const TRIES_IN_SLICE = 4;
const RETRY_SLICE_MS = 5000;
const RETRY_FAILED_MS = 3_600_000;

/** How a `Authored` names its author once it is stored. */
function signature(author: string): string {
  return `"by":"${author}"`;
}

/** Works on the text itself, so that it also reaches a row that no longer parses. */
function blankJson(json: string, author: string): string {
  try {
    return JSON.stringify(blankWritings(JSON.parse(json), author));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const written = new RegExp(`(${signature(author)},"text":")(?:[^"\\\\]|\\\\.)*`, "g");
    return json.replace(written, "$1");
  }
}

function blankState(app: App, gameId: number, author: string): void {
  try {
    runAsBot(app, tableById(app, gameId), { type: "erase", author });
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
    // The one case in which a damaged row is touched: erasure outranks keeping it as evidence.
    app.store.games.save({
      ...error.row,
      meta: blankJson(error.row.meta, author),
      state: blankJson(error.row.state, author),
    });
    app.store.steps.dropSnapshots(gameId);
  }
}

function eraseFromState(app: App, { gameId, author }: ErasureTask): void {
  const { games, adventures, unsent, erasures } = app.store;
  // First, so that no step can tell any more of it.
  const adventure = adventures.of(gameId);
  if (adventure?.includes(signature(author))) adventures.rewrite(gameId, blankJson(adventure, author));
  const isSeat = games.seats(gameId).some(({ seat }) => seat === author);
  if (isSeat || erasures.statesHold(gameId, signature(author))) blankState(app, gameId, author);
  for (const { id, seat, secrets } of unsent.dmsOf(gameId)) {
    if (seat === author) unsent.removeDm(id);
    else if (secrets.includes(signature(author))) unsent.rewriteDm(id, blankJson(secrets, author));
  }
  // Last, since leaving a game is itself a step.
  erasures.queue(gameId, author, "steps");
}

/** Returns how many steps it rewrote. */
function eraseFromSteps({ store }: App, task: ErasureTask): number {
  const steps = store.erasures.stepsAfter(task, signature(task.author), STEPS_IN_TASK);
  for (const { number, events } of steps) {
    if (events) store.steps.rewrite(task.gameId, number, blankJson(events, task.author));
  }
  const last = steps[STEPS_IN_TASK - 1];
  if (last) store.erasures.continueAfter(task, last.number);
  else {
    store.erasures.finish(task);
    // Anyone with a seat may have written the saved lines whose writer is not known.
    if (store.games.seats(task.gameId).some(({ seat }) => seat === task.author))
      store.erasures.queue(task.gameId, UNKNOWN_WRITER, "steps");
  }
  return steps.filter(({ events }) => events).length;
}

/** Returns how many tasks it counts as. */
function doTask(app: App, task: ErasureTask): number {
  const { games, erasures, pictures, servers } = app.store;
  const { gameId, author, part, afterStep } = task;
  if (part === "steps") return 1 + eraseFromSteps(app, task) / REWRITES_PER_TASK;
  if (part === "game") servers.deleteGame(gameId);
  const hasMore =
    (part === "game" && servers.deleteRemains(gameId, DELETED_IN_TASK)) ||
    (part === "pictures" && pictures.erase(author, afterStep, DELETED_IN_TASK.pictures) === DELETED_IN_TASK.pictures);
  if (hasMore) return TASKS_PER_DELETION;
  erasures.finish(task);
  if (part === "record") erasures.record(author, app.now());
  else if (part === "seat") games.saveSeat(gameId, { seat: author, userId: null, name: null });
  else if (part === "state") eraseFromState(app, task);
  return 1;
}

/** A task that fails is set aside, and the slice is done again without it: SQLite commits nothing after a bad page. */
function doSlice(app: App, channelId: string | undefined): void {
  const { store, log } = app;
  let task = store.erasures.next(app.now(), channelId);
  for (let tries = 0; task && tries < TRIES_IN_SLICE; tries++) {
    try {
      store.atomically(() => {
        store.rebuilds.noteErasure(app.now());
        let left = channelId ? TASKS_IN_CHANNEL_SLICE : TASKS_IN_SLICE;
        while (task && left > 0) {
          left -= doTask(app, task);
          task = store.erasures.next(app.now(), channelId);
        }
      });
      return;
    } catch (err) {
      const failed = task;
      if (!failed || isStoreUnavailable(err)) throw err;
      log.error({ game: failed.gameId, part: failed.part, err }, "part of an erasure failed; run byways doctor");
      store.atomically(() => {
        store.erasures.postpone(failed, app.now() + RETRY_FAILED_MS);
        if (failed.part === "state") store.erasures.queue(failed.gameId, failed.author, "steps");
      });
      task = store.erasures.next(app.now(), channelId);
    }
  }
}

/**
 * Does a slice of what erasures have still to do, everywhere or in one channel, and returns whether there is more to
 * do now. Call it outside any transaction. It logs what fails, and never throws.
 */
export function continueErasing(app: App, channelId?: string): boolean {
  const { erasures } = app.store;
  if (Math.abs(app.now() - erasures.failedAt) < RETRY_SLICE_MS) return false;
  try {
    if (!erasures.next(app.now(), channelId)) return false;
    doSlice(app, channelId);
    return erasures.next(app.now(), channelId) !== undefined;
  } catch (err) {
    app.log.warn({ err }, "an erasure cannot go on yet");
    erasures.failedAt = app.now();
    return false;
  }
}

function queueErasure(app: App, userId: string): number {
  const { games, people, characters, erasures, rebuilds } = app.store;
  erasures.queuePictures(userId);
  characters.erase(userId);
  // Such as the name of an item that they gave to someone else's character.
  for (const { id, character } of characters.quoting(userId))
    characters.rewrite(id, people.signaturesOf(userId).reduce(blankJson, character));
  for (const { gameId, author } of people.erase(userId)) erasures.queue(gameId, author, "state");
  const seats = games.seatsOf(userId);
  for (const { gameId, seat } of seats) {
    erasures.queue(gameId, seat, "state");
    erasures.queue(gameId, seat, "seat");
  }
  rebuilds.noteErasure(app.now());
  return seats.length;
}

/**
 * Begins to remove a person's id, name and words from the whole store, which `continueErasing` finishes. Call it inside
 * a transaction. Returns how many games they had a seat in.
 */
export function erase(app: App, userId: string): number {
  const count = queueErasure(app, userId);
  // Even someone who is not stored here may be in a backup.
  app.store.erasures.queue(0, userId, "record");
  return count;
}

/** Begins to delete a server's games, lists, shelf and settings, which `continueErasing` finishes. Call it inside a transaction. */
export function deleteServer({ store, now }: App, guildId: string): void {
  store.servers.deleteServer(guildId);
  store.erasures.queueServer(guildId);
  store.rebuilds.noteErasure(now());
}

/** The same, at the server's own request, which a restored backup must obey too. */
export function eraseServer(app: App, guildId: string): void {
  deleteServer(app, guildId);
  app.store.erasures.queue(0, `${SERVER}${guildId}`, "record");
}

/** Begins to erase whoever a backup has brought back, and returns how many they are. */
export function eraseAgain(app: App): number {
  return app.store.atomically(() => {
    const missed = app.store.erasures.takeMissed();
    for (const id of missed) {
      if (id.startsWith(SERVER)) deleteServer(app, id.slice(SERVER.length));
      else queueErasure(app, id);
    }
    return missed.length;
  });
}
