import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { buffer, json } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { ZodError } from "zod";
import { perform } from "./actions.ts";
import type { PracticeServer } from "./practice-server.ts";
import { action, type Result } from "./protocol.ts";
import { contentTypeOf } from "./stand-in/cdn.ts";
import { ClientError, requireOfClient } from "./stand-in/errors.ts";
import type { Watchers } from "./watchers.ts";

const PAGE_FILES = new Map([
  ["/", { name: "index.html", type: "text/html; charset=utf-8" }],
  ["/main.js", { name: "main.js", type: "text/javascript; charset=utf-8" }],
  ["/main.css", { name: "main.css", type: "text/css; charset=utf-8" }],
  ["/icon.svg", { name: "icon.svg", type: "image/svg+xml" }],
]);

const SAFETY_HEADERS = new Map([
  ["content-security-policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"],
  ["cross-origin-resource-policy", "same-origin"],
  ["x-content-type-options", "nosniff"],
  ["cache-control", "no-store"],
]);

// An opened file, such as the HTML book, has no origin, runs no script and loads nothing.
const FILE_POLICY =
  "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;
const MAX_ACTION_BYTES = 256 * 1024;

/** Serves the page, and what the page asks for. */
export function site(practice: PracticeServer, watchers: Watchers): Server {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const parameter = (name: string) => searchParams.get(name) ?? "";
    const route = `${request.method} ${pathname}`;
    const pageFile = request.method === "GET" && PAGE_FILES.get(pathname);

    if (pageFile) {
      const bytes = await readFile(new URL(`page/${pageFile.name}`, import.meta.url));
      response.writeHead(200, { "content-type": pageFile.type }).end(bytes);
    } else if (route === "POST /act") {
      requireOfClient(Number(request.headers["content-length"]) <= MAX_ACTION_BYTES, "That is too long to send.");
      reply(response, 200, await perform(practice, action.parse(await json(request))));
      watchers.refresh();
    } else if (route === "POST /upload") {
      const name = parameter("name");
      const limit = practice.guild.attachmentSizeLimit;
      const fits = Number(request.headers["content-length"]) <= limit;
      requireOfClient(fits, `${name} is larger than the ${limit / 2 ** 20} MB that Discord allows.`);
      reply(response, 200, { upload: practice.keepUpload({ name, data: await buffer(request) }) });
    } else if (route === "GET /file") {
      const seat = practice.seat(parameter("seat"));
      const message = practice.message(seat, practice.channel(seat, parameter("channel")), parameter("message"));
      const file = message.attachments.find(({ id }) => id === parameter("file"));
      requireOfClient(file, "That file is gone.");
      const type = searchParams.has("open") ? contentTypeOf(file.filename) : "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-security-policy": FILE_POLICY }).end(file.bytes);
    } else {
      reply(response, 404, { error: "There is nothing here." });
    }
  }

  const server = createServer((request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    if (!isFromOurPage(request)) {
      reply(response, 403, { error: "The practice table answers only its own page, at 127.0.0.1 or localhost." });
      return;
    }
    serve(request, response).catch((error: unknown) => {
      if (error instanceof ClientError) reply(response, 400, { error: error.message });
      else if (error instanceof ZodError || error instanceof SyntaxError) {
        reply(response, 400, { error: "The practice table did not understand that." });
      } else reply(response, 500, { error: `The practice table failed: ${String(error)}` });
    });
  });

  const views = new WebSocketServer({
    noServer: true,
    path: "/view",
    verifyClient: ({ req }, decide) => decide(isFromOurPage(req), 403),
  });
  return server.on("upgrade", (request, socket, head) => {
    views.handleUpgrade(request, socket, head, (page) => {
      const { searchParams } = new URL(request.url ?? "/", "http://localhost");
      watchers.add(page, { seat: searchParams.get("seat") ?? "", channel: searchParams.get("channel") ?? "" });
    });
  });
}

/** Any site can make a browser call a loopback port: directly, which Origin shows, or by its own DNS, which Host does. */
function isFromOurPage({ method, headers: { host = "", origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === `http://${host}` || (method === "GET" && origin === undefined));
}

function reply(response: ServerResponse, status: number, result: Result): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(result));
}
