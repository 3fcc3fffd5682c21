import { messageOf } from "../problem.ts";

/** The doctor's output: a line for each check, safe to paste in public. */
export class Report {
  healthy = true;
  readonly #print: (line: string) => void;

  constructor(print: (line: string) => void) {
    this.#print = print;
  }

  say(verdict: "ok" | "FAIL" | "skip" | "note", name: string, text: string): void {
    if (verdict === "FAIL") this.healthy = false;
    // A proxy's address may hold a password.
    this.#print(`${verdict.padEnd(5)} ${name}: ${text}`.replace(/\/\/[^\s/]*@/g, "//…@"));
  }

  /** Resolves to nothing if the check failed. */
  async check<T>(name: string, run: () => T | Promise<T>, describe: (result: T) => string): Promise<T | undefined> {
    try {
      const result = await run();
      this.say("ok", name, describe(result));
      return result;
    } catch (error) {
      this.say("FAIL", name, messageOf(error));
      return undefined;
    }
  }
}
