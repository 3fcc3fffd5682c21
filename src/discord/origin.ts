import { type APIAttachment, type APIInteraction, InteractionType, MessageFlags } from "discord.js";
import type { Member } from "./channel-access.ts";
import type { Payload } from "./multipart.ts";
import { mayAttach } from "./permissions.ts";
import { attachmentsOf, isPrivate } from "./read.ts";

/** Where a request came from: what answering needs of its interaction, without the bulk of the pressed message. */
export interface Origin {
  /** The message that was pressed, or that opened the form. */
  pressed: string | undefined;
  /** After a choice from a menu on a private screen, an update that leaves that screen as it is. */
  privateMenu: Payload | undefined;
  attachments: [name: string, file: APIAttachment][];
  member: Member | undefined;
  memberMayAttach: boolean;
  botMayAttach: boolean;
  sizeLimit: number;
}

function privateMenuOf(interaction: APIInteraction): Payload | undefined {
  if (interaction.type !== InteractionType.MessageComponent) return undefined;
  const { data, message } = interaction;
  if (!("values" in data && data.values?.[0] && isPrivate(message))) return undefined;
  const flags = (message.flags ?? 0) & MessageFlags.IsComponentsV2;
  return { body: { components: message.components, flags, allowed_mentions: { parse: [] } } };
}

export function originOf(interaction: APIInteraction): Origin {
  const { message, member } = interaction;
  return {
    pressed: message?.id,
    privateMenu: privateMenuOf(interaction),
    attachments: attachmentsOf(interaction),
    member: member && { id: member.user.id, roles: member.roles },
    memberMayAttach: mayAttach(member?.permissions),
    botMayAttach: mayAttach(interaction.app_permissions),
    sizeLimit: interaction.attachment_size_limit,
  };
}
