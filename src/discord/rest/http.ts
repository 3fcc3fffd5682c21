import { STATUS_CODES } from "node:http";
import type { RESTOptions, ResponseLike } from "discord.js";
import { Agent, type Dispatcher, util } from "undici";

// The default is 4 s, so nearly every move at a quiet table would first wait for a new TCP and TLS handshake.
const agent = new Agent({ keepAliveTimeout: 60_000 });

/** As much of a response as discord.js reads. */
function responseOf(status: number, rawHeaders: Buffer[], body: Buffer): ResponseLike {
  const headers = util.parseHeaders(rawHeaders);
  const get = (name: string) => headers[name.toLowerCase()]?.toString() ?? null;
  return {
    status,
    statusText: STATUS_CODES[status],
    ok: status >= 200 && status < 300,
    headers: { get, has: (name: string) => get(name) !== null },
    json: async () => JSON.parse(body.toString()),
    arrayBuffer: async () => new Uint8Array(body).buffer,
  } as ResponseLike;
}

/**
 * How discord.js reaches Discord. Its own way gives each response a stream, which costs more than reading it, and which
 * its timeout does not cover.
 */
const makeRequest: RESTOptions["makeRequest"] = (url, { method, headers, body, signal }) =>
  new Promise((resolve, reject) => {
    const { origin, pathname, search } = new URL(url);
    const chunks: Buffer[] = [];
    let head: [status: number, headers: Buffer[]];
    agent.dispatch({ origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions, {
      onConnect(abort) {
        if (signal?.aborted) abort(signal.reason);
        signal?.addEventListener("abort", () => abort(signal.reason));
      },
      onHeaders(status, raw) {
        head = [status, raw];
        return true;
      },
      onData: (chunk) => chunks.push(chunk) > 0,
      onComplete: () => resolve(responseOf(...head, Buffer.concat(chunks))),
      onError: reject,
    });
  });

/** What every REST of ours starts from. The library's own retries come with no pause, and ours back off. */
export function restOptions(api: string | undefined): Partial<RESTOptions> {
  return { ...(api && { api }), makeRequest, retries: 0 };
}
