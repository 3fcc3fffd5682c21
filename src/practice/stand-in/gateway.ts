import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { WebSocket } from "ws";
import { z } from "zod";
import { Connection, type Network } from "./connection.ts";
import type { Guild } from "./model.ts";
import type { DiscordState } from "./state.ts";
import { wireGuild, wireUser } from "./wire.ts";

export const Intent = { None: 0, Guilds: 1 << 0, GuildMessages: 1 << 9 } as const;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const Op = { Dispatch: 0, Heartbeat: 1, Identify: 2, Presence: 3, Resume: 6, Invalid: 9, Hello: 10, Ack: 11 } as const;
const GUILDS_PER_SHARD = 2500;
const REPLAY_LIMIT = 1000;
const HEARTBEAT_INTERVAL_MS = 41_250;
const HEARTBEAT_SLACK_MS = 1000;

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.Presence]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);
type FrameData<Code> = Extract<z.output<typeof frame>, { op: Code; d: unknown }>["d"];

interface Session {
  id: string;
  intents: number;
  shard: [index: number, count: number];
  connection: Connection | undefined;
  sequence: number;
  /** A ring of the latest frames, indexed by sequence number, to replay on a resume. */
  sent: string[];
}

/** Discord's gateway: sessions, shards and the events sent to them. */
export class Gateway extends EventEmitter<{ identified: [shard: number]; resumed: [shard: number] }> {
  url = "";
  /** The number of shards that `GET /gateway/bot` recommends. */
  shards = 1;
  sessionStartLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 };
  /** How many heartbeats came before their time. Discord answers them, and asks bots not to send them. */
  earlyHeartbeats = 0;
  readonly network: Network;
  readonly #lastHeartbeatAt = new WeakMap<Connection, number>();
  readonly #discord: DiscordState;
  readonly #token: string;
  #sessions: Session[] = [];

  constructor(discord: DiscordState, token: string, network: Network) {
    super();
    this.network = network;
    this.#discord = discord;
    this.#token = token;
  }

  describe() {
    return { url: this.url, shards: this.shards, session_start_limit: this.sessionStartLimit };
  }

  accept(socket: WebSocket): void {
    const connection = new Connection(socket, this.network);
    socket.on("error", () => socket.terminate());
    socket.on("close", (code) => this.network.toDiscord(() => this.#closed(connection, code)));
    socket.on("message", (bytes) => this.network.toDiscord(() => this.#receive(connection, String(bytes))));
    connection.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL_MS } }));
  }

  /** `data` is a function so that an event nobody subscribed to costs nothing. */
  dispatch(event: string, guild: Guild | undefined, intent: number, data: () => object): void {
    for (const session of this.#sessions) {
      if ((session.intents & intent) === intent && serves(session.shard, guild)) send(session, event, data());
    }
  }

  /** Closes every connection with this code or, given none, cuts it. Sessions stay resumable. */
  disconnect(code?: number): void {
    for (const session of this.#sessions) {
      if (code) session.connection?.close(code);
      else session.connection?.cut();
      session.connection = undefined;
    }
  }

  /** Sends a frame of any kind, such as a request to reconnect, to every connection. */
  broadcast(frame: object): void {
    for (const { connection } of this.#sessions) connection?.send(JSON.stringify(frame));
  }

  #closed(connection: Connection, code: number): void {
    const session = this.#sessions.find((it) => it.connection === connection);
    if (session) session.connection = undefined;
    // A bot that closes normally gives up its session.
    if (code === 1000 || code === 1001) this.#sessions = this.#sessions.filter((it) => it !== session);
  }

  #receive(connection: Connection, json: string): void {
    if (!connection.admits(this.#discord.now())) {
      connection.close(4008, "You are being rate limited.");
      return;
    }
    let received: z.output<typeof frame>;
    try {
      received = frame.parse(JSON.parse(json));
    } catch {
      connection.close(4002, "Error while decoding payload.");
      return;
    }
    if (received.op === Op.Heartbeat) this.#heartbeat(connection);
    if (!("d" in received)) return;
    if (received.d.token.replace(/^Bot /, "") !== this.#token) connection.close(4004, "Authentication failed.");
    else if (received.op === Op.Identify) this.#identify(connection, received.d);
    else this.#resume(connection, received.d);
  }

  #heartbeat(connection: Connection): void {
    const now = this.#discord.now();
    const sinceLast = now - (this.#lastHeartbeatAt.get(connection) ?? -Infinity);
    if (sinceLast < HEARTBEAT_INTERVAL_MS - HEARTBEAT_SLACK_MS) this.earlyHeartbeats++;
    this.#lastHeartbeatAt.set(connection, now);
    connection.send(JSON.stringify({ op: Op.Ack }));
  }

  #identify(connection: Connection, { intents, shard }: FrameData<typeof Op.Identify>): void {
    const [index, count] = shard;
    const guilds = count > 0 ? this.#discord.botGuilds().filter((guild) => serves(shard, guild)) : [];
    if (this.sessionStartLimit.remaining <= 0) connection.close(4004, "Authentication failed.");
    else if (intents & PRIVILEGED_INTENTS) connection.close(4014, "Disallowed intent(s).");
    else if (index < 0 || index >= count) connection.close(4010, "Invalid shard.");
    else if (guilds.length > GUILDS_PER_SHARD) connection.close(4011, "Sharding required.");
    else this.#open({ id: randomUUID(), intents, shard, connection, sequence: 0, sent: [] }, guilds);
  }

  #open(session: Session, guilds: Guild[]): void {
    const { bot } = this.#discord;
    this.sessionStartLimit.remaining--;
    this.#sessions = [...this.#sessions.filter((it) => it.connection || it.shard[0] !== session.shard[0]), session];
    send(session, "READY", {
      v: 10,
      user: wireUser(bot),
      application: { id: bot.id, flags: this.#discord.portal.flags },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      shard: session.shard,
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    if (session.intents & Intent.Guilds) {
      for (const guild of guilds) send(session, "GUILD_CREATE", wireGuild(guild, bot));
    }
    this.emit("identified", session.shard[0]);
  }

  #resume(connection: Connection, { session_id, seq }: FrameData<typeof Op.Resume>): void {
    const session = this.#sessions.find(({ id }) => id === session_id);
    if (!session || seq > session.sequence || session.sequence - seq > REPLAY_LIMIT) {
      connection.send(JSON.stringify({ op: Op.Invalid, d: false }));
      return;
    }
    session.connection = connection;
    for (let missed = seq + 1; missed <= session.sequence; missed++) {
      connection.send(session.sent[missed % REPLAY_LIMIT] ?? "");
    }
    send(session, "RESUMED", {});
    this.emit("resumed", session.shard[0]);
  }
}

function serves([index, count]: Session["shard"], guild: Guild | undefined): boolean {
  return index === (guild && count > 1 ? Number(BigInt(guild.id) >> 22n) % count : 0);
}

function send(session: Session, event: string, data: object): void {
  const json = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
  session.sent[session.sequence % REPLAY_LIMIT] = json;
  session.connection?.send(json);
}
