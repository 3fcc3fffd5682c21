import {
  type APIGuildInteraction,
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
} from "discord.js";
import { Intake } from "../table/intake.ts";
import { Recent } from "../table/recent.ts";
import type { Answer, Request, Shown } from "../table/request.ts";
import type { Venue } from "../table/venue.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { md } from "../ui/markup.ts";
import { privately, text } from "../ui/screen.ts";
import type { Courier } from "./courier.ts";
import { Exchange } from "./exchange.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { requestOf } from "./read.ts";
import { modal, privateMessages, suggestions } from "./render.ts";

const NOT_HERE = md`⚠️ Byways is played in a server's channels and threads. Start a game there with its slash commands.`;
const UNSHOWABLE = md`⚠️ Discord wouldn't let me show you that. Try \`/game me\`, and tell whoever runs this bot if it goes on.`;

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
  readonly #rest: REST;
  readonly #intake: Intake;
  // The store knows only those that made a move. This stops a refused one from being delivered again and accepted.
  readonly #seen = new Recent<string, true>(10_000);

  constructor(venue: Venue, courier: Courier, rest: REST) {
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
      if (request) await this.#reply(exchange, request, await this.#intake.take(request), interaction.message?.id);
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

  async #reply(exchange: Exchange, request: Request, reply: Answer, pressedId: string | undefined): Promise<void> {
    const { ask, channelId } = request;
    const command = ask.kind === "command" ? `${ask.command} ${ask.subcommand}` : ask.kind;
    const discreet = reply.kind === "private" && reply.discreet;
    if (!discreet) this.#venue.log.debug({ channel: channelId, command, answer: reply.kind }, "answered");
    const mayPost = request.missingPermissions.length === 0;

    switch (reply.kind) {
      case "choices":
        await exchange.respond(InteractionResponseType.ApplicationCommandAutocompleteResult, {
          choices: suggestions(reply.choices),
        });
        return;
      case "form":
        await exchange.respond(InteractionResponseType.Modal, modal(reply.form, reply.submits, reply.stamp));
        return;
      case "file": {
        const files = [{ name: reply.name, data: Buffer.from(reply.content), contentType: "text/markdown" }];
        const message = {
          content: reply.note,
          flags: MessageFlags.Ephemeral,
          allowed_mentions: { parse: [] },
          attachments: [{ id: "0", filename: reply.name }],
        };
        await exchange.respond(InteractionResponseType.ChannelMessageWithSource, message, { files });
        return;
      }
      case "private": {
        this.#venue.stirred.channels.delete(channelId);
        // A public follow-up would name the person and their command, and a refused command's options may be secret.
        const spare = discreet || (reply.refused && ask.kind === "command") ? undefined : exchange;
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
          await showPrivately(exchange, reply.receipt()).finally(() =>
            this.#courier.visit(channelId, exchange, mayPost),
          );
        } else if (!(await this.#courier.carry(channelId, trip, mayPost))) {
          await showPrivately(exchange, reply.receipt());
        } else if (afterwards) await showPrivately(exchange, afterwards);
      }
    }
  }
}
