import { z } from "zod";
import { ApiError, requireForm } from "../errors.ts";
import { editMessage, postMessage, postPlaceholder, removeMessage } from "../messages.ts";
import { CallbackType, type Interaction, InteractionType, type Message, type Origin, type User } from "../model.ts";
import { parseForm } from "../shapes/basics.ts";
import { type Choice, choices } from "../shapes/commands.ts";
import { checkAndNumber, type Modal as Form, flatten, modal } from "../shapes/components.ts";
import { Flag, messageBody } from "../shapes/message.ts";
import type { DiscordState } from "../state.ts";
import { wireMessage } from "../wire.ts";
import type { OldEditLimit } from "./old-edit-limit.ts";
import { type ApiRequest, type Route, route } from "./route.ts";

export const FIRST_RESPONSE_MS = 3000;
const FORMS_CACHED = 20;
const TOKEN_LIFE_MS = 15 * 60_000;

const callbackBody = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(CallbackType.Message), data: messageBody }),
  z.strictObject({ type: z.literal(CallbackType.Defer), data: messageBody.pick({ flags: true }).optional() }),
  z.strictObject({ type: z.literal(CallbackType.Acknowledge) }),
  z.strictObject({ type: z.literal(CallbackType.Update), data: messageBody }),
  z.strictObject({ type: z.literal(CallbackType.Choices), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(CallbackType.Modal), data: modal }),
]);

const { Message: Reply, Defer, Acknowledge, Update, Choices, Modal } = CallbackType;
const LEGAL_CALLBACKS: Record<number, number[]> = {
  [InteractionType.Command]: [Reply, Defer, Modal],
  [InteractionType.Component]: [Reply, Defer, Acknowledge, Update, Modal],
  [InteractionType.Autocomplete]: [Choices],
  [InteractionType.ModalSubmit]: [Reply, Defer, Acknowledge, Update],
};

/** The routes that an interaction's token opens. They take no bot token and need no permission. */
export function interactionRoutes(discord: DiscordState, oldEdits: OldEditLimit): Route[] {
  function answered(applicationId: string, token: string): Interaction {
    const interaction = discord.interactions.get(token);
    if (!interaction || discord.now() - interaction.createdAt > TOKEN_LIFE_MS)
      throw new ApiError("invalidWebhookToken");
    if (applicationId !== discord.bot.id || !interaction.callback) throw new ApiError("unknownWebhook");
    return interaction;
  }

  function ownMessage(applicationId: string, token: string, id: string): Message {
    const { original, followUps } = answered(applicationId, token);
    const message = id === "@original" || id === original?.id ? original : followUps.find((it) => it.id === id);
    if (!message || message.deleted) throw new ApiError("unknownMessage");
    return message;
  }

  return [
    route("POST", "/interactions/*/*/callback", (request, id, token) => {
      const interaction = discord.interactions.get(token);
      if (interaction?.id !== id) throw new ApiError("unknownInteraction");
      acceptCallback(discord, interaction, request);
      return request.query.get("with_response") === "true" ? wireCallback(interaction) : undefined;
    }),
    route("POST", "/webhooks/*/*", ({ body, uploads }, applicationId, token) => {
      const interaction = answered(applicationId, token);
      const { original, channel } = interaction;
      const contents = parseForm(messageBody, body);
      if (interaction.callback === Defer && original && original.flags & Flag.Loading) {
        return wireMessage(editMessage(discord, original, contents, uploads));
      }
      const message = postMessage(discord, channel, contents, uploads, originOf(interaction));
      interaction.followUps.push(message);
      return wireMessage(message);
    }),
    route("GET", "/webhooks/*/*/messages/*", (_, applicationId, token, id) =>
      wireMessage(ownMessage(applicationId, token, id)),
    ),
    route("PATCH", "/webhooks/*/*/messages/*", ({ body, uploads }, applicationId, token, id) => {
      const message = ownMessage(applicationId, token, id);
      oldEdits.count(message);
      return wireMessage(editMessage(discord, message, parseForm(messageBody, body), uploads));
    }),
    route("DELETE", "/webhooks/*/*/messages/*", (_, applicationId, token, id) =>
      removeMessage(discord, ownMessage(applicationId, token, id)),
    ),
  ];
}

function acceptCallback(discord: DiscordState, interaction: Interaction, { body, uploads }: ApiRequest): void {
  if (interaction.callback) throw new ApiError("alreadyAcknowledged");
  if (discord.now() - interaction.createdAt > FIRST_RESPONSE_MS) throw new ApiError("unknownInteraction");
  const callback = parseForm(callbackBody, body);
  requireForm(
    LEGAL_CALLBACKS[interaction.type]?.includes(callback.type),
    `callback type ${callback.type} cannot answer interaction type ${interaction.type}`,
  );

  const { channel, source } = interaction;
  switch (callback.type) {
    case Reply:
      interaction.original = postMessage(discord, channel, callback.data, uploads, originOf(interaction));
      break;
    case Defer:
      interaction.original = postPlaceholder(discord, channel, callback.data?.flags ?? 0, originOf(interaction));
      break;
    case Acknowledge:
    case Update:
      if (!source) throw new ApiError("unknownMessage");
      if (callback.type === Update) {
        // Unlike an edit, an update that has no list of files may lose them all.
        const attachments = callback.data.attachments ?? uploads.map(({ index }) => ({ id: index }));
        editMessage(discord, source, { ...callback.data, attachments }, uploads);
      }
      interaction.original = source;
      break;
    case Choices:
      interaction.choices = callback.data.choices.map(asPicked);
      break;
    case Modal:
      checkAndNumber(flatten(callback.data.components));
      interaction.modal = asCached(interaction.user, callback.data);
      break;
  }
  interaction.callback = callback.type;
  discord.emit("answered", interaction);
}

/** A phone that has shown a form with this `custom_id` shows that one again. */
function asCached({ forms }: User, form: Form): Form {
  const cached = forms.find(({ custom_id }) => custom_id === form.custom_id);
  if (!cached && forms.push(form) > FORMS_CACHED) forms.shift();
  return cached ?? form;
}

/** Discord's app may send a picked suggestion without its joiners and variation selectors. */
function asPicked(choice: Choice): Choice {
  const { value } = choice;
  return typeof value === "string" ? { ...choice, value: value.replace(/\u200c|\u200d|\ufe0f/g, "") } : choice;
}

// A copy, so that a message does not keep alive the whole chain of interactions and messages before it.
function originOf({ id, type, user, command, options, source }: Interaction): Origin {
  return { id, type, user, command, options, sourceId: source?.id, fromEphemeral: source?.onlyFor !== undefined };
}

function wireCallback({ id, type, callback, original }: Interaction) {
  const shown = callback === Reply || callback === Update;
  return {
    interaction: {
      id,
      type,
      response_message_id: original?.id,
      response_message_loading: original && Boolean(original.flags & Flag.Loading),
      response_message_ephemeral: original && Boolean(original.flags & Flag.Ephemeral),
    },
    resource: { type: callback, message: shown && original ? wireMessage(original) : undefined },
  };
}
