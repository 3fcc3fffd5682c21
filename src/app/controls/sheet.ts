import { isComputer } from "../../table/table.ts";
import { button, control, type PrivateScreen, privately, textWithButton } from "../../ui/screen.ts";
import type { Context } from "./context.ts";

/** A player's own panel, which first offers their seat back if the computer has it. */
export function sheetOf({ seat, table, viewer, t }: Context): PrivateScreen {
  const takeBack = button(t.plain("button-take-back"), control("game.computer", seat), "success");
  return privately(
    isComputer(table, seat) && textWithButton(t("computer-has-your-seat"), takeBack),
    table.game.screens.sheet(viewer).privateBlocks,
  );
}
