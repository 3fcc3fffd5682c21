import type { WebSocket } from "ws";
import type { PracticeServer } from "./practice-server.ts";
import type { Place } from "./protocol.ts";
import { viewFor } from "./view.ts";

const MERGE_MS = 15;

interface Watcher extends Place {
  lastSent?: string;
}

/**
 * The open pages. Each is sent its own seat's view whenever that view changes. They use WebSockets because a browser
 * allows a site only six HTTP connections, across all its tabs.
 */
export class Watchers {
  readonly #practice: PracticeServer;
  readonly #open = new Map<WebSocket, Watcher>();
  #pending: NodeJS.Timeout | undefined;

  constructor(practice: PracticeServer) {
    this.#practice = practice;
    practice.standIn.discord.on("message", () => this.refresh());
    for (const event of ["commandsRegistered", "thread", "channelDeleted"] as const) {
      practice.standIn.discord.on(event, () => this.refresh());
    }
  }

  add(socket: WebSocket, asked: Place): void {
    this.#open.set(socket, this.#practice.placeFor(asked));
    socket.on("close", () => this.#open.delete(socket)).on("error", () => socket.terminate());
    this.#sendChanges();
  }

  refresh(): void {
    this.#pending ??= setTimeout(() => {
      this.#pending = undefined;
      this.#sendChanges();
    }, MERGE_MS).unref();
  }

  close(): void {
    for (const socket of this.#open.keys()) socket.terminate();
  }

  #sendChanges(): void {
    for (const watcher of this.#open.values()) {
      // The thread in view may have been deleted.
      Object.assign(watcher, this.#practice.placeFor(watcher));
      this.#practice.markRead(watcher);
    }
    for (const [socket, watcher] of this.#open) {
      const view = JSON.stringify(viewFor(this.#practice, watcher.seat, watcher.channel));
      if (view !== watcher.lastSent) socket.send(view);
      watcher.lastSent = view;
    }
  }
}
