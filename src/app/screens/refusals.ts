import { isOver } from "../../engine/rules.ts";
import { NARRATION_LIMIT } from "../../engine/text.ts";
import { UNDO_LIMIT } from "../../table/meta.ts";
import type { TableReason, TableRefusal } from "../../table/refusals.ts";
import { EPILOGUE_LIMIT, IDLE_DAYS } from "../../table/story.ts";
import { TITLE_LIMIT } from "../../table/titles.ts";
import type { Game, Scene } from "../../ui/game.ts";
import { countdown, type Markup, md } from "../../ui/markup.ts";
import { type Block, button, buttons, TABLE_CONTROLS } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { StoredTable } from "../tables/load.ts";

export function startCommands(t: Words, games: readonly Game[]): Markup {
  return t.list(
    games.map(({ key }) => md`\`/${key} start\``),
    "or",
  );
}

function explain(reason: TableReason, { game, state }: StoredTable, scene: Scene, games: readonly Game[]): Markup {
  const { t, name } = scene;
  const host = name(scene.host);
  switch (reason.why) {
    case "game":
      return game.screens.refusal(reason.reason, scene);
    case "host-only":
      // Nobody can take over a game that has ended.
      return md`${t("refusal-host-only", { host, action: reason.action })} ${t(isOver(state) ? "refusal-host-gone-over" : "refusal-host-gone")}`;
    case "too-soon-to-hurry":
      return t("refusal-too-soon-to-hurry", { when: countdown(reason.from) });
    case "cannot-undo":
      return t("refusal-cannot-undo", { why: reason.floor, limit: UNDO_LIMIT });
    case "claim-under-way":
      return t("refusal-claim-under-way", { name: name(reason.seat), when: countdown(reason.due) });
    case "text-too-long":
      return t("refusal-text-too-long", { length: reason.length, limit: NARRATION_LIMIT });
    case "title-too-long":
      return t("refusal-title-too-long", { length: reason.length, limit: TITLE_LIMIT });
    case "not-playing": {
      const [command = game.key] = Object.entries(game.controls.commands).find(([, all]) => "join" in all) ?? [];
      return t("refusal-not-playing", { command, host });
    }
    case "may-not-end":
      return t("refusal-may-not-end", { host, days: IDLE_DAYS });
    case "epilogue-full":
      return t("refusal-epilogue-full", { limit: EPILOGUE_LIMIT });
    default: {
      const named = "seat" in reason ? name(reason.seat) : "";
      return t(`table-refusal-${reason.why}`, { name: named, host, commands: startCommands(t, games) });
    }
  }
}

/** Why the table refused, and what to press instead. */
export function explainRefusal(
  { refused, late }: TableRefusal,
  table: StoredTable,
  scene: Scene,
  games: readonly Game[],
) {
  const undo =
    refused.why === "undo-late" ? [buttons(button(scene.t.plain("button-undo"), TABLE_CONTROLS.undo, "danger"))] : [];
  const instead: "board" | Block[] = late ? "board" : undo;
  return { explanation: explain(refused, table, scene, games), instead };
}
