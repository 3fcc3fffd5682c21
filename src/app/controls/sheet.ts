import { lessonsFor } from "../../table/lessons.ts";
import { isComputer } from "../../table/table.ts";
import {
  type Block,
  blocks,
  button,
  control,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../ui/screen.ts";
import type { Context } from "./context.ts";

function draw({ seat, table, viewer, t }: Context): Block[] {
  const takeBack = button(t.plain("button-take-back"), control("game.computer", seat), "success");
  const { screens } = table.game;
  const [lesson] = lessonsFor(table, seat);
  // One lesson is enough, and it goes last.
  const scene = { ...viewer.scene, explains: () => false };
  return blocks(
    isComputer(table, seat) && textWithButton(t("computer-has-your-seat"), takeBack),
    screens.sheet({ ...viewer, scene }).privateBlocks,
    lesson !== undefined && text(screens.lesson(lesson, table.rules.publicView(table.state), scene)),
  );
}

/** A player's own panel, which first offers their seat back if the computer has it. */
export function sheetOf(context: Context): PrivateScreen {
  return privately(context.keepFresh({ kind: "sheet", blocks: draw(context), draw }));
}

function drawAgain(secret: unknown) {
  return ({ table: { game }, viewer }: Context) => {
    const now = game.screens.secretNow?.(secret, viewer.view);
    return now ? game.screens.secret(now, viewer.scene).privateBlocks : null;
  };
}

/** One of this person's secrets, which is a panel if its numbers can change. */
export function secretOf(context: Context, secret: unknown): Block[] {
  const { screens } = context.table.game;
  const shown = screens.secret(secret, context.scene).privateBlocks;
  const changes = screens.secretNow?.(secret, context.viewer.view);
  return changes ? context.keepFresh({ kind: "dice", blocks: shown, draw: drawAgain(secret) }) : shown;
}
