// A small discord.js bot, for testing the test driver and the practice page apart from the games.
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { Client, GatewayIntentBits, Routes } from "discord.js";

export const client = new Client({
  intents: [GatewayIntentBits.GuildMessages],
  rest: { api: process.env.DISCORD_API_URL },
});
const button = (label) => ({ type: 2, style: 1, label, custom_id: label });
const screen = (content, ...controls) => ({
  flags: 32768,
  components: [{ type: 10, content }, ...controls.map((control) => ({ type: 1, components: [control] }))],
});
const colours = ["Red", "Blue"].map((label) => ({ label, value: label.toLowerCase() }));
const menu = { type: 3, custom_id: "Colour", placeholder: "Pick", options: colours };

const handlers = {
  echo: (it) => it.reply(screen(it.options.getString("text"), button("Count"), button("Write"), menu)),
  async deal(it) {
    await it.reply("Dealt");
    const { id } = await client.rest.post(Routes.userChannels(), { body: { recipient_id: it.user.id } });
    await client.rest.post(Routes.channelMessages(id), { body: { content: `Card ${randomInt(1000)}` } });
  },
  time: (it) => it.reply({ content: String(Date.now()), flags: 64 }),
  clocks: (it) => it.reply(JSON.stringify([Date.now(), performance.now()])),
  async file(it) {
    await it.deferReply();
    const file = (size) => ({ files: [{ name: "a.md", attachment: Buffer.alloc(size, "a") }] });
    await it.editReply(file(it.attachmentSizeLimit));
    await it.followUp(file(1));
    await it.followUp(file(it.attachmentSizeLimit + 1)).catch(({ code }) => it.followUp(`Refused with ${code}`));
  },
  async flood(it) {
    await it.reply("Here it comes");
    for (let line = 1; line <= 60; line++) await it.followUp(`Line ${line}`);
  },
  malformed: (it) => it.reply("x".repeat(2001)).catch(() => it.reply("Too long")),
  Count: (it) => it.update(screen(`Counted by ${it.user}`)),
  Colour: (it) => it.reply({ content: `⚠️ Not ${it.values}`, flags: 64 }),
  Write: (it) =>
    it.showModal({
      title: "Write",
      custom_id: "Written",
      components: [
        { type: 18, label: "Line", component: { type: 4, style: 1, custom_id: "line", max_length: 9 } },
        { type: 18, label: "Ink", component: menu },
      ],
    }),
  Written(it) {
    const line = `${it.fields.getTextInputValue("line")} in ${it.fields.getStringSelectValues("Colour")}`;
    return it.reply({ files: [{ name: "line.md", attachment: Buffer.from(line) }] });
  },
  "Add to story": (it) => it.reply(`Saved: ${it.targetMessage.content}`),
};

client.on("interactionCreate", async (it) => {
  try {
    if (it.isAutocomplete()) await it.respond([{ name: `${it.options.getFocused()}!`, value: "loud" }]);
    else await handlers[it.commandName ?? it.customId](it);
  } catch (error) {
    console.log(JSON.stringify({ level: 50, msg: error.message }));
  }
});

await Promise.all([once(client, "clientReady"), client.login(process.env.DISCORD_TOKEN)]);
const text = { type: 3, name: "text", description: "What to say", required: true, autocomplete: true };
const body = [
  { name: "echo", description: "Says it back", options: [text] },
  ...["deal", "time", "clocks", "file", "flood", "malformed"].map((name) => ({ name, description: name })),
  { type: 3, name: "Add to story" },
];
await client.rest.put(Routes.applicationCommands(client.application.id), { body });
