import { Readable } from "node:stream";
import { DefaultRestOptions, type RESTOptions } from "discord.js";
import { Agent } from "undici";

// The default is 4 s, so nearly every move at a quiet table would first wait for a new TCP and TLS handshake.
const KEEP_ALIVE_MS = 60_000;

/** The library never reads the body of a 429 or a 5xx, so a connection lost during one would be an uncaught error. */
const makeRequest: RESTOptions["makeRequest"] = async (url, init) => {
  const response = await DefaultRestOptions.makeRequest(url, init);
  if (response.body instanceof Readable) response.body.on("error", () => {});
  return response;
};

/** What every REST of ours starts from. The library's own retries come with no pause, and ours back off. */
export function restOptions(api: string | undefined, timeout = 15_000): Partial<RESTOptions> {
  // The library's timeout cannot interrupt connecting, and ends when the headers arrive. The agent covers the rest.
  const agent = new Agent({ keepAliveTimeout: KEEP_ALIVE_MS, connect: { timeout }, bodyTimeout: timeout });
  return { ...(api && { api }), agent, makeRequest, timeout, retries: 0 };
}
