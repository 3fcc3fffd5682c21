import { characters, isMain } from "../../wildpath/rules/model/cast.ts";
import type { Verdict } from "../../wildpath/rules/model/refusals.ts";
import type { Forbiddable, Rulings } from "../../wildpath/rules/model/rulings.ts";
import { checkBoatIsAtSea } from "./boat.ts";
import { ownRefusal } from "./refusals.ts";
import { checkMayTakeOver, checkMayUnseat, whyNoCharacter } from "./seats.ts";
import type { State } from "./state.ts";
import { checkMayComplicate } from "./wounds.ts";

const FEWEST_CONVICTS = 2;

function forbids(state: State, what: Forbiddable): Verdict {
  switch (what) {
    case "beginning":
      return characters(state).length < FEWEST_CONVICTS ? ownRefusal("too-few-convicts") : undefined;
    case "joining-late":
      return ownRefusal("too-late-to-join");
    case "starting-item":
      return ownRefusal("no-starting-item");
    case "restoring-character":
      return ownRefusal("defeat-is-final");
    case "gaining-asset":
    case "removing-complication":
      return checkBoatIsAtSea(state);
  }
}

export function rulings(state: State): Rulings {
  return {
    // A1, P30 and P32.
    isContest: true,
    computerMayDirect: true,
    // A1 and A5.
    limits: { fewestCharacters: FEWEST_CONVICTS, assets: 1 },
    followUps: { steal: (target) => (isMain(target) ? undefined : ownRefusal("steal-from-character")) },
    forbids: (what) => forbids(state, what),
    checkMayComplicate: (target) => checkMayComplicate(state, target),
    checkMayUnseat: (host, seat, how) => checkMayUnseat(state, host, seat, how),
    checkMayTakeOver: (from, to) => checkMayTakeOver(state, from, to),
    whyNoCharacter: (seat) => whyNoCharacter(state, seat),
  };
}
