import { createHmac, randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import type { Channel } from "./model.ts";
import type { Attachment } from "./shapes/message.ts";
import type { DiscordState } from "./state.ts";

const LINK_LIFE_SECONDS = 24 * 3600;
const UPLOADS_KEPT = 50;
const CONTENT_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".md": "text/markdown; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
};

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES[extname(filename).toLowerCase()] ?? "application/octet-stream";
}

/** Discord's attachment host. Its addresses are signed, and expire. */
export class Cdn {
  origin = "";
  /** How many files it has served. */
  downloads = 0;
  readonly #discord: DiscordState;
  readonly #key = randomBytes(32);
  #uploads: Attachment[] = [];

  constructor(discord: DiscordState) {
    this.#discord = discord;
  }

  /** A file of a message, served for as long as the message holds it. */
  attach(channel: Channel, filename: string, bytes: Uint8Array): Attachment {
    return this.#store("attachments", channel, filename, bytes);
  }

  /** A file that someone gave to a command or a form. */
  upload(channel: Channel, filename: string, bytes: Uint8Array): Attachment {
    const file = this.#store("ephemeral-attachments", channel, filename, bytes);
    this.#uploads = [...this.#uploads, file].slice(-UPLOADS_KEPT);
    return file;
  }

  serve({ url = "" }: IncomingMessage, response: ServerResponse): void {
    const { pathname, searchParams } = new URL(url, this.origin);
    const [, , channelId = "", id] = pathname.split("/");
    const expiry = searchParams.get("ex") ?? "";
    const valid =
      searchParams.get("hm") === this.#sign(pathname, expiry) &&
      Number.parseInt(expiry, 16) * 1000 > this.#discord.now();
    const posted = this.#discord.channels.get(channelId)?.messages.flatMap(({ attachments }) => attachments) ?? [];
    const file = valid && [...this.#uploads, ...posted].find((it) => it.id === id);
    if (!file) {
      response.writeHead(404).end("This content is no longer available.");
      return;
    }
    this.downloads++;
    const headers = { "content-type": contentTypeOf(file.filename), "content-length": file.bytes.length };
    response.writeHead(200, { ...headers, "content-disposition": "attachment" }).end(file.bytes);
  }

  #store(folder: string, channel: Channel, filename: string, bytes: Uint8Array): Attachment {
    const id = this.#discord.newId();
    const path = `/${folder}/${channel.id}/${id}/${filename.replace(/[^\w.-]/g, "_")}`;
    const issued = Math.floor(this.#discord.now() / 1000);
    const expiry = (issued + LINK_LIFE_SECONDS).toString(16);
    const url = `${this.origin}${path}?ex=${expiry}&is=${issued.toString(16)}&hm=${this.#sign(path, expiry)}&`;
    return { id, filename, bytes, url };
  }

  #sign(path: string, expiry: string): string {
    return createHmac("sha256", this.#key).update(`${path} ${expiry}`).digest("hex");
  }
}
