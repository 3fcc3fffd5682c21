import { md } from "../../../ui/markup.ts";
import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  divider,
  menu,
  type PrivateScreen,
  privately,
  speech,
  TABLE_CONTROLS,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { equipmentOf, playerAt } from "../rules/model/cast.ts";
import type { Character } from "../rules/model/state.ts";
import { namedAssets } from "../rules/round/assets.ts";
import { type BlowView, blowOver, playIn } from "../rules/views.ts";
import { goalLine, myQuestion, readyMadeMenu } from "./adventure.ts";
import { hasAnswers, openSummary } from "./answering.ts";
import { heading } from "./board.ts";
import { figureChoices, namedChoices } from "./choices.ts";
import { backToSheet, previouslyButton, whispersButton } from "./links.ts";
import { figureLines } from "./overview.ts";
import { budgetLines, faces } from "./phrases.ts";
import { refusalText } from "./refusals.ts";
import type { Viewer } from "./variant.ts";
import { blowButtons, blowLine } from "./waiting.ts";
import { latestWhisper } from "./whispers.ts";

const MOST_FATES = 5;

/** The latest defeats that this person has yet to describe. */
export function fatesToTell({ seat, view, t }: Viewer): Block {
  const untold = view.table.fallen
    .filter(({ teller }) => teller === seat)
    .slice(-MOST_FATES)
    .map(({ figure: { id, name } }) => ({ label: t.plain("wildpath-button-fate-of", { name }), value: String(id) }));
  return untold.length > 1
    ? menu(t.plain("wildpath-button-say-how"), control("fate"), untold)
    : buttons(...untold.map(({ label, value }) => button(label, control("fate", value))));
}

/** All else would be refused. With several assets there is still a choice of which one blocks. */
function underBlow({ scene, t }: Viewer, { assets }: Character, blow: BlowView): Block[] {
  return blocks(
    blowLine(blow, scene),
    buttons(...blowButtons(t, blow)),
    assets.length > 1 && menu(t.plain("wildpath-menu-block"), control("spend"), namedChoices(t, namedAssets(assets))),
  );
}

/** Answers take the place of the other moves, which are still on the board. */
function moves(me: Viewer, character: Character): Block[] {
  const { seat, view, scene, t } = me;
  const { table, budget } = view;
  const { phase, moment } = table;
  const blow = blowOver(table, character);
  if (blow) return underBlow(me, character, blow);
  const isFree = !hasAnswers(me);
  const play = isFree && playIn(table);
  return blocks(
    phase.name === "playing" && openSummary(me, phase),
    buttons(
      phase.name === "lobby" && button(t.plain("wildpath-button-edit"), control("join"), "primary"),
      phase.name === "lobby" && portraitButton(t, character),
      phase.name === "rolling" &&
        !budget &&
        button(t.plain("wildpath-button-roll"), control("roll", moment), "primary"),
      play && button(t.plain("wildpath-button-act"), control("act", moment), "primary"),
      play && !play.done.includes(seat) && button(t.plain("wildpath-button-done"), control("done", moment)),
      passRoundButton(me),
      character.assets.length > 0 && button(t.plain("wildpath-button-spend"), control("spend")),
      ...((isFree && scene.variant.sheetButtons?.()) || []),
    ),
    isFree && scene.variant.blocksIn?.("sheet-menus"),
    buttons(
      latestWhisper(me).length > 0 && whispersButton(t),
      button(t.plain("wildpath-button-options"), control("tools")),
    ),
  );
}

/** It takes the place of Done. */
function passRoundButton({ seat, view: { table, isPassing }, t }: Viewer): Button | undefined {
  if (isPassing) return button(t.plain("wildpath-button-pass-round.off"), control("pass-round", table.moment, "off"));
  if (!playIn(table)?.done.includes(seat)) return undefined;
  return button(t.plain("wildpath-button-pass-round"), control("pass-round", table.moment, "on"));
}

function portraitButton(t: Words, { id }: Character): Button {
  return button(t.plain("wildpath-button-portrait"), control("portrait", id));
}

/** What a player needs now and then, kept off the sheet so that the sheet fits on a phone. */
export function options(me: Viewer, character: Character): PrivateScreen {
  const { seat, view, t } = me;
  const { table } = view;
  const player = playerAt(table, seat);
  return privately(
    text(md`### ${t("wildpath-button-options")}\n-# ${t("wildpath-about-stances")}`),
    buttons(
      player?.guard
        ? button(t.plain("wildpath-button-guard-off"), control("guard", "off"))
        : button(t.plain("wildpath-button-guard-on"), control("guard", "on")),
      watchButton(t, player?.watching ?? false),
      !player?.away && button(t.plain("wildpath-button-sit-out"), TABLE_CONTROLS.sitOut),
      portraitButton(t, character),
    ),
    menu(t.plain("wildpath-menu-give"), control("give"), figureChoices(t, table, equipmentOf(table, character))),
    fatesToTell(me),
    links(me),
    buttons(backToSheet(t)),
  );
}

export function watchButton(t: Words, isWatching: boolean): Button {
  return isWatching
    ? button(t.plain("wildpath-button-watch-off"), control("watch", "off"))
    : button(t.plain("wildpath-button-watch-on"), control("watch", "on"));
}

/** Screens that are only for reading, or only this person's business. */
function links({ view, t }: Viewer): Block {
  return buttons(
    view.table.phase.name !== "lobby" || view.table.lastChapter ? previouslyButton(t) : null,
    (view.self.character || view.whispers.length > 0) && whispersButton(t),
    button(t.plain("wildpath-button-characters"), control("characters")),
  );
}

function comeBack({ seat, view, t }: Viewer): Block | false {
  const back = button(t.plain("wildpath-button-come-back"), control("come-back"), "success");
  const { away = false, sittingOut } = playerAt(view.table, seat) ?? {};
  return away && textWithButton(t(sittingOut ? "wildpath-you-sit-out" : "wildpath-you-are-away"), back);
}

export function sheet(me: Viewer): PrivateScreen {
  const { view, scene, t } = me;
  const { table, self, budget } = view;
  const { phase } = table;
  const top = [text(heading(table, scene)), ...goalLine(t, table)];
  if (!self.character) {
    const canJoin = view.whyCannotJoin === null;
    const why = phase.name === "over" ? t("wildpath-refusal-game-over") : refusalText(self.why, scene);
    return privately(
      top,
      canJoin
        ? [
            text(t("wildpath-sheet-join")),
            ...readyMadeMenu(t, table),
            buttons(button(t.plain("wildpath-button-join"), control("join"), "primary")),
          ]
        : text(why),
      scene.variant.blocksIn?.("sheet-lines"),
      fatesToTell(me),
      links(me),
    );
  }
  return privately(
    top,
    speech(t, self.character, null, figureLines(table, self.character, scene)),
    budget && [text(md`🎲 ${faces(budget.dice)}`), text(budgetLines(t, budget))],
    scene.variant.blocksIn?.("sheet-lines"),
    latestWhisper(me),
    !hasAnswers(me) && myQuestion(me),
    phase.name === "over" ? [fatesToTell(me), links(me)] : blocks(divider, comeBack(me), moves(me, self.character)),
  );
}
