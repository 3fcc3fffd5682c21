import { PACES } from "../../engine/world.ts";
import { newGameRow } from "../../store/games.ts";
import type { Command } from "../../table/commands.ts";
import { firstMeta, type Meta, USUAL_WINDOW } from "../../table/meta.ts";
import { isAbandoned } from "../../table/story.ts";
import { type Seat, withSeatFor } from "../../table/table.ts";
import type { Game, Input, Option } from "../../ui/game.ts";
import { md } from "../../ui/markup.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, wordsIn } from "../languages.ts";
import type { Permission, Reply } from "../request.ts";
import { signedByAuthors } from "../tables/authors.ts";
import { runAsBot } from "../tables/commit.ts";
import type { StoredTable } from "../tables/load.ts";
import { type Context, RefusalError } from "./context.ts";
import { carryOut, dryRun } from "./perform.ts";

/** What every game's `start` takes. */
export const START_OPTIONS: Option<unknown>[] = [
  { name: "pace", type: "text", choices: PACES },
  { name: "thread", type: "text", choices: ["on", "off"] },
  { name: "language", type: "text", choices: LANGUAGES },
  { name: "title", type: "text" },
];

const DAILY_GAMES = 100;
const DAY_MS = 24 * 3_600_000;

type Settings = Pick<Meta, "language" | "pace" | "window"> & { chatOff?: boolean };

function requirePermissions({ t }: Context, missing: Permission[], inThread = false): void {
  if (missing.length === 0) return;
  const permissions = t.list(missing.map((name) => md`**${t(`permission-${name}`)}**`));
  throw new RefusalError(t(inThread ? "refusal-thread-permissions" : "refusal-missing-permissions", { permissions }));
}

function requireUnderDailyLimit({ app, request, t }: Context): void {
  if (app.store.games.countStartedBy(request.person.id, app.now() - DAY_MS) < DAILY_GAMES) return;
  throw new RefusalError(t("refusal-daily-games", { limit: DAILY_GAMES }));
}

/** No live game is here, or only one that will give way. */
function isChannelFree({ app, request, readableTable }: Context): boolean {
  return (
    !app.store.games.isLiveIn(request.channelId) ||
    (readableTable !== undefined && isAbandoned(readableTable, app.now()))
  );
}

function requireMayOpen(context: Context): void {
  const { request, t } = context;
  if (!isChannelFree(context)) throw new RefusalError(t("refusal-channel-busy"));
  requirePermissions(context, request.missingPermissions);
  if (request.botNotInThread) throw new RefusalError(t("refusal-private-thread"));
  requireUnderDailyLimit(context);
}

/** A game with nothing in it, not yet stored. Its first command opens it. */
export function emptyTable(
  { app, request }: Context,
  game: Game,
  settings: Settings,
  present: Seat[] = [],
): StoredTable {
  const { guildId, channelId, parentId = null } = request;
  const [seats, host] = withSeatFor(present, request.person);
  const number = (app.store.games.latestIn(channelId)?.number ?? 0) + 1;
  const inPrivateThread = request.inPrivateThread ? 1 : 0;
  const row = newGameRow({ guildId, channelId, parentId, inPrivateThread, number, kind: game.key });
  const { chatOff, ...others } = settings;
  const chat = chatOff ? "off" : request.botReadsChat ? { since: app.now() } : "unannounced";
  const meta = firstMeta({ ...others, chat, host, trial: request.trial, outage: app.store.outages.latestId() });
  return { game, rules: game.rules, row, state: { phase: { name: "lobby" } }, meta, seats, storedSeats: [] };
}

export function openLobby(
  context: Context,
  empty: StoredTable,
  command: Command,
  earlier: readonly Seat[] = [],
): Reply {
  requireMayOpen(context);
  const { app, request } = context;
  if (app.store.games.isLiveIn(request.channelId)) runAsBot(app, context.table, { type: "give-way" });
  context.table = { ...empty, row: app.store.games.create(empty.row, app.now()) };
  const decision = dryRun(context, command);
  // A sequel can carry words of people who have no seat in it.
  const absent = earlier.filter(({ seat }) => !empty.seats.some((one) => one.seat === seat));
  const { state, events } = signedByAuthors(app, absent, { state: decision.table.state, events: decision.events });
  return carryOut(context, { ...decision, table: { ...decision.table, state }, events });
}

/** The bot cannot delete a thread, so it asks for one only once it knows that the game would open there. */
export function openInThread(context: Context, empty: StoredTable, command: Command, earlier?: readonly Seat[]): Reply {
  const { request, t } = context;
  if (request.inNewThread) return openLobby(context, empty, command, earlier);
  if (!request.missingForThread) throw new RefusalError(t("refusal-no-threads-here"));
  requirePermissions(context, request.missingForThread, true);
  requireUnderDailyLimit(context);
  context.table = empty;
  dryRun(context, command);
  // It names no person, since every link to the thread shows it, even after they are erased.
  const about = { game: { id: empty.game.screens.title } };
  const name = wordsIn(empty.meta.language).plain("thread-name", about);
  return { kind: "needs-thread", name, language: context.t.language };
}

export function usuallyInThread({ app, request }: Context): boolean {
  return app.store.servers.settings(request.guildId).threads && request.missingForThread !== undefined;
}

/** This channel is taken, and a thread would serve. */
export function needsThread(context: Context): boolean {
  return !isChannelFree(context) && context.request.missingForThread?.length === 0;
}

export function start(context: Context, game: Game, setup: unknown, input: Input, byComputer = false): Reply {
  const { app, request, t } = context;
  if (!request.guildId) throw new RefusalError(t("refusal-not-in-server"));
  const usual = app.store.servers.settings(request.guildId);
  const pace = PACES.find((one) => one === input.text("pace")) ?? usual.pace;
  const language =
    LANGUAGES.find((one) => one === (input.text("language") ?? usual.language)) ?? context.language ?? DEFAULT_LANGUAGE;
  const inThread = input.text("thread") ? input.text("thread") === "on" : usuallyInThread(context);
  const empty = emptyTable(context, game, { language, pace, window: USUAL_WINDOW[pace] });
  const title = input.text("title");
  if (title) context.requireMayWrite();
  return (inThread ? openInThread : openLobby)(context, empty, { type: "open", setup, byComputer, title });
}
