import { once } from "node:events";
import { createServer } from "node:http";
import { DiscordAPIError, HTTPError, RateLimitError, REST } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { restOptions } from "../../src/discord/rest/http.ts";
import { encoded } from "../../src/discord/rest/multipart.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

/** The library's REST on our requests, against a server that answers as told. */
async function restAgainst(answer, options = {}) {
  const server = createServer({ keepAliveTimeout: 0 }, answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}`;
  const rest = new REST({ ...restOptions(api), rejectOnRateLimit: () => true, ...options });
  return rest.setToken("token");
}

test("a body of many chunks goes there and back whole, with its query", async () => {
  const rest = await restAgainst((request, response) => {
    const asSent = request.url === "/v10/echo?wait=true" && request.headers["content-type"] === "application/json";
    request.pipe(response.writeHead(asSent ? 200 : 500, JSON_TYPE));
  });
  const body = { text: "Eel 🐍 Ærø ".repeat(30_000) };
  const query = new URLSearchParams({ wait: "true" });
  expect(await rest.post("/echo", { query, ...encoded({ body }) })).toEqual(body);
});

test.each([
  [403, JSON_TYPE, '{"code":50013,"message":"Missing Permissions"}', DiscordAPIError, { code: 50013 }],
  [403, { "Content-Type": "text/html" }, "<h1>Blocked</h1>", DiscordAPIError, { status: 403 }],
  [429, { ...JSON_TYPE, "Retry-After": "7" }, "{}", RateLimitError, { retryAfter: 7050 }],
  [502, {}, "", HTTPError, { status: 502, message: "Bad Gateway" }],
])("the library reads a %i with %j", async (status, headers, body, kind, facts) => {
  const rest = await restAgainst((_, response) => response.writeHead(status, headers).end(body));
  const error = await rest.get("/anything").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(kind);
  expect(error).toMatchObject(facts);
});

test("a response that stops halfway is given up at the timeout", async () => {
  const rest = await restAgainst((_, response) => response.writeHead(200, JSON_TYPE).write("{"), { timeout: 50 });
  await expect(rest.get("/anything")).rejects.toMatchObject({ name: "AbortError" });
});

test("a move half a minute after the last needs no new connection", async () => {
  const connections = new Set();
  const rest = await restAgainst(({ socket }, response) => response.end(String(connections.add(socket).size)));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  await rest.get("/first");
  await vi.advanceTimersByTimeAsync(30_000);
  await rest.get("/second");
  expect(connections.size).toBe(1);
});
