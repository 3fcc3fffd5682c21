import { PACES } from "../../engine/world.ts";
import { md } from "../../ui/markup.ts";
import { button, buttons, control, menu, privately, text } from "../../ui/screen.ts";
import { type Call, Refused } from "../call.ts";
import { commit } from "../commit.ts";
import { USUAL_WINDOW, WINDOW_LENGTHS, WINDOWS } from "../meta.ts";
import type { Answer } from "../request.ts";
import { isHeld } from "../table.ts";
import { PACE_NAMES, paceInWords } from "../telling.ts";
import type { Feature } from "./feature.ts";

const PACE_HINTS = {
  live: "Text chat, with 30 seconds to answer",
  voice: "Taps only: no typing, no pings, no clock",
  post: "Over days, with 12 hours to answer and reminders",
};

function pacePanel(call: Call): Answer {
  const { meta } = call.liveTable;
  const paces = PACES.map((value) => ({ value, label: PACE_NAMES[value], description: PACE_HINTS[value] }));
  const windows = WINDOW_LENGTHS.map((value) => ({ value, label: WINDOWS[value].words }));
  return call.show(
    privately(
      text(md`### Pace\n${paceInWords(meta.pace, meta.window)}.`),
      call.actor.host && menu("Change the pace", control("game.set-pace"), paces),
      call.actor.host && menu("Change the time to answer", control("game.set-window"), windows),
    ),
  );
}

function setPace(call: Call, paceName: string | undefined, windowName: string | undefined): Answer {
  if (!paceName && !windowName) return pacePanel(call);
  const { meta } = call.liveTable;
  call.requireHost("change the pace");
  const named = PACES.find((one) => one === paceName);
  const pace = named ?? meta.pace;
  const window =
    WINDOW_LENGTHS.find((one) => one === windowName) ?? (pace === meta.pace ? meta.window : USUAL_WINDOW[pace]);
  if (pace === meta.pace && window === meta.window) return pacePanel(call);
  Object.assign(meta, { pace, window, clocks: [], reminders: [] });
  return call.step({ events: [{ type: "pace-set", seat: call.seat, pace, window }] });
}

function pause(call: Call): Answer {
  const { meta } = call.liveTable;
  if (!call.actor.host) call.requirePlayer();
  if (isHeld(call.table)) {
    throw new Refused(md`The game is already paused. \`/game resume\` carries on.`);
  }
  meta.pause = { why: "asked", moment: ++meta.moment };
  return call.step({ events: [{ type: "paused", seat: call.seat }] });
}

function resume(call: Call, moment?: string): Answer {
  const { meta } = call.liveTable;
  if (!meta.pause) throw new Refused(md`The game is not paused. Play on!`, "prompt");
  if (moment && moment !== String(meta.pause.moment)) {
    throw new Refused(md`That button is from an earlier pause. Use the one below.`, "prompt");
  }
  if (meta.pause.why === "xcard") call.requireHost("resume after an X-card");
  else if (!call.actor.host) call.requirePlayer();
  meta.pause = null;
  const { game, state } = call.table;
  const move = call.isPlayer ? game.rules.resumed?.(state, call.seat, call.venue.worldOf(call.table)) : undefined;
  return call.step({
    events: [{ type: "resumed", seat: call.seat }],
    move: move?.events.length ? move : undefined,
    afresh: true,
  });
}

/** Nothing of the caller reaches the step: no seat, no interaction, not even a refreshed name. */
function xcard(call: Call): Answer {
  const table = call.liveTable;
  if (!call.actor.host) call.requirePlayer();
  const { meta } = table;
  if (meta.pause?.why !== "xcard") {
    meta.pause = { why: "xcard", moment: ++meta.moment };
    // By post the host would not know to look. They are called whoever asked, or the missing ping would tell.
    commit(call.venue, table, {
      by: null,
      events: [{ type: "xcard" }],
      anonymous: true,
      calls: meta.pace === "post" ? [meta.host] : [],
    });
  }
  const reply = md`The game is paused, and the table is told only that someone asked to change the content. Your name is neither shown nor stored.`;
  const unposted = md`The game is paused, but I haven't been able to post the notice here, and I will keep trying. Meanwhile the others see the pause on the table's last message if I can still edit it, and whenever they try a move. Your name is neither shown nor stored.`;
  return { ...call.show(privately(text(reply))), discreet: true, ifUnposted: privately(text(unposted)) };
}

function notify(call: Call, reminders: string | undefined, dms: string | undefined): Answer {
  const { people } = call.venue.store;
  const userId = call.request.person.id;
  const before = people.preferences(userId);
  const now = {
    reminders: reminders ? reminders === "on" : before.reminders,
    dms: dms ? dms === "on" : before.dms,
  };
  if (now.reminders !== before.reminders || now.dms !== before.dms) people.savePreferences(userId, now);
  const word = (on: boolean) => (on ? "on" : "off");
  return call.show(
    privately(
      text(
        md`Your reminders are **${word(now.reminders)}** and your DMs are **${word(now.dms)}**, in every game. \`/game me\` always shows your secrets.`,
      ),
      buttons(
        button(`Turn reminders ${word(!now.reminders)}`, control("game.notify", word(!now.reminders), "")),
        button(`Turn DMs ${word(!now.dms)}`, control("game.notify", "", word(!now.dms))),
      ),
    ),
  );
}

export const pacing: Feature = {
  subcommands: {
    pace: {
      description: "Host: change the pace, or the time to answer",
      options: [
        {
          name: "mode",
          description: "live: text chat. voice: taps only. post: over days",
          type: "text",
          choices: PACES,
        },
        { name: "window", description: "How long people have to answer", type: "text", choices: WINDOW_LENGTHS },
      ],
      run: (call, input) => setPace(call, input.text("mode"), input.text("window")),
    },
    notify: {
      description: "Turn your own reminders and DMs on or off",
      options: [
        {
          name: "reminders",
          description: "Nudges when a game by post awaits you",
          type: "text",
          choices: ["on", "off"],
        },
        { name: "dms", description: "Your secrets by direct message", type: "text", choices: ["on", "off"] },
      ],
      run: (call, input) => notify(call, input.text("reminders"), input.text("dms")),
    },
    pause: { description: "Stop play and every clock", run: pause },
    resume: { description: "Carry on after a pause", run: (call) => resume(call) },
    xcard: { description: "Anonymously pause the game and ask to change the content", run: xcard },
  },
  presses: {
    "game.pace": pacePanel,
    "game.set-pace": (call, [pace]) => setPace(call, pace, undefined),
    "game.set-window": (call, [window]) => setPace(call, undefined, window),
    "game.notify": (call, [reminders, dms]) => notify(call, reminders, dms),
    "game.pause": pause,
    "game.resume": (call, [moment]) => resume(call, moment),
    "game.xcard": xcard,
  },
  timeless: ["game.notify"],
};
