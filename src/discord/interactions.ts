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
import { Intake } from "../table/intake.ts";
import { Recent } from "../table/recent.ts";
import type { Request, Shown } from "../table/request.ts";
import { opensLobby } from "../table/routing.ts";
import type { Venue } from "../table/venue.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { md } from "../ui/markup.ts";
import { privately, text } from "../ui/screen.ts";
import type { Channels } from "./channels.ts";
import type { Courier } from "./courier.ts";
import { DoubleClicks } from "./double-clicks.ts";
import { Exchange } from "./exchange.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { sendFile } from "./files.ts";
import { requestOf } from "./read.ts";
import { modal, privateMessages, suggestions } from "./render.ts";

const NOT_HERE = md`⚠️ Byways is played in a server's channels and threads. Start a game there with its slash commands.`;
const UNSHOWABLE = md`⚠️ Discord wouldn't let me show you that. Try \`/game me\`, and tell whoever runs this bot if it goes on.`;

const THREAD_CHECK_MS = 1200;

function inServer(interaction: APIInteraction): interaction is APIGuildInteraction {
  return Boolean(interaction.guild_id && interaction.member);
}

async function showPrivately(exchange: Exchange, shown: Shown, replaces = false): Promise<void> {
  for (const body of privateMessages(shown, "reply")) {
    if (!exchange.usable) return;
    if (replaces && !exchange.answered) {
      await exchange.respond(InteractionResponseType.UpdateMessage, { ...body, flags: MessageFlags.IsComponentsV2 });
    } else await exchange.send(body, "private");
  }
}

/** Takes each interaction to its table, and the answer back. */
export class Interactions {
  readonly #venue: Venue;
  readonly #courier: Courier;
  readonly #channels: Channels;
  readonly #rest: REST;
  readonly #doubleClicks = new DoubleClicks();
  readonly #intake: Intake;
  // The store knows only those that made a move. This stops a refused one from being delivered again and accepted.
  readonly #seen = new Recent<string, true>(10_000);

  constructor(venue: Venue, courier: Courier, channels: Channels, rest: REST) {
    this.#channels = channels;
    this.#venue = venue;
    this.#courier = courier;
    this.#rest = rest;
    this.#intake = new Intake(venue, (channelId) => courier.isFlooded(channelId));
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#seen.get(interaction.id)) return;
    this.#seen.set(interaction.id, true);
    const exchange = new Exchange(this.#rest, interaction);
    const channel = interaction.channel?.id ?? "";
    const plainly = (line: typeof NOT_HERE) =>
      showPrivately(exchange, { screen: privately(text(line)), stamp: NO_GAME });
    try {
      const request = inServer(interaction) && requestOf(interaction);
      if (this.#doubleClicks.isOne(interaction)) await exchange.respond(InteractionResponseType.DeferredMessageUpdate);
      else if (request) await this.#answer(exchange, request, interaction);
      else if (interaction.type !== InteractionType.ApplicationCommandAutocomplete) await plainly(NOT_HERE);
    } catch (err) {
      // Any failure of the network closes the way back.
      const ours = wasRefused(err) ? hasCode(err, RESTJSONErrorCodes.InvalidFormBodyOrContentType) : exchange.usable;
      this.#venue.log[ours ? "error" : "warn"]({ channel, err }, "an answer failed");
      if (interaction.type !== InteractionType.ApplicationCommandAutocomplete) {
        await plainly(UNSHOWABLE).catch(() => undefined);
      }
    }
  }

  async #answer(exchange: Exchange, request: Request, interaction: APIInteraction): Promise<void> {
    const { ask, channelId } = request;
    if (interaction.channel?.type === ChannelType.PrivateThread && opensLobby(ask)) {
      request.shutOut = !(await this.#channels.canSee(channelId, THREAD_CHECK_MS));
    }
    const reply = await this.#intake.take(request);
    const pressedId = interaction.message?.id;
    const command = ask.kind === "command" ? `${ask.command} ${ask.subcommand}` : ask.kind;
    const discreet = reply.kind === "private" && reply.discreet;
    if (!discreet) this.#venue.log.debug({ channel: channelId, command, answer: reply.kind }, "answered");
    const mayPost = request.missingPermissions.length === 0;
    // A follow-up names the person and their command, so only a public move may bring along what the channel missed.
    const spare = "publicMove" in reply && reply.publicMove ? exchange : undefined;

    switch (reply.kind) {
      case "choices":
        await exchange.respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
          choices: suggestions(reply.choices),
        });
        return;
      case "form":
        await exchange.respond(InteractionResponseType.Modal, modal(reply.form, reply.submits, reply.stamp));
        return;
      case "file":
        await sendFile(exchange, reply, interaction.attachment_size_limit);
        return;
      case "private": {
        this.#venue.stirred.channels.delete(channelId);
        if (reply.ifUnposted) {
          const screen = (await this.#courier.postNow(channelId, mayPost)) ? reply.screen : reply.ifUnposted;
          await showPrivately(exchange, { ...reply, screen }, reply.replaces);
          return;
        }
        await showPrivately(exchange, reply, reply.replaces).finally(() =>
          this.#courier.visit(channelId, spare, mayPost),
        );
        return;
      }
      case "step": {
        this.#venue.stirred.channels.delete(channelId);
        const { gameId, step, quiet, afterwards } = reply;
        const trip = { exchange, gameId, step, updates: quiet ? pressedId : undefined };
        if (quiet && !pressedId) {
          await showPrivately(exchange, reply.receipt()).finally(() => this.#courier.visit(channelId, spare, mayPost));
        } else if (!(await this.#courier.carry(channelId, trip, mayPost))) {
          await showPrivately(exchange, reply.receipt());
        } else if (afterwards) await showPrivately(exchange, afterwards);
      }
    }
  }
}
