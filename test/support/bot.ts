import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BotProcess } from "./bot-process.ts";

const BUILT = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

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

  constructor(standIn, options) {
    this.#standIn = standIn;
    this.#options = options;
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

  /** Starts a new process and waits for nothing. An `undefined` in `env` unsets that variable. */
  spawn(options = {}) {
    this.#watch(new BotProcess(this.#nextRun(options)));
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
    this.#child.dropQuestions();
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
    const answer = this.#child?.ask(name, argument);
    return this.#frozen ? undefined : answer;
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

  #nextRun({ env = {}, args = [], randomness = [] }) {
    if (this.running) throw new Error("The bot is already running");
    const { entry = BUILT, folder, databasePath, clock, seed } = this.#options;
    // A restart must not repeat the draws that the last run made.
    const setup = { clock, seed: `${seed}/${this.#starts++}`, scripted: randomness };
    const usual = {
      PATH: process.env.PATH,
      NODE_V8_COVERAGE: process.env.NODE_V8_COVERAGE,
      DISCORD_TOKEN: this.#standIn.token,
      DISCORD_API_URL: this.#standIn.apiUrl,
      DATABASE_PATH: databasePath,
      LOG_LEVEL: "debug",
      BYWAYS_TEST_SETUP: JSON.stringify(setup),
    };
    return { entry, args, cwd: folder, env: { ...usual, ...this.#options.env, ...env } };
  }

  #watch(child) {
    this.#child = child.on("line", (line) => this.#heard(line));
    this.#exitExpected = false;
    this.#closed = once(child, "exit").then(([{ code, signal }]) => {
      this.#child = undefined;
      this.#frozen = false;
      if (!this.#exitExpected) this.crashes.push(`The bot exited with ${code ?? signal}:\n${this.lastWords()}`);
      return { code, signal };
    });
  }

  #heard(line) {
    this.output.push(line);
    if (line.startsWith('{"level":') && line.endsWith("}")) this.logs.push(JSON.parse(line));
  }
}
