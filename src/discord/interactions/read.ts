import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIMessage,
  type APIModalSubmission,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  MessageType,
  PermissionFlagsBits,
  SnowflakeUtil,
} from "discord.js";
import { languageFor } from "../../app/languages.ts";
import type { Ask, ChatLine, Request, Values } from "../../app/request.ts";
import { cleanLine } from "../../engine/text.ts";
import type { ChatExtra } from "../../table/events.ts";
import type { Person } from "../../table/table.ts";
import { type NameOf, withNamedMentions } from "../../ui/mentions.ts";
import { allows, isThread, missingForPosting, missingForThread } from "../rest/permissions.ts";

function personOf(user: APIUser, nick?: string | null): Person {
  return {
    id: user.id,
    name: cleanLine(nick ?? user.global_name ?? "") || user.username,
    username: user.username,
    bot: user.bot,
  };
}

/** Someone who has left the server may come as a bare id. */
function resolvedPerson(
  id: string,
  resolved: Pick<APIInteractionDataResolved, "users" | "members"> | undefined,
): Person {
  const user = resolved?.users?.[id];
  return user ? personOf(user, resolved?.members?.[id]?.nick) : { id, name: "…" };
}

function resolvedIn({ data }: APIInteraction): APIInteractionDataResolved & { messages?: Record<string, APIMessage> } {
  return (data && "resolved" in data && data.resolved) || {};
}

function optionsOf({ options: [first] = [] }: { options?: APIApplicationCommandInteractionDataOption[] }) {
  return first?.type === ApplicationCommandOptionType.Subcommand ? (first.options ?? []) : [];
}

/** Discord names what is picked in an option. It names nothing in a form. */
function namesIn(interaction: APIInteraction): NameOf {
  const { member, channel } = interaction;
  const resolved = resolvedIn(interaction);
  return (kind, id) => {
    if (kind === "role") return resolved.roles?.[id]?.name;
    if (kind === "channel") return (id === channel?.id ? channel : resolved.channels?.[id])?.name ?? undefined;
    if (id === member?.user.id) return personOf(member.user, member.nick).name;
    const user = resolved.users?.[id];
    return user && personOf(user, resolved.members?.[id]?.nick).name;
  };
}

function withNames(ask: Ask, nameOf: NameOf): Ask {
  if (ask.kind === "press" || ask.kind === "save-line") return ask;
  const values = Object.entries(ask.values).map(([name, value]) => [
    name,
    typeof value === "string" ? withNamedMentions(value, nameOf) : value,
  ]);
  return { ...ask, values: Object.fromEntries(values) };
}

function extrasOf({ attachments, sticker_items, poll, message_snapshots }: APIMessage): ChatExtra[] | undefined {
  const extras = new Set<ChatExtra>(
    attachments.map((file) => (file.content_type?.startsWith("image/") ? "picture" : "file")),
  );
  if (sticker_items?.length) extras.add("sticker");
  if (poll) extras.add("poll");
  if (message_snapshots?.length) extras.add("forward");
  return extras.size > 0 ? [...extras] : undefined;
}

export function chatLineOf(message: APIMessage): ChatLine {
  const { id, type, author, content, mentions, webhook_id, application_id } = message;
  // A notice, such as of a new thread, has content that nobody said.
  const said = type === MessageType.Default || type === MessageType.Reply;
  return {
    messageId: id,
    author: personOf(author),
    // An app's reply to an interaction has a webhook too, whose id is the app's own.
    proxied: Boolean(webhook_id) && webhook_id !== application_id,
    text: said ? content : "",
    names: Object.fromEntries(mentions.map((user) => [user.id, personOf(user).name])),
    extras: said ? extrasOf(message) : undefined,
    saidAt: SnowflakeUtil.timestampFrom(id),
  };
}

function slashAsk(data: {
  name: string;
  options?: APIApplicationCommandInteractionDataOption[];
  resolved?: APIInteractionDataResolved;
}): Ask {
  const [subcommand] = data.options ?? [];
  const values: Values = {};
  let focused: string | undefined;
  for (const option of optionsOf(data)) {
    if (option.type === ApplicationCommandOptionType.User)
      values[option.name] = resolvedPerson(option.value, data.resolved);
    else if (option.type !== ApplicationCommandOptionType.Attachment && typeof option.value !== "boolean")
      values[option.name] = option.value;
    if ("focused" in option && option.focused) focused = option.name;
  }
  const asked = { command: data.name, subcommand: subcommand?.name ?? "", values };
  return focused === undefined ? { kind: "command", ...asked } : { kind: "suggest", ...asked, focused };
}

function hasTypedText({ components }: APIModalSubmission): boolean {
  return components.some(
    (row) =>
      row.type === ComponentType.Label && row.component.type === ComponentType.TextInput && row.component.value?.trim(),
  );
}

function formValues({ components }: APIModalSubmission): Values {
  const values: Values = {};
  for (const row of components) {
    if (row.type !== ComponentType.Label) continue;
    const field = row.component;
    if (field.type === ComponentType.TextInput) values[field.custom_id] = field.value ?? "";
    else if (field.type === ComponentType.StringSelect) values[field.custom_id] = field.values?.[0] ?? "";
  }
  return values;
}

function isPrivate(message: APIMessage | undefined): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** The files that came with a command or a form, each with the name of its option or field. */
export function attachmentsOf(interaction: APIInteraction): [name: string, file: APIAttachment][] {
  const named: [string, string | undefined][] = [];
  if (interaction.type === InteractionType.ModalSubmit) {
    for (const row of interaction.data.components) {
      const field = row.type === ComponentType.Label && row.component;
      if (field && field.type === ComponentType.FileUpload) named.push([field.custom_id, field.values?.[0]]);
    }
  } else if (interaction.type === InteractionType.ApplicationCommand && "options" in interaction.data) {
    for (const option of optionsOf(interaction.data)) {
      if (option.type === ApplicationCommandOptionType.Attachment) named.push([option.name, option.value]);
    }
  }
  const files = resolvedIn(interaction).attachments ?? {};
  return named.flatMap(([name, id = ""]) => (files[id] ? [[name, files[id]] satisfies [string, APIAttachment]] : []));
}

function askOf(interaction: APIInteraction): Ask | null {
  switch (interaction.type) {
    case InteractionType.ApplicationCommandAutocomplete: {
      const ask = slashAsk(interaction.data as Parameters<typeof slashAsk>[0]);
      return ask.kind === "suggest" ? ask : null;
    }
    case InteractionType.ApplicationCommand: {
      const { data } = interaction;
      if (data.type === ApplicationCommandType.ChatInput) return slashAsk(data);
      const message = data.type === ApplicationCommandType.Message && data.resolved.messages[data.target_id];
      return message ? { kind: "save-line", ...chatLineOf(message) } : null;
    }
    case InteractionType.MessageComponent: {
      const { data, message } = interaction;
      const value = "values" in data ? data.values?.[0] : undefined;
      return {
        kind: "press",
        controlId: data.custom_id,
        chosen:
          value && data.component_type === ComponentType.UserSelect ? resolvedPerson(value, data.resolved) : value,
        onPrivateScreen: isPrivate(message),
      };
    }
    case InteractionType.ModalSubmit:
      return {
        kind: "form",
        controlId: interaction.data.custom_id,
        values: formValues(interaction.data),
        typed: hasTypedText(interaction.data),
        onPrivateScreen: isPrivate(interaction.message),
      };
    default:
      return null;
  }
}

/** Works from the interaction alone, since no server, channel or member is cached. Null if it is none of ours. */
export function requestOf(interaction: APIInteraction): Request | null {
  const { member, channel } = interaction;
  const user = member?.user ?? interaction.user;
  const ask = askOf(interaction);
  if (!ask || !channel || !user) return null;
  const granted = BigInt(member?.permissions ?? 0);
  const ownPermissions = BigInt(interaction.app_permissions ?? 0);
  const language = languageFor("locale" in interaction ? interaction.locale : undefined) ?? null;
  return {
    id: interaction.id,
    guildId: interaction.guild_id ?? "",
    channelId: channel.id,
    parentId: (isThread(channel.type) && "parent_id" in channel && channel.parent_id) || undefined,
    inPrivateThread: channel.type === ChannelType.PrivateThread,
    person: { ...personOf(user, member?.nick), language },
    moderator: allows(granted, PermissionFlagsBits.ManageMessages),
    managesServer: allows(granted, PermissionFlagsBits.ManageGuild),
    mayReadHistory: allows(granted, PermissionFlagsBits.ReadMessageHistory),
    muted: missingForPosting(granted, channel.type).length > 0,
    missingPermissions: missingForPosting(ownPermissions, channel.type),
    missingForThread: missingForThread(ownPermissions, channel.type),
    ask: withNames(ask, namesIn(interaction)),
  };
}
