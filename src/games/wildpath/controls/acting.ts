import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { lines } from "../../../ui/markup.ts";
import { control } from "../../../ui/screen.ts";
import { figureWith, findStanding } from "../rules/model/cast.ts";
import type { CommandOf } from "../rules/model/commands.ts";
import type { Refused } from "../rules/model/refusals.ts";
import type { Figure } from "../rules/model/state.ts";
import type { ActionView } from "../rules/views.ts";
import { blowOver, playIn } from "../rules/views.ts";
import { actionPicker, hasAnswers, mayAnswer } from "../screens/answering.ts";
import { SHOWN } from "../screens/board.ts";
import {
  figureChoices,
  idleNpcs,
  isBusy,
  MOST_CHOICES,
  meansChoices,
  onStage,
  planChoices,
  planIn,
  usualAim,
} from "../screens/choices.ts";
import { budgetLines } from "../screens/phrases.ts";
import { type Aim, aimPicker, npcPicker, reactionPicker } from "../screens/pickers.ts";
import { sheet } from "../screens/sheet.ts";
import type { Risk, Viewer } from "../screens/variant.ts";
import {
  type Forms,
  type Intent,
  idIn,
  lookupFor,
  meansIn,
  move,
  myCharacter,
  openAction,
  type Presses,
  playNow,
} from "./arguments.ts";
import { askDone, askFirst } from "./confirming.ts";
import { choiceField, fields, overflowHint, proseField } from "./fields.ts";

/** A player's own character, or the NPC that the Director chose, if they could act now. */
function readyActor(me: Viewer, npc: string | undefined): Figure | Refused {
  const { view, t } = me;
  const actor = view.role === "director" ? findStanding(lookupFor(me), Number(npc)) : myCharacter(me);
  if (isRefusal(actor)) return actor;
  const play = playNow(me);
  if (isRefusal(play)) return play;
  if (blowOver(view.table, actor)) return refuse({ why: "blow-first" });
  if (isBusy(view.table, actor, me.scene.pace)) return refuse({ why: "already-acting", name: actor.name });
  if (view.role === "director") return play.difficulties > 0 ? actor : refuse({ why: "no-difficulties" });
  return view.budget?.actions || meansChoices(t, view.budget).length > 0 ? actor : refuse({ why: "no-action-left" });
}

function checkRound({ view }: Viewer, moment: string | undefined): Refused | undefined {
  return Number(moment) === view.table.moment ? undefined : refuseLate({ why: "round-over" });
}

function aim(me: Viewer, moment: string | undefined, npc: string | undefined, chosen: Aim): Intent {
  const actor = checkRound(me, moment) ?? readyActor(me, npc);
  return isRefusal(actor) ? actor : { show: aimPicker(me, actor, chosen) };
}

/** Who may be the actor: the Director chooses among the NPCs, unless `npc` names one. */
function readyActors(me: Viewer, npc?: string): [Figure, ...Figure[]] | Refused {
  if (me.view.role !== "director" || npc) {
    const actor = readyActor(me, npc);
    return isRefusal(actor) ? actor : [actor];
  }
  const play = playNow(me);
  if (isRefusal(play)) return play;
  if (play.difficulties === 0) return refuse({ why: "no-difficulties" });
  const [first, ...others] = idleNpcs(me);
  return first ? [first, ...others] : refuse({ why: "no-npc" });
}

function startAction(me: Viewer, moment: string | undefined): Intent {
  // The board has no room for Join, so a newcomer who reaches for Act is offered it.
  if (!me.view.self.character && !me.view.whyCannotJoin) return { show: sheet(me) };
  // Whoever sat out the roll needs dice before they can choose what to do.
  if (me.view.self.character && !me.view.budget && playIn(me.view.table))
    return move({ type: "roll", moment: Number(moment) });
  const actors = checkRound(me, moment) ?? readyActors(me);
  if (isRefusal(actors)) return actors;
  const only = actors.length === 1 ? actors[0] : null;
  if (me.scene.pace !== "voice" && onStage(me.view.table, only).length <= MOST_CHOICES) return { open: "act" };
  return { show: only ? aimPicker(me, only, { ...usualAim(me), using: "" }) : npcPicker(me) };
}

function aimIn({ view }: Viewer, aimedAt: string | undefined, plan: string | undefined) {
  const target = idIn(aimedAt);
  return { target, ...planIn(plan, figureWith(view.table, target ?? null)) };
}

function action({ view }: Viewer, actor: string | undefined, details: Omit<CommandOf<"act">, "type">): Intent {
  return move(
    view.role === "director" ? { type: "npc-act", npc: Number(actor), ...details } : { type: "act", ...details },
  );
}

function passingRisk({ seat, view, scene }: Viewer, isPassed: (action: ActionView) => boolean): Risk | undefined {
  return playIn(view.table)
    ?.actions.filter(
      (open) => isPassed(open) && open.awaiting.includes(seat) && open.target?.id === view.self.character?.id,
    )
    .map((action) => scene.variant.risk?.({ of: "action", action, by: "pass" }))
    .find(Boolean);
}

function reaction({ view }: Viewer, action: number, how?: string): Intent {
  return view.role === "director"
    ? move({ type: "npc-react", action, npc: idIn(how) })
    : move({ type: "react", action, using: meansIn(how) });
}

function askWhichAction(me: Viewer): Intent {
  const outsider = me.view.role !== "director" && myCharacter(me);
  if (isRefusal(outsider)) return outsider;
  const play = playIn(me.view.table);
  return play && hasAnswers(me) ? { show: actionPicker(me, play) } : refuseLate({ why: "action-over" });
}

/**
 * The button was drawn when `count` actions were open, up to `newest`. It answers the one aimed at the presser, or else
 * the one that awaits them, or else the only one. If one has closed since, it may be the one that they meant, so it asks.
 */
function reactToWhatWasSeen(me: Viewer, newest: number, count: number): Intent {
  const seen = playIn(me.view.table)?.actions.filter(({ id }) => id <= newest) ?? [];
  const others = seen.filter((open) => mayAnswer(me, open));
  const awaiting = others.filter((open) => open.awaiting.includes(me.seat));
  const aimed = awaiting.filter(({ target }) => target && target.id === me.view.self.character?.id);
  const [meant, another] = [aimed, awaiting, others].find(({ length }) => length > 0) ?? [];
  const isClear = meant && !another && seen.length === count && seen.slice(-SHOWN.actions).includes(meant);
  return isClear ? reaction(me, meant.id) : askWhichAction(me);
}

export const actingPresses: Presses = {
  roll: ([moment]) => move({ type: "roll", moment: Number(moment) }),
  done: ([moment, answer], me) => askDone(me, Number(moment), answer),

  "pass-round": ([moment, setting]) => move({ type: "pass-round", on: setting === "on", moment: Number(moment) }),
  act: ([moment], me) => startAction(me, moment),
  aim: ([moment, actor, target], me) => aim(me, moment, actor, { plan: "", using: "", target }),
  "aim-plan": ([moment, actor, using = "", plan = ""], me) => aim(me, moment, actor, { ...usualAim(me), plan, using }),
  "aim-using": ([moment, actor, plan = "", using = ""], me) => aim(me, moment, actor, { ...usualAim(me), plan, using }),
  "aim-at": ([moment, actor = "", plan, using, target = ""], me) => {
    if (me.scene.pace !== "voice") return checkRound(me, moment) ?? { open: "act", args: ["", actor, target] };
    const details = { ...aimIn(me, target, plan), using: meansIn(using) };
    return action(me, actor, { moment: Number(moment), ...details });
  },

  react: ([id, how], me) => reaction(me, Number(id), how),
  "react-any": ([newest, count], me) => reactToWhatWasSeen(me, Number(newest), Number(count)),
  "open-actions": (_args, me) => askWhichAction(me),
  "react-how": ([id], me) => {
    const open = openAction(me, id);
    return open ? { show: reactionPicker(me, open) } : refuseLate({ why: "action-over" });
  },
  pass: ([id = "", answer], me) =>
    askFirst(
      me,
      passingRisk(me, (open) => open.id === Number(id)),
      { type: "pass", action: Number(id) },
      control("pass", id),
      answer,
    ),
  // It carries the newest action that its board showed, so it passes on nothing unseen.
  "pass-all": ([newest = "", answer], me) => {
    const upTo = Number(newest);
    return askFirst(
      me,
      passingRisk(me, ({ id }) => id <= upTo),
      { type: "pass", upTo },
      control("pass-all", newest),
      answer,
    );
  },
};

export const actingForms: Forms = {
  "word-reaction": {
    open: ([action = ""], { t }) => ({
      title: t.plain("wildpath-button-add-words"),
      args: [action],
      fields: [proseField("text", t.plain("wildpath-field-what-happens"), { required: true })],
    }),
    submit: (input, [action]) =>
      move({ type: "word-reaction", action: Number(action), text: input.text("text") ?? "" }),
  },
  act: {
    // It is always drawn for the present round, so that Edit again can send refused words into the next one.
    open([, npc, aimedAt], me) {
      const actors = readyActors(me, npc);
      if (isRefusal(actors)) return actors;
      const [actor] = actors;
      const only = actors.length === 1 ? actor : null;
      const { t } = me;
      const { table, budget } = me.view;
      const means = meansChoices(t, budget);
      const usual = usualAim(me);
      const aimed = figureWith(table, idIn(aimedAt ?? usual.target) ?? null);
      const targets = [...new Set([...(aimed ? [aimed] : []), ...onStage(table, only)])];
      const words = proseField("text", t.plain("wildpath-field-what-happens"), {
        hint: t.plain("wildpath-form-act.text-hint"),
      });
      const target = choiceField("target", t.plain("wildpath-form-act.target"), figureChoices(t, table, targets), {
        hint: overflowHint(t, "targets", targets),
        placeholder: t.plain("wildpath-form-act.no-target"),
        value: aimed && String(aimed.id),
      });
      return {
        title: only ? t.plain("wildpath-form-act", { name: only.name }) : t.plain("wildpath-form-act.any-npc"),
        args: [table.moment, only?.id ?? "", aimed?.id ?? ""],
        intro: budget
          ? lines(budgetLines(t, budget), table.adventure && !usual.plan && t("wildpath-last-action"))
          : t("wildpath-costs-difficulty", { count: playIn(table)?.difficulties ?? 0 }),
        fields: fields(
          !only &&
            choiceField("npc", t.plain("wildpath-form-act.npc"), figureChoices(t, table, actors), { required: true }),
          // A target that was chosen for them must be seen before they write.
          ...(usual.target ? [target, words] : [words, target]),
          choiceField("then", t.plain("wildpath-form-act.plan"), planChoices(me, actor), {
            hint: t.plain("wildpath-form-act.plan-hint", { kind: actor.kind }),
            placeholder: t.plain("wildpath-form-act.no-plan"),
            value: usual.plan || undefined,
          }),
          // While a die is left, or there is only one thing else, there is little to choose.
          budget?.actions === 0 &&
            means.length > 1 &&
            choiceField("using", t.plain("wildpath-form-act.using"), means, {
              hint: t.plain("wildpath-form-act.using-hint"),
              placeholder: t.plain("wildpath-form-act.no-using"),
            }),
        ),
      };
    },
    submit: (input, [moment, actor], me) =>
      action(me, actor || input.text("npc"), {
        moment: Number(moment),
        text: input.text("text"),
        ...aimIn(me, input.text("target"), input.text("then")),
        using: meansIn(input.text("using")),
      }),
  },
};
