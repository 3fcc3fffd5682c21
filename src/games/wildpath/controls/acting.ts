import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { md } from "../../../ui/markup.ts";
import { control, privately, text } from "../../../ui/screen.ts";
import { figureWith, findStanding } from "../rules/cast.ts";
import type { CommandOf } from "../rules/commands.ts";
import type { Refused } from "../rules/reasons.ts";
import { type Figure, FOLLOW_UPS } from "../rules/state.ts";
import { figureChoices, idleNpcs, MOST_CHOICES, meansChoices, planChoices, targetsFor } from "../screens/choices.ts";
import { npcMenu } from "../screens/desk.ts";
import { type Aim, aimPicker, reactionPicker } from "../screens/pickers.ts";
import { purseLines } from "../wording/whispers.ts";
import {
  type Forms,
  idIn,
  type Me,
  meansIn,
  move,
  myCharacter,
  oneOf,
  openAction,
  openPlay,
  type Presses,
  type Wish,
} from "./arguments.ts";
import { actionRisk, askFirst, done } from "./confirming.ts";
import { choiceField, fields, proseField } from "./fields.ts";

/** A player's own character, or the NPC that the Director chose, if they could act now. */
function readyActor(me: Me, npc: string | undefined): Figure | Refused {
  const { view } = me;
  const actor = view.role === "director" ? findStanding(view.table, Number(npc)) : myCharacter(me);
  if (isRefusal(actor)) return actor;
  const play = openPlay(me);
  if (isRefusal(play)) return play;
  if (play.blows.some(({ victim }) => victim.id === actor.id)) return refuse("blow-first");
  if (play.actions.some((open) => open.actor.id === actor.id))
    return refuse({ why: "already-acting", name: actor.name });
  if (view.role === "director") return play.difficulties > 0 ? actor : refuse("no-difficulties");
  return view.purse?.actions || meansChoices(view.purse).length > 0 ? actor : refuse("no-action-left");
}

function checkRound({ view }: Me, moment: string | undefined): Refused | undefined {
  return Number(moment) === view.table.moment ? undefined : refuseLate("round-over");
}

function aim(me: Me, moment: string | undefined, npc: string | undefined, chosen: Aim): Wish {
  const actor = checkRound(me, moment) ?? readyActor(me, npc);
  if (isRefusal(actor)) return actor;
  const fitsForm = me.scene.pace !== "voice" && targetsFor(me.view.table, actor).length <= MOST_CHOICES;
  return fitsForm ? { open: "act", args: ["", String(actor.id)] } : { show: aimPicker(me, actor, chosen) };
}

function chooseNpc(me: Me, moment: string | undefined): Wish {
  const play = checkRound(me, moment) ?? openPlay(me);
  if (isRefusal(play)) return play;
  const { table } = me.view;
  const [first, second] = idleNpcs(table);
  if (play.difficulties === 0) return refuse("no-difficulties");
  if (!first) return refuse("no-npc");
  if (!second) return aim(me, moment, String(first.id), { plan: "", using: "" });
  return { show: privately(text(md`Who acts? It costs 1 difficulty.`), npcMenu(table)) };
}

function action({ view }: Me, actor: string | undefined, details: Omit<CommandOf<"act">, "type">): Wish {
  return move(
    view.role === "director" ? { type: "npc-act", npc: Number(actor), ...details } : { type: "act", ...details },
  );
}

export const actingPresses: Presses = {
  roll: ([moment]) => move({ type: "roll", round: Number(moment) }),
  done: ([moment, answer], me) => done(me, Number(moment), answer),

  act: ([moment, npc], me) =>
    me.view.role === "director" && !npc ? chooseNpc(me, moment) : aim(me, moment, npc, { plan: "", using: "" }),
  "aim-plan": ([moment, actor, using = "", plan = ""], me) => aim(me, moment, actor, { plan, using }),
  "aim-using": ([moment, actor, plan = "", using = ""], me) => aim(me, moment, actor, { plan, using }),
  "aim-at": ([moment, actor = "", plan, using, target = ""], me) => {
    if (me.scene.pace !== "voice") return checkRound(me, moment) ?? { open: "act", args: ["", actor, target] };
    const details = { target: idIn(target), plan: oneOf(FOLLOW_UPS, plan), using: meansIn(using) };
    return action(me, actor, { round: Number(moment), ...details });
  },

  react: ([id, how], { view }) =>
    view.role === "director"
      ? move({ type: "npc-react", action: Number(id), npc: idIn(how) })
      : move({ type: "react", action: Number(id), using: meansIn(how) }),
  "react-how": ([id], me) => {
    const open = openAction(me, id);
    return open ? { show: reactionPicker(me, open) } : refuseLate("action-over");
  },
  pass: ([id = "", answer], me) => {
    const open = openAction(me, id);
    const isAtMe = open?.awaiting.includes(me.seat) && open.target?.id === me.view.self.character?.id;
    const risk = isAtMe ? actionRisk(me.view.table, open, "Pass anyway") : undefined;
    return askFirst(me, risk, { type: "pass", action: Number(id) }, control("pass", id), answer);
  },
  "add-words": ([seat], me) => {
    if (seat !== me.seat) return refuse("not-your-words");
    return { open: me.view.role === "director" ? "narrate" : "say" };
  },
};

export const actingForms: Forms = {
  act: {
    // It is always drawn for the present round, so that Edit again can send refused words into the next one.
    open([, npc, aimedAt], me) {
      const actor = readyActor(me, npc);
      if (isRefusal(actor)) return actor;
      const { table, purse } = me.view;
      const aimed = figureWith(table, idIn(aimedAt) ?? null);
      const targets = [...new Set([...(aimed ? [aimed] : []), ...targetsFor(table, actor)])];
      const left = table.phase.name === "playing" ? table.phase.difficulties : 0;
      return {
        title: `${actor.name.text} acts`,
        args: [table.moment, actor.id, aimed?.id ?? ""],
        intro: purse ? purseLines(purse) : md`This costs 1 difficulty. You have ${left}.`,
        fields: fields(
          proseField("text", "What happens?", { hint: "One thing, within what the story has established." }),
          choiceField("target", "Target", figureChoices(table, targets), {
            placeholder: "Nobody in particular",
            forTheRest: "To choose another, close this and press Act again.",
            value: aimed && String(aimed.id),
          }),
          choiceField("then", "If it works, follow up with", planChoices(me.view, actor), {
            hint: purse ? "It costs 1 more action." : "It costs 1 more difficulty.",
            placeholder: "Decide afterwards",
          }),
          choiceField("using", "Pay with", meansChoices(purse), {
            hint: "Choose one and the story says so.",
            placeholder: "A die, then equipment, then an ability",
          }),
        ),
      };
    },
    submit: (input, [moment, actor], me) =>
      action(me, actor, {
        round: Number(moment),
        text: input.text("text"),
        target: idIn(input.text("target")),
        plan: oneOf(FOLLOW_UPS, input.text("then")),
        using: meansIn(input.text("using")),
      }),
  },

  say: {
    open(_args, me) {
      const character = myCharacter(me);
      if (isRefusal(character)) return character;
      const words = proseField("text", "What do you say or do?", {
        required: true,
        hint: "Words are free, and change nothing in the game. To change something, act.",
      });
      return { title: character.name.text, args: [], fields: [words] };
    },
    submit: (input) => move({ type: "say", text: input.text("text") ?? "" }),
  },
};
