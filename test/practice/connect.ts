import { once } from "node:events";
import { Client, Routes } from "discord.js";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../src/practice/stand-in/index.ts";

export const V2 = 32768;
export const EPHEMERAL = 64;

export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const long = (length) => "x".repeat(length);
export const text = (content) => ({ type: 10, content });
export const row = (...components) => ({ type: 1, components });
export const button = (id, more = {}) => ({ type: 2, style: 1, label: "Go", custom_id: String(id), ...more });
export const choice = (value) => ({ label: `Choice ${value}`, value: String(value) });
export const select = (more = {}) => ({ type: 3, custom_id: "menu", options: many(2, choice), ...more });
export const input = (id, more = {}) => ({ type: 4, style: 1, custom_id: String(id), ...more });
export const field = (component, more = {}) => ({ type: 18, label: "Field", component, ...more });
export const form = (...components) => ({ custom_id: "form", title: "Form", components });
export const option = (name, more = {}) => ({ type: 3, name, description: "An option", ...more });
export const command = (name, ...options) => ({ name, description: "A command", options });

/** A stand-in with one server, one channel, Ana and Bo, and a clock that moves only when told. */
export async function openStandIn(settings = {}) {
  const clock = { now: Date.now() };
  const standIn = await startStandIn({ now: () => clock.now, ...settings });
  const { discord } = standIn;
  const guild = discord.addGuild("Server");
  const channel = discord.addChannel(guild, "table");
  const [ana, bo] = ["Ana", "Bo"].map((name) => discord.addUser(name));
  for (const user of [ana, bo]) discord.addMember(guild, user);

  const bots = [];
  onTestFinished(async () => {
    for (const bot of bots) await bot.destroy();
    await standIn.stop();
  });
  function newBot(options = {}) {
    bots.push(new Client({ intents: [], rest: { api: standIn.apiUrl }, ...options }));
    return bots.at(-1);
  }
  return { ...standIn, clock, guild, channel, ana, bo, newBot };
}

/** The same, with a real discord.js client logged in and `/go` registered. */
export async function connect(options = {}) {
  const opened = await openStandIn();
  const { client, discord, channel, ana } = opened;
  const bot = opened.newBot(options);
  await Promise.all([once(bot, "clientReady"), bot.login(opened.token)]);

  const register = (body) => bot.rest.put(Routes.applicationCommands(discord.bot.id), { body });
  await register([command("go")]);
  const post = (body, { to = channel, files = undefined } = {}) =>
    bot.rest.post(Routes.channelMessages(to.id), { body, files });
  /** What discord.js makes of an interaction that was just sent. */
  const heard = async (_sent) => (await once(bot, "interactionCreate"))[0];
  const go = () => heard(client.runCommand(ana, channel, "go"));
  /** A first response that discord.js's own checks do not see. */
  const callback = ({ id, token }, body) => bot.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
  return { ...opened, bot, register, post, heard, go, callback };
}

/** Discord's error code for a request, or "accepted". */
export function outcomeOf(request) {
  return request.then(
    () => "accepted",
    (error) => error.code ?? Promise.reject(error),
  );
}
