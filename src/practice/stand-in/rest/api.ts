import { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, Sublimited } from "../errors.ts";
import type { Gateway } from "../gateway.ts";
import type { Upload } from "../messages.ts";
import type { DiscordState } from "../state.ts";
import { applicationRoutes } from "./application-routes.ts";
import { channelRoutes } from "./channel-routes.ts";
import { GlobalLimit } from "./global-limit.ts";
import { guildRoutes } from "./guild-routes.ts";
import { interactionRoutes } from "./interaction-routes.ts";
import { OldEditLimit } from "./old-edit-limit.ts";
import type { ApiRequest, ApiResponse, Route } from "./route.ts";
import { threadRoutes } from "./thread-routes.ts";

const PREFIX = "/api/v10";
const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

/** A response, or a connection that is reset or cleanly closed without one. */
export type Outcome = ApiResponse | "reset" | "close";
export type Interceptor = (request: ApiRequest, perform: () => ApiResponse) => Outcome | Promise<Outcome>;

/** Discord's REST API. */
export class Api extends EventEmitter<{ request: [request: ApiRequest, outcome: Outcome] }> {
  /** Stands between each request and its handling. */
  intercept: Interceptor = (_, perform) => perform();
  readonly #authorization: string;
  readonly #latencyMs: number;
  readonly #now: () => number;
  readonly #limit: GlobalLimit | undefined;
  readonly #tokenRoutes: Route[];
  readonly #botRoutes: Route[];

  constructor(discord: DiscordState, gateway: Gateway, token: string, latencyMs: number, rateLimits: boolean) {
    super();
    this.#now = discord.now;
    this.#limit = rateLimits ? new GlobalLimit() : undefined;
    this.#latencyMs = latencyMs;
    this.#authorization = `Bot ${token}`;
    const oldEdits = new OldEditLimit(discord.now);
    this.#tokenRoutes = interactionRoutes(discord, oldEdits);
    this.#botRoutes = [
      ...channelRoutes(discord, oldEdits),
      ...threadRoutes(discord),
      ...guildRoutes(discord),
      ...applicationRoutes(discord, gateway),
    ];
  }

  async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const [path = "", query] = (incoming.url ?? "").split("?");
    const request: ApiRequest = {
      method: incoming.method ?? "GET",
      path,
      query: new URLSearchParams(query),
      authorization: incoming.headers.authorization,
      body: undefined,
      uploads: [],
    };
    let outcome: Outcome;
    try {
      if (!path.startsWith(`${PREFIX}/`)) throw new ApiError("noRoute");
      request.path = decodeURIComponent(path.slice(PREFIX.length));
      Object.assign(request, await readBody(incoming));
      if (this.#latencyMs) await sleep(this.#latencyMs);
      outcome = await this.intercept(request, () => this.#perform(request));
    } catch (error) {
      // The bot hung up before it had finished asking.
      if (incoming.errored) return;
      outcome = refusal(error);
    }
    this.emit("request", request, outcome);
    if (this.#latencyMs) await sleep(this.#latencyMs);
    respond(outgoing, outcome);
  }

  #perform(request: ApiRequest): ApiResponse {
    const matches = ({ method, pattern }: Route) => method === request.method && pattern.test(request.path);
    try {
      const tokenRoute = this.#tokenRoutes.find(matches);
      const route = tokenRoute ?? this.#botRoutes.find(matches);
      if (!route) throw new ApiError("noRoute");
      if (!tokenRoute && request.authorization !== this.#authorization) throw new ApiError("unauthorized");
      const limited = !tokenRoute && this.#limit?.refusal(this.#now());
      if (limited) return limited;
      const body = route.handle(request, ...(route.pattern.exec(request.path)?.slice(1) ?? []));
      return { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      return refusal(error);
    }
  }
}

function refusal(error: unknown): ApiResponse {
  if (error instanceof ApiError) return { status: error.status, body: { code: error.code, message: error.message } };
  if (error instanceof Sublimited) {
    const seconds = error.retryAfterMs / 1000;
    return {
      status: 429,
      headers: { "retry-after": String(Math.ceil(seconds)), "x-ratelimit-scope": "shared" },
      body: { code: error.code, message: error.message, retry_after: seconds, global: false },
    };
  }
  return { status: 500, body: { code: 0, message: `The stand-in failed: ${String(error)}` } };
}

function respond(outgoing: ServerResponse, outcome: Outcome): void {
  if (outcome === "reset") outgoing.socket?.resetAndDestroy();
  else if (outcome === "close") outgoing.socket?.end();
  else if (outcome.body === undefined) outgoing.writeHead(outcome.status, outcome.headers).end();
  else {
    const json = JSON.stringify(outcome.body);
    const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(json) };
    outgoing.writeHead(outcome.status, { ...headers, ...outcome.headers }).end(json);
  }
}

async function readBody(incoming: IncomingMessage): Promise<Pick<ApiRequest, "body" | "uploads">> {
  const bytes = Buffer.concat(await incoming.toArray());
  if (bytes.length > MAX_REQUEST_BYTES) throw new ApiError("tooLarge");
  const type = incoming.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/form-data")) return { body: parseJson(bytes.toString()), uploads: [] };

  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === "string") continue;
    uploads.push({
      index: field.replace(/\D/g, ""),
      filename: file.name,
      bytes: Buffer.from(await file.arrayBuffer()),
    });
  }
  return { body: parseJson(String(form.get("payload_json") ?? "{}")), uploads };
}

function parseJson(json: string): unknown {
  try {
    return json ? JSON.parse(json) : undefined;
  } catch {
    throw new ApiError("invalidJson");
  }
}
