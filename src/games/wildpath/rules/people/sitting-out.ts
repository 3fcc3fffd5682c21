import { refuse } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { characterOf, directs, playerAt } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Verdict } from "../model/refusals.ts";
import { playOf } from "../model/state.ts";
import { handOf } from "../round/paying.ts";
import { comeBack, setAway } from "../round/presence.ts";
import { roll } from "../round/rounds.ts";

/** P30: nothing waits for whoever sits out. What is already open against them plays out as for anyone who is away. */
export function sitOut(change: Change, by: SeatId, seat: SeatId): Verdict {
  const { state } = change;
  if (directs(state, seat)) return refuse({ why: "director-sits-out" });
  const player = playerAt(state, seat);
  const character = characterOf(state, seat) ?? state.arriving.find((one) => one.seat === seat);
  if (!player || !character) return refuse({ why: "nobody-to-sit-out" });
  const refused = change.rulings.checkMayUnseat(by, seat, "sit-out");
  if (refused || player.sittingOut) return refused;
  change.forbidUndo("seat");
  if (change.rulings.isContest) return void setAway(change, seat, true);
  Object.assign(player, { away: true, sittingOut: true, missedAt: null });
  const play = playOf(state);
  if (play) play.successes = play.successes.filter(({ actor }) => actor !== character.id);
  change.announce({ type: "sat-out", seat, name: character.name });
  return undefined;
}

/** P30: whoever sat out the roll gets their dice now, so that the move which brings them back can be paid for. */
export function comeBackWithDice(change: Change, seat: SeatId): void {
  const { state } = change;
  comeBack(change, seat);
  const character = characterOf(state, seat);
  if (character && playOf(state) && !handOf(state, character)) roll(change, character, "follow-up");
}
