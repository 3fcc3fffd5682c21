import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  type REST,
  RESTJSONErrorCodes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { App } from "../../app/app.ts";
import { DEFAULT_LANGUAGE, languageFor, wordsIn } from "../../app/languages.ts";
import type { Reply, Request } from "../../app/request.ts";
import { FILE_FIELD } from "../../app/request.ts";
import type { Batches } from "../../app/requests/batches.ts";
import { opensLobby } from "../../app/requests/routing.ts";
import { channelLink } from "../../ui/markup.ts";
import type { ChannelQueues } from "../delivery/channel-queues.ts";
import type { OldBoardCleaner } from "../delivery/old-board-cleaner.ts";
import { Responder } from "../delivery/responder.ts";
import { modal, suggestions } from "../render.ts";
import type { Attaching } from "../rest/attaching.ts";
import type { BotApi } from "../rest/bot-api.ts";
import { channelAccess } from "../rest/channel-access.ts";
import { hasCode, wasRefused } from "../rest/failures.ts";
import type { BookSender } from "./book-sender.ts";
import type { ChatReader } from "./chat-reader.ts";
import { DoubleClicks } from "./double-clicks.ts";
import type { OpenPanels } from "./open-panels.ts";
import { type Origin, originOf } from "./origin.ts";
import { refusePrivately, sayPrivately } from "./private-replies.ts";
import { requestOf } from "./read.ts";
import type { Uploads } from "./uploads.ts";

const THREAD_CHECK_MS = 1200;
const NAMES_CHECK_MS = 1200;
const SWITCH_CHECK_MS = 500;

type Refuser = (id: "refusal-not-in-server" | "refusal-unshowable") => Promise<void>;

/** Discord takes no message in answer to an autocomplete. */
function refuserOf(interaction: APIInteraction, responder: Responder): Refuser {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return async () => {};
  const locale = "locale" in interaction ? interaction.locale : undefined;
  return async (id) => refusePrivately(responder, wordsIn(languageFor(locale) ?? DEFAULT_LANGUAGE)(id));
}

interface Parts {
  app: App;
  batches: Batches;
  queues: ChannelQueues;
  oldBoardCleaner: OldBoardCleaner;
  attaching: Attaching;
  panels: OpenPanels;
  uploads: Uploads;
  chat: ChatReader;
  books: BookSender;
  api: BotApi;
  rest: REST;
}

/** Takes each interaction to the app, and the reply back. */
export class Interactions {
  readonly #parts: Parts;
  readonly #doubleClicks = new DoubleClicks();
  // The store knows only those that made a step. This stops a refused one from being delivered again and accepted.
  readonly #seen = new LRUCache<string, true>({ max: 10_000 });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.has(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const { app, rest, attaching } = this.#parts;
    const responder = new Responder(rest, attaching, interaction);
    const channel = interaction.channel?.id;
    const refuse = refuserOf(interaction, responder);
    return this.#read(interaction, responder, refuse).catch(async (err) => {
      // A failure of the network makes the responder unusable, so one that is still usable has met a bug of ours.
      const ours = wasRefused(err) ? hasCode(err, RESTJSONErrorCodes.InvalidFormBodyOrContentType) : responder.usable;
      app.log[ours ? "error" : "warn"]({ channel, err }, "an answer failed");
      await refuse("refusal-unshowable").catch((err) =>
        app.log.warn({ channel, err }, "a failed answer could not be owned up to"),
      );
    });
  }

  async #read(interaction: APIInteraction, responder: Responder, refuse: Refuser): Promise<void> {
    if (this.#doubleClicks.isOne(interaction)) return responder.deferUpdate();
    const request = requestOf(interaction);
    if (!request) return refuse("refusal-not-in-server");
    const origin = originOf(interaction, request.ask);
    return this.#parts.panels.whilePressed(origin.pressed, responder, () => this.#answer(request, responder, origin));
  }

  async #answer(request: Request, responder: Responder, origin: Origin): Promise<void> {
    const { oldBoardCleaner, attaching, uploads, chat } = this.#parts;
    if (opensLobby(request.ask)) {
      const [canSee] = await Promise.all([
        !request.inPrivateThread || this.#isInThread(request.channelId),
        chat.checkIfStale(SWITCH_CHECK_MS),
      ]);
      request.botNotInThread = !canSee;
    }
    if (request.ask.kind === "save-line")
      request.ask = await chat.withNames(request.guildId, request.ask, NAMES_CHECK_MS);
    request.botReadsChat = chat.on;
    attaching.notePermission(request.channelId, origin.botMayAttach);
    for (const [name, file] of origin.attachments) {
      await responder.defer();
      if (name === FILE_FIELD) request.file = await uploads.takeAdventure(file, request.person.id);
      else {
        const upload = await uploads.takePicture(file, request.person.id, origin.memberMayAttach);
        request.uploads = { ...request.uploads, [name]: upload };
      }
    }
    await this.#send(await this.#take(responder, request), request, responder, origin);
    // A form may have been open since long before its board was tidied.
    if (origin.pressedBoard && request.ask.kind === "press")
      oldBoardCleaner.addIfStray(request.channelId, origin.pressedBoard);
  }

  /** Moves that meet a rebuild are deferred, and made after it in the order that they came. */
  async #take(responder: Responder, request: Request): Promise<Reply> {
    const { batches } = this.#parts;
    const reply = await batches.take(request);
    if (reply.kind !== "needs-store") return reply;
    const [later] = await Promise.all([reply.writable.then(() => batches.take(request)), responder.defer()]);
    return later;
  }

  /** False only if Discord says so in time. A private thread's permissions look the same whether or not the bot is in it. */
  #isInThread(channel: string): Promise<boolean> {
    const { api, app } = this.#parts;
    const asked = api.canSee(channel).catch((err) => {
      app.log.warn({ channel, err }, "a private thread could not be checked");
      return true;
    });
    return Promise.race([asked, sleep(THREAD_CHECK_MS, true)]);
  }

  /** Opens a thread, and asks again as if from inside it. */
  async #startInThread(
    { name, language }: Extract<Reply, { kind: "needs-thread" }>,
    request: Request,
    responder: Responder,
    origin: Origin,
  ): Promise<void> {
    const { app, api, attaching, queues } = this.#parts;
    const t = wordsIn(language);
    const replaces = request.ask.kind === "press";
    await (replaces ? responder.deferUpdate() : responder.defer());
    const channelId = await api.openThread(request.channelId, name).catch((err) => {
      app.log.warn({ channel: request.channelId, err }, "a thread could not be opened");
    });
    if (!channelId) return refusePrivately(responder, t("refusal-thread-failed"));
    attaching.notePermission(channelId, origin.botMayAttach);
    const reply = await this.#take(responder, {
      ...request,
      channelId,
      parentId: request.channelId,
      inNewThread: true,
      missingPermissions: [],
    });
    if (reply.kind === "private" && reply.refused) return this.#parts.panels.show(responder, request, reply);
    queues.sendNew();
    // They can open it from the link all the same.
    await api.addToThread(channelId, request.person.id).catch((err) => {
      app.log.warn({ channel: channelId, err }, "someone could not be added to their thread");
    });
    await sayPrivately(responder, t("thread-opened", { thread: channelLink(channelId) }), replaces);
  }

  async #send(reply: Reply, request: Request, responder: Responder, origin: Origin): Promise<void> {
    const { app, queues, oldBoardCleaner, panels, books, api } = this.#parts;
    const { ask, channelId } = request;
    const command = ask.kind === "command" ? `${ask.command} ${ask.subcommand}` : ask.kind;
    if (!(reply.kind === "private" && reply.discreet))
      app.log.debug({ channel: channelId, command, answer: reply.kind }, "answered");
    const mayPost = request.missingPermissions.length === 0;
    // A follow-up names the person and their command, so only a public move may bring along what the channel missed.
    const publicMove = "publicMove" in reply && reply.publicMove ? responder : undefined;

    switch (reply.kind) {
      case "choices":
        await responder.respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
          choices: suggestions(reply.choices),
        });
        return;
      case "form": {
        const opening = Number(BigInt(request.id) % 9_999_991n) + 1;
        await responder.respond(InteractionResponseType.Modal, modal(reply.form, reply.submits, reply.stamp, opening));
        return;
      }
      case "needs-access": {
        await responder.deferUpdate();
        const again = {
          ...request,
          access: await channelAccess(api, app.log, request.guildId, origin.member, reply.about),
        };
        return this.#send(await this.#take(responder, again), again, responder, origin);
      }
      case "needs-thread":
        return this.#startInThread(reply, request, responder, origin);
      case "download":
        return books.sendDownload(responder, reply);
      case "file":
      case "book": {
        const asker = {
          userId: request.person.id,
          roles: origin.member?.roles ?? [],
          responder,
          sizeLimit: origin.sizeLimit,
        };
        return reply.kind === "book" ? books.send(asker, reply) : books.sendLines(asker, reply);
      }
      case "private": {
        if (reply.ifUnposted) {
          const screen = (await queues.postNow(channelId, mayPost)) ? reply.screen : reply.ifUnposted;
          return panels.show(responder, request, { ...reply, screen }, reply.replaces);
        }
        // Discord sends nothing when the same option is chosen again, until the menu's message has been updated.
        if (origin.privateMenu && !reply.replaces && !responder.answered)
          await responder.respondWithUpdate(origin.privateMenu);
        const show = async () => {
          if (publicMove && origin.pressedBoard)
            await queues.takeBoardToken(channelId, origin.pressedBoard.messageId, responder);
          await panels.show(responder, request, reply, reply.replaces);
        };
        return queues.postAfter(channelId, show(), publicMove, mayPost);
      }
      case "step": {
        const { postId, isEdit } = reply;
        const { pressed, pressedBoard } = origin;
        // A deferred response is private, and only a press can be answered by an edit.
        if (responder.answered || (isEdit && !pressed)) {
          return queues.postAfter(channelId, panels.show(responder, request, reply.receipt()), publicMove, mayPost);
        }
        // A reply to a deleted message looks poor, which is not worth making a table wait for.
        const avoidsReply =
          pressedBoard !== undefined && !api.isBusy && oldBoardCleaner.deletes(channelId, pressedBoard);
        const own = { responder, postId, isEdit, pressed, avoidsReply };
        const posted = await queues.postAsResponse(channelId, own, mayPost);
        const shown = posted ? reply.afterwards : reply.receipt();
        if (shown) await panels.show(responder, request, shown);
      }
    }
  }
}
