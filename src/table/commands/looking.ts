import { md } from "../../ui/markup.ts";
import { button, buttons, control, privately, TABLE_CONTROLS, text } from "../../ui/screen.ts";
import type { Call } from "../call.ts";
import type { Answer } from "../request.ts";
import { paceInWords } from "../telling.ts";
import { mayEnd } from "./ending.ts";
import type { Feature } from "./feature.ts";

function me(call: Call): Answer {
  call.requirePlayer();
  return call.show(call.table.game.screens.me(call.viewer));
}

/** Unsigned, so that an onlooker is not stored and an idle game stays idle. */
function showTable(call: Call): Answer {
  return call.step({ showsTable: true }, { signed: false });
}

function more(call: Call): Answer {
  const { meta } = call.liveTable;
  const { host } = call.actor;
  const player = call.isPlayer;
  const pause = meta.pause
    ? button("Resume", control("game.resume", meta.pause.moment), "success")
    : button("Pause", control("game.pause"));
  return call.show(
    privately(
      text(md`### At this table\nThe host is ${call.name(meta.host)}. ${paceInWords(meta.pace, meta.window)}.`),
      (player || host) && [
        text(md`-# The X-card stops the scene and asks for different content, without saying who asked.`),
        buttons(
          button("X-card", control("game.xcard"), "danger"),
          pause,
          player && button("Leave", TABLE_CONTROLS.leave),
          player && !host && button("Take over as host", control("game.claim")),
        ),
      ],
      buttons(
        (host || call.isDirector) && button("Undo", TABLE_CONTROLS.undo),
        host && button("Seats", control("game.seats")),
        host && button("Pace", control("game.pace")),
        mayEnd(call) && button("End…", TABLE_CONTROLS.end),
      ),
      buttons(
        button("Recap", control("game.recap")),
        button("Notifications", control("game.notify")),
        button("Erase my data…", control("game.forget")),
      ),
    ),
  );
}

export const looking: Feature = {
  subcommands: {
    me: { description: "Privately: your secrets, what you hold, and what you can do now", run: me },
    table: { description: "Post the table again at the foot of the channel", run: showTable },
  },
  presses: {
    "game.me": me,
    "game.table": showTable,
    "game.more": more,
    "game.cancel": (call) => call.say(md`Cancelled. Nothing has changed.`),
  },
  timeless: ["game.cancel"],
};
