import type { APIAttachment, APIInteraction } from "discord.js";
import type { Ask } from "../../app/request.ts";
import { type PressedBoard, pressedBoardOf, unchanged } from "../delivery/sent-message.ts";
import type { Message } from "../render.ts";
import type { Member } from "../rest/channel-access.ts";
import { mayAttach } from "../rest/permissions.ts";
import { attachmentsOf } from "./read.ts";

/** Where a request came from: what answering needs of its interaction, without the bulk of the pressed message. */
export interface Origin {
  /** The message that was pressed, or that opened the form. */
  pressed: string | undefined;
  pressedBoard: PressedBoard | undefined;
  /** After a choice from a menu on a private screen, an update that leaves that screen as it is. */
  privateMenu: Message | undefined;
  attachments: [name: string, file: APIAttachment][];
  member: Member | undefined;
  memberMayAttach: boolean;
  botMayAttach: boolean;
  sizeLimit: number;
}

export function originOf(interaction: APIInteraction, ask: Ask): Origin {
  const { message, member } = interaction;
  const isPrivateChoice = ask.kind === "press" && ask.chosen && ask.onPrivateScreen;
  return {
    pressed: message?.id,
    pressedBoard: message && pressedBoardOf(message),
    privateMenu: message && isPrivateChoice ? unchanged(message) : undefined,
    attachments: attachmentsOf(interaction),
    member: member && { id: member.user.id, roles: member.roles },
    memberMayAttach: mayAttach(member?.permissions),
    botMayAttach: mayAttach(interaction.app_permissions),
    sizeLimit: interaction.attachment_size_limit,
  };
}
