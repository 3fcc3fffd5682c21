import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { plainText } from "../../../ui/escaping.ts";
import type { Press } from "../../../ui/game.ts";
import { md } from "../../../ui/markup.ts";
import { button, confirmation, control, menu, privately, text, textWithButton } from "../../../ui/screen.ts";
import type { Wrongturn } from "../rules/model.ts";
import { ROLES } from "../rules/state.ts";
import { unfinishedVisits } from "../screens/buttons.ts";
import { names } from "../screens/names.ts";
import { NUDGES, sheet } from "../screens/secrets.ts";
import { otherNeeds } from "./choices.ts";
import type { forms } from "./forms.ts";
import { asAdventurer, inVillage } from "./guards.ts";

/** A form is always made for the present, so the button that opens it must not be from the past. */
function opens(form: keyof typeof forms, phase: "hat" | "visits"): Press<Wrongturn> {
  return ([moment], { view }) =>
    view.role && view.phase === phase && view.moment !== Number(moment)
      ? refuseLate({ why: "moment-passed" })
      : { open: form };
}

const repeats: Press<Wrongturn> = (_args, viewer) => {
  const { t } = viewer;
  const view = asAdventurer(inVillage(viewer), viewer);
  if (isRefusal(view)) return view;
  if (!view.settingUp) return refuseLate({ why: "visits-started" });
  if (view.repeats.length === 0) return refuse({ why: "no-repeats" });
  const rows = view.repeats.flatMap(({ moment, entry }) => [
    textWithButton(md`**${t.of(entry)}**`, button(t.plain("wrongturn-button-roll-need"), control("roll-need", moment))),
    menu(
      t.plain("wrongturn-repeats-swap", { need: plainText(t.plainOf(entry)) }),
      control("swap-need", moment),
      otherNeeds(viewer),
    ),
  ]);
  return { show: privately(text(t("wrongturn-repeats-intro")), rows) };
};

/** W23: asks first if the reveal would go through with visits still to be played. */
const reveal: Press<Wrongturn> = (args, { view, host, scene, t }) => {
  const moment = Number(args[0]);
  const allowedEarly = host && view.phase === "visits" && view.stage.is === "no-adventurer" && view.moment === moment;
  const left = allowedEarly ? unfinishedVisits(view) : [];
  if (left.length === 0) return { move: { type: "turn-card", moment } };
  const question = t("wrongturn-reveal-early-question", { count: left.length, npcs: names(left, scene) });
  return { show: confirmation(t, question, t.plain("wrongturn-button-reveal-now"), control("reveal-now", moment)) };
};

export const presses: Record<string, Press<Wrongturn>> = {
  join: ([role]) => ({ move: { type: "join", role: ROLES.find((one) => one === role) } }),
  begin: ([moment]) => ({ move: { type: "begin", moment: Number(moment) } }),
  reroll: ([moment]) => ({ move: { type: "roll-village", moment: Number(moment) } }),
  repeats,
  "roll-need": ([need]) => ({ move: { type: "change-need", repeat: Number(need) }, redraw: control("repeats") }),
  "swap-need": ([need, instead]) => ({
    move: { type: "change-need", repeat: Number(need), instead },
    redraw: control("repeats"),
  }),
  portrait: () => ({ open: "portrait" }),
  words: opens("words", "hat"),
  numbers: opens("numbers", "hat"),
  plan: opens("plan", "visits"),
  visit: ([moment, npc = ""]) => ({ move: { type: "visit", npc, moment: Number(moment) } }),
  guess: opens("guess", "visits"),
  "no-guess": ([moment]) => ({ move: { type: "guess", moment: Number(moment) } }),
  accept: ([moment]) => ({ move: { type: "choose", choice: "accepted", moment: Number(moment) } }),
  decline: ([moment]) => ({ move: { type: "choose", choice: "declined", moment: Number(moment) } }),
  clue: ([moment, clue]) => ({ move: { type: "clue", clue: Number(clue), moment: Number(moment) } }),
  nudge: ([next], viewer) => ({ show: sheet(viewer, Number(next) || viewer.randomInt(NUDGES)) }),
  redraw: () => ({ move: { type: "redraw" } }),
  "close-enough": () => ({ move: { type: "close-enough" } }),
  reveal,
  "reveal-now": ([moment]) => ({ move: { type: "turn-card", moment: Number(moment) } }),
};
