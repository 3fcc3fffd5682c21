import { setImmediate as breathe } from "node:timers/promises";
import { MessageFlags } from "discord.js";
import type { FileReply } from "../app/request.ts";
import type { Responder } from "./responder.ts";

// Whatever a server allows, a larger upload could outlast the request's timeout on a home connection.
const LARGEST_PART = 4 * 1024 * 1024;

async function partsOf(paragraphs: Iterable<string | null>, limit: number): Promise<Buffer[]> {
  const parts: string[][] = [];
  let room = 0;
  for (const paragraph of paragraphs) {
    if (paragraph === null) {
      await breathe();
      continue;
    }
    const size = Buffer.byteLength(paragraph) + 2;
    if (size > room) {
      parts.push([]);
      room = limit;
    }
    parts.at(-1)?.push(paragraph);
    room -= size;
  }
  return parts.map((part) => Buffer.from(`${part.join("\n\n")}\n`));
}

/** Defers first, since a long file takes a while to write, and then sends it privately, in parts if it must. */
export async function sendFile(responder: Responder, file: FileReply, sizeLimit: number): Promise<void> {
  await responder.defer();
  const parts = await partsOf(file.paragraphs, Math.min(sizeLimit, LARGEST_PART));
  for (const [index, data] of parts.entries()) {
    const whole = parts.length === 1;
    const name = whole ? `${file.name}.md` : `${file.name}-part-${index + 1}.md`;
    const body = {
      content: file.note(index + 1, parts.length).source,
      flags: MessageFlags.Ephemeral,
      allowed_mentions: { parse: [] as [] },
      attachments: [{ id: "0", filename: name }],
    };
    await responder.send({ body, files: [{ name, data, contentType: "text/markdown" }] }, "private");
  }
}
