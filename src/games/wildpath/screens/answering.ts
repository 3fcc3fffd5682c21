import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  narration,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { type ActionView, type PlayView, playIn, type SuccessView } from "../rules/views.ts";
import { growthLine } from "./characters.ts";
import { backToSheet } from "./links.ts";
import type { Viewer } from "./variant.ts";
import {
  actionLine,
  answerButtons,
  blowLine,
  followUpButton,
  passButton,
  reactButton,
  requestLine,
  successBlocks,
} from "./waiting.ts";

// What is open, as one person can answer it in private.

export function mayAnswer({ seat, view }: Viewer, { actor }: ActionView): boolean {
  return actor.kind === "character" ? actor.seat !== seat : view.role !== "director";
}

export function mySuccesses({ seat, view }: Viewer): SuccessView[] {
  return playIn(view.table)?.successes.filter((one) => one.seat === seat) ?? [];
}

function resolveButton(t: Words, id: number): Button {
  return button(t.plain("wildpath-button-resolve"), control("resolve", id));
}

/** A line for each open thing, and this person's buttons for it. Only the Director is shown the killing blows. */
function openThings(me: Viewer, play: PlayView): { line: Block; answers: Button[] }[] {
  const { seat, view, scene, t } = me;
  const directs = view.role === "director";
  const blows = directs ? play.blows : [];
  const how = t.plain(directs ? "wildpath-button-react-as" : "wildpath-button-react-using");
  return [
    ...blows.map((blow) => ({ line: blowLine(blow, scene), answers: [resolveButton(t, blow.id)] })),
    ...play.actions.map((action) => ({
      line: actionLine(view.table, action, scene),
      answers: [
        mayAnswer(me, action) && reactButton(t, action),
        action.awaiting.includes(seat) && passButton(t, action),
        mayAnswer(me, action) && button(how, control("react-how", action.id)),
        directs && action.awaiting.length > 0 && resolveButton(t, action.id),
      ].filter((one) => one !== false),
    })),
  ];
}

/** For a sheet or the desk: one row of buttons, however much is open. */
export function openSummary(me: Viewer, play: PlayView): Block[] {
  const { seat, t } = me;
  const things = openThings(me, play);
  const rows = things.map(({ answers }) => answers).filter((answers) => answers.length > 0);
  const [react, pass] = answerButtons(t, play.actions);
  const forAll = [
    play.actions.some((action) => mayAnswer(me, action)) && react,
    play.actions.some(({ awaiting }) => awaiting.includes(seat)) && pass,
    button(t.plain("wildpath-button-one-by-one"), control("open-actions")),
  ];
  return [
    ...things.map(({ line }) => line),
    buttons(...(rows.length > 1 ? forAll : rows.flat()), mySuccesses(me).length > 0 && followUpButton(t)),
  ];
}

export function hasAnswers(me: Viewer): boolean {
  const play = playIn(me.view.table);
  return play !== undefined && openThings(me, play).some(({ answers }) => answers.length > 0);
}

export function actionPicker(me: Viewer, play: PlayView): PrivateScreen {
  return privately(
    text(me.t("wildpath-pick-action")),
    openThings(me, play).flatMap(({ line, answers }) => (answers.length > 0 ? [line, buttons(...answers)] : [])),
    buttons(backToSheet(me.t)),
  );
}

export function followUps(me: Viewer): PrivateScreen {
  return privately(mySuccesses(me).flatMap((one) => successBlocks(me.view.table, one, me.scene)));
}

function verdicts(t: Words, name: "rule" | "rule-growth", id: number): Block {
  return buttons(
    button(t.plain("wildpath-button-allow"), control(name, id, "allow"), "success"),
    button(t.plain("wildpath-button-refuse"), control(name, id, "refuse")),
  );
}

export function rulings({ view: { table }, scene, t }: Viewer): PrivateScreen {
  const [growth] = table.growthRequests;
  return privately(
    table.requests.flatMap((one) =>
      blocks(requestLine(table, one, scene), one.text && narration(t, one.text), verdicts(t, "rule", one.id)),
    ),
    growth && [...growthLine(t, table), verdicts(t, "rule-growth", growth.owner.id)],
    buttons(backToSheet(t)),
  );
}
