import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { z } from "zod";
import { messageOf, Problem } from "../problem.ts";

const LOG_LEVELS = ["fatal", "error", "warn", "info", "debug", "trace", "silent"] as const;
const PORT_RULE = "must be a whole number from 0 to 65535";

function unquoted(value: string): string {
  return value.replace(/^[\s"'“”‘’]+|[\s"'“”‘’]+$/g, "");
}

function linkTo(what: string) {
  return z
    .url({ protocol: /^https?$/, error: `must be the http or https address of ${what}` })
    .transform((url) => new URL(url).href)
    .pipe(z.string().max(512, "must be at most 512 characters long"))
    .optional();
}

const schema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquoted(token.replace(/^Bot\s+/i, "")))
    .pipe(
      z
        .string()
        .regex(/^[!-~]+$/, "has a space or an odd character inside it. Copy it again from the developer portal"),
    )
    .optional(),
  DATABASE_PATH: z
    .string()
    // Between double quotes dotenv reads the start of C:\new or C:\rooms as a line break.
    .transform((path) => path.replaceAll("\n", "\\n").replaceAll("\r", "\\r"))
    .default("data/byways.db"),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/, "must be a server's id, of 17 to 20 digits. Right-click the server and choose Copy Server ID")
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address, such as https://discord.com/api" })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ""))
    .optional(),
  PRIVACY_URL: linkTo("your privacy notice"),
  SUPPORT_URL: linkTo("a place where players can reach you, such as an invite to your server"),
  PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65_535, PORT_RULE)).default(4646),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
    .default("info"),
  NODE_ENV: z.string().toLowerCase().optional(),
});
export type Settings = z.infer<typeof schema>;

function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  try {
    return parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    throw new Problem(
      `Cannot read ${path} as UTF-8 text. In Notepad, use Save As and choose UTF-8. (${messageOf(error)})`,
    );
  }
}

/** Why there is no token, for someone who has a `.env` and so may think that there is one. */
export function explainNoToken(envFile = ".env"): string | undefined {
  if (!existsSync(envFile)) return undefined;
  return `${envFile} gave no DISCORD_TOKEN. If you put one there, look for a blank DISCORD_TOKEN= below it, since the last line wins; a # before it; or a line added by PowerShell's >>, which writes UTF-16 and has to be typed again in an editor.`;
}

/** The environment wins over the file, and a blank value counts as none. */
export function readSettings(environment: NodeJS.ProcessEnv, envFile = ".env"): Settings {
  const fromFile = Object.entries(readEnvFile(envFile)).map(([name, value]) => [name.toUpperCase(), value]);
  const given = [...fromFile, ...Object.entries(environment)]
    .map(([name, value]) => [name, unquoted(value ?? "")])
    .filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    const [issue] = result.error.issues;
    throw new Problem(`${issue?.path.join(".")} ${issue?.message}.`);
  }
  if (!result.data.DISCORD_TOKEN && !existsSync(envFile) && existsSync(`${envFile}.txt`)) {
    throw new Problem(`Found ${envFile}.txt but no ${envFile}. Notepad adds the .txt: rename the file to ${envFile}.`);
  }
  return result.data;
}
