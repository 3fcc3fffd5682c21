import { inLobby } from "../../engine/rules.ts";
import { unlessLive, unlessPlayer } from "../../table/change.ts";
import { chatIsOn } from "../../table/chat.ts";
import { clocksAskedFor } from "../../table/clocks.ts";
import { decide, THE_BOT } from "../../table/decide.ts";
import { mayEnd } from "../../table/story.ts";
import { isComputer } from "../../table/table.ts";
import { button, buttons, control, privately, TABLE_CONTROLS, text } from "../../ui/screen.ts";
import { LANGUAGES } from "../languages.ts";
import type { Reply } from "../request.ts";
import { paceInWords } from "../screens/events.ts";
import { commit, worldOf } from "../tables/commit.ts";
import type { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { myTables } from "./my-tables.ts";
import { replyTo, requireNoBacklog } from "./perform.ts";
import { sheetOf } from "./sheet.ts";

function sheet(context: Context): Reply {
  // Someone who is not playing here is probably looking for a table of theirs elsewhere.
  const elsewhere = context.anyTable && context.isPlayer ? null : myTables(context, context.request.channelId);
  if (elsewhere && !context.anyTable) return context.show(privately(text(context.t("home-no-game-here")), elsewhere));
  context.require(unlessPlayer(context.table, context.seat), elsewhere ?? undefined);
  return context.show(sheetOf(context));
}

/** In the bot's name, so that an onlooker is not stored and an idle game stays idle. */
function overview(context: Context): Reply {
  const { app, table } = context;
  requireNoBacklog(context);
  const decision = context.require(decide(table, THE_BOT, { type: "show", as: "overview" }, worldOf(app, table)));
  return replyTo(context, decision, commit(app, table, decision, null));
}

function more(context: Context): Reply {
  const { actor, isPlayer, table, scene, t } = context;
  const { meta, rules, state } = table;
  context.require(unlessLive(table));
  const pause = meta.pause
    ? button(t.plain("button-resume"), control("game.resume", meta.pause.moment), "success")
    : button(t.plain("button-pause"), control("game.pause"));
  return context.show(
    privately(
      text(t("more-heading", { host: scene.name(meta.host), pace: paceInWords(t, meta) })),
      (isPlayer || actor.host) && [
        text(t("more-xcard")),
        buttons(
          button(t.plain("button-xcard"), control("game.xcard"), "danger"),
          pause,
          isComputer(table, actor.seat) &&
            button(t.plain("button-take-back"), control("game.computer", actor.seat), "success"),
          isPlayer && button(t.plain("button-leave"), TABLE_CONTROLS.leave),
          isPlayer && !actor.host && button(t.plain("button-claim"), control("game.claim")),
        ),
      ],
      buttons(
        (actor.host || rules.director(state) === actor.seat) && button(t.plain("button-undo"), TABLE_CONTROLS.undo),
        actor.host &&
          !meta.pause &&
          clocksAskedFor(table).length > 0 &&
          button(t.plain("button-hurry"), control("game.hurry")),
        actor.host && button(t.plain("button-seats"), control("game.seats")),
        actor.host && LANGUAGES.length > 1 && button(t.plain("button-language"), control("game.language")),
        actor.host && button(t.plain("button-pace"), control("game.pace")),
        (actor.host || rules.director(state) === actor.seat) &&
          !inLobby(state) &&
          !meta.adjourned &&
          button(t.plain("button-adjourn"), TABLE_CONTROLS.adjourn),
        mayEnd(table, actor, context.app.now()) && button(t.plain("button-end"), TABLE_CONTROLS.end),
      ),
      buttons(
        button(t.plain("button-recap"), control("game.recap")),
        actor.host && chatIsOn(table) && button(t.plain("button-chat-off"), control("game.chat", "off")),
        button(t.plain("button-notifications"), control("game.notify")),
        button(t.plain("button-forget"), control("game.forget")),
      ),
    ),
  );
}

export const looking: Handlers = {
  subcommands: { me: { run: sheet }, table: { run: overview } },
  presses: {
    "game.me": sheet,
    "game.table": overview,
    "game.more": more,
    "game.cancel": (context) => context.say(context.t("cancelled")),
  },
  anyGame: ["game.cancel"],
};
