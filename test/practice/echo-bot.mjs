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

/** Shows an uploaded file as a face and as a picture, and in a page of HTML with a script. */
async function show(it, { url, name }) {
  const attachment = Buffer.from(await (await fetch(url)).arrayBuffer());
  const page = `<h1>Book</h1><img src="data:image/png;base64,${attachment.toString("base64")}"><script>document.title="Ran"</script>`;
  const media = { url: "attachment://a.png" };
  await it.reply({
    flags: 32768,
    files: [
      { name: "a.png", attachment },
      { name: "book.html", attachment: Buffer.from(page) },
    ],
    components: [
      { type: 9, components: [{ type: 10, content: "Brak" }], accessory: { type: 11, media, description: "A face" } },
      { type: 12, items: [{ media, description: "A scene", spoiler: name.startsWith("SPOILER_") }] },
      { type: 13, file: { url: "attachment://book.html" } },
    ],
  });
}

const handlers = {
  show(it) {
    const picture = it.options.getAttachment("picture");
    const components = [{ type: 18, label: "Picture", component: { type: 19, custom_id: "picture" } }];
    return picture ? show(it, picture) : it.showModal({ title: "Show", custom_id: "Shown", components });
  },
  Shown: (it) => show(it, it.fields.getUploadedFiles("picture").first()),
  async call(it) {
    await it.reply({ ...screen(`Here, ${it.user}`, button("Count")), allowedMentions: { parse: ["users"] } });
    await it.followUp(`Your turn, ${it.user}`);
  },
  whisper: (it) => it.reply({ ...screen(`Psst, in ${it.locale}`, button("Shout")), flags: 32768 | 64 }),
  Shout: (it) => it.reply("Out loud"),
  async thread(it) {
    const { id } = await client.rest.post(Routes.threads(it.channelId), { body: { name: "aside", type: 11 } });
    await it.reply(
      screen("Made", { type: 2, style: 5, label: "Go there", url: `https://discord.com/channels/${it.guildId}/${id}` }),
    );
  },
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
  {
    name: "show",
    description: "Shows a picture",
    description_localizations: { de: "Zeigt ein Bild" },
    options: [{ type: 11, name: "picture", description: "A file" }],
  },
  ...["call", "whisper", "thread", "deal", "time", "clocks", "file", "flood", "malformed"].map((name) => ({
    name,
    description: name,
  })),
  { type: 3, name: "Add to story" },
];
await client.rest.put(Routes.applicationCommands(client.application.id), { body });
