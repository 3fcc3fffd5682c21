import { type Logger, pino } from "pino";
import { ZodError } from "zod";

/** A parser's message quotes what it read, and a TypeError's may quote the value that it met. */
function safeMessage(error: Error): string | undefined {
  if (error instanceof ZodError || error instanceof SyntaxError) return undefined;
  return error instanceof TypeError ? error.message.replace(/(['"]|(?<=^Iterator value )).*/s, "…") : error.message;
}

/** Keeps only what cannot hold a player's text or a token. Discord's errors carry the request's address and body. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack
    ?.replace(error.message, "")
    .split("\n")
    .filter((line) => /^\s+at /.test(line));
  return {
    type: error.constructor.name,
    code: "code" in error ? error.code : undefined,
    status: "status" in error ? error.status : undefined,
    message: safeMessage(error),
    paths: error instanceof ZodError ? error.issues.map(({ path }) => path.join(".")) : undefined,
    stack: frames?.join("\n"),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

export function createLog(level: string): Logger {
  // A line that cannot be written, say to a full disk, must not stop the games.
  const output = process.stdout.on("error", () => {});
  return pino({ level, base: undefined, serializers: { err: describeError } }, output);
}
