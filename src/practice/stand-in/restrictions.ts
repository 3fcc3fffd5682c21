import { ApiError } from "./errors.ts";
import type { Upload } from "./messages.ts";
import type { Channel, Guild } from "./model.ts";

/** What Discord's moderation can hold against a server, a file or the bot, whatever the permissions. */
export class Restrictions {
  /** The servers that may be sent no files. */
  readonly uploadsLimited = new Set<Guild>();
  isExplicit: (upload: Upload) => boolean = () => false;
  /** The bot can send no DM. */
  quarantined = false;

  requireUploadable({ guild }: Channel, uploads: readonly Upload[]): void {
    if (uploads.length > 0 && guild && this.uploadsLimited.has(guild)) throw new ApiError("uploadsLimited");
    if (uploads.some(this.isExplicit)) throw new ApiError("explicitContent");
  }

  requireMayDm(): void {
    if (this.quarantined) throw new ApiError("quarantined");
  }
}
