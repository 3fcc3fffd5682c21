import { nameKey } from "../../engine/text.ts";
import type { HelpTopic } from "../../ui/game.ts";
import { lines, link, md } from "../../ui/markup.ts";
import { buttons, type Choice, control, menu, privately, text } from "../../ui/screen.ts";
import type { Reply } from "../request.ts";
import { startCommands } from "../screens/refusals.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { backHome, gameInALine } from "./home.ts";

const TABLE_TOPICS = ["seats", "pace", "safety", "recap", "privacy"] as const;

function topicsFor({ app: { games }, t }: Context): HelpTopic[] {
  return [
    {
      key: "byways",
      title: t.plain("help-byways.title"),
      body: t("help-byways", {
        commands: startCommands(t, games),
        games: lines(...games.map((game) => gameInALine(t, game))),
      }),
    },
    ...games.flatMap((game) => game.screens.help(t)),
    ...TABLE_TOPICS.map((key) => ({ key, title: t.plain(`help-topic-${key}.title`), body: t(`help-topic-${key}`) })),
  ];
}

function choicesFor(context: Context): Choice[] {
  return topicsFor(context).map(({ key, title }) => ({ label: title, value: key }));
}

function show(context: Context, wanted: string | undefined): Reply {
  const { readableTable: table, t, app } = context;
  const key = nameKey(wanted ?? table?.game.screens.helpTopic(table.rules.publicView(table.state)) ?? "byways");
  const topics = topicsFor(context);
  const topic =
    topics.find((one) => nameKey(one.key) === key || nameKey(one.title) === key) ??
    topics.find((one) => nameKey(`${one.key} ${one.title}`).includes(key));
  const others = menu(t.plain("help-menu"), control("game.help"), choicesFor(context));
  if (!topic) throw new RefusalError(t("refusal-no-topic"), [others]);
  return context.show(
    privately(
      text(md`### ${topic.title}\n${topic.body}`),
      topic.key === "recap" && text(t(context.request.botReadsChat ? "help-chat-on" : "help-chat-off")),
      topic.key !== "privacy" && text(t("help-stored")),
      app.privacyUrl !== undefined && text(t("help-notice", { link: link(app.privacyUrl) })),
      app.supportUrl !== undefined && text(t("help-support", { link: link(app.supportUrl) })),
      others,
      topic.key === "byways" && buttons(backHome(t)),
    ),
  );
}

export const help: Handlers = {
  subcommands: {
    help: {
      options: [{ name: "topic", type: "name", suggest: choicesFor }],
      run: (context, input) => show(context, input.text("topic")),
    },
  },
  presses: { "game.help": (context, [topic]) => show(context, topic) },
  anyGame: ["game.help"],
};
