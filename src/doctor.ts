import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { type APIApplication, type APIApplicationCommand, REST, Routes } from "discord.js";
import { wasRefused } from "./discord/failures.ts";
import { explainFailure } from "./discord/gateway.ts";
import { inviteLink } from "./discord/permissions.ts";
import { commandDefinitions, commandsRoute, notInServer } from "./discord/registration.ts";
import { messageOf, Problem } from "./problem.ts";
import { readSettings, type Settings } from "./settings.ts";
import { Games } from "./store/games.ts";
import { schemaVersion, shippedMigrations } from "./store/migrate.ts";
import { readGame } from "./table/venue.ts";
import type { Game } from "./ui/game.ts";
import { plural } from "./ui/markup.ts";

const RESTORE = "Stop the bot, and copy a backup over the database";

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function checkStoredGames(db: Sqlite.Database, games: readonly Game[]): string {
  const verdict = db.pragma("quick_check(1)", { simple: true });
  if (verdict !== "ok") throw new Problem(`${db.name} is damaged (${messageOf(verdict)}). ${RESTORE}.`);
  const migrations = shippedMigrations();
  if (schemaVersion(db, migrations) < migrations.length)
    return `${db.name} will be brought up to date at the next start`;
  const live = new Games(db).live();
  const damaged = live.filter((row) => !readGame(games, row));
  if (damaged.length > 0) {
    const channels = damaged.map((row) => row.channelId).join(", ");
    throw new Problem(
      `The game in channel ${channels} cannot be read. ${RESTORE}, or have a moderator run /game end there.`,
    );
  }
  return `${db.name} is sound, with ${plural(live.length, "game")} in play`;
}

/** Only reads, so it is safe beside a running bot. */
function checkDatabase(path: string, games: readonly Game[]): string {
  let db: Sqlite.Database | undefined;
  try {
    accessSync(nearestExisting(resolve(path)), constants.R_OK | constants.W_OK);
    if (!existsSync(path)) return `${path} will be created at the first start`;
    db = new Sqlite(path, { readonly: true });
    return checkStoredGames(db, games);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `Cannot use ${path}: ${messageOf(error)}. Check DATABASE_PATH and who owns it, or restore a backup.`,
    );
  } finally {
    db?.close();
  }
}

interface Shaped {
  name: string;
  options?: Shaped[];
  choices?: Shaped[];
}

/** Names only, since Discord adds fields of its own to what it is sent. */
function shapeOf({ name, options, choices }: Shaped): string {
  return `${name}(${(options ?? choices ?? []).map(shapeOf).join()})`;
}

async function checkCommands(rest: REST, applicationId: string, settings: Settings, games: readonly Game[]) {
  const guildId = settings.DISCORD_GUILD_ID;
  const registered = (await rest.get(commandsRoute(applicationId, guildId)).catch((error) => {
    throw guildId && wasRefused(error) ? new Problem(notInServer(applicationId, guildId)) : explainFailure(error, rest);
  })) as APIApplicationCommand[];
  const shapes = registered.map(shapeOf);
  const wrong = commandDefinitions(games, guildId).filter((command) => !shapes.includes(shapeOf(command)));
  if (wrong.length > 0) {
    const names = wrong.map(({ name }) => name).join(", ");
    throw new Problem(`Missing or out of date: ${names}. Start the bot, which registers them.`);
  }
  return `all registered ${guildId ? `in server ${guildId}` : "for every server"}`;
}

/** Prints a line for each check, and resolves to whether all of them passed. */
export async function doctor(games: readonly Game[], print: (line: string) => void): Promise<boolean> {
  let healthy = true;
  async function check<T>(name: string, run: () => T | Promise<T>, describe: (result: T) => string) {
    try {
      const result = await run();
      print(`ok    ${name}: ${describe(result)}`);
      return result;
    } catch (error) {
      healthy = false;
      print(`FAIL  ${name}: ${messageOf(error)}`);
      return undefined;
    }
  }

  const settings = await check(
    "settings",
    () => readSettings(process.env),
    () => "all valid",
  );
  if (!settings) return false;
  await check("database", () => checkDatabase(settings.DATABASE_PATH, games), String);

  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = settings;
  const rest = new REST({ ...(api && { api }), retries: 0 });
  const bot = await check(
    "token",
    async () => {
      if (!token)
        throw new Problem(
          "DISCORD_TOKEN is not set, so only the practice table can run. Put your bot's token in .env.",
        );
      try {
        const { id, name } = (await rest.setToken(token).get(Routes.currentApplication())) as APIApplication;
        return { name, applicationId: id };
      } catch (error) {
        throw explainFailure(error, rest);
      }
    },
    ({ name, applicationId }) => `it belongs to ${name}. Invite link: ${inviteLink(applicationId)}`,
  );
  if (bot) await check("commands", () => checkCommands(rest, bot.applicationId, settings, games), String);
  else print("skip  commands: they can be checked once the token works");
  return healthy;
}
