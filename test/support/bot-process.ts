import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { createInterface } from "node:readline";

const PRELOAD = new URL("preload.mjs", import.meta.url).href;

/** A Node process that runs the bot. It emits each `line` of output, and `exit`. */
export class BotProcess extends EventEmitter {
  #child;
  #questions = new Map();
  #asked = 0;

  constructor({ entry, args, cwd, env }) {
    super();
    const stdio = ["ignore", "pipe", "pipe", "ipc"];
    this.#child = spawn(process.execPath, ["--import", PRELOAD, entry, ...args], { cwd, env, stdio });
    for (const input of [this.#child.stdout, this.#child.stderr]) {
      createInterface({ input }).on("line", (line) => this.emit("line", line));
    }
    this.#child.on("message", ({ id, result }) => {
      this.#questions.get(id)?.(result);
      this.#questions.delete(id);
    });
    this.#child.on("close", (code, signal) => {
      this.dropQuestions();
      this.emit("exit", { code, signal });
    });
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
}
