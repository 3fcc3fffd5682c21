import { type GameState, PACES } from "../../engine/world.ts";
import { newGameRow } from "../../store/games.ts";
import type { Command } from "../../table/commands.ts";
import { firstMeta, type Meta, USUAL_WINDOW } from "../../table/meta.ts";
import { isAbandoned } from "../../table/story.ts";
import { type Seat, withSeatFor } from "../../table/table.ts";
import type { Game, Input, Option } from "../../ui/game.ts";
import { md } from "../../ui/markup.ts";
import type { ChosenAdventure } from "../adventures/offers.ts";
import type { App } from "../app.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, wordsIn } from "../languages.ts";
import type { Permission, Reply } from "../request.ts";
import { signedByAuthors } from "../tables/authors.ts";
import { runAsBot } from "../tables/commit.ts";
import type { StoredTable } from "../tables/load.ts";
import { loadTable, unlessDamaged } from "../tables/load.ts";
import { anyAdventure, namedAdventure, uploadedAdventure } from "./adventures.ts";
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

/** What a new game is opened with. */
export interface Opening {
  command: Command;
  chosen?: ChosenAdventure;
  /** The seats of the game that it follows. */
  earlier?: readonly Seat[];
}

/** An uploaded adventure is its uploader's, whether or not they play. */
function storeAdventure(app: App, table: StoredTable, chosen: ChosenAdventure): StoredTable {
  const adventure = signedByAuthors(app, table.seats, chosen.adventure);
  const json = JSON.stringify(adventure);
  app.store.adventures.add(table.row.id, chosen.builtIn, json);
  app.store.people.noteWritings(table.row.id, json);
  return { ...table, adventure, adventureSize: json.length };
}

export function openLobby(context: Context, empty: StoredTable, { command, chosen, earlier = [] }: Opening): Reply {
  requireMayOpen(context);
  const { app, request } = context;
  if (app.store.games.isLiveIn(request.channelId)) runAsBot(app, context.table, { type: "give-way" });
  const created = { ...empty, row: app.store.games.create(empty.row, app.now()) };
  context.table = chosen ? storeAdventure(app, created, chosen) : created;
  const decision = dryRun(context, command);
  // A sequel can carry words of people who have no seat in it.
  const absent = earlier.filter(({ seat }) => !empty.seats.some((one) => one.seat === seat));
  const { state, events } = signedByAuthors(app, absent, { state: decision.table.state, events: decision.events });
  const reply = carryOut(context, { ...decision, table: { ...decision.table, state }, events });
  // Anyone could open the file of a command that was answered in public.
  return request.file ? context.say(context.t("home-started")) : reply;
}

/** The bot cannot delete a thread, so it asks for one only once it knows that the game would open there. */
export function openInThread(context: Context, empty: StoredTable, opening: Opening): Reply {
  const { request, t } = context;
  if (request.inNewThread) return openLobby(context, empty, opening);
  if (!request.missingForThread) throw new RefusalError(t("refusal-no-threads-here"));
  requirePermissions(context, request.missingForThread, true);
  requireUnderDailyLimit(context);
  context.table = { ...empty, adventure: opening.chosen?.adventure };
  dryRun(context, opening.command);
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

/** The language that a game would play in, if this person started it with this `language` option or with none. */
export function languageToStart({ app, request, language }: Context, option?: string): string {
  const wanted = option ?? app.store.servers.settings(request.guildId).language;
  return LANGUAGES.find((one) => one === wanted) ?? language ?? DEFAULT_LANGUAGE;
}

function adventureToStart(
  context: Context,
  { host, language }: Meta,
  input: Input,
  byComputer: boolean,
): ChosenAdventure | undefined {
  const { file } = context.request;
  const name = input.text("adventure");
  if (name && file) throw new RefusalError(context.t("refusal-name-and-file"));
  if (file) return { adventure: uploadedAdventure(context, file, host).adventure, builtIn: null };
  if (name) return namedAdventure(context, language, name);
  return byComputer ? anyAdventure(context, language) : undefined;
}

function lastPlayedHere({ app, request }: Context, game: Game): GameState | undefined {
  const row = app.store.games.latestOfKind(request.parentId ?? request.channelId, game.key);
  return row && unlessDamaged(() => loadTable(app, row))?.state;
}

export function start(context: Context, game: Game, setup: unknown, input: Input, byComputer = false): Reply {
  const { app, request, t } = context;
  if (!request.guildId) throw new RefusalError(t("refusal-not-in-server"));
  const usual = app.store.servers.settings(request.guildId);
  const pace = PACES.find((one) => one === input.text("pace")) ?? usual.pace;
  const language = languageToStart(context, input.text("language"));
  const inThread = input.text("thread") ? input.text("thread") === "on" : usuallyInThread(context);
  const empty = emptyTable(context, game, { language, pace, window: USUAL_WINDOW[pace] });
  const title = input.text("title");
  if (title) context.requireMayWrite();
  const chosen = game.adventureFormat && adventureToStart(context, empty.meta, input, byComputer);
  return (inThread ? openInThread : openLobby)(context, empty, {
    command: { type: "open", setup, byComputer, title, earlier: lastPlayedHere(context, game) },
    chosen,
  });
}
