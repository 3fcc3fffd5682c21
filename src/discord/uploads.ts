import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { APIAttachment } from "discord.js";
import pLimit from "p-limit";
import { PICTURE_LIMITS, type Upload } from "../app/request.ts";

const DISCORD_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const MOST_BYTES = PICTURE_LIMITS.megabytes * 1024 * 1024;
const SHRINKER = fileURLToPath(new URL("shrink-picture.js", import.meta.url));
const TIMEOUT_MS = 20_000;
const MOST_WAITING = 20;

/** Null if there are more bytes than Discord said. */
async function download(url: string): Promise<Buffer | null> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) throw new Error(`The download gave ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > MOST_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function shrink(input: Buffer): Promise<Upload> {
  const pixels = String(PICTURE_LIMITS.megapixels * 1e6);
  const running = promisify(execFile)(process.execPath, [SHRINKER, pixels], {
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_BYTES,
    env: {},
  });
  running.child.stdin?.on("error", () => {}).end(input);
  const { problem, face, scene } = JSON.parse((await running).stdout);
  return problem ? { problem } : { face: Buffer.from(face, "base64"), scene: Buffer.from(scene, "base64") };
}

/** Fetches uploaded pictures and makes them small, one at a time, which caps the memory that they take. */
export class Uploads {
  readonly #origins: string[];
  readonly #inTurn = pLimit(1);

  constructor(apiUrl: string | undefined) {
    this.#origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
  }

  async take({ url, size }: APIAttachment, mayAttach: boolean): Promise<Upload> {
    if (!mayAttach) return { problem: "no-permission" };
    if (size > MOST_BYTES) return { problem: "too-big" };
    if (!URL.canParse(url) || !this.#origins.includes(new URL(url).origin)) return { problem: "not-fetched" };
    if (this.#inTurn.pendingCount >= MOST_WAITING) return { problem: "busy" };
    return this.#inTurn(async (): Promise<Upload> => {
      const input = await download(url).catch(() => undefined);
      if (!input) return { problem: input === null ? "too-big" : "not-fetched" };
      return shrink(input).catch(() => ({ problem: "not-a-picture" }));
    });
  }
}
