import { inLobby, isOver } from "../../engine/rules.ts";
import { isPausedOnPurpose, playersAt } from "../../table/table.ts";
import type { Game, Scene } from "../../ui/game.ts";
import { countdown } from "../../ui/markup.ts";
import { type Block, blocks, button, buttons, control, TABLE_CONTROLS, text, textWithButton } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { StoredTable } from "../tables/load.ts";

export function lastRow(game: Game, t: Words): Block {
  return buttons(
    button(t.plainOf({ id: game.screens.sheetLabel }), TABLE_CONTROLS.me),
    button(t.plain("button-table"), TABLE_CONTROLS.overview),
    button(t.plain("button-help"), control("game.help")),
    button(t.plain("button-more"), control("game.more")),
  );
}

function afterTheEnd({ showcaseId }: StoredTable, { pace, t }: Scene): Block {
  return buttons(
    pace !== "voice" && button(t.plain("button-epilogue"), control("game.epilogue"), "primary"),
    button(t.plain("button-recap"), control("game.recap")),
    button(t.plain("button-again"), control("game.again"), "success"),
    showcaseId ? button(t.plain("button-share"), control("game.share")) : null,
  );
}

function seatNotices(table: StoredTable, view: unknown, scene: Scene): Block[] {
  const { meta, game, rules, state } = table;
  const { t } = scene;
  const part = (seat: string) => game.screens.part(view, seat, t);
  const empty = rules.vacancies(state).filter((seat) => !meta.invitations.some(({ from }) => from === seat));
  return blocks(
    meta.invitations.flatMap(({ moment, from, to }) => [
      text(
        t("board-invitation", { name: scene.awaited([to]), part: part(from), playing: playersAt(table).includes(to) }),
      ),
      buttons(
        button(t.plain("button-take-seat"), control("game.take-seat", moment), "success"),
        button(t.plain("button-refuse-seat"), control("game.refuse-seat", moment)),
      ),
    ]),
    empty.length > 0 &&
      textWithButton(
        t("board-empty-seats", {
          count: empty.length,
          seats: t.list(empty.map((seat) => t("board-empty-seat", { name: scene.name(seat), part: part(seat) }))),
          host: scene.awaited([meta.host]),
        }),
        button(t.plain("button-fill-seat"), control("game.seats")),
      ),
    meta.claim &&
      textWithButton(
        t("board-claim", {
          name: scene.name(meta.claim.seat),
          when: countdown(meta.claim.due),
          host: scene.awaited([meta.host]),
        }),
        button(t.plain("button-stay-host"), control("game.stay-host", meta.claim.moment)),
      ),
  );
}

function chatNotice({ meta: { chat } }: StoredTable, t: Words): Block[] {
  if (chat === "unannounced") return [];
  const turnTo = chat === "off" ? "on" : "off";
  const notice = t(chat === "off" ? "board-chat-off" : "board-chat-on");
  return [textWithButton(notice, button(t.plain(`button-chat-${turnTo}`), control("game.chat", turnTo)))];
}

/** Who is awaited and the buttons for now: the game's own, then the table's. */
export function boardOf(table: StoredTable, scene: Scene): Block[] {
  const { game, meta, state } = table;
  const { t } = scene;
  const view = table.rules.publicView(state);
  if (isOver(state)) return [...game.screens.board(view, scene), afterTheEnd(table, scene)];
  return blocks(
    meta.pause &&
      textWithButton(
        t(`board-pause-${meta.pause.why}`),
        button(t.plain("button-resume"), control("game.resume", meta.pause.moment), "success"),
      ),
    !isPausedOnPurpose(table) && game.screens.board(view, scene),
    meta.pause?.why === "adjourned" && game.screens.intermission?.(view, scene),
    inLobby(state) && game.computer && buttons(button(t.plain("button-add-computer"), control("game.computer"))),
    seatNotices(table, view, scene),
    inLobby(state) && chatNotice(table, t),
    lastRow(game, t),
  );
}
