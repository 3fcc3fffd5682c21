import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "discord.js";
import type { Logger } from "pino";
import { type App, createApp } from "../app/app.ts";
import { Batches } from "../app/batches.ts";
import { Books } from "../app/books.ts";
import { BuriedBoards } from "../app/buried-boards.ts";
import { imagesIn } from "../app/images.ts";
import { tableIn, unlessDamaged } from "../app/load.ts";
import { Outbox } from "../app/outbox.ts";
import { Scheduler } from "../app/scheduler.ts";
import { catchUpOnErasures, upkeep } from "../app/upkeep.ts";
import { Problem } from "../problem.ts";
import { openStore } from "../store/open.ts";
import { awaitedAt, userInSeat } from "../table/table.ts";
import type { Game } from "../ui/game.ts";
import { Attaching } from "./attaching.ts";
import { BoardEditor } from "./board-editor.ts";
import { BookSender } from "./book-sender.ts";
import { BotApi } from "./bot-api.ts";
import { ChannelQueues } from "./channel-queues.ts";
import { ChatReader } from "./chat-reader.ts";
import { DmQueues } from "./dm-queues.ts";
import { BAD_TOKEN, createClient, listen, logIn, logOut } from "./gateway.ts";
import { Interactions } from "./interactions.ts";
import { Membership } from "./membership.ts";
import { OldBoards } from "./old-boards.ts";
import { inviteLink } from "./permissions.ts";
import { gatewayProbe } from "./probe.ts";
import { register } from "./registration.ts";
import { interactionRest } from "./responder.ts";
import { ServerNames } from "./server-names.ts";
import { Uploads } from "./uploads.ts";

// Deadlines are polled rather than timed, so a machine that slept or a clock that was set loses none.
const TICK_MS = 250;
const SHUTDOWN_MS = 3000;

export interface BotOptions {
  token: string;
  apiUrl: string | undefined;
  guildId?: string;
  /** For Help to link to: the operator's privacy notice, and where to report a problem. */
  privacyUrl?: string;
  supportUrl?: string;
  databasePath: string;
  games: readonly Game[];
  log: Logger;
  /** The bot cannot go on, and should be stopped. */
  onFatal(problem: Problem): void;
}

/** The app and the Discord client, wired together. */
export class Bot {
  readonly #options: BotOptions;
  readonly #app: App;
  readonly #client: Client;
  readonly #outbox: Outbox;
  readonly #queues: ChannelQueues;
  readonly #oldBoards: OldBoards;
  readonly #dms: DmQueues;
  readonly #scheduler: Scheduler;
  readonly #buriedBoards: BuriedBoards;
  readonly #membership: Membership;
  readonly #chat: ChatReader;
  readonly #interactions: Interactions;
  readonly #underWay = new Set<Promise<unknown>>();
  #ticker: NodeJS.Timeout | undefined;
  #stopping = false;

  /** Opens the database, so that a second process on it stops here, before it logs in. */
  constructor(options: BotOptions) {
    const { games, log, apiUrl, privacyUrl, supportUrl } = options;
    const app = createApp({ store: openStore(options.databasePath), games, log, privacyUrl, supportUrl });
    catchUpOnErasures(app);
    const outbox = new Outbox(app);
    this.#options = options;
    this.#app = app;
    this.#outbox = outbox;
    this.#client = createClient(apiUrl);
    const probe = gatewayProbe(this.#client, (agoMs) =>
      this.#inBackground(async () => this.#scheduler.hearing.noteHeartbeat(agoMs)),
    );
    this.#scheduler = new Scheduler(app, probe);
    this.#buriedBoards = new BuriedBoards(app);
    const attaching = new Attaching((err) => log.warn({ err }, "a message went without its files"));
    const api = new BotApi(this.#client.rest, attaching, () => options.onFatal(new Problem(BAD_TOKEN)));
    this.#membership = new Membership(app, api);
    const names = new ServerNames(api, log);
    this.#chat = new ChatReader(api, names, log);
    const images = imagesIn(app.store);
    const boards = new BoardEditor(api, log);
    this.#oldBoards = new OldBoards(app, outbox, boards);
    this.#queues = new ChannelQueues({
      boards,
      oldBoards: this.#oldBoards,
      images,
      outbox,
      api,
      log,
      onBoardPosted: (channelId) => this.#buriedBoards.boardPosted(channelId),
      onNoAccess: () => this.#membership.checkSoon(),
    });
    this.#dms = new DmQueues(app, api, () => this.#queues.sendNew());
    const batches = new Batches(app, (channelId) => outbox.waiting(channelId).length);
    this.#interactions = new Interactions({
      app,
      batches,
      queues: this.#queues,
      oldBoards: this.#oldBoards,
      attaching,
      images,
      api,
      chat: this.#chat,
      books: new BookSender(app, new Books(app, this.#chat), api, names),
      uploads: new Uploads(apiUrl, log),
      rest: interactionRest(apiUrl),
    });
  }

  /** Logs in, sends what the last run left unsent, and registers the commands. */
  async start(onLogin: (inviteLink: string) => void = () => {}): Promise<void> {
    const { token, log, games, guildId, onFatal } = this.#options;
    const client = this.#client;
    const { hearing } = this.#scheduler;
    const servers = new Set<string>();
    listen(client, {
      interaction: (interaction) =>
        this.#inBackground(async () => {
          hearing.noticeClockChange();
          return this.#interactions.handle(interaction);
        }),
      servers: (ids) => {
        for (const id of ids) servers.add(id);
      },
      applicationFlags: (flags) => this.#chat.noteFlags(flags),
      chat: (channelId) => !this.#stopping && this.#buriedBoards.chatLine(channelId),
    });
    const applicationId = await logIn(client, token, log, {
      disconnected: () => hearing.interrupt(),
      closedForGood: onFatal,
    });
    onLogin(inviteLink(applicationId));
    this.#membership.sync(servers);
    this.#inBackground(async () => this.#oldBoards.add(this.#app.store.boards.allOld()));
    await this.#listen();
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
    this.#queues.sendNew();
    this.#dms.sendNew();
  }

  /** A silent gateway must not hold up the rest, and a prompt answer should not cost a tick. */
  async #listen(): Promise<void> {
    const heard = this.#scheduler.listen().catch((err) => this.#options.log.error({ err }, "a probe failed"));
    await Promise.race([heard, sleep(TICK_MS)]);
  }

  #tickSoon(): void {
    const tick = async () => {
      this.#queues.tick();
      this.#dms.tick();
      this.#oldBoards.tick();
      this.#inBackground(() => this.#membership.checkIfDue());
      upkeep(this.#app);
      await this.#listen();
      await this.#scheduler.tick();
      this.#buriedBoards.tick();
    };
    this.#ticker = setTimeout(() => this.#inBackground(() => tick().finally(() => this.#tickSoon())), TICK_MS);
  }

  get tablesInMemory(): number {
    return this.#app.liveTables.size;
  }

  awaitedUsers(channelId: string): string[] {
    const table = unlessDamaged(() => tableIn(this.#app, channelId));
    return table ? awaitedAt(table).flatMap((seat) => userInSeat(table, seat) ?? []) : [];
  }

  /** Takes no more moves, and gives what is on its way a moment to arrive. Whatever does not is still on disk. */
  async stop(): Promise<void> {
    this.#stopping = true;
    this.#scheduler.stop();
    const finished = async () => {
      await Promise.all(this.#underWay);
      await Promise.all([this.#queues.stop(), this.#dms.stop()]);
      await this.#oldBoards.stop();
    };
    await Promise.race([finished(), sleep(SHUTDOWN_MS, undefined, { ref: false })]);
    clearTimeout(this.#ticker);
    await Promise.race([logOut(this.#client), sleep(SHUTDOWN_MS, undefined, { ref: false })]);
    // Last, since a post or a DM may still land while the gateway says goodbye.
    this.#outbox.record();
    this.#app.store.close();
  }
}
