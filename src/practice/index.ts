import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type PracticeGame, PracticeServer, type Translate } from "./practice-server.ts";
import { site } from "./site.ts";
import { startStandIn } from "./stand-in/index.ts";
import { TimeSkipper } from "./time-skipper.ts";
import { Watchers } from "./watchers.ts";

export interface PracticeOptions {
  port: number;
  games: PracticeGame[];
  translate: Translate;
  launchBot(connection: {
    token: string;
    apiUrl: string;
    databasePath: string;
  }): Promise<{ stop(): Promise<void>; awaitedUsers(channelId: string): string[] }>;
}

/** Runs the real bot against a stand-in for Discord, and serves the page that plays on it. */
export async function startPractice({
  port,
  games,
  translate,
  launchBot,
}: PracticeOptions): Promise<{ url: string; stop(): Promise<void> }> {
  const cleanups: (() => unknown)[] = [];
  async function stop(): Promise<void> {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }

  try {
    const skipper = new TimeSkipper();
    cleanups.push(() => skipper.restore());
    const standIn = await startStandIn({ now: () => Date.now() });
    cleanups.push(standIn.stop);

    const practice = new PracticeServer(standIn, skipper, games, translate);
    const watchers = new Watchers(practice);
    cleanups.push(() => watchers.close());
    const server = site(practice, watchers);
    await listen(server, port);
    cleanups.push(() => server.close().closeAllConnections());

    const folder = await mkdtemp(join(tmpdir(), "byways-practice-"));
    cleanups.push(() => rm(folder, { recursive: true, force: true }));
    const { token, apiUrl } = standIn;
    const bot = await launchBot({ token, apiUrl, databasePath: join(folder, "practice.db") });
    practice.awaitedIn = (channelId) => bot.awaitedUsers(channelId);
    cleanups.push(() => {
      // Open pages go on refreshing while the bot closes its database.
      practice.awaitedIn = () => [];
      return bot.stop();
    });

    return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const trouble = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    throw new Error(`Port ${port} ${trouble}. Set PORT to another for the practice table.`, { cause });
  }
}
