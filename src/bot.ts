import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import type { Logger } from "pino";
import { Channels } from "./discord/channels.ts";
import { Courier } from "./discord/courier.ts";
import { Dms } from "./discord/dms.ts";
import { interactionRest } from "./discord/exchange.ts";
import { BAD_TOKEN, createClient, listen, logIn, logOut } from "./discord/gateway.ts";
import { Interactions } from "./discord/interactions.ts";
import { Membership } from "./discord/membership.ts";
import { inviteLink } from "./discord/permissions.ts";
import { gatewayProbe } from "./discord/probe.ts";
import { register } from "./discord/registration.ts";
import { Problem } from "./problem.ts";
import { openStore } from "./store/open.ts";
import { Chatter } from "./table/chatter.ts";
import { Clock } from "./table/clock.ts";
import { Outbox } from "./table/outbox.ts";
import { awaitedAt, userInSeat } from "./table/table.ts";
import { catchUpOnErasures, upkeep } from "./table/upkeep.ts";
import { Venue } from "./table/venue.ts";
import type { Game } from "./ui/game.ts";

// Deadlines are polled rather than timed, so a machine that slept or a clock that was set loses none.
const TICK_MS = 250;
const GOODBYE_MS = 3000;

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  guildId?: string;
  /** The operator's privacy notice, for Help to link to. */
  privacyUrl?: string;
  databasePath: string;
  games: readonly Game[];
  log: Logger;
  /** The bot cannot go on, and should be stopped. */
  onFatal(problem: Problem): void;
}

/** The store, the tables and the Discord client, wired together. */
export class Bot {
  readonly #options: BotOptions;
  readonly #venue: Venue;
  readonly #client: Client;
  readonly #outbox: Outbox;
  readonly #courier: Courier;
  readonly #dms: Dms;
  readonly #clock: Clock;
  readonly #chatter: Chatter;
  readonly #membership: Membership;
  readonly #interactions: Interactions;
  readonly #underWay = new Set<Promise<unknown>>();
  #ticker: NodeJS.Timeout | undefined;
  #stopping = false;

  /** Opens the database, so that a second process on it stops here, before it logs in. */
  constructor(options: BotOptions) {
    const { games, log, apiUrl, privacyUrl } = options;
    const store = openStore(options.databasePath);
    const venue = new Venue({
      store,
      games,
      log,
      privacyUrl,
      now: () => Date.now(),
      randomInt: (below) => randomInt(below),
    });
    catchUpOnErasures(venue);
    this.#options = options;
    this.#venue = venue;
    this.#client = createClient(apiUrl);
    this.#outbox = new Outbox(venue);
    this.#clock = new Clock(venue, gatewayProbe(this.#client));
    this.#chatter = new Chatter(venue);
    const channels = new Channels(this.#client.rest, () => options.onFatal(new Problem(BAD_TOKEN)));
    const onControlsPosted = (channelId: string) => this.#chatter.controlsPosted(channelId);
    const onNoAccess = () => this.#membership.checkSoon();
    this.#membership = new Membership(venue, channels);
    this.#courier = new Courier({ outbox: this.#outbox, channels, log, onControlsPosted, onNoAccess });
    this.#dms = new Dms(venue, channels, () => this.#sendWhatStirred());
    this.#interactions = new Interactions(venue, this.#courier, channels, interactionRest(apiUrl));
  }

  /** Logs in, sends what the last run left unsent, and registers the commands. */
  async start(onLogin: (inviteLink: string) => void = () => {}): Promise<void> {
    const { token, log, games, guildId, onFatal } = this.#options;
    const client = this.#client;
    const { hearing } = this.#clock;
    const servers = new Set<string>();
    listen(client, {
      interaction: (interaction) =>
        this.#inBackground(async () => {
          hearing.noticeClockChange();
          await this.#interactions.handle(interaction);
        }),
      servers: (ids) => {
        for (const id of ids) servers.add(id);
      },
      chat: (channelId) => !this.#stopping && this.#chatter.heard(channelId),
    });
    const applicationId = await logIn(client, token, log, {
      disconnected: () => hearing.interrupt(),
      closedForGood: onFatal,
    });
    onLogin(inviteLink(applicationId));
    this.#inBackground(() => this.#membership.sync(servers));
    // Apart, so that a damaged page under one stops nothing else.
    this.#inBackground(async () => {
      for (const channelId of this.#venue.store.unsent.channels()) this.#courier.wake(channelId);
    });
    this.#inBackground(async () => this.#dms.wake());
    this.#tickSoon();
    await register(client.rest, { applicationId, guildId, games, log });
  }

  #inBackground(work: () => Promise<void>): void {
    if (this.#stopping) return;
    const task = work()
      .finally(() => this.#sendWhatStirred())
      .catch((err) => this.#options.log.error({ err }, "background work failed"))
      .finally(() => this.#underWay.delete(task));
    this.#underWay.add(task);
  }

  #sendWhatStirred(): void {
    const { stirred } = this.#venue;
    for (const channelId of stirred.channels) this.#courier.wake(channelId);
    stirred.channels.clear();
    if (stirred.whispers) this.#dms.wake();
    stirred.whispers = false;
  }

  #tickSoon(): void {
    const tick = async () => {
      this.#courier.tick();
      this.#dms.tick();
      this.#inBackground(() => this.#membership.checkIfDue());
      upkeep(this.#venue);
      // A silent gateway must not hold up the rest, and a prompt answer should not cost a tick.
      const heard = this.#clock.listen().catch((err) => this.#options.log.error({ err }, "a probe failed"));
      await Promise.race([heard, sleep(TICK_MS)]);
      await this.#clock.tick();
      this.#chatter.tick();
    };
    this.#ticker = setTimeout(() => this.#inBackground(() => tick().finally(() => this.#tickSoon())), TICK_MS);
  }

  awaitedUsers(channelId: string): string[] {
    const table = this.#venue.readableTableIn(channelId);
    return table ? awaitedAt(table).flatMap((seat) => userInSeat(table, seat) ?? []) : [];
  }

  /** Takes no more moves, and gives what is on its way a moment to arrive. Whatever does not is still on disk. */
  async stop(): Promise<void> {
    this.#stopping = true;
    this.#clock.stop();
    const finished = async () => {
      await Promise.all(this.#underWay);
      await Promise.all([this.#courier.stop(), this.#dms.stop()]);
    };
    await Promise.race([finished(), sleep(GOODBYE_MS, undefined, { ref: false })]);
    clearTimeout(this.#ticker);
    this.#outbox.flush();
    this.#venue.store.close();
    await Promise.race([logOut(this.#client), sleep(GOODBYE_MS, undefined, { ref: false })]);
  }
}
