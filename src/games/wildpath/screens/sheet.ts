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
import { blowOver, type PlayView } from "../rules/views.ts";
import { heading } from "./board.ts";
import { figureChoices, namedChoices } from "./choices.ts";
import { previouslyButton, whispersButton } from "./links.ts";
import { figureLines } from "./overview.ts";
import { budgetLines, faces } from "./phrases.ts";
import { refusalText } from "./refusals.ts";
import type { Viewer } from "./variant.ts";
import { actionLine, blowButtons, blowLine, passButton, reactButton, sayButton, successBlocks } from "./waiting.ts";
import { latestWhisper } from "./whispers.ts";

const MOST_FATES = 5;

/** The latest defeats that this person has yet to describe. */
export function fatesToTell({ seat, view, t }: Viewer): Block {
  const untold = view.table.fallen.filter(({ teller }) => teller === seat).slice(-MOST_FATES);
  return buttons(
    ...untold.map(({ figure: { id, name } }) =>
      button(t.plain("wildpath-button-fate-of", { name }), control("fate", id)),
    ),
  );
}

function waitingOnMe({ seat, view, scene, t }: Viewer, character: Character, play: PlayView): Block[] {
  const blow = blowOver(view.table, character);
  if (blow) return [blowLine(blow, scene), blowButtons(t, blow)];
  return blocks(
    ...play.actions.map((action) =>
      blocks(
        actionLine(action, scene),
        action.actor.id !== character.id &&
          buttons(
            reactButton(t, action),
            action.awaiting.includes(seat) && passButton(t, action),
            button(t.plain("wildpath-button-react-using"), control("react-how", action.id)),
          ),
      ),
    ),
    play.successes.filter((one) => one.seat === seat).flatMap((one) => successBlocks(view.table, one, scene)),
  );
}

function moves(me: Viewer, character: Character): Block[] {
  const { seat, view, scene, t } = me;
  const { table, budget } = view;
  const { phase, moment } = table;
  const { assets } = character;
  if (blowOver(table, character)) {
    // All else would be refused. With several assets there is still a choice of which one blocks.
    return blocks(
      assets.length > 1 && menu(t.plain("wildpath-menu-block"), control("spend"), namedChoices(t, namedAssets(assets))),
    );
  }
  const player = playerAt(table, seat);
  return blocks(
    buttons(
      phase.name === "lobby" && button(t.plain("wildpath-button-edit"), control("join"), "primary"),
      phase.name === "rolling" &&
        !budget &&
        button(t.plain("wildpath-button-roll"), control("roll", moment), "primary"),
      phase.name === "playing" && button(t.plain("wildpath-button-act"), control("act", moment), "primary"),
      phase.name === "playing" &&
        !phase.done.includes(seat) &&
        button(t.plain("wildpath-button-done"), control("done", moment)),
      assets.length > 0 && button(t.plain("wildpath-button-spend"), control("spend")),
      ...(scene.variant.sheetButtons?.() ?? []),
      sayButton(scene),
    ),
    menu(t.plain("wildpath-menu-give"), control("give"), figureChoices(t, table, equipmentOf(table, character))),
    scene.variant.blocksIn?.("sheet-menus"),
    buttons(
      player?.guard
        ? button(t.plain("wildpath-button-guard-off"), control("guard", "off"))
        : button(t.plain("wildpath-button-guard-on"), control("guard", "on")),
      watchButton(t, player?.watching ?? false),
      !player?.away && button(t.plain("wildpath-button-sit-out"), TABLE_CONTROLS.sitOut),
      button(t.plain("wildpath-button-portrait"), control("portrait", character.id)),
    ),
    text(md`-# ${t("wildpath-about-stances")}`),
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
  const top = text(heading(table, scene));
  if (!self.character) {
    const canJoin = view.whyCannotJoin === null;
    const why = phase.name === "over" ? t("wildpath-refusal-game-over") : refusalText(self.why, scene);
    return privately(
      top,
      canJoin
        ? [text(t("wildpath-sheet-join")), buttons(button(t.plain("wildpath-button-join"), control("join"), "primary"))]
        : text(why),
      scene.variant.blocksIn?.("sheet-lines"),
      fatesToTell(me),
      links(me),
    );
  }
  return privately(
    top,
    speech(t, self.character, null, figureLines(table, self.character, scene)),
    budget && text(md`🎲 ${faces(budget.dice)}\n${budgetLines(t, budget)}`),
    scene.variant.blocksIn?.("sheet-lines"),
    latestWhisper(me),
    phase.name !== "over" && divider,
    phase.name !== "over" && comeBack(me),
    phase.name === "playing" && waitingOnMe(me, self.character, phase),
    phase.name !== "over" && moves(me, self.character),
    fatesToTell(me),
    !blowOver(table, self.character) && links(me),
  );
}
