import { isRefusal, refuse, refuseLate } from "../../engine/outcome.ts";
import { plainText } from "../../ui/escaping.ts";
import type { Press } from "../../ui/game.ts";
import { md } from "../../ui/markup.ts";
import { button, confirmation, control, menu, privately, text, textWithButton } from "../../ui/screen.ts";
import { otherNeeds } from "./choices.ts";
import type { forms } from "./forms.ts";
import { asAdventurer, inVillage } from "./guards.ts";
import type { Wrongturn } from "./rules/model.ts";
import { ROLES } from "./rules/state.ts";
import { nameOf } from "./rules/village.ts";
import { earlyRevealQuestion, shopsLeft } from "./wording/prompts.ts";
import { REPEATS_INTRO } from "./wording/secrets.ts";
import { entryName, LABELS } from "./wording/terms.ts";

/** A form is always made for the present, so the button that opens it must not be from the past. */
function opens(form: keyof typeof forms, phase: "hat" | "visits"): Press<Wrongturn> {
  return ([at], { view: { table, role } }) =>
    role && table.phase === phase && table.moment !== Number(at)
      ? refuseLate({ why: "moment-passed" })
      : { open: form };
}

const repeats: Press<Wrongturn> = (_args, viewer) => {
  const view = asAdventurer(inVillage(viewer), viewer);
  if (isRefusal(view)) return view;
  if (!view.settingUp) return refuseLate({ why: "visits-started" });
  if (view.repeats.length === 0) return refuse({ why: "no-repeats" });
  const rows = view.repeats.flatMap(({ moment, entry }) => [
    textWithButton(md`**${entryName(entry)}**`, button(LABELS.rollNeed, control("roll-need", moment))),
    menu(`Swap ${plainText(nameOf(entry))} for…`, control("swap-need", moment), otherNeeds(viewer)),
  ]);
  return { show: privately(text(REPEATS_INTRO), rows) };
};

/** Asks first if the reveal would go through with visits still to be played. */
const reveal: Press<Wrongturn> = ([moment], { view: { table }, host, scene }) => {
  const at = Number(moment);
  const allowedEarly = host && table.phase === "visits" && table.step.is === "no-adventurer" && table.moment === at;
  if (!allowedEarly || shopsLeft(table).length === 0) return { move: { type: "reveal", at } };
  return { show: confirmation(earlyRevealQuestion(table, scene), "End and reveal", control("reveal-now", at)) };
};

export const presses: Record<string, Press<Wrongturn>> = {
  join: ([role]) => ({ move: { type: "join", role: ROLES.find((one) => one === role) } }),
  begin: ([at]) => ({ move: { type: "begin", at: Number(at) } }),
  reroll: ([at]) => ({ move: { type: "roll-village", at: Number(at) } }),
  repeats,
  "roll-need": ([need]) => ({ move: { type: "change-need", repeat: Number(need) } }),
  "swap-need": ([need, instead]) => ({ move: { type: "change-need", repeat: Number(need), instead } }),
  words: opens("words", "hat"),
  numbers: opens("numbers", "hat"),
  plan: opens("plan", "visits"),
  visit: ([at, npc = ""]) => ({ move: { type: "visit", npc, at: Number(at) } }),
  guess: opens("guess", "visits"),
  "no-guess": ([at]) => ({ move: { type: "guess", at: Number(at) } }),
  accept: ([at]) => ({ move: { type: "choose", choice: "accepted", at: Number(at) } }),
  decline: ([at]) => ({ move: { type: "choose", choice: "declined", at: Number(at) } }),
  "close-enough": () => ({ move: { type: "close-enough" } }),
  reveal,
  "reveal-now": ([at]) => ({ move: { type: "reveal", at: Number(at) } }),
};
