import {
  type APIInteraction,
  type APIMessage,
  InteractionResponseType,
  MessageFlags,
  REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from "discord.js";
import { type RetryPolicy, retrying } from "../../app/clocks/retry.ts";
import type { Message } from "../render.ts";
import type { Attaching } from "../rest/attaching.ts";
import { askedPause, hasCode, wasRefused, wasTurnedAway } from "../rest/failures.ts";
import { restOptions } from "../rest/http.ts";

const TIMEOUT_MS = 5000;
const TOKEN_LIFE_MS = 14 * 60_000;
const FIRST_RESPONSE: RetryPolicy = { firstMs: 200, tries: 3, withinMs: 2700 };
const LATER_REQUEST: RetryPolicy = { firstMs: 200, tries: 3, withinMs: 10_000 };
// A channel's posts wait behind the edit of its board, which has other ways to go. An old message's limit lasts seconds.
const BOARD_EDIT: RetryPolicy = { firstMs: 200, tries: 3, withinMs: 1000 };
const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });

/**
 * For callbacks and token routes. Discord exempts them from its global limit, but the client's own REST would
 * throttle them with everything else. It holds no bot token, so an expired interaction's 401 cannot wipe one.
 */
export function interactionRest(api: string | undefined): REST {
  return new REST({
    ...restOptions(api, TIMEOUT_MS),
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: () => true,
    // Every token gets a queue of its own, and by default they are kept for an hour.
    handlerSweepInterval: 2000,
  });
}

/** Discord refused this one message, say for its words or for a locked thread, and will still take another. */
function leavesTokenUsable(error: unknown): boolean {
  const { UnknownInteraction, InteractionHasAlreadyBeenAcknowledged, UnknownWebhook, InvalidWebhookToken } =
    RESTJSONErrorCodes;
  const spent = [UnknownInteraction, InteractionHasAlreadyBeenAcknowledged, UnknownWebhook, InvalidWebhookToken];
  return wasRefused(error) && !hasCode(error, ...spent);
}

/** Responds to one interaction: a single first response, then follow-ups and edits for as long as its token lasts. */
export class Responder {
  readonly #rest: REST;
  readonly #attaching: Attaching;
  readonly #channelId: string;
  readonly #id: string;
  readonly #applicationId: string;
  readonly #token: string;
  readonly #arrivedAt = performance.now();
  #firstResponse: Promise<string | undefined> | undefined;
  #broken = false;
  #placeholder = false;
  #updating = false;
  #replacedPressed = false;
  readonly #pressedId: string | undefined;
  #originalMessageId: string | undefined;

  constructor(rest: REST, attaching: Attaching, interaction: APIInteraction) {
    this.#rest = rest;
    this.#attaching = attaching;
    this.#channelId = interaction.channel?.id ?? "";
    this.#id = interaction.id;
    this.#applicationId = interaction.application_id;
    this.#token = interaction.token;
    this.#pressedId = interaction.message?.id;
  }

  /** True from the moment that a first response sets out, so two can never overlap. */
  get answered(): boolean {
    return this.#firstResponse !== undefined;
  }

  get usable(): boolean {
    return !this.#broken && performance.now() < this.#arrivedAt + TOKEN_LIFE_MS;
  }

  /** The private message that was pressed shows something else now, or is about to. */
  get replacedPressed(): boolean {
    return this.#replacedPressed || this.#updating;
  }

  /** Buys time, with a private placeholder that the next private message fills. */
  async defer(): Promise<void> {
    if (this.answered) return;
    await this.respond(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    this.#placeholder = true;
  }

  /** Buys time for a press, whose message `update` then replaces. */
  async deferUpdate(): Promise<void> {
    if (this.answered) return;
    await this.respond(InteractionResponseType.DeferredMessageUpdate);
    this.#updating = true;
  }

  /** Replaces the private message that was pressed or, once another response has been given, sends a new one. */
  async update(message: Message): Promise<string | undefined> {
    if (this.answered && !this.#updating) return this.send(message, "private");
    const replacement = { ...message, body: { ...message.body, flags: MessageFlags.IsComponentsV2 } };
    this.#replacedPressed = true;
    await (this.answered ? this.#edit("@original", replacement, LATER_REQUEST) : this.respondWithUpdate(replacement));
    this.#originalMessageId = this.#pressedId;
    return this.#pressedId;
  }

  /** A first response that is no message. */
  async respond(type: InteractionResponseType, data?: object): Promise<void> {
    await this.#asFirstResponse(this.#callBack({ body: { type, data } }, false));
  }

  /** A first response that changes the message that was pressed. */
  async respondWithUpdate(message: Message): Promise<void> {
    await this.#respondWith(InteractionResponseType.UpdateMessage, message, false);
  }

  /** With `wantId`, resolves to the id of the message that it made. */
  #respondWith(type: InteractionResponseType, message: Message, wantId: boolean): Promise<string | undefined> {
    const callBack = ({ body, files }: Message) => this.#callBack({ body: { type, data: body }, files }, wantId);
    return this.#asFirstResponse(this.#attaching.send(this.#channelId, message, callBack));
  }

  #asFirstResponse(response: Promise<string | undefined>): Promise<string | undefined> {
    this.#firstResponse = response.catch((error) => {
      if (leavesTokenUsable(error)) this.#firstResponse = undefined;
      else this.#broken = true;
      throw error;
    });
    return this.#firstResponse;
  }

  async #callBack(request: RequestData, wantId: boolean): Promise<string | undefined> {
    const route = Routes.interactionCallback(this.#id, this.#token);
    const query = wantId ? WITH_RESPONSE : undefined;
    let mayHaveLanded = false;
    const retryAfter = (error: unknown) => {
      mayHaveLanded ||= !wasTurnedAway(error);
      return wasRefused(error) ? null : askedPause(error);
    };
    try {
      const post = () => this.#rest.post(route, { ...request, query, auth: false });
      const result = await retrying(FIRST_RESPONSE, post, retryAfter, this.#arrivedAt);
      return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.resource?.message?.id;
    } catch (error) {
      if (leavesTokenUsable(error) || !mayHaveLanded) throw error;
      return this.#originalId();
    }
  }

  /** Exists only if a first response was accepted, which settles whether one that seemed to fail was. */
  async #originalId(): Promise<string> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token);
    return (await this.#request(() => this.#rest.get(route, { auth: false }), true)).id;
  }

  /** Tries again after a 429, and after a failure that may have landed only if a repeat does no harm. */
  async #request(request: () => Promise<unknown>, repeatable: boolean, policy = LATER_REQUEST): Promise<APIMessage> {
    const retryAfter = (error: unknown) =>
      !wasRefused(error) && (repeatable || wasTurnedAway(error)) ? askedPause(error) : null;
    try {
      return (await retrying(policy, request, retryAfter)) as APIMessage;
    } catch (error) {
      if (!leavesTokenUsable(error)) this.#broken = true;
      throw error;
    }
  }

  /** A new message: the first response if that is still free, or else a follow-up. */
  async send(
    message: Message,
    audience: "public" | "private",
    wantId = audience === "public",
  ): Promise<string | undefined> {
    if (!this.#firstResponse) {
      this.#originalMessageId = await this.#respondWith(
        InteractionResponseType.ChannelMessageWithSource,
        message,
        wantId,
      );
      return this.#originalMessageId;
    }
    await this.#firstResponse;
    if (this.#placeholder) {
      // Discord would put a follow-up in the placeholder's place, where only this person could see it.
      if (audience === "public") throw new Error("A public message cannot follow a private placeholder");
      const body = { ...message.body, flags: message.body.flags & ~MessageFlags.Ephemeral };
      this.#originalMessageId = await this.#edit("@original", { ...message, body }, LATER_REQUEST);
      this.#placeholder = false;
      return this.#originalMessageId;
    }
    const route = Routes.webhook(this.#applicationId, this.#token);
    const followUp = ({ body, files }: Message) =>
      this.#request(() => this.#rest.post(route, { body, files, auth: false }), audience === "private");
    return (await this.#attaching.send(this.#channelId, message, followUp)).id;
  }

  /** Edits a message that this interaction made, or the one that its first response updated. */
  async edit(which: string | "@original", message: Message): Promise<void> {
    await this.#edit(which, message, BOARD_EDIT);
  }

  #routeTo(which: string) {
    return Routes.webhookMessage(
      this.#applicationId,
      this.#token,
      which === this.#originalMessageId ? "@original" : which,
    );
  }

  async #edit(which: string, message: Message, policy: RetryPolicy): Promise<string> {
    const patch = ({ body, files }: Message) =>
      this.#request(() => this.#rest.patch(this.#routeTo(which), { body, files, auth: false }), true, policy);
    return (await this.#attaching.send(this.#channelId, message, patch)).id;
  }

  async delete(which: string | "@original"): Promise<void> {
    await this.#request(() => this.#rest.delete(this.#routeTo(which), { auth: false }), true);
  }
}
