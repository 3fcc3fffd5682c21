import { button, buttons, confirmation, control, privately, text } from "../../ui/screen.ts";
import type { Context } from "../context.ts";
import { erase } from "../erasure.ts";
import type { Reply } from "../request.ts";
import type { Handlers } from "./handlers.ts";

const ON_OFF = ["on", "off"];

function notify(context: Context, reminders: string | undefined, dms: string | undefined): Reply {
  const { app, request, t } = context;
  const before = app.store.people.preferences(request.person.id);
  const now = { reminders: reminders ? reminders === "on" : before.reminders, dms: dms ? dms === "on" : before.dms };
  if (now.reminders !== before.reminders || now.dms !== before.dms)
    app.store.people.savePreferences(request.person.id, now);
  const opposite = (on: boolean) => (on ? "off" : "on");
  return context.show(
    privately(
      text(t("notify-state", now)),
      buttons(
        button(t.plain("button-reminders", now), control("game.notify", opposite(now.reminders), "")),
        button(t.plain("button-dms", now), control("game.notify", "", opposite(now.dms))),
      ),
    ),
  );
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
    "game.forget": askToErase,
    "game.erase": eraseNow,
  },
  anyGame: ["game.notify", "game.forget", "game.erase"],
};
