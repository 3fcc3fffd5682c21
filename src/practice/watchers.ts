import type { ServerResponse } from "node:http";
import type { Venue } from "./venue.ts";
import { viewFor } from "./view.ts";

const MERGE_MS = 15;

interface Watcher {
  seat: string;
  channel: string;
  lastSent?: string;
}

/** The open pages. Each is sent its own seat's view, as server-sent events, whenever that view changes. */
export class Watchers {
  readonly #venue: Venue;
  readonly #open = new Map<ServerResponse, Watcher>();
  #pending: NodeJS.Timeout | undefined;

  constructor(venue: Venue) {
    this.#venue = venue;
    venue.standIn.world.on("message", () => this.refresh()).on("commandsRegistered", () => this.refresh());
  }

  /** A page that names no seat or channel of this run, as after a restart, starts in the first of each. */
  add(response: ServerResponse, seat: string, channel: string): void {
    const { seats, guild } = this.#venue;
    const known = seats.some(({ id }) => id === seat);
    const watcher = known ? { seat, channel } : { seat: seats[0]?.id ?? "", channel: guild.channels[0]?.id ?? "" };
    response.setHeader("content-type", "text/event-stream");
    this.#send(response, watcher);
    this.#open.set(response, watcher);
    response.on("close", () => this.#open.delete(response));
  }

  refresh(): void {
    this.#pending ??= setTimeout(() => {
      this.#pending = undefined;
      for (const [response, watcher] of this.#open) this.#send(response, watcher);
    }, MERGE_MS).unref();
  }

  #send(response: ServerResponse, watcher: Watcher): void {
    const view = JSON.stringify(viewFor(this.#venue, watcher.seat, watcher.channel));
    if (view !== watcher.lastSent) response.write(`data: ${view}\n\n`);
    watcher.lastSent = view;
  }
}
