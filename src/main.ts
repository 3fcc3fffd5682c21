#!/usr/bin/env node
import { DEFAULT_LANGUAGE, languageFor, wordsIn } from "./app/languages.ts";
import { Bot } from "./bot/bot.ts";
import { checkAdventure } from "./cli/check-adventure.ts";
import { doctor } from "./cli/doctor.ts";

import { createLog, describeError } from "./cli/log.ts";
import { restore } from "./cli/restore.ts";
import { explainNoToken, readSettings, type Settings } from "./cli/settings.ts";
import { VERSION } from "./cli/version.ts";
import { games } from "./games/index.ts";
import { wildpath } from "./games/wildpath/index.ts";
import { Problem } from "./problem.ts";
import { backUp } from "./store/backup.ts";

const HELP = `Byways runs the story games Wrongturn, Wildpath and Asylum on Discord.

Usage:
  byways               run the bot or, with no DISCORD_TOKEN, the practice table
  byways doctor        check the settings, database, token, application and commands
    --channel ID       and try every kind of message in that channel
  byways backup FILE   copy the database, even while the bot runs
  byways restore FILE  put a backup in its place, and keep what it replaces
  byways check FILE    check an adventure, and name the line of each problem
  byways --help        show this
  byways --version     show the version

Settings, from the environment or else from .env in this folder:
  DISCORD_TOKEN        the bot's token; the only setting it needs
  DATABASE_PATH        where games are kept (data/byways.db)
  PRIVACY_URL          where you published the privacy notice, for /game help
  SUPPORT_URL          where players report a problem to you, for /game help
  DISCORD_GUILD_ID     register the commands in this server only
  DISCORD_API_URL      the REST base, for a proxy or a stand-in
  PORT                 the practice table's port, on loopback (4646)
  LOG_LEVEL            fatal, error, warn, info, debug, trace or silent (info)`;

let running: { stop(): Promise<void> } | undefined;
let exiting = false;

async function exit(code: number): Promise<void> {
  if (exiting) return;
  exiting = true;
  await running?.stop();
  process.exit(code);
}

function fail(error: unknown): void {
  if (exiting) return;
  console.error(`byways: ${error instanceof Problem ? error.message : JSON.stringify(describeError(error))}`);
  void exit(1);
}

function helpLinks({ PRIVACY_URL: privacyUrl, SUPPORT_URL: supportUrl }: Settings) {
  return { privacyUrl, supportUrl };
}

async function runBot(settings: Settings, token: string): Promise<void> {
  const log = createLog(settings.LOG_LEVEL);
  const { DISCORD_API_URL: apiUrl, DISCORD_GUILD_ID: guildId, DATABASE_PATH: databasePath } = settings;
  const bot = new Bot({ token, apiUrl, guildId, databasePath, ...helpLinks(settings), games, log, onFatal: fail });
  running = bot;
  await bot.start((link) => console.log(`Invite Byways to a server: ${link}`));
  log.info("Byways is ready");
}

async function runPractice(settings: Settings): Promise<void> {
  const noToken = explainNoToken();
  if (settings.NODE_ENV === "production") {
    throw new Problem(
      `DISCORD_TOKEN is not set, and the practice table does not run with NODE_ENV=production. ${noToken ?? "Set the token."}`,
    );
  }
  if (noToken) console.log(noToken);
  const { startPractice } = await import("./practice/index.ts");
  const log = createLog(settings.LOG_LEVEL);
  const t = wordsIn(DEFAULT_LANGUAGE);
  const wordsFor = (locale: string) => wordsIn(languageFor(locale) ?? DEFAULT_LANGUAGE);
  const practice = await startPractice({
    port: settings.PORT,
    games: games.map(({ key, screens, practice, practiceAlone }) => ({
      key,
      title: t.plainOf({ id: screens.title }),
      summary: t.plainOf({ id: screens.summary }),
      seating: (locale) => practice(wordsFor(locale)),
      alone: practiceAlone && ((locale) => practiceAlone(wordsFor(locale))),
    })),
    translate: (locale, id, args) => wordsFor(locale).plainOf({ id, args }),
    async launchBot(connection) {
      const bot = new Bot({ ...connection, ...helpLinks(settings), games, log, onFatal: fail });
      await bot.start();
      return bot;
    },
  }).catch((error: Error) => {
    // A port that cannot be opened is for the operator to mend. Anything else keeps its stack.
    const isPort = (error.cause as NodeJS.ErrnoException | undefined)?.syscall === "listen";
    throw isPort ? new Problem(error.message) : error;
  });
  running = practice;
  console.log(`The practice table is open at ${practice.url}`);
  console.log("To go live on Discord, put DISCORD_TOKEN=<your bot's token> in .env and start again (docs/setup.md).");
}

async function main(args: string[]): Promise<void> {
  const [command, file, ...extra] = args;
  if (args.includes("--help") || args.includes("-h") || command === "help") return console.log(HELP);
  if (command === "--version" || command === "-v") return console.log(VERSION);
  if (command === "doctor") return exit((await doctor(games, console.log, args.slice(1))) ? 0 : 1);
  if (command === "check") {
    if (!file || extra.length > 0) throw new Problem("check takes the name of one adventure: byways check FILE");
    if (!(await checkAdventure(file, wildpath, console.log))) process.exitCode = 1;
    return;
  }
  if (command === "backup") {
    if (!file || extra.length > 0) throw new Problem("backup takes the name of one new file: byways backup FILE");
    const { DATABASE_PATH } = readSettings(process.env);
    backUp(DATABASE_PATH, file);
    return console.log(`Backed up ${DATABASE_PATH} to ${file}`);
  }
  if (command === "restore") {
    if (!file || extra.length > 0) throw new Problem("restore takes the name of one backup: byways restore FILE");
    const { DATABASE_PATH: databasePath, LOG_LEVEL } = readSettings(process.env);
    return restore({ backupPath: file, databasePath, games, log: createLog(LOG_LEVEL), print: console.log });
  }
  if (command !== undefined) throw new Problem(`"${args.join(" ")}" is not a command. See byways --help.`);

  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => exit(0));
  process.on("uncaughtException", fail);
  const settings = readSettings(process.env);
  await (settings.DISCORD_TOKEN ? runBot(settings, settings.DISCORD_TOKEN) : runPractice(settings));
}

main(process.argv.slice(2)).catch(fail);
