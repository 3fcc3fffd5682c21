import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PRELOAD = new URL("preload.mjs", import.meta.url).href;
const BUILT_BOT = [
  "--experimental-vm-modules",
  "--experimental-import-meta-resolve",
  "--disable-warning=ExperimentalWarning",
  fileURLToPath(new URL("quick-start.mjs", import.meta.url)),
];

/** The built bot as a child process. Its output is kept across restarts. */
export class Bot {
  /** Every line of stdout and stderr. */
  output = [];
  /** The lines that were pino's JSON, parsed. */
  logs = [];
  /** Exits that no test asked for or awaited. */
  crashes = [];
  #standIn;
  #options;
  #child;
  #closed;
  #exitExpected = false;
  #frozen = false;
  #starts = 0;
  #questions = new Map();
  #asked = 0;

  constructor(standIn, { entry = BUILT_BOT, ...options }) {
    this.#standIn = standIn;
    this.#options = { entry, ...options };
  }

  get running() {
    return this.#child !== undefined;
  }

  get frozen() {
    return this.#frozen;
  }

  get pid() {
    return this.#child?.pid;
  }

  /** Starts the process and waits for nothing. An `undefined` in `env` unsets that variable. */
  spawn({ env = {}, args = [], randomness = [] } = {}) {
    if (this.running) throw new Error("The bot is already running");
    const { entry, folder, databasePath, clock, seed } = this.#options;
    // A restart must not repeat the draws that the last run made.
    const setup = { clock, seed: `${seed}/${this.#starts++}`, scripted: randomness };
    const child = spawn(process.execPath, ["--import", PRELOAD, ...[entry].flat(), ...args], {
      cwd: folder,
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      env: {
        PATH: process.env.PATH,
        NODE_V8_COVERAGE: process.env.NODE_V8_COVERAGE,
        DISCORD_TOKEN: this.#standIn.token,
        DISCORD_API_URL: this.#standIn.apiUrl,
        DATABASE_PATH: databasePath,
        LOG_LEVEL: "debug",
        BYWAYS_TEST_SETUP: JSON.stringify(setup),
        ...this.#options.env,
        ...env,
      },
    });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => this.#heard(line));
    }
    child.on("message", ({ id, result }) => {
      this.#questions.get(id)?.(result);
      this.#questions.delete(id);
    });
    this.#child = child;
    this.#exitExpected = false;
    this.#closed = once(child, "close").then(([code, signal]) => {
      this.#child = undefined;
      this.#frozen = false;
      this.#dropQuestions();
      if (!this.#exitExpected) this.crashes.push(`The bot exited with ${code ?? signal}:\n${this.lastWords()}`);
      return { code, signal };
    });
  }

  /** Starts the bot, and waits until it has logged in and registered its commands. */
  async start(options = {}) {
    const { gateway, discord } = this.#standIn;
    const ready = Promise.all([once(gateway, "identified"), once(discord, "commandsRegistered")]);
    this.spawn(options);
    await Promise.race([ready, this.#closed]);
    await this.ask("idle");
    if (!this.running) throw new Error(`The bot did not start:\n${this.lastWords()}`);
  }

  /** Waits for an exit that the bot makes by itself, and gives its `code` and `signal`. */
  exited() {
    this.#exitExpected = true;
    if (!this.running) this.crashes.pop();
    return this.#closed;
  }

  kill(signal = "SIGKILL") {
    this.#exitExpected = true;
    this.#child?.kill(signal);
    if (this.#frozen) this.thaw();
    return this.#closed;
  }

  stop() {
    return this.kill("SIGTERM");
  }

  async restart(signal = "SIGKILL") {
    await this.kill(signal);
    await this.start();
  }

  /** Stops the process where it is, as when its machine sleeps. */
  async freeze() {
    await this.ask("readClockFrom", this.#writeClock());
    this.#child.kill("SIGSTOP");
    this.#frozen = true;
    this.#dropQuestions();
  }

  /** It wakes to whatever time has passed meanwhile. */
  async thaw() {
    this.#writeClock();
    this.#frozen = false;
    this.#child.kill("SIGCONT");
    await this.tellTime();
  }

  async tellTime() {
    if (!this.#frozen) await this.ask("setClock", this.#options.clock);
  }

  /** Calls one of the preload's handlers. A bot that is frozen or not running answers nothing. */
  async ask(name, argument = undefined) {
    if (!this.#child?.connected) return undefined;
    const id = this.#asked++;
    return new Promise((resolve) => {
      if (this.#frozen) resolve(undefined);
      else this.#questions.set(id, resolve);
      this.#child.send({ id, name, argument }, (error) => error && resolve(undefined));
    });
  }

  lastWords() {
    return this.output.slice(-15).join("\n");
  }

  #writeClock() {
    const path = join(this.#options.folder, "clock.json");
    writeFileSync(`${path}.new`, JSON.stringify(this.#options.clock));
    renameSync(`${path}.new`, path);
    return path;
  }

  #dropQuestions() {
    for (const answer of this.#questions.values()) answer();
    this.#questions.clear();
  }

  #heard(line) {
    this.output.push(line);
    if (line.startsWith('{"level":') && line.endsWith("}")) this.logs.push(JSON.parse(line));
  }
}
