import { shuffled } from "../../engine/chance.ts";
import type { ComputerWorld } from "../../engine/computer.ts";
import { isRefusal } from "../../engine/outcome.ts";
import type { SeatId } from "../../engine/world.ts";
import { type Decision, decide } from "../../table/decide.ts";
import { exchangeOf, type StepEvent } from "../../table/events.ts";
import { isComputer, playersAt } from "../../table/table.ts";
import type { App } from "../app.ts";
import { spellings } from "../languages.ts";
import { type Committed, commit, runAsBot, worldOf } from "../tables/commit.ts";
import type { StoredTable } from "../tables/load.ts";
import { isLatest, seatViewAt } from "../tables/load.ts";
import { postKindOf } from "../tables/post-kinds.ts";
import { computersMayStartAt } from "./computer-pacing.ts";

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
function firstMove(app: App, table: StoredTable, starts: boolean, fits = (_: Decision) => true): Committed | undefined {
  const { game } = table;
  for (const seat of shuffled(
    app,
    playersAt(table).filter((one) => isComputer(table, one)),
  )) {
    const command = game.computer?.move(seatViewAt(table, seat), {
      ...computerWorld(app, table, seat),
      holdsBack: !starts,
    });
    if (!command) continue;
    const decision = decide(table, { seat, computer: true, starts }, { type: "move", command }, worldOf(app, table));
    // Neither the move nor the reason is logged, since either can be a secret.
    if (isRefusal(decision) || !decision.changed)
      app.log.error({ game: table.row.id }, "a computer player's move was not accepted");
    else if (fits(decision)) return commit(app, table, decision, null);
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

/** A move that goes on with one of these exchanges, or tells nothing. */
function nextAnswer(app: App, table: StoredTable, exchanges: number[]): Committed | undefined {
  const goesOn = (one: StepEvent) => exchanges.some((exchange) => exchange === exchangeOf(one));
  return firstMove(app, table, false, ({ events }) => events.some(goesOn) || postKindOf(table.game, events) === "edit");
}

/**
 * Makes moves that only change the board, and then at most one that people have to read, with as much of its exchange
 * as is up to computers. Call it inside a transaction.
 */
export function playComputers(app: App, start: StoredTable): void {
  let table = start;
  let exchanges: number[] = [];
  for (let moves = 0; moves < MOST_MOVES_AT_ONCE && table.meta.computersAt !== null; moves++) {
    const made = exchanges.length > 0 ? nextAnswer(app, table, exchanges) : nextMove(app, table);
    if (!made || made.table.meta.computersHolding) return;
    table = made.table;
    if (exchanges.length > 0 || !made.post || (made.post.kind === "edit" && !made.post.isTold)) continue;
    exchanges = app.store.exchanges.inStep(table.row.id, table.meta.step).map(({ exchange }) => exchange);
    if (exchanges.length === 0) return;
  }
}
