import { isDeepStrictEqual } from "node:util";
import type { Preferences } from "../../store/people.ts";
import { button, buttons, confirmation, control, menu, privately, text } from "../../ui/screen.ts";
import { languageChoices, languageFor, languageName } from "../languages.ts";
import { erase } from "../privacy/erasure.ts";
import { personalData } from "../privacy/personal-data.ts";
import type { Reply } from "../request.ts";
import { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { backHome } from "./home.ts";

const ON_OFF = ["on", "off"];

function settingsOf(context: Context, changes: Partial<Preferences>): Reply {
  const { app, request } = context;
  const before = app.store.people.preferences(request.person.id);
  const now = { ...before, ...changes };
  if (!isDeepStrictEqual(now, before)) app.store.people.savePreferences(request.person.id, now);
  // Their language may just have changed.
  const { t } = new Context(app, request, context.backlog);
  const { reminders, dms, language } = now;
  const opposite = (on: boolean) => (on ? "off" : "on");
  return context.show(
    privately(
      text(t("settings-heading")),
      text(t("notify-state", { reminders, dms })),
      buttons(
        button(t.plain("button-reminders", { reminders }), control("game.notify", opposite(reminders), "")),
        button(t.plain("button-dms", { dms }), control("game.notify", "", opposite(dms))),
      ),
      text(language ? t("settings-language", { language: languageName(language) }) : t("settings-no-language")),
      menu(t.plain("language-own-menu"), control("home.language"), [
        { value: "-", label: t.plain("settings-discords-language") },
        ...languageChoices(),
      ]),
      buttons(
        backHome(t),
        button(t.plain("button-my-data"), control("home.data")),
        button(t.plain("button-forget"), control("game.forget")),
      ),
    ),
  );
}

function notify(context: Context, reminders: string | undefined, dms: string | undefined): Reply {
  return settingsOf(context, {
    ...(reminders && { reminders: reminders === "on" }),
    ...(dms && { dms: dms === "on" }),
  });
}

function copyOfData({ app, request, t }: Context): Reply {
  return {
    kind: "file",
    name: "byways-data",
    note: t("settings-data").source,
    noteLanguage: t.language,
    lines: personalData(app, request.person.id),
  };
}

function askToErase(context: Context): Reply {
  const { t } = context;
  return context.show(confirmation(t, t("ask-erase"), t.plain("button-erase"), control("game.erase")));
}

function eraseNow(context: Context): Reply {
  const { app, request, t } = context;
  app.drafts.delete(request.person.id);
  return context.say(t("erased", { games: erase(app, request.person.id) }));
}

export const settings: Handlers = {
  subcommands: {
    notify: {
      options: [
        { name: "reminders", type: "text", choices: ON_OFF },
        { name: "dms", type: "text", choices: ON_OFF },
      ],
      run: (context, input) => notify(context, input.text("reminders"), input.text("dms")),
    },
    forget: { run: askToErase },
  },
  presses: {
    "game.notify": (context, [reminders, dms]) => notify(context, reminders, dms),
    "home.language": (context, [language]) => settingsOf(context, { language: languageFor(language) ?? null }),
    "home.data": copyOfData,
    "game.forget": askToErase,
    "game.erase": eraseNow,
  },
  anyGame: ["game.notify", "home.language", "home.data", "game.forget", "game.erase"],
};
