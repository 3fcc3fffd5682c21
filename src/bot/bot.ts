import { setTimeout as sleep } from "node:timers/promises";
import { tableIn, unlessDamaged } from "../app/tables/load.ts";
import { listen, logIn, logOut } from "../discord/gateway/gateway.ts";
import { inviteLink } from "../discord/rest/permissions.ts";
import { register } from "../discord/rest/registration.ts";
import { awaitedAt, userInSeat } from "../table/table.ts";
import { probeGateway, TICK_MS, tick } from "./tick.ts";
import { type BotOptions, type Parts, wire } from "./wiring.ts";

const SHUTDOWN_MS = 3000;

/** Starts and stops the bot. */
export class Bot {
  readonly #options: BotOptions;
  readonly #parts: Parts;
  readonly #underWay = new Set<Promise<unknown>>();
  #ticker: NodeJS.Timeout | undefined;
  #stopping = false;

  constructor(options: BotOptions) {
    this.#options = options;
    this.#parts = wire(options, (work) => this.#inBackground(work));
  }

  /** Logs in, sends what the last run left unsent, and registers the commands. */
  async start(onLogin: (inviteLink: string) => void = () => {}): Promise<void> {
    const { token, log, games, guildId, onFatal } = this.#options;
    const { app, client, scheduler, interactions, chat, boardReposter, membership, oldBoardCleaner } = this.#parts;
    const { outageDetector } = scheduler;
    const servers = new Set<string>();
    listen(client, {
      interaction: (interaction) =>
        this.#inBackground(async () => {
          outageDetector.noticeClockChange();
          this.#parts.rebuilder.noteInteraction();
          return interactions.handle(interaction);
        }),
      servers: (ids) => {
        for (const id of ids) servers.add(id);
      },
      applicationFlags: (flags) => chat.noteFlags(flags),
      chat: (channelId) => !this.#stopping && boardReposter.chatLine(channelId),
    });
    const applicationId = await logIn(client, token, log, {
      disconnected: () => outageDetector.interrupt(),
      closedForGood: onFatal,
    });
    onLogin(inviteLink(applicationId));
    membership.sync(servers);
    this.#inBackground(async () => oldBoardCleaner.add(app.store.boards.allOld()));
    await probeGateway(this.#parts);
    this.#tickSoon();
    await register(client.rest, { applicationId, guildId, games, log });
  }

  #inBackground(work: () => Promise<void>): void {
    if (this.#stopping) return;
    const task = work()
      .finally(() => this.#sendNew())
      .catch((err) => this.#options.log.error({ err }, "background work failed"))
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  #sendNew(): void {
    this.#parts.queues.sendNew();
    this.#parts.dms.sendNew();
  }

  #tickSoon(): void {
    const tickOnce = () => tick(this.#parts, (work) => this.#inBackground(work)).finally(() => this.#tickSoon());
    this.#ticker = setTimeout(() => this.#inBackground(tickOnce), TICK_MS);
  }

  awaitedUsers(channelId: string): string[] {
    const table = unlessDamaged(() => tableIn(this.#parts.app, channelId));
    return table ? awaitedAt(table).flatMap((seat) => userInSeat(table, seat) ?? []) : [];
  }

  /** Takes no more moves, and gives what is on its way a moment to arrive. Whatever does not is still on disk. */
  async stop(): Promise<void> {
    const { app, client, scheduler, queues, dms, oldBoardCleaner, outbox } = this.#parts;
    this.#stopping = true;
    scheduler.stop();
    app.store.rebuilds.stop();
    const finished = async () => {
      await Promise.all(this.#underWay);
      await Promise.all([queues.stop(), dms.stop()]);
      await oldBoardCleaner.stop();
    };
    await Promise.race([finished(), sleep(SHUTDOWN_MS, undefined, { ref: false })]);
    clearTimeout(this.#ticker);
    await Promise.race([logOut(client), sleep(SHUTDOWN_MS, undefined, { ref: false })]);
    // Last, since a post or a DM may still land while the gateway says goodbye.
    outbox.record();
    app.store.close();
  }
}
