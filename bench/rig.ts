import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { startStandIn } from "../src/practice/stand-in/index.ts";

const PROGRAMS = { byways: "../dist/main.js", pong: "pong.mjs" };
const SERVERS_PER_SHARD = 1000;

/** A stand-in for Discord, and a bot that runs against it as a process. */
export class Rig {
  /** `global` are those that count against Discord's 50 a second; `token` are follow-ups and reply edits. */
  requests = { callback: 0, token: 0, global: 0 };
  #child;

  static async open({ servers = 1, channels = 0, roles = 0 } = {}) {
    const rig = new Rig();
    rig.standIn = await startStandIn({ messagesPerChannel: 40, interactionsKept: 50_000, pressGapMs: 1000 });
    rig.folder = mkdtempSync(join(tmpdir(), "byways-bench-"));
    rig.databasePath = join(rig.folder, "byways.db");
    const { discord, gateway, api } = rig.standIn;
    rig.guilds = Array.from({ length: servers }, (_, at) => discord.addGuild(`Server ${at}`, { channels, roles }));
    gateway.shards = Math.ceil(servers / SERVERS_PER_SHARD);
    gateway.sessionStartLimit.max_concurrency = 16;
    api.on("request", ({ path }) => {
      rig.requests[path.startsWith("/interactions") ? "callback" : path.startsWith("/webhooks") ? "token" : "global"]++;
    });
    return rig;
  }

  async start(program) {
    const { apiUrl, token, discord } = this.standIn;
    const registered = once(discord, "commandsRegistered");
    const entry = fileURLToPath(new URL(PROGRAMS[program], import.meta.url));
    const profile = process.env.BENCH_PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
    this.#child = spawn(
      process.execPath,
      [...profile, "--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href, entry],
      {
        cwd: this.folder,
        stdio: ["ignore", "ignore", "inherit", "ipc"],
        env: { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_PATH: this.databasePath },
      },
    );
    await registered;
    return this;
  }

  /** With `collect`, `heapUsed` is what survives a full garbage collection. */
  async usage({ collect = false } = {}) {
    this.#child.send(collect ? "collect" : "usage");
    const [usage] = await once(this.#child, "message");
    return usage;
  }

  /** Steps not yet posted, and DMs not yet sent. */
  unsent() {
    const db = new Sqlite(this.databasePath, { readonly: true });
    const count = db.prepare("SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM dms)").pluck().get();
    db.close();
    return count;
  }

  async stop() {
    this.#child.kill();
    await once(this.#child, "exit");
  }

  async close() {
    await this.stop();
    await this.standIn.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export const median = (values) => percentile(values, 0.5);
