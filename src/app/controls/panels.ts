// Private screens that show the state of a game. Each says how old it is, and can be drawn again when that changes.
import { countdown, md } from "../../ui/markup.ts";
import { type Block, divider, privately, text } from "../../ui/screen.ts";
import type { Panel, Shown } from "../request.ts";
import { stampOf } from "../tables/load.ts";
import type { Context } from "./context.ts";

/** Blocks that were drawn for one request, and how to draw them for a later state. */
export interface PanelPart {
  kind: Panel["kind"];
  blocks: Block[];
  draw(context: Context): Block[] | null;
}

/** Discord lets a screen be edited for only 15 minutes, and a restart ends that sooner. This line stays true. */
function age({ app, t }: Context): Block {
  // `countdown` rounds up, which would read as the future.
  return text(md`-# ${t("panel-age", { when: countdown(app.now() - 1000) })}`);
}

/** An undo changes no word of a panel, but stops its buttons working. */
function likeness(context: Context, blocks: Block[] | null): string {
  return JSON.stringify([stampOf(context.table).undos, blocks]);
}

/** The screen with its age, and the means to keep it true, if any of `parts` is on it. A sheet has the dice too. */
export function asPanel(context: Context, shown: Shown, parts: PanelPart[]): Shown {
  const all = shown.screen.privateBlocks;
  const present = parts.filter(({ blocks }) => blocks.some((block) => all.includes(block)));
  const main = present.findLast(({ kind }) => kind === "sheet") ?? present.at(-1);
  if (!main) return shown;
  const rest = all.filter((block) => block !== divider && !present.some(({ blocks }) => blocks.includes(block)));
  const left = rest.length > 0 ? { screen: privately(rest), stamp: shown.stamp } : null;
  const { kind, draw } = main;
  const gameId = context.table.row.id;
  const again = context.later();
  let drawn = likeness(context, main.blocks);
  const redraw = () => {
    const now = again();
    if (now.readableTable?.row.id !== gameId || !now.isPlayer) return null;
    const blocks = draw(now);
    const before = drawn;
    drawn = likeness(now, blocks);
    if (drawn === before) return undefined;
    return blocks && now.shown(privately(rest, rest.length > 0 && divider, blocks, age(now)));
  };
  return { ...shown, screen: privately(all, age(context)), panel: { kind, gameId, rest: left, redraw } };
}
