import { type Logger, pino } from "pino";
import { ZodError } from "zod";

/**
 * Keeps only what cannot hold a player's text or a token. Discord's errors carry the request's address and body,
 * and a parser's message quotes what it read.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  const details = {
    type: error.constructor.name,
    code: "code" in error ? error.code : undefined,
    status: "status" in error ? error.status : undefined,
    stack: frames?.join("\n"),
  };
  if (error instanceof ZodError) return { ...details, paths: error.issues.map(({ path }) => path.join(".")) };
  return error instanceof SyntaxError ? details : { ...details, message: error.message };
}

export function createLog(level: string): Logger {
  // A line that cannot be written, say to a full disk, must not stop the games.
  const output = process.stdout.on("error", () => {});
  return pino({ level, base: undefined, serializers: { err: describeError } }, output);
}
