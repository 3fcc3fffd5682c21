import { MessageFlags } from "discord.js";
import type { Images } from "../../app/images.ts";
import type { Shown } from "../../app/request.ts";
import { NO_GAME } from "../../ui/control-id.ts";
import { type Markup, md } from "../../ui/markup.ts";
import { privately, text } from "../../ui/screen.ts";
import type { Responder } from "../delivery/responder.ts";
import { type Message, privateMessages } from "../render.ts";

// Whatever a server allows, a larger upload could outlast the request's timeout on a home connection.
export const LARGEST_FILE = 4 * 1024 * 1024;

/**
 * With `replaces`, its first page takes the place of the private screen that was pressed. Resolves to the id of a panel
 * that fits in one message.
 */
export async function showPrivately(
  responder: Responder,
  shown: Shown,
  images: Images | null,
  replaces = false,
): Promise<string | undefined> {
  const messages = privateMessages(shown, "reply", images);
  const wantId = shown.panel !== undefined && messages.length === 1;
  let id: string | undefined;
  for (const [at, message] of messages.entries()) {
    if (!responder.usable) return undefined;
    id = await (replaces && at === 0 ? responder.update(message) : responder.send(message, "private", wantId));
  }
  return wantId ? id : undefined;
}

export async function sayPrivately(responder: Responder, line: Markup, replaces = false): Promise<void> {
  await showPrivately(responder, { screen: privately(text(line)), stamp: NO_GAME }, null, replaces);
}

export async function refusePrivately(responder: Responder, why: Markup, instead?: Shown): Promise<void> {
  const screen = privately(text(md`⚠️ ${why}`), instead?.screen.privateBlocks);
  await showPrivately(responder, { screen, stamp: instead?.stamp ?? NO_GAME }, null);
}

export function fileMessage(
  content: string,
  file: NonNullable<Message["files"]>[number],
  flags = MessageFlags.Ephemeral as number,
): Message {
  return {
    body: { content, flags, allowed_mentions: { parse: [] }, attachments: [{ id: "0", filename: file.name }] },
    files: [file],
  };
}
