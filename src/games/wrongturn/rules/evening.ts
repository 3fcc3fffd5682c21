import type { SeatId } from "../../../engine/world.ts";
import { sum } from "./cards.ts";
import { honoursOf } from "./honours.ts";
import type { Standing, State } from "./state.ts";

/** How many of one Adventurer's results are kept, so that the tally fits on the board. */
const RESULTS_KEPT = 10;

/** W28: how these players stand, counting this game once it has a result. */
function standingsOf({ evening, phase }: State, seats: readonly SeatId[]): Standing[] {
  const result = phase.name === "over" ? phase.result : null;
  return seats.map((seat) => {
    const { totals = [], sales = 0, worth = 0 } = evening.standings.find((one) => one.seat === seat) ?? {};
    const sold = result?.tallies.filter(({ npc, visit }) => npc === seat && visit?.choice === "accepted") ?? [];
    return {
      seat,
      totals: result?.adventurer === seat ? [...totals, result.total].slice(-RESULTS_KEPT) : totals,
      sales: sales + sold.length,
      worth: worth + sum(sold.map(({ card }) => card)),
    };
  });
}

/** W28. A game that was stopped early counts for nothing. */
export function eveningOf(state: State, seats: readonly SeatId[]): State["evening"] {
  const finished = state.phase.name === "over" && state.phase.result !== null;
  const honours = honoursOf(state);
  return {
    games: state.evening.games + Number(finished),
    standings: standingsOf(state, seats),
    ...(honours.length > 0 && { honours }),
  };
}

/** W28: whoever has made most sales. Worse goods are harder to sell, so they break a tie. */
export function bestSellers(standings: readonly Standing[]): Standing[] {
  const behind = (one: Standing, other: Standing) => other.sales - one.sales || one.worth - other.worth;
  return standings.filter((one) => one.sales > 0 && standings.every((other) => behind(one, other) <= 0));
}
