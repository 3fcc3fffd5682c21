import { isRefusal, refuse, refuseLate } from "../engine/outcome.ts";
import { inLobby } from "../engine/rules.ts";
import { announce, applyMove, applyOutcome, gameRefusal, type TableChange } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import { seatComputer, takeSeatBack } from "./computers.ts";
import type { TableRefusal } from "./refusals.ts";
import { hasPlayed, isEmpty, peopleAt } from "./table.ts";
import { giveTitle, WHOLE_STORY } from "./titles.ts";

export function open(
  change: TableChange,
  { setup, byComputer, title = "", earlier }: CommandOf<"open">,
): TableRefusal | undefined {
  change.afresh = true;
  announce(change, { type: "opened" });
  return (
    applyOutcome(
      change,
      change.rules.start(setup, byComputer ? seatComputer(change) : change.actor.seat, change.world, earlier),
    ) ?? giveTitle(change, WHOLE_STORY, title)
  );
}

/** The table's seats are those who are still playing, with the ids that they had. */
export function openAgain(change: TableChange, { finished, how }: CommandOf<"open-again">): undefined {
  const { rules, actor, seats, world } = change;
  const known = new Set([...rules.players(finished), ...rules.remembered(finished)]);
  const present = [...known].filter((one) => seats.some(({ seat }) => seat === one));
  change.afresh = true;
  announce(change, { type: "opened" });
  applyMove(change, rules.again(finished, actor.seat, present, world, how));
}

/** Makes a move of the game, if its rules and any pause allow it. */
export function move(change: TableChange, { command }: CommandOf<"move">): TableRefusal | undefined {
  const { meta, actor } = change;
  const outcome = change.rules.move(change.state, actor, command, change.world);
  if (isRefusal(outcome)) return gameRefusal(outcome);
  if (!actor.host && isEmpty(change) && !hasPlayed(change, actor.seat)) return refuse({ why: "kept-for-players" });
  // Taking the seat back is announced, which would give a silent move away.
  if (!change.byComputer && !outcome.silent) takeSeatBack(change, actor.seat);
  if (outcome.events.length === 0) {
    change.secrets.push(...outcome.secrets);
    if (outcome.silent)
      Object.assign(change, { silent: true, state: outcome.state, savedCharacters: outcome.savedCharacters });
    return;
  }
  if (inLobby(change.state) && !inLobby(outcome.state) && peopleAt({ ...change, state: outcome.state }).length === 0) {
    return refuse({ why: "no-person" });
  }
  if (meta.pause?.why === "deserted") {
    meta.pause = null;
    announce(change, { type: "resumed", seat: actor.seat });
  }
  if (meta.pause && outcome.barrier !== "seat" && !outcome.inPause) {
    if (meta.pause.why === "adjourned") return refuseLate({ why: "adjourned" });
    return refuseLate({ why: meta.pause.why === "xcard" ? "paused-by-xcard" : "paused" });
  }
  applyMove(change, outcome);
}
