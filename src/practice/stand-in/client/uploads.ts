import { requireOfClient } from "../errors.ts";
import { attachmentSizeLimitIn } from "../messages.ts";
import type { Channel } from "../model.ts";
import type { DiscordState } from "../state.ts";
import { wireAttachment } from "../wire.ts";

const FILE_GROUPS: Record<string, string[]> = {
  image: [".png", ".gif", ".jpg", ".jpeg", ".jfif", ".webp", ".avif"],
  video: [".mp4", ".mov", ".qt", ".webm"],
  audio: [".mp3", ".m4a", ".wav", ".ogg", ".opus", ".flac"],
};

/** A file from a person's device. `size` and `url` replace the true ones in what the bot is told. */
export interface PickedFile {
  name: string;
  data: Uint8Array;
  /** Marked as a spoiler, which leaves its name as it is. */
  spoiler?: boolean;
  size?: number;
  url?: string;
}

export function isFile(value: unknown): value is PickedFile {
  return typeof value === "object" && value !== null && "data" in value;
}

export function requireSmallEnough({ name, data }: PickedFile, channel: Channel): void {
  const limit = attachmentSizeLimitIn(channel);
  requireOfClient(data.length <= limit, `${name} is larger than the ${limit} bytes that Discord allows.`);
}

/** The files of one interaction. */
export class Uploads {
  /** For `resolved.attachments`. */
  resolved: Record<string, object> | undefined;
  readonly #discord: DiscordState;
  readonly #channel: Channel;

  constructor(discord: DiscordState, channel: Channel) {
    this.#discord = discord;
    this.#channel = channel;
  }

  /** Returns the attachment's id. */
  add(file: unknown, label: string, types: string[] = []): string {
    requireOfClient(isFile(file), `${label} takes a file.`);
    const endings = types.flatMap((type) => FILE_GROUPS[type] ?? type.toLowerCase());
    const fits = !endings.length || endings.some((ending) => file.name.toLowerCase().endsWith(ending));
    requireOfClient(fits, `${label} takes only ${endings.join(", ")}.`);
    requireSmallEnough(file, this.#channel);
    const uploaded = this.#discord.cdn.upload(this.#channel, file.name, file.data);
    const stored = wireAttachment({ ...uploaded, spoiler: file.spoiler });
    const { size = stored.size, url = stored.url } = file;
    this.resolved = { ...this.resolved, [stored.id]: { ...stored, size, url, proxy_url: url, ephemeral: true } };
    return stored.id;
  }
}
