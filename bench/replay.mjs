// The bot with no game: it has no rules, no database and no words, and sends what Byways sent in one recorded game.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";
import { Events, GatewayDispatchEvents, MessageFlags, RESTJSONErrorCodes } from "discord.js";
import { interactionRest } from "../dist/discord/delivery/responder.js";
import { createClient } from "../dist/discord/gateway/gateway.js";

const recording = deserialize(readFileSync("recording"));
const client = createClient(process.env.DISCORD_API_URL);
const byToken = interactionRest(process.env.DISCORD_API_URL);
/** By channel: how far it has got, and what each id or token of the recording is called there. */
const tables = new Map();

async function send({ method, path, query, body, files }, names) {
  const parts = await Promise.all(path.split("/").map((part) => names.get(part) ?? part));
  const auth = !/^\/(interactions|webhooks)/.test(path);
  let own = body;
  if (body?.nonce) own = { ...body, nonce: randomUUID().slice(0, 20) };
  if (body?.recipient_id) own = { recipient_id: names.get(body.recipient_id) };
  const request = {
    method,
    fullRoute: parts.join("/"),
    query: new URLSearchParams(query),
    auth,
    body: own,
    files,
  };
  // Flat out, an edit or a deletion can find its message already gone. Byways ignores that too.
  const result = await (auth ? client.rest : byToken).request(request).catch((error) => {
    if (error.code !== RESTJSONErrorCodes.UnknownMessage) throw error;
  });
  return result?.resource?.message?.id ?? result?.id;
}

client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, token, channel, member }) => {
  const table = tables.get(channel.id) ?? { at: 0, names: new Map(), posted: Promise.resolve() };
  tables.set(channel.id, table);
  const { names, user, requests } = recording[table.at++ % recording.length];
  for (const [at, name] of [id, token, channel.id].entries()) table.names.set(names[at], name);
  table.names.set(user, member.user.id);
  let answered;
  for (const request of requests) {
    // As in Byways, nothing overtakes a post in the channel, be it plain or a public follow-up.
    const isFollowUp = request.path.startsWith("/webhooks") && !(request.body?.flags & MessageFlags.Ephemeral);
    const isPost = request.method === "POST" && (isFollowUp || request.path === `/channels/${names[2]}/messages`);
    const turn = isPost ? Promise.all([answered, table.posted]) : (answered ?? table.posted);
    const sent = turn.then(() => send(request, table.names));
    answered ??= sent;
    if (isPost) table.posted = sent;
    if (request.made && request.method === "POST") table.names.set(request.made, sent);
  }
});
client.once(Events.ClientReady, () => console.log("The replay is ready"));
await client.login(process.env.DISCORD_TOKEN);
