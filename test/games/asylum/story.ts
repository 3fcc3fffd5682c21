import { asylum as game } from "../../../src/games/asylum/index.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";

/** Begun, with a piece dealt to each of `holders` and a blank to the rest. */
export function asylum(holders = [], party = TRIO, options = {}) {
  const table = wildpath(party, { game, ...options });
  return table.script(dealTo(holders, Object.keys(party))).begun();
}

/** The lots lie pieces first, so the first left is a piece and the last is a blank. */
export function dealTo(holders, seats) {
  return seats.map((seat, drawn) => (holders.includes(seat) ? 0 : 3 + seats.length - drawn));
}
