import { PACES } from "../../engine/world.ts";
import type { ServerSettings } from "../../store/servers.ts";
import { channelLink, lines } from "../../ui/markup.ts";
import { button, buttons, confirmation, control, menu, privately, text } from "../../ui/screen.ts";
import { languageChoices, languageFor, languageName } from "../languages.ts";
import { eraseServer } from "../privacy/erasure.ts";
import type { Reply } from "../request.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { backHome } from "./home.ts";
import { LISTS_FORM } from "./lists.ts";

export function requireManager({ request, t }: Context): void {
  if (!request.managesServer) throw new RefusalError(t("refusal-manage-server"));
}

function panel(context: Context, changes?: Partial<ServerSettings>): Reply {
  requireManager(context);
  const { app, request, t } = context;
  const settings = { ...app.store.servers.settings(request.guildId), ...changes };
  if (changes) app.store.servers.saveSettings(request.guildId, settings);
  const { pace, threads, language, showcaseId } = settings;
  const paces = PACES.map((value) => ({
    value,
    label: t.plain(`pace-name-${value}`),
    description: t.plain(`pace-name-${value}.hint`),
  }));
  return context.show(
    privately(
      text(
        lines(
          t("server-heading", { pace: t(`pace-name-${pace}`), threads }),
          language ? t("server-language", { language: languageName(language, t.language) }) : t("server-no-language"),
          showcaseId ? t("server-showcase", { channel: channelLink(showcaseId) }) : t("server-no-showcase"),
          t("server-lists"),
          t("server-where"),
        ),
      ),
      menu(t.plain("server-pace-menu"), control("home.server-pace"), paces),
      menu(t.plain("server-language-menu"), control("home.server-language"), [
        { value: "-", label: t.plain("server-starters-language") },
        ...languageChoices(),
      ]),
      { kind: "channelMenu", placeholder: t.plain("server-showcase-menu"), control: control("home.server-showcase") },
      buttons(
        button(t.plain("button-threads", { threads }), control("home.server-threads", threads ? "off" : "on")),
        showcaseId ? button(t.plain("button-no-showcase"), control("home.server-showcase")) : null,
        button(t.plain("button-shelf"), control("home.shelf")),
        ...app.games.map(({ key, lists, screens }) =>
          lists?.length
            ? button(t.plain("button-lists", { game: { id: screens.title } }), control(LISTS_FORM, key))
            : null,
        ),
      ),
      buttons(backHome(t), button(t.plain("button-erase-server"), control("home.ask-erase-server"))),
    ),
  );
}

function askToErase(context: Context): Reply {
  requireManager(context);
  const { t } = context;
  return context.show(
    confirmation(t, t("ask-erase-server"), t.plain("button-erase-server-now"), control("home.erase-server")),
  );
}

function erase(context: Context): Reply {
  requireManager(context);
  eraseServer(context.app, context.request.guildId);
  return context.say(context.t("server-erased"));
}

const presses: Handlers["presses"] = {
  "home.server": (context) => panel(context),
  "home.server-pace": (context, [pace]) => panel(context, { pace: PACES.find((one) => one === pace) ?? "live" }),
  "home.server-language": (context, [language]) => panel(context, { language: languageFor(language) ?? null }),
  "home.server-threads": (context, [threads]) => panel(context, { threads: threads === "on" }),
  "home.server-showcase": (context, [showcaseId = null]) => panel(context, { showcaseId }),
  "home.ask-erase-server": askToErase,
  "home.erase-server": erase,
};

export const server: Handlers = { presses, anyGame: Object.keys(presses) };
