import type { Reader } from "../../../ui/game.ts";
import { join, lines, type Markup, signed } from "../../../ui/markup.ts";
import { bestSellers } from "../rules/evening.ts";
import type { State } from "../rules/state.ts";
import { eveningHonours } from "./honours.ts";
import { names } from "./names.ts";

/** W28. */
export function eveningTally({ games, standings, honours = [] }: State["evening"], reader: Reader): Markup {
  const { t, name } = reader;
  const people = standings.filter(({ seat }) => !reader.isComputer(seat));
  const waiting = people.filter(({ totals }) => totals.length === 0).map(({ seat }) => seat);
  const best = bestSellers(standings);
  const sellers = best.map(({ seat }) => seat);
  return lines(
    t("wrongturn-evening", { games }),
    ...standings.map(
      ({ seat, totals }) =>
        totals.length > 0 &&
        t("wrongturn-evening-results", { name: name(seat), totals: join(totals.map(signed), ", ") }),
    ),
    best[0] && t("wrongturn-evening-best", { names: names(sellers, reader), sales: best[0].sales }),
    eveningHonours(honours, reader),
    waiting.length > 0
      ? t("wrongturn-evening-waiting", { names: names(waiting, reader) })
      : people.length > 1 && t("wrongturn-evening-complete"),
  );
}
