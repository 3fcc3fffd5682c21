import { shuffled } from "../../engine/chance.ts";
import type { ComputerWorld } from "../../engine/computer.ts";
import { isRefusal } from "../../engine/outcome.ts";
import type { SeatId } from "../../engine/world.ts";
import { decide } from "../../table/decide.ts";
import { isComputer, playersAt } from "../../table/table.ts";
import type { App } from "../app.ts";
import { spellings } from "../languages.ts";
import { type Committed, commit, runAsBot, worldOf } from "./commit.ts";
import type { StoredTable } from "./load.ts";
import { isLatest } from "./load.ts";
import { computersMayStartAt } from "./pacing.ts";

const MOST_MOVES_AT_ONCE = 30;

export function computerWorld({ randomInt }: App, table: StoredTable, seat: SeatId): ComputerWorld {
  return {
    seat,
    randomInt,
    spellings: (id) => spellings(id, table.meta.language),
    isComputer: (other) => isComputer(table, other),
  };
}

/** The move of the first computer player that has one, in an order that favours none of them. */
function firstMove(app: App, table: StoredTable, starts: boolean): Committed | undefined {
  const { game, rules, state } = table;
  for (const seat of shuffled(
    app,
    playersAt(table).filter((one) => isComputer(table, one)),
  )) {
    const command = game.computer?.move(rules.seatView(state, seat), {
      ...computerWorld(app, table, seat),
      holdsBack: !starts,
    });
    if (!command) continue;
    const decision = decide(table, { seat, computer: true, starts }, { type: "move", command }, worldOf(app, table));
    if (!isRefusal(decision) && decision.changed) return commit(app, table, decision, null);
    // Neither the move nor the reason is logged, since either can be a secret.
    app.log.error({ game: table.row.id }, "a computer player's move was not accepted");
  }
}

/** An answer, or else something new if it is time for that, or else a wait. */
function nextMove(app: App, table: StoredTable): Committed {
  const idle = (until?: number) => runAsBot(app, table, { type: "computers-idle", until });
  // Once the next lobby is open, a line for the last game would bury it.
  if (!isLatest(app, table)) return idle();
  const answer = firstMove(app, table, false);
  if (answer) return answer;
  const at = computersMayStartAt(app, table);
  return at === undefined || at > app.now() ? idle(at) : (firstMove(app, table, true) ?? idle());
}

/** Makes moves that only change the board, and then at most one that people have to read. Call it inside a transaction. */
export function playComputers(app: App, start: StoredTable): void {
  let table = start;
  for (let moves = 0; moves < MOST_MOVES_AT_ONCE && table.meta.computersAt !== null; moves++) {
    const made = nextMove(app, table);
    if (made.table.meta.computersHolding || (made.post && made.post.kind !== "edit")) return;
    table = made.table;
  }
}
