import { languageFor, wordsIn } from "../../dist/app/languages.js";
import { startPractice } from "../../dist/practice/index.js";

const practice = await startPractice({
  port: Number(process.env.PORT),
  games: [
    {
      key: "wrongturn",
      title: "Wrongturn",
      summary: "The echo bot does not play it.",
      seating: [["wrongturn start", {}]],
    },
  ],
  translate: (locale, id, args) => wordsIn(languageFor(locale) ?? "en").plainOf({ id, args }),
  async launchBot({ token, apiUrl }) {
    Object.assign(process.env, { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl });
    const { client } = await import("../practice/echo-bot.mjs");
    return { stop: () => client.destroy(), awaitedUsers: () => [] };
  },
});
process.on("SIGTERM", practice.stop);
console.log(practice.url);
