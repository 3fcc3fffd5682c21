import { isRefusal } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Reader, Scene, Viewer } from "../../../ui/game.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { type Bet, CALLS, type Calls, type ShownGuesses } from "../rules/audience-state.ts";
import { npcsOf, seatsOf } from "../rules/cast.ts";
import type { Wrongturn } from "../rules/model.ts";
import type { LobbyView, PublicView, VisitsView } from "../rules/views.ts";

const MOST_NAMES = 6;
/** W34: a lobby with more than this is warned of the game's length. */
const COSY_TABLE = 7;
const MINUTES = { aroundVisits: 10, eachVisit: 3, roundedTo: 5 };

/** As many names as a line has room for, and a count of the rest. */
export function someNames(seats: readonly SeatId[], { t, name }: Reader, most = MOST_NAMES): Markup {
  const named = seats.length > most ? seats.slice(0, most - 1) : seats;
  const count = seats.length - named.length;
  return t.list([...named.map((seat) => name(seat)), ...(count > 0 ? [t("wrongturn-more-people", { count })] : [])]);
}

export function playsAlone(view: PublicView, { isComputer }: Reader): boolean {
  return seatsOf(view).filter((seat) => !isComputer(seat)).length === 1;
}

function alongButton(moment: number, t: Words): Button {
  return button(t.plain("wrongturn-button-along"), control("along", moment));
}

/** The board's last row, which My sheet and More then share. It is left out where it has nobody to serve. */
export function alongRow(view: VisitsView, scene: Scene): Block[] {
  if (view.stage.is !== "visiting" || view.stage.visit.settled || playsAlone(view, scene)) return [];
  const { cardHolder, played } = view.stage.visit;
  if (!view.audienceOpen && npcsOf(view).every((npc) => npc === cardHolder || scene.isComputer(npc))) return [];
  // Until the pitch is made, the scene's lesson needs the room.
  const isNew = played && view.visits.length === 1 && view.evening.games === 0;
  return blocks(isNew && text(scene.t("wrongturn-board-along")), buttons(alongButton(view.moment, scene.t)));
}

/** For a sheet: the way to bet, and the host's switch. */
export function audienceButtons({ view, host, t }: Viewer<Wrongturn>): Block {
  const to = view.audienceOpen ? "off" : "on";
  return buttons(
    view.phase === "visits" && !isRefusal(view.bet) && alongButton(view.moment, t),
    host && button(t.plain(`wrongturn-button-audience-${to}`), control("audience", to)),
  );
}

/** W34. */
export function crowdNotice(view: LobbyView, { t, pace }: Scene): Block | false {
  if (view.players.length <= COSY_TABLE) return false;
  const visits = view.players.length - 1;
  const { aroundVisits, eachVisit, roundedTo } = MINUTES;
  const minutes = Math.round((aroundVisits + visits * eachVisit) / roundedTo) * roundedTo;
  const length = t("wrongturn-board-crowd", { visits, minutes, pace });
  if (!view.audienceOpen) return text(length);
  const watch = button(t.plain("wrongturn-button-watch"), control("watch"));
  return textWithButton(md`${length} ${t("wrongturn-board-crowd.offer")}`, watch);
}

export function betText({ word, call }: Bet, t: Words): Markup {
  if (!word && !call) return t("wrongturn-bet-none");
  const parts = [
    word && t("wrongturn-bet.word", { word: t.plainOf(word) }),
    call && t("wrongturn-bet.call", { call: t(`wrongturn-call-${call}`) }),
  ];
  return lines(t("wrongturn-bet", { parts: join(parts, " · ") }), t("wrongturn-bet.sealed"));
}

/** A bet by taps. Only the word needs typing. */
export function betScreen(bet: Bet, moment: number, t: Words): PrivateScreen {
  const calls = CALLS.map((call) =>
    button(
      t.plain(`wrongturn-call-${call}`),
      control("call", moment, call),
      call === bet.call ? "primary" : "secondary",
    ),
  );
  return privately(
    text(betText(bet, t)),
    buttons(...calls),
    buttons(button(t.plain("wrongturn-button-bet-word"), control("bet-word", moment))),
  );
}

/** W32. Guesses go through `plainOf` to be shown letter for letter. */
export function guessesText({ right, writer, wrong, others }: ShownGuesses, reader: Reader): Markup {
  const { t, name } = reader;
  const quoted = wrong.map(({ said, seats }) =>
    t("wrongturn-guesses-wrong.one", { guess: t.plainOf(said), names: someNames(seats, reader, 3) }),
  );
  const rest = others > 0 && t("wrongturn-more-people", { count: others });
  return lines(
    right.length > 0 && t("wrongturn-guesses-right", { names: someNames(right, reader) }),
    writer !== null && t("wrongturn-guesses-writer", { name: name(writer) }),
    wrong.length > 0 && t("wrongturn-guesses-wrong", { guesses: join([...quoted, rest], " · ") }),
  );
}

/** W32. */
export function callsText({ right, counts }: Calls, reader: Reader): Markup {
  const { t } = reader;
  const made = CALLS.filter((call) => counts[call] > 0).map(
    (call) => md`${t(`wrongturn-call-${call}`)} ${counts[call]}`,
  );
  const calls = join(made, " · ");
  return right.length > 0
    ? t("wrongturn-calls", { calls, names: someNames(right, reader) })
    : t("wrongturn-calls.fooled", { calls });
}
