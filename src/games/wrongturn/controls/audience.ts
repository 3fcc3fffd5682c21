import { isRefusal, refuseLate } from "../../../engine/outcome.ts";
import type { FormHandler, Intent, Press, Subcommand, Viewer } from "../../../ui/game.ts";
import { control, privately, text } from "../../../ui/screen.ts";
import { type Bet, CALLS, type Call } from "../rules/audience-state.ts";
import type { Refusal, Wrongturn } from "../rules/model.ts";
import { GUESS_LIMIT } from "../rules/words.ts";
import { betScreen } from "../screens/audience.ts";

function callNamed(name: string | undefined): Call | undefined {
  return CALLS.find((call) => call === name);
}

/** This person's bet on the visit that a button was made for or, with no `moment`, on the present one. */
function ownBet({ view }: Viewer<Wrongturn>, moment?: string): (Bet & { moment: number; npc: string }) | Refusal {
  if (isRefusal(view.bet)) return view.bet;
  if (view.phase !== "visits" || view.stage.is !== "visiting" || view.moment !== Number(moment ?? view.moment)) {
    return refuseLate({ why: "bets-closed" });
  }
  return { ...view.bet, moment: view.moment, npc: view.stage.visit.npc };
}

function byTaps(viewer: Viewer<Wrongturn>, moment?: string): Intent<Wrongturn> {
  const own = ownBet(viewer, moment);
  return isRefusal(own) ? own : { show: betScreen(own, own.moment, viewer.t) };
}

function byForm(viewer: Viewer<Wrongturn>, moment?: string): Intent<Wrongturn> {
  const own = ownBet(viewer, moment);
  return isRefusal(own) ? own : { open: "bet" };
}

export const betCommand: Subcommand<Wrongturn> = {
  secretOptions: true,
  options: [
    { type: "text", name: "word" },
    { type: "text", name: "goods", choices: CALLS },
  ],
  run(input, viewer) {
    const [word, call] = [input.text("word"), callNamed(input.text("goods"))];
    return word || call ? { move: { type: "bet", word, call } } : byTaps(viewer);
  },
};

export const betForm: FormHandler<Wrongturn> = {
  open(_args, viewer) {
    const { t, scene } = viewer;
    const own = ownBet(viewer);
    if (isRefusal(own)) return own;
    return {
      title: t.plain("wrongturn-form-bet", { npc: scene.name(own.npc) }),
      args: [own.moment],
      fields: [
        {
          kind: "line",
          id: "word",
          label: t.plain("wrongturn-form-bet.word"),
          hint: t.plain("wrongturn-form-bet.word-hint"),
          required: false,
          maxLength: GUESS_LIMIT,
          value: own.word?.text,
        },
        {
          kind: "choice",
          id: "goods",
          label: t.plain("wrongturn-form-bet.goods"),
          hint: t.plain("wrongturn-form-bet.goods-hint"),
          required: false,
          choices: CALLS.map((call) => ({
            label: t.plain(`wrongturn-call-${call}`),
            value: call,
            description: t.plain(`wrongturn-call-${call}.sign`),
          })),
          value: own.call ?? undefined,
        },
      ],
    };
  },
  submit: (input, [moment = ""]) => ({
    move: { type: "bet", word: input.text("word") ?? "", call: callNamed(input.text("goods")), moment: Number(moment) },
    redraw: control("my-bet", moment),
  }),
};

export const audiencePresses: Record<string, Press<Wrongturn>> = {
  along: ([moment], viewer) => (viewer.scene.pace === "voice" ? byTaps : byForm)(viewer, moment),
  "my-bet": ([moment], viewer) => byTaps(viewer, moment),
  "bet-word": ([moment], viewer) => byForm(viewer, moment),
  call: ([moment = "", call]) => ({
    move: { type: "bet", call: callNamed(call), moment: Number(moment) },
    redraw: control("my-bet", moment),
  }),
  vote: ([npc = ""]) => ({ move: { type: "vote", npc } }),
  audience: ([to]) => ({ move: { type: "audience", open: to === "on" } }),
  watch: (_args, { view, t }) =>
    view.role ? { move: { type: "watch" } } : { show: privately(text(t("wrongturn-watching"))) },
};
