import { randomUUID } from "node:crypto";
import type { RequestData } from "discord.js";
import FormData from "form-data";
import type { Image } from "../../app/images.ts";

export interface Payload {
  body?: object;
  files?: Image[];
}

/**
 * A request's body, with its files. discord.js would send them as a stream of blobs, which costs as much CPU as a
 * move's rules, and needs several turns of the event loop.
 */
export function encoded({ body, files }: Payload): RequestData {
  if (!files?.length) return { body };
  const form = new FormData();
  form.setBoundary(randomUUID());
  // First, since `getBuffer` copies all that it has so far for each piece that follows.
  form.append("payload_json", JSON.stringify(body));
  for (const [at, { name, data, contentType }] of files.entries())
    form.append(`files[${at}]`, data, { filename: name, contentType });
  return { body: form.getBuffer(), headers: form.getHeaders(), passThroughBody: true };
}
