import type { SeatId } from "../engine/world.ts";
import type { Game, Scene } from "../ui/game.ts";
import { countdown, listed, md, mention } from "../ui/markup.ts";
import { type Block, blocks, button, buttons, control, TABLE_CONTROLS, text, textWithButton } from "../ui/screen.ts";
import { isHeld, isOver, peopleAt, type Table, userInSeat } from "./table.ts";

/** Only those being pinged are mentioned, since a silent mention can show as a bare number. */
export function sceneOf(table: Table, pings: readonly SeatId[] = []): Scene {
  const { name } = peopleAt(table);
  const called = (seat: SeatId) => {
    const userId = pings.includes(seat) && userInSeat(table, seat);
    return userId ? mention(userId) : md`**${name(seat)}**`;
  };
  return {
    name,
    pace: table.meta.pace,
    host: table.meta.host,
    awaited: (seats) => listed(seats.map(called)),
    deadline: (key) => table.meta.clocks.find((clock) => clock.key === key)?.due ?? null,
  };
}

export function footer(game: Game): Block {
  return buttons(
    button(game.screens.meLabel, TABLE_CONTROLS.me),
    button("Table", TABLE_CONTROLS.table),
    button("Help", control("game.help")),
    button("More", control("game.more")),
  );
}

function afterTheEnd({ meta }: Table): Block {
  return buttons(
    meta.pace !== "voice" && button("Add epilogue", control("game.epilogue"), "primary"),
    button("Recap", control("game.recap")),
    button("Play again", control("game.again"), "success"),
  );
}

function pauseNotice({ meta }: Table): Block[] {
  if (!meta.pause) return [];
  const notice = {
    asked: md`⏸️ **Paused.** The clocks are stopped. Any player can resume.`,
    xcard: md`⏸️ **Paused:** someone asked to change the content. Waiting for the host to resume when the table is ready.`,
    deserted: md`💤 **Paused** until someone is back. Any move wakes the game.`,
  }[meta.pause.why];
  return [textWithButton(notice, button("Resume", control("game.resume", meta.pause.moment), "success"))];
}

function seatNotices({ meta, game, state }: Table, view: unknown, scene: Scene): Block[] {
  const unoffered = game.rules.vacancies(state).filter((seat) => !meta.offers.some((offer) => offer.from === seat));
  const empty = unoffered.map((seat) => md`${scene.name(seat)}'s (${game.screens.part(view, seat)})`);
  return blocks(
    meta.offers.flatMap(({ moment, from, to }) => [
      text(
        md`Waiting for ${scene.awaited([to])} to step in as ${game.screens.part(view, from)}${game.rules.players(state).includes(to) && ", which means giving up the seat they have"}.`,
      ),
      buttons(
        button("Take the seat", control("game.take-seat", moment), "success"),
        button("No thanks", control("game.refuse-seat", moment)),
      ),
    ]),
    unoffered.length > 0 &&
      textWithButton(
        md`🪑 Empty ${empty.length > 1 ? "seats" : "seat"}: ${listed(empty)}. The host, ${scene.awaited([meta.host])}, can invite someone.`,
        button("Fill the seat", control("game.seats")),
      ),
    meta.claim &&
      textWithButton(
        md`🔑 **${scene.name(meta.claim.seat)}** becomes host ${countdown(meta.claim.due)}, unless ${scene.awaited([meta.host])} objects.`,
        button("Stay host", control("game.stay-host", meta.claim.moment)),
      ),
  );
}

/** Who is awaited and the buttons for now: the game's own, then the table's. */
export function promptOf(table: Table, view: unknown, scene: Scene): Block[] {
  const { game } = table;
  if (isOver(table)) return [...game.screens.prompt(view, scene), afterTheEnd(table)];
  return blocks(
    pauseNotice(table),
    !isHeld(table) && game.screens.prompt(view, scene),
    seatNotices(table, view, scene),
    footer(game),
  );
}
