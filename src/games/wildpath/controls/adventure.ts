import { refuse, refuseLate } from "../../../engine/outcome.ts";
import { isErased } from "../../../engine/text.ts";
import { md } from "../../../ui/markup.ts";
import { control } from "../../../ui/screen.ts";
import { figureWith } from "../rules/model/cast.ts";
import { LIMITS } from "../rules/model/state.ts";
import { scriptScreen } from "../screens/script.ts";
import type { Risk, Viewer } from "../screens/variant.ts";
import { checkDirects, type Forms, idIn, move, type Presses } from "./arguments.ts";
import { askFirst } from "./confirming.ts";
import { proseField } from "./fields.ts";

const numbersIn = (value = "") => value.split(".").map(Number);

/** Ending the story before the adventure calls for it cannot be undone. */
function endingEarly({ view: { script }, t }: Viewer, by: "tell-omen" | "next-scene"): Risk | undefined {
  if (script?.next?.type === by) return undefined;
  const label = t.plain("wildpath-button-next-scene", { ending: true });
  return { key: by, question: t("wildpath-confirm-ending"), label };
}

export const adventurePresses: Presses = {
  "ready-made": ([index]) => move({ type: "join-ready-made", index: Number(index) }),
  script: (_args, me) => {
    const { script } = me.view;
    return checkDirects(me) ?? (script ? { show: scriptScreen(me, script) } : refuseLate({ why: "not-begun" }));
  },
  "tell-secret": ([which]) => {
    const [target = 0, told] = numbersIn(which);
    return move({ type: "tell-secret", target, told });
  },
  "tell-omen": ([told = "", answer], me) => {
    const omen = me.view.script?.omen;
    const risk = omen?.isLast && omen.told === Number(told) ? endingEarly(me, "tell-omen") : undefined;
    return askFirst(me, risk, { type: "tell-omen", told: Number(told) }, control("tell-omen", told), answer);
  },
  "next-scene": ([moment = "", goal = "", answer], me) => {
    const ends = me.view.script?.goals.some(({ figure, isEnding }) => isEnding && figure.id === idIn(goal));
    const command = { type: "next-scene", goal: idIn(goal), moment: Number(moment) } as const;
    return askFirst(
      me,
      ends ? endingEarly(me, "next-scene") : undefined,
      command,
      control("next-scene", moment, goal),
      answer,
    );
  },
  "act-line": ([moment, which], { view }) => {
    const [npc = 0, line = 0, target] = numbersIn(which);
    const type = figureWith(view.table, npc)?.kind === "npc" ? "npc-act" : "narrate-line";
    return move({ type, npc, line, target, moment: Number(moment) });
  },
  "react-line": ([which]) => {
    const [npc, line, action] = numbersIn(which);
    return move({ type: "npc-react", npc, line, action });
  },
  "recall-answer": ([seat = ""]) => move({ type: "recall-answer", seat }),
};

export const adventureForms: Forms = {
  answer: {
    open(_args, { view: { question, table }, t }) {
      if (table.phase.name === "over") return refuse({ why: "game-over" });
      if (!question?.mayAnswer) return refuse({ why: question ? "already-answered" : "no-question" });
      const extras = {
        required: true,
        hint: t.plain("wildpath-form-answer.hint"),
        value: question.answer && !isErased(question.answer) ? question.answer.text : undefined,
      };
      return {
        title: t.plain("wildpath-button-answer"),
        args: [],
        intro: md`**${t.of(question.text)}**`,
        fields: [proseField("text", t.plain("wildpath-form-answer"), extras, LIMITS.answerLength)],
      };
    },
    submit: (input) => move({ type: "answer", text: input.text("text") ?? "" }),
  },
};
