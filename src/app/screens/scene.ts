import { nameKey } from "../../engine/text.ts";
import type { SeatId } from "../../engine/world.ts";
import { boardLesson } from "../../table/lessons.ts";
import { isComputer, lonePersonAt, type Table, userInSeat } from "../../table/table.ts";
import type { Reader, Scene } from "../../ui/game.ts";
import { md, mention } from "../../ui/markup.ts";
import type { Words } from "../../ui/words.ts";
import { wordsIn } from "../languages.ts";

/** People whose names read alike are told apart by their usernames or, failing that, by number. */
function namesAt({ seats }: Table, t: Words): Map<SeatId, string> {
  const named = seats.map(({ seat, name, username, computer }) => {
    const own = name ?? (computer === null ? t.plain("former-player") : t.plain("computer-name", { number: computer }));
    return { seat, own, username, key: nameKey(own) };
  });
  return new Map(
    named.map((one) => {
      const alike = named.filter(({ key }) => key === one.key);
      return [one.seat, alike.length > 1 ? `${one.own} (${one.username ?? alike.indexOf(one) + 1})` : one.own];
    }),
  );
}

/** In the table's language unless `t` is given. Only `pings` are mentioned, since a silent mention can show as a number. */
export function sceneOf(table: Table, t = wordsIn(table.meta.language), pings: readonly SeatId[] = []): Scene {
  let names: Map<SeatId, string> | undefined;
  const marked = (seat: SeatId, byComputer: boolean) => {
    names ??= namesAt(table, t);
    return `${byComputer ? "🤖 " : ""}${names.get(seat) ?? t.plain("former-player")}`;
  };
  const name = (seat: SeatId) => marked(seat, isComputer(table, seat));
  const called = (seat: SeatId) => {
    const userId = pings.includes(seat) && userInSeat(table, seat);
    return userId ? mention(userId) : md`**${name(seat)}**`;
  };
  return {
    t,
    name,
    credit: (seat, playedBy) =>
      marked(seat, playedBy === "computer" || (isComputer(table, seat) && !userInSeat(table, seat))),
    isComputer: (seat) => isComputer(table, seat),
    language: table.meta.language,
    chapter: table.meta.chapter,
    adjourned: table.meta.adjourned,
    pace: table.meta.pace,
    host: table.meta.host,
    awaited(seats) {
      // The computers wait for someone who plays alone, so naming them too would hide whose move it is.
      const lone = lonePersonAt(table);
      return t.list((lone && seats.includes(lone) ? [lone] : seats).map(called));
    },
    // With one person, clocks run only on computer players, who answer long before.
    deadline: (key) =>
      lonePersonAt(table) ? null : (table.meta.clocks.find((clock) => clock.key === key)?.due ?? null),
    explains: (lesson) => boardLesson(table)?.key === lesson,
  };
}

/** For a story, in which only the credits say who was a computer. */
export function unmarkedReader(table: Table, t: Words): Reader {
  const names = namesAt(table, t);
  const name = (seat: SeatId) => names.get(seat) ?? t.plain("former-player");
  return { t, name, credit: name, isComputer: () => false };
}
