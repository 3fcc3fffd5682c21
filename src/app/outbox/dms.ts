import { z } from "zod";
import { userInSeat } from "../../table/table.ts";
import { channelLink } from "../../ui/markup.ts";
import { type Block, button, buttons, control, type PrivateScreen, privately, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { sceneOf } from "../screens/scene.ts";
import { runAsBot } from "../tables/commit.ts";
import { readStored, tableById, unlessDamaged } from "../tables/load.ts";
import { wordsFor } from "./readers.ts";

export interface Dm {
  screen: PrivateScreen;
  nonce: string;
}

function withoutControls(block: Block): Block[] {
  if (block.kind === "textWithButton") return [text(block.markup)];
  return "control" in block || block.kind === "buttons" ? [] : [block];
}

/**
 * Null if it is no longer to be sent: its reader has since been erased or turned DMs off, or its game is damaged.
 * A `pointer` only says where to look, in place of secrets that cannot be sent.
 */
export function drawDm(app: App, id: number, as: "secrets" | "pointer" = "secrets"): Dm | null {
  const dm = app.store.unsent.dm(id);
  const table = dm && unlessDamaged(() => tableById(app, dm.gameId));
  const userId = table && userInSeat(table, dm.seat);
  if (!table || !userId || !app.store.people.preferences(userId).dms) return null;
  const { game, row } = table;
  const scene = sceneOf(table, wordsFor(app, table, dm.seat));
  const secrets = () =>
    z
      .array(z.unknown())
      .parse(JSON.parse(dm.secrets))
      .flatMap((stored) => game.screens.secret(readStored(game, "secret", dm.format, stored), scene).privateBlocks);
  const footer = scene.t("dm-footer", { game: { id: game.screens.title }, channel: channelLink(row.channelId) });
  return {
    // Discord offers no command in a DM to someone who shares no server with the bot, or with DISCORD_GUILD_ID set.
    screen: privately(
      as === "pointer" ? text(scene.t("dm-pointer")) : secrets().flatMap(withoutControls),
      text(footer),
      buttons(button(scene.t.plain("button-my-settings"), control("game.notify"))),
    ),
    nonce: `${dm.at.toString(36)}-${id.toString(36)}-${as[0]}`,
  };
}

/** The table hears of a refusal only if it knew that this seat was being told something. */
export function settleDm(app: App, id: number, refused: boolean): void {
  const { unsent } = app.store;
  app.store.atomically(() => {
    const dm = unsent.dm(id);
    unsent.removeDm(id);
    if (refused && dm?.expected) runAsBot(app, tableById(app, dm.gameId), { type: "dm-refused", seat: dm.seat });
  });
}
