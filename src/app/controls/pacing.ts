import { PACES } from "../../engine/world.ts";
import { unlessLive } from "../../table/change.ts";
import { WINDOW_LENGTHS } from "../../table/meta.ts";
import { control, menu, privately, text } from "../../ui/screen.ts";
import { DEFAULT_LANGUAGE, LANGUAGES, languageChoices, languageFor } from "../languages.ts";
import type { PrivateReply, Reply } from "../request.ts";
import { paceInWords } from "../screens/events.ts";
import { commit } from "../tables/commit.ts";
import type { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { dryRun, perform } from "./perform.ts";

function pacePanel(context: Context): PrivateReply {
  const { actor, table, t } = context;
  context.require(unlessLive(table));
  const paces = PACES.map((value) => ({
    value,
    label: t.plain(`pace-name-${value}`),
    description: t.plain(`pace-name-${value}.hint`),
  }));
  const windows = WINDOW_LENGTHS.map((value) => ({ value, label: t.plain(`window-${value}`) }));
  return context.show(
    privately(
      text(t("pace-heading", { pace: paceInWords(t, table.meta) })),
      actor.host && menu(t.plain("pace-menu"), control("game.set-pace"), paces),
      actor.host && menu(t.plain("pace-window-menu"), control("game.set-window"), windows),
    ),
  );
}

function setPace(context: Context, paceName: string | undefined, windowName: string | undefined): Reply {
  const pace = PACES.find((one) => one === paceName);
  const window = WINDOW_LENGTHS.find((one) => one === windowName);
  const command = { type: "set-pace", pace, window } as const;
  return (pace || window) && dryRun(context, command).changed
    ? perform(context, command, { redraw: () => pacePanel(context).screen })
    : pacePanel(context);
}

/** It is never held up by a backlog or a limit, and its reply is never the public notice. */
function xcard(context: Context): Reply {
  const decision = dryRun(context, { type: "xcard" });
  if (decision.changed) commit(context.app, context.table, decision, null);
  const { t } = context;
  return { ...context.say(t("xcard-told")), discreet: true, ifUnposted: privately(text(t("xcard-unposted"))) };
}

function setLanguage(context: Context, wanted: string | undefined): Reply {
  return perform(context, { type: "set-language", language: languageFor(wanted) ?? DEFAULT_LANGUAGE });
}

const pause = (context: Context) => perform(context, { type: "pause" });

export const pacing: Handlers = {
  subcommands: {
    pace: {
      options: [
        { name: "mode", type: "text", choices: PACES },
        { name: "window", type: "text", choices: WINDOW_LENGTHS },
      ],
      run: (context, input) => setPace(context, input.text("mode"), input.text("window")),
    },
    language: {
      options: [{ name: "language", type: "text", choices: LANGUAGES, required: true }],
      run: (context, input) => setLanguage(context, input.text("language")),
    },
    pause: { run: pause },
    resume: { run: (context) => perform(context, { type: "resume" }) },
    xcard: { run: xcard },
    undo: { run: (context) => perform(context, { type: "undo" }) },
  },
  presses: {
    "game.pace": pacePanel,
    "game.set-pace": (context, [pace]) => setPace(context, pace, undefined),
    "game.set-window": (context, [window]) => setPace(context, undefined, window),
    "game.language": (context, [language]) =>
      language
        ? setLanguage(context, language)
        : context.show(
            privately(menu(context.t.plain("language-table-menu"), control("game.language"), languageChoices())),
          ),
    "game.hurry": (context) => perform(context, { type: "hurry" }),
    "game.pause": pause,
    "game.resume": (context, [moment]) => perform(context, { type: "resume", moment: Number(moment) }),
    "game.xcard": xcard,
    "game.undo": (context, _args, stamp) => perform(context, { type: "undo", drawnAtStep: stamp.step }),
  },
};
