import { inLobby, isOver } from "../../engine/rules.ts";
import { isPausedOnPurpose, playersAt } from "../../table/table.ts";
import type { Scene } from "../../ui/game.ts";
import { countdown, type Markup, md } from "../../ui/markup.ts";
import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  countControls,
  TABLE_CONTROLS,
  text,
  textWithButton,
} from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { StoredTable } from "../tables/load.ts";

const CONTROLS = { ordinary: 7, most: 10 };
/** About as many letters of labels as fit in one row on a phone. */
const ROW_LETTERS = 22;

function lastButtons(t: Words, withHelp = false): Button[] {
  return [
    button(t.plain("button-sheet"), TABLE_CONTROLS.me),
    ...(withHelp ? [button(t.plain("button-help"), control("game.help"))] : []),
    button(t.plain("button-more"), control("game.more")),
  ];
}

export function lastRow(t: Words): Block {
  return buttons(...lastButtons(t));
}

/** They share the row above if they fit in it, which saves a line on a phone. */
function endingWith(board: Block[], last: Button[]): Block[] {
  const above = board.at(-1);
  const shared = above?.kind === "buttons" && [...above.buttons, ...last];
  return shared && shared.map(({ label }) => label).join("").length <= ROW_LETTERS
    ? [...board.slice(0, -1), buttons(...shared)]
    : [...board, buttons(...last)];
}

function afterTheEnd({ showcaseId }: StoredTable, { pace, t }: Scene): Block {
  return buttons(
    pace !== "voice" && button(t.plain("button-epilogue"), control("game.epilogue"), "primary"),
    button(t.plain("button-recap"), control("game.recap")),
    button(t.plain("button-again"), control("game.again"), "success"),
    showcaseId ? button(t.plain("button-share"), control("game.share")) : null,
  );
}

/** One pair of buttons answers them all: each person's press finds their own. */
function invitations(table: StoredTable, view: unknown, scene: Scene): Block[] {
  const { t } = scene;
  const open = table.meta.invitations;
  if (open.length === 0) return [];
  const moments = open.map(({ moment }) => moment);
  return [
    ...open.map(({ from, to }) => {
      const part = table.game.screens.part(view, from, t);
      return text(t("board-invitation", { name: scene.awaited([to]), part, playing: playersAt(table).includes(to) }));
    }),
    buttons(
      button(t.plain("button-take-seat"), control("game.take-seat", ...moments), "success"),
      button(t.plain("button-refuse-seat"), control("game.refuse-seat", ...moments)),
    ),
  ];
}

/** A line, and a button that More also leads to. */
type Notice = [Markup, Button];

/** The most pressing first. */
function notices({ meta, game, rules, state }: StoredTable, view: unknown, scene: Scene): Notice[] {
  const { t } = scene;
  const { pause, claim } = meta;
  const host = scene.awaited([meta.host]);
  const empty = rules
    .vacancies(state)
    .filter((seat) => !meta.invitations.some(({ from }) => from === seat))
    .map((seat) => t("board-empty-seat", { name: scene.name(seat), part: game.screens.part(view, seat, t) }));
  const all: Notice[] = [];
  if (pause) {
    const resume = button(t.plain("button-resume"), control("game.resume", pause.moment), "success");
    all.push([t(`board-pause-${pause.why}`), resume]);
  }
  if (claim) {
    const line = t("board-claim", { name: scene.name(claim.seat), when: countdown(claim.due), host });
    all.push([line, button(t.plain("button-stay-host"), control("game.stay-host", claim.moment))]);
  }
  if (empty.length > 0) {
    const line = t("board-empty-seats", { count: empty.length, seats: t.list(empty), host });
    all.push([line, button(t.plain("button-fill-seat"), control("game.seats"))]);
  }
  return all;
}

function chatNotice({ meta: { chat } }: StoredTable, t: Words): Block | false {
  return (
    chat !== "unannounced" &&
    text(md`${t(chat === "off" ? "board-chat-off" : "board-chat-on")} ${t("board-chat-where")}`)
  );
}

/** Who is awaited and the buttons for now: the table's notices, the game's own board, and My sheet and More. */
export function boardOf(table: StoredTable, scene: Scene): Block[] {
  const { game, meta, state } = table;
  const { t } = scene;
  const view = table.rules.publicView(state);
  if (isOver(state)) return [...game.screens.board(view, scene), afterTheEnd(table, scene)];
  const main = blocks(
    invitations(table, view, scene),
    !isPausedOnPurpose(table) && game.screens.board(view, scene),
    meta.pause?.why === "adjourned" && game.screens.intermission?.(view, scene),
    inLobby(state) && game.computer && buttons(button(t.plain("button-add-computer"), control("game.computer"))),
  );
  const used = countControls([...main, lastRow(t)]);
  const above = notices(table, view, scene).map(([line, does], at) =>
    used + at < CONTROLS.most ? textWithButton(line, does) : text(md`${line} → **${t("button-more")}**`),
  );
  const withHelp = inLobby(state) && used + above.length < CONTROLS.ordinary;
  return blocks(above, endingWith(main, lastButtons(t, withHelp)), inLobby(state) && chatNotice(table, t));
}
