// The yardstick: a discord.js bot as its guide would have you write it, which answers "pong".
import { Client, Events, GatewayIntentBits } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  shards: "auto",
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => interaction.reply("pong"));
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: "ping", description: "Ping" }]);
  console.log("Pong is ready");
});
await client.login(process.env.DISCORD_TOKEN);
