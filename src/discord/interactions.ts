import {
  type APIGuildInteraction,
  type APIInteraction,
  ChannelType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from "discord.js";
import { LRUCache } from "lru-cache";
import type { App } from "../app/app.ts";
import type { Batches } from "../app/batches.ts";
import { DEFAULT_LANGUAGE, languageFor, wordsIn } from "../app/languages.ts";
import type { Reply, Request, Shown } from "../app/request.ts";
import { opensLobby } from "../app/routing.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { md } from "../ui/markup.ts";
import { privately, text } from "../ui/screen.ts";
import type { BotApi } from "./bot-api.ts";
import type { ChannelQueues } from "./channel-queues.ts";
import { DoubleClicks } from "./double-clicks.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { sendFile } from "./files.ts";
import { requestOf } from "./read.ts";
import { modal, privateMessages, suggestions } from "./render.ts";
import { Responder } from "./responder.ts";

const THREAD_CHECK_MS = 1200;

function inServer(interaction: APIInteraction): interaction is APIGuildInteraction {
  return Boolean(interaction.guild_id && interaction.member);
}

async function showPrivately(responder: Responder, shown: Shown, replaces = false): Promise<void> {
  for (const body of privateMessages(shown, "reply")) {
    if (!responder.usable) return;
    if (replaces && !responder.answered) {
      await responder.respond(InteractionResponseType.UpdateMessage, { ...body, flags: MessageFlags.IsComponentsV2 });
    } else await responder.send(body, "private");
  }
}

interface Parts {
  app: App;
  batches: Batches;
  queues: ChannelQueues;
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
    const { app, batches, api, rest } = this.#parts;
    const responder = new Responder(rest, interaction);
    const refuse = async (id: "refusal-not-in-server" | "refusal-unshowable") => {
      if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return;
      const t = wordsIn(languageFor("locale" in interaction ? interaction.locale : undefined) ?? DEFAULT_LANGUAGE);
      await showPrivately(responder, { screen: privately(text(md`⚠️ ${t(id)}`)), stamp: NO_GAME });
    };
    try {
      if (this.#doubleClicks.isOne(interaction))
        return void (await responder.respond(InteractionResponseType.DeferredMessageUpdate));
      const request = inServer(interaction) && requestOf(interaction);
      if (!request) return await refuse("refusal-not-in-server");
      if (interaction.channel?.type === ChannelType.PrivateThread && opensLobby(request.ask)) {
        request.botNotInThread = !(await api.canSee(request.channelId, THREAD_CHECK_MS));
      }
      await this.#send(await batches.take(request), request, responder, interaction);
    } catch (err) {
      // A failure of the network makes the responder unusable, so one that is still usable has met a bug of ours.
      const ours = wasRefused(err) ? hasCode(err, RESTJSONErrorCodes.InvalidFormBodyOrContentType) : responder.usable;
      app.log[ours ? "error" : "warn"]({ channel: interaction.channel?.id, err }, "an answer failed");
      await refuse("refusal-unshowable").catch(() => undefined);
    }
  }

  async #send(reply: Reply, request: Request, responder: Responder, interaction: APIInteraction): Promise<void> {
    const { app, queues } = this.#parts;
    const { ask, channelId } = request;
    const command = ask.kind === "command" ? `${ask.command} ${ask.subcommand}` : ask.kind;
    if (!(reply.kind === "private" && reply.discreet))
      app.log.debug({ channel: channelId, command, answer: reply.kind }, "answered");
    const mayPost = request.missingPermissions.length === 0;
    // A follow-up names the person and their command, so only a public move may bring along what the channel missed.
    const publicMove = "publicMove" in reply && reply.publicMove ? responder : undefined;

    switch (reply.kind) {
      case "choices":
        return void (await responder.respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
          choices: suggestions(reply.choices),
        }));
      case "form":
        return void (await responder.respond(
          InteractionResponseType.Modal,
          modal(reply.form, reply.submits, reply.stamp),
        ));
      case "file":
        return sendFile(responder, reply, interaction.attachment_size_limit);
      case "private": {
        if (!reply.ifUnposted)
          return queues.postAfter(channelId, showPrivately(responder, reply, reply.replaces), publicMove, mayPost);
        const screen = (await queues.postNow(channelId, mayPost)) ? reply.screen : reply.ifUnposted;
        return showPrivately(responder, { ...reply, screen }, reply.replaces);
      }
      case "step": {
        const pressed = reply.isEdit ? interaction.message?.id : undefined;
        if (reply.isEdit && !pressed)
          return queues.postAfter(channelId, showPrivately(responder, reply.receipt()), publicMove, mayPost);
        const posted = await queues.postAsResponse(channelId, { responder, postId: reply.postId, pressed }, mayPost);
        const shown = posted ? reply.afterwards : reply.receipt();
        if (shown) await showPrivately(responder, shown);
      }
    }
  }
}
