import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSilentServer } from "node:net";
import { HTTPError, REST } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { restOptions } from "../../src/discord/rest/http.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

/** The library's REST with our options, against a server that answers as told. */
async function restAgainst(answer, timeout = undefined) {
  const server = createServer({ keepAliveTimeout: 0 }, answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${server.address().port}`;
  const rest = new REST({ ...restOptions(api, timeout), rejectOnRateLimit: () => true });
  return rest.setToken("token");
}

test.each([
  ["never comes", () => {}, "AbortError"],
  ["stops halfway", (_, response) => response.writeHead(200, JSON_TYPE).write("{"), "BodyTimeoutError"],
])("a response that %s is given up at the timeout", async (_fault, answer, name) => {
  const rest = await restAgainst(answer, 300);
  await expect(rest.get("/anything")).rejects.toMatchObject({ name });
});

test("a connection whose handshake is never answered is given up at the timeout", async () => {
  const server = createSilentServer((socket) => socket.resume());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const rest = new REST(restOptions(`https://127.0.0.1:${server.address().port}`, 300));
  await expect(rest.get("/anything", { auth: false })).rejects.toThrow("timeout: 300ms");
});

// The library never reads that body. An error from it that nobody caught would fail this run, as it would stop the bot.
test("a server's error whose body stops halfway loses its connection, and nothing more", async () => {
  let closed;
  const rest = await restAgainst(({ socket }, response) => {
    closed = once(socket, "close");
    response.writeHead(502).write("<h1>");
  }, 300);
  await expect(rest.get("/anything")).rejects.toBeInstanceOf(HTTPError);
  await closed;
  // The error follows the closing.
  await new Promise((resolve) => setTimeout(resolve, 20));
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
