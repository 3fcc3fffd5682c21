import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type APIAttachment, AttachmentFlags } from "discord.js";
import type { Logger } from "pino";
import { MOST_ADVENTURE_BYTES } from "../../app/adventures/read.ts";
import { LongWorkQueue } from "../../app/long-work.ts";
import { type FileUpload, PICTURE_LIMITS, type Upload } from "../../app/request.ts";
import type { Shrunk } from "./shrink-picture.ts";

const DISCORD_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const MOST_BYTES = PICTURE_LIMITS.megabytes * 1024 * 1024;
const SHRINKER = fileURLToPath(new URL("shrink-picture.js", import.meta.url));
const TIMEOUT_MS = 20_000;
const QUEUE_LIMITS = { atOnce: 1, waiting: 20, forOnePerson: 4 };

/** Null if there are more bytes than Discord said. */
async function download(url: string, mostBytes: number): Promise<Buffer | null> {
  const response = await fetch(url, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) throw new Error(`The download gave ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > mostBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Fails if the process gives no answer: it could not start, crashed or ran out of time. */
function shrink(input: Buffer): Promise<Shrunk> {
  return new Promise((resolve, reject) => {
    const options = { timeout: TIMEOUT_MS, maxBuffer: MOST_BYTES, env: {} };
    const child = execFile(process.execPath, [SHRINKER, String(PICTURE_LIMITS.megapixels)], options, (error, answer) =>
      answer.endsWith("}") ? resolve(JSON.parse(answer)) : reject(error),
    );
    // It may end before it has read everything, and the callback then tells why.
    child.stdin?.on("error", () => {}).end(input);
  });
}

/** Some have the flag, and some only the name. */
function isSpoiler({ flags = 0 as AttachmentFlags, filename }: APIAttachment): boolean {
  return (flags & AttachmentFlags.IsSpoiler) !== 0 || filename.startsWith("SPOILER_");
}

/** Fetches uploaded adventures, and pictures, which it makes small. One at a time, which caps the memory that they take. */
export class Uploads {
  readonly #origins: string[];
  readonly #log: Logger;
  readonly #queue = new LongWorkQueue(QUEUE_LIMITS);

  constructor(apiUrl: string | undefined, log: Logger) {
    this.#origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
    this.#log = log;
  }

  #isDiscords(url: string): boolean {
    return URL.canParse(url) && this.#origins.includes(new URL(url).origin);
  }

  async takeAdventure({ url, size }: APIAttachment, userId: string): Promise<FileUpload> {
    if (size > MOST_ADVENTURE_BYTES) return { problem: "too-big" };
    if (!this.#isDiscords(url)) return { problem: "not-fetched" };
    const fetchIt = async (): Promise<FileUpload> => {
      const bytes = await download(url, MOST_ADVENTURE_BYTES).catch((err) =>
        this.#log.warn({ err }, "an adventure could not be fetched"),
      );
      return bytes ? { bytes } : { problem: bytes === null ? "too-big" : "not-fetched" };
    };
    return this.#queue.run(userId, fetchIt, () => ({ problem: "busy" }));
  }

  async takePicture(file: APIAttachment, userId: string, mayAttach: boolean): Promise<Upload> {
    const { url, size } = file;
    if (!mayAttach) return { problem: "no-permission" };
    if (size > MOST_BYTES) return { problem: "too-big" };
    if (!this.#isDiscords(url)) return { problem: "not-fetched" };
    return this.#queue.run<Upload>(
      userId,
      () => this.#fetchAndShrink(file),
      () => ({ problem: "busy" }),
    );
  }

  async #fetchAndShrink(file: APIAttachment): Promise<Upload> {
    const log = this.#log;
    const input = await download(file.url, MOST_BYTES).catch((err) =>
      log.warn({ err }, "a picture could not be fetched"),
    );
    if (!input) return { problem: input === null ? "too-big" : "not-fetched" };
    const shrunk = await shrink(input).catch((err) => log.error({ err }, "the process that shrinks pictures failed"));
    if (!shrunk) return { problem: "failed" };
    if ("problem" in shrunk) {
      log.info(shrunk, "a picture was refused");
      return { problem: shrunk.problem };
    }
    const [face, scene] = [Buffer.from(shrunk.face, "base64"), Buffer.from(shrunk.scene, "base64")];
    return { face, scene, spoiler: isSpoiler(file) };
  }
}
