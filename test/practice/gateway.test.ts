import { once } from "node:events";
import { GatewayIntentBits } from "discord.js";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { until } from "../support/until.ts";
import { connect, openStandIn } from "./connect.ts";

const { Guilds, GuildMessages, MessageContent } = GatewayIntentBits;

test("a wrong token fails to log in", async () => {
  const { newBot } = await openStandIn();
  await expect(newBot().login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
});

test("a bot with no session starts left fails to log in", async () => {
  const { newBot, token, gateway } = await openStandIn();
  gateway.sessionStartLimit.remaining = 0;
  await expect(newBot().login(token)).rejects.toThrow(/sessions remaining/);
});

test.each([
  ["a wrong token", { token: "wrong" }, 0, 4004],
  ["a privileged intent", { intents: MessageContent }, 0, 4014],
  ["a shard out of range", { shard: [2, 2] }, 0, 4010],
  ["2,501 servers on one shard", {}, 2500, 4011],
])("identifying with %s closes the connection", async (_, identity, moreGuilds, code) => {
  const { gateway, token, discord } = await openStandIn();
  for (let count = 0; count < moreGuilds; count++) discord.addGuild("Another");
  const socket = new WebSocket(gateway.url);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token, intents: 0, ...identity } }));
  expect((await once(socket, "close"))[0]).toBe(code);
});

test("what happens during a drop is replayed on the resume, at no cost in session starts", async () => {
  const { gateway, go } = await connect();
  gateway.disconnect();
  expect((await go()).commandName).toBe("go");
  expect(gateway.sessionStartLimit.remaining).toBe(999);
});

test("servers are spread over the recommended shards, with their channels and roles", async () => {
  const { newBot, token, gateway, discord } = await openStandIn();
  for (let count = 0; count < 5; count++) discord.addGuild("Another", { channels: 30, roles: 15 });
  gateway.shards = 2;
  gateway.sessionStartLimit.max_concurrency = 2;
  const bot = newBot({ intents: [Guilds], shards: "auto" });
  await Promise.all([once(bot, "clientReady"), bot.login(token)]);
  const guilds = [...bot.guilds.cache.values()];
  expect(guilds.map(({ shardId }) => shardId).sort()).toEqual([0, 0, 0, 1, 1, 1]);
  expect(guilds.filter((it) => it.channels.cache.size === 30 && it.roles.cache.size === 16)).toHaveLength(5);
});

test.each([
  ["no intents", [], []],
  ["GuildMessages", [GuildMessages], ["MESSAGE_CREATE ", "MESSAGE_CREATE The bot's own"]],
])("with %s, a bot hears only its due, and never what people say", async (_, intents, expected) => {
  const { bot, client, ana, channel, post, go } = await connect({ intents });
  const heard = [];
  bot.on("raw", ({ t, d }) => t !== "INTERACTION_CREATE" && heard.push(`${t} ${d.content}`));
  client.say(ana, channel, "A private matter");
  await post({ content: "The bot's own" });
  await go();
  expect(heard).toEqual(expected);
  expect(bot.channels.cache.has(channel.id)).toBe(false);
});

/** A bare connection that keeps the frames it is sent. */
async function openSocket(gateway) {
  const socket = new WebSocket(gateway.url);
  const frames = [];
  socket.on("message", (bytes) => frames.push(JSON.parse(bytes)));
  await once(socket, "open");
  const send = (op, d = null) => socket.send(JSON.stringify({ op, d }));
  /** A WebSocket ping is answered after all that came before it, silence or not. */
  const arrived = async () => {
    socket.ping();
    await once(socket, "pong");
    return frames.splice(0).map(({ t, op }) => t ?? op);
  };
  return { socket, frames, send, arrived };
}

test("a silent gateway holds back events, acks and greetings, and then sends them in order", async () => {
  const { gateway, token, client, ana, channel } = await openStandIn();
  const first = await openSocket(gateway);
  first.send(2, { token, intents: GuildMessages });
  const ready = await until(() => first.frames[1]);
  expect(await first.arrived()).toEqual([10, "READY"]);

  const end = gateway.network.silence();
  client.say(ana, channel, "Anyone?");
  first.send(1);
  const second = await openSocket(gateway);
  expect([await first.arrived(), await second.arrived()]).toEqual([[], []]);
  end();
  expect(await first.arrived()).toEqual(["MESSAGE_CREATE", 11]);
  second.send(6, { token, session_id: ready.d.session_id, seq: ready.s });
  expect(await second.arrived()).toEqual([10, "MESSAGE_CREATE", "RESUMED"]);
});

test("120 heartbeats a minute are acked, and one more closes the connection", async () => {
  const { gateway, clock } = await openStandIn();
  const { socket, send, arrived } = await openSocket(gateway);
  for (const _minute of [1, 2]) {
    clock.now += 60_000;
    for (let beat = 0; beat < 120; beat++) send(1);
    expect((await arrived()).filter((op) => op === 11)).toHaveLength(120);
  }
  send(1);
  expect((await once(socket, "close"))[0]).toBe(4008);
});

test("a heartbeat before its time is acked, and counted as early", async () => {
  const { gateway, clock } = await openStandIn();
  const { send, arrived } = await openSocket(gateway);
  const counts = [];
  for (const afterMs of [0, 41_250, 5000, 41_250]) {
    clock.now += afterMs;
    send(1);
    expect(await arrived()).toContain(11);
    counts.push(gateway.earlyHeartbeats);
  }
  expect(counts).toEqual([0, 0, 1, 1]);
});
