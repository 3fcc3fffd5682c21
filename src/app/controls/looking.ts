import { inLobby } from "../../engine/rules.ts";
import { unlessLive, unlessPlayer } from "../../table/change.ts";
import { chatIsOn } from "../../table/chat.ts";
import { clocksAskedFor } from "../../table/clocks.ts";
import { decide, THE_BOT } from "../../table/decide.ts";
import { mayEnd } from "../../table/story.ts";
import { isComputer } from "../../table/table.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  control,
  countControls,
  privately,
  TABLE_CONTROLS,
  text,
} from "../../ui/screen.ts";
import { LANGUAGES } from "../languages.ts";
import type { Reply } from "../request.ts";
import { paceInWords } from "../screens/events.ts";
import { commit, worldOf } from "../tables/commit.ts";
import { catchUp } from "./catch-up.ts";
import type { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { myTables } from "./my-tables.ts";
import { replyTo, requireNoBacklog } from "./perform.ts";
import { sheetOf } from "./sheet.ts";

function sheet(context: Context): Reply {
  // Someone who is not playing here is probably looking for a table of theirs elsewhere.
  const elsewhere = context.anyTable && context.isPlayer ? null : myTables(context, context.request.channelId);
  if (elsewhere && !context.anyTable) return context.show(privately(text(context.t("home-no-game-here")), elsewhere));
  const shown = sheetOf(context);
  // An onlooker's sheet has the way in, if there is one.
  context.require(
    unlessPlayer(context.table, context.seat),
    blocks(
      shown.privateBlocks.filter(({ kind }) => kind === "buttons"),
      elsewhere,
    ),
  );
  return context.show(shown);
}

/** In the bot's name, so that an onlooker is not stored and an idle game stays idle. */
function overview(context: Context): Reply {
  const { app, table } = context;
  requireNoBacklog(context);
  const decision = context.require(decide(table, THE_BOT, { type: "show", as: "overview" }, worldOf(app, table)));
  return replyTo(context, decision, commit(app, table, decision, null));
}

/** What changes the table for everyone, as far as this person may. */
function managingRows({ actor, isPlayer, table, app, t }: Context): Block[] {
  const { meta, rules, state } = table;
  const leads = actor.host || rules.director(state) === actor.seat;
  const chatTo = chatIsOn(table) ? "off" : meta.chat === "off" && inLobby(state) && "on";
  return blocks(
    actor.host &&
      buttons(
        button(t.plain("button-seats"), control("game.seats")),
        button(t.plain("button-pace"), control("game.pace")),
        LANGUAGES.length > 1 && button(t.plain("button-language"), control("game.language")),
        chatTo && button(t.plain(`button-chat-${chatTo}`), control("game.chat", chatTo)),
      ),
    buttons(
      isPlayer && !actor.host && button(t.plain("button-claim"), control("game.claim")),
      leads && !inLobby(state) && !meta.adjourned && button(t.plain("button-adjourn"), TABLE_CONTROLS.adjourn),
      mayEnd(table, actor, app.now()) && button(t.plain("button-end"), TABLE_CONTROLS.end),
    ),
  );
}

function moreHeading({ table: { meta }, scene, t }: Context): Block {
  return text(t("more-heading", { host: scene.name(meta.host), pace: paceInWords(t, meta) }));
}

function managing(context: Context): Reply {
  context.require(unlessLive(context.table));
  const back = button(context.t.plain("button-page-back"), control("game.more"));
  return context.show(privately(moreHeading(context), managingRows(context), buttons(back)));
}

function more(context: Context): Reply {
  const { actor, isPlayer, table, t } = context;
  const { meta, rules, state } = table;
  context.require(unlessLive(table));
  const pause = meta.pause
    ? button(t.plain("button-resume"), control("game.resume", meta.pause.moment), "success")
    : button(t.plain("button-pause"), control("game.pause"));
  const mayHurry = actor.host && !meta.pause && clocksAskedFor(table).length > 0;
  return context.show(
    privately(
      moreHeading(context),
      buttons(
        button(t.plain("button-table"), TABLE_CONTROLS.overview),
        button(t.plain("button-help"), control("game.help")),
        isPlayer && meta.pace === "post" && button(t.plain("button-catch-up"), control("game.catch-up")),
        button(t.plain("button-recap"), control("game.recap")),
        countControls(managingRows(context)) > 0 && button(t.plain("button-manage"), control("game.manage")),
      ),
      (isPlayer || actor.host) && [
        text(t("more-xcard")),
        buttons(
          button(t.plain("button-xcard"), control("game.xcard"), "danger"),
          pause,
          (actor.host || rules.director(state) === actor.seat) && button(t.plain("button-undo"), TABLE_CONTROLS.undo),
          mayHurry && button(t.plain("button-hurry"), control("game.hurry")),
          actor.host && meta.claim && button(t.plain("button-stay-host"), control("game.stay-host", meta.claim.moment)),
        ),
      ],
      buttons(
        isComputer(table, actor.seat) &&
          button(t.plain("button-take-back"), control("game.computer", actor.seat), "success"),
        isPlayer && button(t.plain("button-leave"), TABLE_CONTROLS.leave),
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
    "game.catch-up": catchUp,
    "game.manage": managing,
    "game.cancel": (context) => context.say(context.t("cancelled")),
  },
  anyGame: ["game.cancel"],
};
