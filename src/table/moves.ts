import { isRefusal, refuseLate } from "../engine/outcome.ts";
import { announce, applyMove, applyOutcome, gameRefusal, type TableChange } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { TableRefusal } from "./refusals.ts";

export function open(change: TableChange, { setup }: CommandOf<"open">): TableRefusal | undefined {
  change.afresh = true;
  announce(change, { type: "opened" });
  return applyOutcome(change, change.rules.start(setup, change.actor.seat, change.world));
}

/** The table's seats are those who are still playing, with the ids that they had. */
export function openAgain(change: TableChange, { finished }: CommandOf<"open-again">): undefined {
  const { rules, actor, seats, world } = change;
  const present = rules.players(finished).filter((player) => seats.some(({ seat }) => seat === player));
  change.afresh = true;
  announce(change, { type: "opened" });
  applyMove(change, rules.again(finished, actor.seat, present, world));
}

/** Makes a move of the game, if its rules and any pause allow it. */
export function move(change: TableChange, { command }: CommandOf<"move">): TableRefusal | undefined {
  const { meta, actor } = change;
  const outcome = change.rules.move(change.state, actor, command, change.world);
  if (isRefusal(outcome)) return gameRefusal(outcome);
  if (outcome.events.length === 0) return void change.secrets.push(...outcome.secrets);
  if (meta.pause?.why === "deserted") {
    meta.pause = null;
    announce(change, { type: "resumed", seat: actor.seat });
  }
  if (meta.pause && outcome.barrier !== "seat") {
    return refuseLate({ why: meta.pause.why === "xcard" ? "paused-by-xcard" : "paused" });
  }
  applyMove(change, outcome);
}
