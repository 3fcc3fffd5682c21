import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { announceChanges } from "./announce.ts";
import { Client } from "./client/client.ts";
import { Network } from "./connection.ts";
import { Gateway } from "./gateway.ts";
import { Api } from "./rest/api.ts";
import { DiscordState, type StateSettings } from "./state.ts";

export interface StandIn {
  token: string;
  /** For discord.js's `rest.api`. */
  apiUrl: string;
  discord: DiscordState;
  api: Api;
  gateway: Gateway;
  /** The open connections to the gateway. */
  sockets: ReadonlySet<WebSocket>;
  client: Client;
  stop(): Promise<void>;
}

interface Settings extends StateSettings {
  /** How long each request, response and gateway frame takes on its way. */
  latencyMs: number;
  /** The least time that the ids show between one person's presses, for a program that presses faster than people. */
  pressGapMs: number;
  /** Whether the bot is held to Discord's 50 requests a second. */
  rateLimits: boolean;
}

/** Starts a stand-in for Discord on a free loopback port. It has no servers or people until they are added. */
export async function startStandIn({
  latencyMs = 0,
  pressGapMs = 0,
  rateLimits = false,
  ...settings
}: Partial<Settings> = {}): Promise<StandIn> {
  const token = `stand-in.${randomUUID()}`;
  const discord = new DiscordState({
    now: Date.now,
    botName: "Byways",
    messagesPerChannel: Infinity,
    interactionsKept: 10_000,
    ...settings,
  });
  const gateway = new Gateway(discord, token, new Network(latencyMs));
  const api = new Api(discord, gateway, token, latencyMs, rateLimits);
  announceChanges(discord, gateway);

  // Idle connections stay open, so that no request is lost to one closing just as it is reused.
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) =>
    /^\/(ephemeral-)?attachments\//.test(request.url ?? "")
      ? discord.cdn.serve(request, response)
      : api.serve(request, response),
  );
  const sockets = new WebSocketServer({ server }).on("connection", (socket) => gateway.accept(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  gateway.url = `ws://${host}`;
  discord.cdn.origin = `http://${host}`;

  return {
    token,
    apiUrl: `http://${host}/api`,
    discord,
    api,
    gateway,
    sockets: sockets.clients,
    client: new Client(discord, gateway, pressGapMs),
    async stop() {
      const closed = once(server.close(), "close");
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
