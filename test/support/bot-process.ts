import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

// A test is over before V8's optimiser has paid for itself.
const NODE_OPTIONS = ["--no-opt", "--single-threaded-gc", "--import", new URL("preload.mjs", import.meta.url).href];
const LOADER = [
  "--experimental-vm-modules",
  "--experimental-import-meta-resolve",
  "--disable-warning=ExperimentalWarning",
  fileURLToPath(new URL("run-bot.mjs", import.meta.url)),
];
const END_OF_OUTPUT = "-- end of this run --";
// A bot that takes longer to stop is waiting on a fault that its test left in place.
const STOP_PATIENCE_MS = 500;

/** Processes whose last bot stopped cleanly. */
const spare = new Set();

/** A Node process that runs the bot. It emits each `line` of output, and `exit`. */
export class BotProcess extends EventEmitter {
  #child;
  #questions = new Map();
  #asked = 0;
  #dist;

  constructor({ entry, dist, args, cwd, env }) {
    super();
    this.#dist = dist;
    const program = entry ? [entry] : [...LOADER, dist];
    const stdio = ["ignore", "pipe", "pipe", "ipc"];
    this.#child = spawn(process.execPath, [...NODE_OPTIONS, ...program, ...args], { cwd, env, stdio });
    for (const [name, input] of Object.entries({ stdout: this.#child.stdout, stderr: this.#child.stderr })) {
      createInterface({ input }).on("line", (line) => this.emit(line === END_OF_OUTPUT ? name : "line", line));
    }
    this.#child.on("message", ({ id, result }) => {
      this.#questions.get(id)?.(result);
      this.#questions.delete(id);
    });
    this.#child.on("close", (code, signal) => {
      spare.delete(this);
      this.dropQuestions();
      this.emit("exit", { code, signal });
    });
  }

  /** Runs the built bot in a spare process, if there is one. */
  static reuse(run) {
    const taken = [...spare].findLast((one) => one.#dist === run.dist);
    spare.delete(taken);
    taken?.#keepAlive("ref");
    taken?.ask("runAgain", run);
    return taken;
  }

  get pid() {
    return this.#child.pid;
  }

  kill(signal) {
    this.#child.kill(signal);
  }

  /** Calls one of the process's handlers. */
  async ask(name, argument = undefined) {
    if (!this.#child.connected) return undefined;
    const id = this.#asked++;
    return new Promise((resolve) => {
      this.#questions.set(id, resolve);
      this.#child.send({ id, name, argument }, (error) => error && resolve(undefined));
    });
  }

  dropQuestions() {
    for (const answer of this.#questions.values()) answer();
    this.#questions.clear();
  }

  /** Stops the built bot and keeps its process for another. False if it did not stop cleanly, and has to be killed. */
  async makeSpare() {
    const stopped = Promise.all([this.ask("stopRun", END_OF_OUTPUT), once(this, "stdout"), once(this, "stderr")]);
    const [leftNothing] = await Promise.race([stopped, sleep(STOP_PATIENCE_MS, [false], { ref: false })]);
    if (!leftNothing) return false;
    this.removeAllListeners();
    this.#keepAlive("unref");
    spare.add(this);
    return true;
  }

  #keepAlive(how) {
    const child = this.#child;
    for (const handle of [child, child.channel, child.stdout, child.stderr]) handle?.[how]();
  }
}
