import { lessonFor } from "../../table/lessons.ts";
import { isComputer } from "../../table/table.ts";
import { button, control, type PrivateScreen, privately, text, textWithButton } from "../../ui/screen.ts";
import type { Context } from "./context.ts";

/** A player's own panel, which first offers their seat back if the computer has it. */
export function sheetOf({ seat, table, viewer, t }: Context): PrivateScreen {
  const takeBack = button(t.plain("button-take-back"), control("game.computer", seat), "success");
  const { screens } = table.game;
  const lesson = lessonFor(table, seat);
  // The board's lesson may be someone else's.
  const scene = { ...viewer.scene, explains: () => false };
  return privately(
    isComputer(table, seat) && textWithButton(t("computer-has-your-seat"), takeBack),
    screens.sheet({ ...viewer, scene }).privateBlocks,
    lesson !== undefined && text(screens.lesson(lesson, table.rules.publicView(table.state), scene)),
  );
}
