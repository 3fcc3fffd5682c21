import { nameKey } from "../../engine/text.ts";
import type { HelpTopic } from "../../ui/game.ts";
import { lines, Markup, md } from "../../ui/markup.ts";
import { type Choice, control, menu, privately, text } from "../../ui/screen.ts";
import { type Call, Refused, startCommands } from "../call.ts";
import type { Answer } from "../request.ts";
import type { Feature } from "./feature.ts";

const TABLE_TOPICS: HelpTopic[] = [
  {
    key: "seats",
    title: "Seats and the host",
    body: lines(
      md`Whoever starts a game is its host. A member with Manage Messages can do all that the host can. Neither sees anyone's secrets.`,
      md`- \`/game leave\` steps out, at any time.`,
      md`- \`/game drop\` and \`/game replace\` let the host deal with someone who has gone quiet. **More**, then **Seats**, works even if they left the server.`,
      md`- \`/game host\` hands the table over. With no name, it makes you host unless the host objects within 2 minutes (24 hours by post).`,
      md`- \`/game end\` is the host's, and anyone's after 7 idle days.`,
    ),
  },
  {
    key: "pace",
    title: "Live, voice and by post",
    body: lines(
      md`- **Live** is for text chat. Where a game has a clock, you get 30 seconds to answer.`,
      md`- **Voice** is taps only: no pings, no clock, and no typing but names and secret words.`,
      md`- **By post** gives you 12 hours, one ping and at most two reminders.`,
      md`The host changes it with \`/game pace\`. \`/game notify\` turns your own reminders and DMs off.`,
    ),
  },
  {
    key: "safety",
    title: "Mistakes, pauses and the X-card",
    body: lines(
      md`- \`/game xcard\` stops the scene until the host resumes. The table is told that someone asked to change the content, never who.`,
      md`- \`/game pause\` and \`/game resume\` stop and start play and every clock.`,
      md`- \`/game undo\` lets the host or Director take back up to ten moves. It can't unroll a die or make anyone unsee a secret.`,
      md`They are all under **More**, too.`,
    ),
  },
  {
    key: "recap",
    title: "Keeping the story",
    body: lines(
      md`\`/game recap\` gives you the story as a file. To put a good chat line in it, long-press or right-click the message, then choose **Apps** and **Add to story**.`,
      md`After the ending, add what became of everyone with \`/game epilogue\`.`,
    ),
  },
  {
    key: "privacy",
    title: "What is stored, and erasing it",
    body: lines(
      md`I store your Discord id, username and display name, your moves, what you type into my commands and forms, chat lines saved with Add to story, and your \`/game notify\` settings. I count other chat messages, and read none.`,
      md`\`/game forget\` erases all of it, in every server. Messages already posted in Discord remain. For anything else, or to report a problem, ask whoever runs this bot.`,
    ),
  },
];

function topicsFor({ venue }: Call): HelpTopic[] {
  const welcome = {
    key: "byways",
    title: "Welcome to Byways",
    body: md`I run story games for friends: you do the talking, and I keep the secrets and the score.\nStart one with ${startCommands(venue.games)}. After that, the latest message says who is awaited and has the buttons to press. Each channel or thread holds one game at a time.`,
  };
  return [welcome, ...venue.games.flatMap((game) => game.help), ...TABLE_TOPICS];
}

function choicesFor(call: Call): Choice[] {
  return topicsFor(call).map(({ key, title }) => ({ label: title, value: key }));
}

function help(call: Call, wanted: string | undefined): Answer {
  const table = call.readableTable;
  const key = nameKey(wanted ?? table?.game.screens.helpTopic(table.game.rules.publicView(table.state)) ?? "byways");
  const topics = topicsFor(call);
  const { privacyUrl } = call.venue;
  const topic =
    topics.find((one) => nameKey(one.key) === key || nameKey(one.title) === key) ??
    topics.find((one) => nameKey(`${one.key} ${one.title}`).includes(key));
  const others = menu("More help", control("game.help"), choicesFor(call));
  if (!topic) throw new Refused(md`There is no help topic by that name. Choose one of these.`, [others]);
  return call.show(
    privately(
      text(md`### ${topic.title}\n${topic.body}`),
      topic.key !== "privacy" && text(md`-# I store your id, name, moves and words. \`/game forget\` erases them.`),
      privacyUrl !== undefined && text(md`-# Privacy notice: ${new Markup(`<${new URL(privacyUrl).href}>`)}`),
      others,
    ),
  );
}

export const helping: Feature = {
  subcommands: {
    help: {
      description: "How to play, what is stored, and how to erase it",
      options: [{ name: "topic", description: "The current step by default", type: "name", suggest: choicesFor }],
      run: (call, input) => help(call, input.text("topic")),
    },
  },
  presses: { "game.help": (call, [topic]) => help(call, topic) },
  timeless: ["game.help"],
};
