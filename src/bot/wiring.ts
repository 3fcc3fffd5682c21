import type { Logger } from "pino";
import { createApp } from "../app/app.ts";
import { Books } from "../app/books/books.ts";
import { BoardReposter } from "../app/clocks/board-reposter.ts";
import { Scheduler } from "../app/clocks/scheduler.ts";
import { imagesIn } from "../app/images.ts";
import { Outbox } from "../app/outbox/outbox.ts";
import { Rebuilder } from "../app/privacy/rebuilder.ts";
import { catchUpOnErasures } from "../app/privacy/upkeep.ts";
import { Batches } from "../app/requests/batches.ts";
import { BoardEditor } from "../discord/delivery/board-editor.ts";
import { ChannelQueues } from "../discord/delivery/channel-queues.ts";
import { DmQueues } from "../discord/delivery/dm-queues.ts";
import { OldBoardCleaner } from "../discord/delivery/old-board-cleaner.ts";
import { interactionRest } from "../discord/delivery/responder.ts";
import { BAD_TOKEN, createClient } from "../discord/gateway/gateway.ts";
import { gatewayProbe } from "../discord/gateway/probe.ts";
import { BookSender } from "../discord/interactions/book-sender.ts";
import { ChatReader } from "../discord/interactions/chat-reader.ts";
import { Interactions } from "../discord/interactions/interactions.ts";
import { OpenPanels } from "../discord/interactions/open-panels.ts";
import { Uploads } from "../discord/interactions/uploads.ts";
import { Attaching } from "../discord/rest/attaching.ts";
import { BotApi } from "../discord/rest/bot-api.ts";
import { Membership } from "../discord/rest/membership.ts";
import { ServerNames } from "../discord/rest/server-names.ts";
import { Problem } from "../problem.ts";
import { openStore } from "../store/open.ts";
import type { Game } from "../ui/game.ts";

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

/**
 * Builds every part of the bot. It opens the database, so that a second process on it stops here, before it logs in.
 * `inBackground` runs work that nobody awaits.
 */
export function wire(options: BotOptions, inBackground: (work: () => Promise<void>) => void) {
  const { games, log, apiUrl, privacyUrl, supportUrl } = options;
  const app = createApp({ store: openStore(options.databasePath), games, log, privacyUrl, supportUrl });
  catchUpOnErasures(app);
  const outbox = new Outbox(app);
  const client = createClient(apiUrl);
  const probe = gatewayProbe(client, (agoMs) =>
    inBackground(async () => scheduler.outageDetector.noteHeartbeat(agoMs)),
  );
  const scheduler: Scheduler = new Scheduler(app, probe);
  const boardReposter = new BoardReposter(app);
  const attaching = new Attaching((err) => log.warn({ err }, "a message went without its files"));
  const api = new BotApi(client.rest, attaching, () => options.onFatal(new Problem(BAD_TOKEN)));
  const membership = new Membership(app, api);
  const names = new ServerNames(api, log);
  const chat = new ChatReader(api, names, log);
  const images = imagesIn(app.store);
  const boards = new BoardEditor(api, log);
  const oldBoardCleaner = new OldBoardCleaner(app, outbox, boards);
  const queues = new ChannelQueues({
    boards,
    oldBoardCleaner,
    images,
    outbox,
    api,
    log,
    onBoardPosted: (channelId) => boardReposter.boardPosted(channelId),
    onNoAccess: () => membership.checkSoon(),
  });
  const dms = new DmQueues(app, api, () => queues.sendNew());
  const panels = new OpenPanels(app, images);
  const interactions = new Interactions({
    app,
    batches: new Batches(app, (channelId) => outbox.waiting(channelId).length),
    queues,
    oldBoardCleaner,
    attaching,
    panels,
    api,
    chat,
    books: new BookSender(app, new Books(app, chat), api, names),
    uploads: new Uploads(apiUrl, log),
    rest: interactionRest(apiUrl),
  });
  return {
    app,
    client,
    outbox,
    queues,
    oldBoardCleaner,
    dms,
    scheduler,
    rebuilder: new Rebuilder(app),
    boardReposter,
    membership,
    chat,
    panels,
    interactions,
  };
}

export type Parts = ReturnType<typeof wire>;
