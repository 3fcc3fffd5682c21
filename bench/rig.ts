import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import manifest from "../package.json" with { type: "json" };
import { startStandIn } from "../src/practice/stand-in/index.ts";

const PROGRAMS = { byways: "../dist/main.js", replay: "replay.mjs" };
const SERVERS_PER_SHARD = 1000;
/** As `npm start` runs it. */
const START_OPTIONS = manifest.scripts.start.split(" ").filter((word) => word.startsWith("--"));
const WARNINGS_SHOWN = 3;
const open = new Set();

/** A stand-in for Discord, and a bot that runs against it as a process. */
export class Rig {
  /** `global` are those that count against Discord's 50 a second; `token` are follow-ups and reply edits. */
  requests = { callback: 0, token: 0, global: 0 };
  /** How many requests got a 429. */
  limited = 0;
  /** By channel. */
  groups = new Map();
  #child;

  static async open({ servers = 1, channels = 0, roles = 0, ...network } = {}) {
    const rig = new Rig();
    open.add(rig);
    const kept = { messagesPerChannel: 40, interactionsKept: 50_000 };
    rig.standIn = await startStandIn({ ...kept, pressGapMs: 1000, ...network });
    rig.folder = mkdtempSync(join(tmpdir(), "byways-bench-"));
    rig.databasePath = join(rig.folder, "byways.db");
    const { discord, gateway, api } = rig.standIn;
    rig.guilds = Array.from({ length: servers }, (_, at) => discord.addGuild(`Server ${at}`, { channels, roles }));
    gateway.shards = Math.ceil(servers / SERVERS_PER_SHARD);
    gateway.sessionStartLimit.max_concurrency = 16;
    discord.on("message", (_, { channel }) => rig.groups.get(channel)?.emit("message"));
    api.on("request", ({ path }, { status }) => {
      rig.requests[path.startsWith("/interactions") ? "callback" : path.startsWith("/webhooks") ? "token" : "global"]++;
      if (status === 429) rig.limited++;
    });
    return rig;
  }

  static async closeAll() {
    await Promise.all([...open].map((rig) => rig.close()));
  }

  get pid() {
    return this.#child.pid;
  }

  /** With `cap`, Linux refuses the process, and each that it starts, more than that many bytes of data. */
  async start(program = "byways", { cap } = {}) {
    const { apiUrl, token } = this.standIn;
    const entry = fileURLToPath(new URL(PROGRAMS[program], import.meta.url));
    const profile = process.env.BENCH_PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
    const [command, ...launcher] = cap ? ["prlimit", `--data=${cap}`, process.execPath] : [process.execPath];
    const child = spawn(
      command,
      [
        ...launcher,
        ...START_OPTIONS,
        ...profile,
        "--expose-gc",
        "--import",
        new URL("probe.mjs", import.meta.url).href,
        entry,
      ],
      {
        cwd: this.folder,
        stdio: ["ignore", "pipe", "inherit", "ipc"],
        env: {
          PATH: process.env.PATH,
          DISCORD_TOKEN: token,
          DISCORD_API_URL: apiUrl,
          DATABASE_PATH: this.databasePath,
        },
      },
    );
    this.#child = child;
    let warnings = 0;
    await new Promise((resolve, reject) => {
      child.once("exit", () => reject(new Error(`${program} exited`)));
      createInterface(child.stdout).on("line", (line) => {
        if (line.includes("is ready")) resolve();
        else if (/"level":[456]0/.test(line) && warnings++ < WARNINGS_SHOWN) console.error(line);
      });
    });
    return this;
  }

  /** One of probe.mjs's questions. */
  async ask(question) {
    this.#child.send(question);
    const [answer] = await once(this.#child, "message");
    return answer;
  }

  count(sql) {
    const db = new Sqlite(this.databasePath, { readonly: true });
    const count = db.prepare(sql).pluck().get();
    db.close();
    return count;
  }

  /** Steps not yet posted, DMs not yet sent, and old boards not yet tidied. */
  unsent() {
    return this.count(
      "SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM dms) + (SELECT count(*) FROM old_boards)",
    );
  }

  async quiet() {
    while (this.unsent() > 0) await sleep(10);
  }

  async stop() {
    if (this.#child?.kill()) await once(this.#child, "exit");
  }

  async close() {
    open.delete(this);
    await this.stop();
    await this.standIn.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
