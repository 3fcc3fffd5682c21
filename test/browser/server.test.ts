import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { launchPractice, spawnPractice } from "./practice-process.ts";

let practice;
beforeAll(async () => {
  practice = await launchPractice();
});
afterAll(() => practice?.dispose());

async function ask(method, path, headers = {}, body = undefined) {
  const [response] = await once(request(practice.url + path, { method, headers }).end(body), "response");
  onTestFinished(() => response.destroy());
  return response;
}

async function viewOf(place = {}, headers = {}) {
  const socket = new WebSocket(`${practice.url}/view?${new URLSearchParams(place)}`, { headers });
  const [view] = await once(socket, "message");
  socket.close();
  return JSON.parse(view);
}

const act = (action, headers = { origin: practice.url }) => ask("POST", "/act", headers, JSON.stringify(action));

test.each([
  ["/", { host: "localhost:4646" }, 200],
  ["/", { host: "example.com" }, 403],
  ["/", { host: "localhost.example.com" }, 403],
  ["/index.js", {}, 404],
])("GET %s with %j answers %i", async (path, headers, status) => {
  expect((await ask("GET", path, headers)).statusCode).toBe(status);
});

test.each([{ host: "example.com", origin: "http://example.com" }, { origin: "https://example.com" }])(
  "no view is sent to %j",
  (headers) => expect(viewOf({}, headers)).rejects.toThrow("403"),
);

test("an address that names no channel keeps its seat", async () => {
  const { seats, channel } = await viewOf();
  expect(await viewOf({ seat: seats[2].id, channel: "gone" })).toMatchObject({ seat: seats[2].id, channel });
});

test("only the page's own origin can act", async () => {
  const { seat, channel } = await viewOf();
  const say = async (text, headers) => (await act({ seat, channel, deed: { kind: "say", text } }, headers)).statusCode;
  for (const headers of [{}, { origin: "null" }, { origin: "https://example.com" }, { origin: "http://127.0.0.1:1" }]) {
    expect(await say("From elsewhere", headers)).toBe(403);
  }
  expect(await say("From the page", { origin: practice.url })).toBe(200);
  expect((await viewOf()).messages.map(({ content }) => content)).toEqual(["From the page"]);
});

test("a request that makes no sense is refused with a reason", async () => {
  const { seat, channel } = await viewOf();
  const answers = [
    await ask("POST", "/act", { origin: practice.url }, "{"),
    await act({ seat, channel, deed: { kind: "dance" } }),
    await act({ seat: "nobody", channel, deed: { kind: "say", text: "Hi" } }),
    await act({ seat, channel, deed: { kind: "say", text: "x".repeat(2001) } }),
  ];
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([400, 400, 400, 400]);
  expect((await Promise.all(answers.map((it) => json(it)))).map(({ error }) => error)).toEqual([
    "The practice table did not understand that.",
    "The practice table did not understand that.",
    "There is no such seat.",
    "A message is 1 to 2000 characters long.",
  ]);
});

test("a game pressed twice seats one table, and pressed again later seats another", async () => {
  const { seat, channel } = await viewOf();
  const result = async (deed) => json(await act({ seat, channel, deed }));
  const seatTable = () => result({ kind: "seatTable", game: "wrongturn" });
  expect(await seatTable()).toEqual({ channel });
  await result({ kind: "skipAhead", seconds: 1 });
  const [first, second] = await Promise.all([seatTable(), seatTable()]);
  expect(second).toEqual(first);
  expect((await viewOf()).channels.map(({ name }) => name)).toEqual(["general", "wrongturn"]);
});

test("a port in use gets one line that names PORT", async () => {
  const second = spawnPractice(practice.port);
  onTestFinished(() => second.dispose());
  expect(await second.closed).toBe(1);
  expect(second.output.trim().split("\n")).toEqual([expect.stringMatching(/already in use.*PORT/)]);
});

test("its database is temporary, and is gone after a clean stop", async () => {
  const own = await launchPractice();
  onTestFinished(() => own.dispose());
  expect(readdirSync(own.folder)).toEqual([expect.stringMatching(/^byways-practice-/)]);
  expect(await own.stop()).toBe(0);
  expect(readdirSync(own.folder)).toEqual([]);
});
