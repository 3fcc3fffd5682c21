import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  type APIMessage,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayReadyDispatchData,
  Options,
  RateLimitError,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { messageOf, Problem } from "../../problem.ts";
import { isTooLongToWait } from "../rest/bot-api.ts";
import { rateLimitInWords, wasRefused } from "../rest/failures.ts";
import { restOptions } from "../rest/http.ts";

export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. In the developer portal open your application, then Bot, then Reset Token, and use the new one.";

const FATAL_CLOSES: Record<number, string> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]:
    "It refused a shard. Start the bot again, to use the count that Discord now recommends.",
  [GatewayCloseCodes.ShardingRequired]:
    "The bot needs more shards. Start it again, to use the count that Discord now recommends.",
  [GatewayCloseCodes.InvalidAPIVersion]: "It no longer speaks this API version. Upgrade Byways.",
  [GatewayCloseCodes.InvalidIntents]: "It refused the bot's intents. Upgrade Byways.",
  [GatewayCloseCodes.DisallowedIntents]:
    "It says that an intent is not allowed, though Byways asks for no privileged one.",
};

const LOGIN_RESERVE = 10;

/** `rejectOnRateLimit` says which waits are too long. */
export function createClient(api: string | undefined, rejectOnRateLimit = isTooLongToWait): Client {
  return new Client({
    // Only to count chat lines. Without the privileged intent they arrive with no content.
    intents: [GatewayIntentBits.GuildMessages],
    shards: "auto",
    makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
    rest: { ...restOptions(api), rejectOnRateLimit, handlerSweepInterval: 60_000 },
  });
}

interface Listeners {
  interaction(sent: APIInteraction): void;
  chat(channelId: string): void;
  /** One shard's servers, as it logs in. */
  servers(ids: string[]): void;
  applicationFlags(flags: number): void;
}

/** Takes events as Discord sent them, since the library's own objects need the caches that this bot does without. */
export function listen(client: Client, on: Listeners) {
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds, application }: GatewayReadyDispatchData) => {
    on.servers(guilds.map(({ id }) => id));
    on.applicationFlags(application.flags);
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (sent: APIInteraction) => on.interaction(sent));
  client.ws.on(GatewayDispatchEvents.MessageCreate, ({ author, channel_id }: APIMessage) => {
    if (author.id !== client.user?.id) on.chat(channel_id);
  });
}

export function explainFailure(error: unknown, rest: REST): Problem {
  if (error instanceof Problem) return error;
  if (wasRefused(error) && error.status === 401) return new Problem(BAD_TOKEN);
  if (error instanceof RateLimitError) return new Problem(`${rateLimitInWords(error)}. Try again after that.`);
  return new Problem(
    `Cannot reach Discord at ${rest.options.api}: ${messageOf(error)}. Check the network, and DISCORD_API_URL if you set it.`,
  );
}

/** Going over the day's logins resets the token, so this throws when only the reserve is left. */
async function checkLogins(rest: REST) {
  const { shards, session_start_limit: limit } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const startsLeft = (limit.remaining - LOGIN_RESERVE) / shards;
  if (startsLeft < 1) {
    throw new Problem(
      `Only ${limit.remaining} of the day's ${limit.total} Discord logins are left, so the bot keeps being restarted or cut off. They come back in ${Math.ceil(limit.reset_after / 60_000)} minutes.`,
    );
  }
  return { limit, startsLeft };
}

/** Once half of the day's logins are gone, what is left is spread over the time left. */
async function spareLogins(rest: REST, log: Logger): Promise<void> {
  const { limit, startsLeft } = await checkLogins(rest);
  if (limit.remaining >= limit.total / 2) return;
  const waitMs = Math.round(limit.reset_after / startsLeft);
  log.warn({ remaining: limit.remaining, waitMs }, "over half of the day's logins are used; waiting before the next");
  await sleep(waitMs);
}

export interface GatewayWatcher {
  disconnected(): void;
  closedForGood(problem: Problem): void;
}

/** Resolves to the application's id. */
export async function logIn(client: Client, token: string, log: Logger, watcher: GatewayWatcher): Promise<string> {
  const down = new Set<number>();
  const cameUp = (shard: number) => {
    if (down.delete(shard)) log.info({ shard }, "the gateway is back");
  };
  let closed: Problem | undefined;
  client.on(Events.ShardReconnecting, (shard) => {
    if (!down.has(shard)) log.info({ shard }, "the gateway is disconnected");
    down.add(shard);
    watcher.disconnected();
  });
  client.on(Events.ShardResume, cameUp);
  client.on(Events.ShardReady, cameUp);
  // After login the library only reports this, and would stay up with no connection.
  client.on(Events.ShardDisconnect, ({ code }) => {
    closed = new Problem(`Discord closed the gateway for good (code ${code}). ${FATAL_CLOSES[code] ?? ""}`);
    watcher.closedForGood(closed);
  });
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "the gateway reported an error"));
  client.on(Events.Error, (err) => log.error({ err }, "the client reported an error"));
  try {
    await spareLogins(client.rest.setToken(token), log);
    await client.login(token);
    // Login resolves a moment before the shards count as ready, and until then they cannot be probed.
    if (!client.isReady()) await once(client, Events.ClientReady);
  } catch (error) {
    throw closed ?? explainFailure(error, client.rest);
  }
  if (!client.application) throw new Problem("Discord did not say which application this token belongs to.");
  // The library logs in again whenever Discord ends its session, and keeps no count.
  client.on(Events.ShardReady, () =>
    checkLogins(client.rest).catch((err) =>
      err instanceof Problem ? watcher.closedForGood(err) : log.warn({ err }, "the day's logins could not be counted"),
    ),
  );
  return client.application.id;
}

export function logOut(client: Client): Promise<void> {
  // The library reports its own goodbye as a lost connection.
  return client.removeAllListeners(Events.ShardReconnecting).destroy();
}
