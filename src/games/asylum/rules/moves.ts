import { isRefusal } from "../../../engine/outcome.ts";
import { isOver } from "../../../engine/rules.ts";
import type { Actor } from "../../../engine/world.ts";
import type { Verdict } from "../../wildpath/rules/model/refusals.ts";
import {
  applyCommand as applyWildpathCommand,
  characterFor,
  checkIsDirector,
  checkMayMove,
  isSeated,
} from "../../wildpath/rules/moves.ts";
import { comeBackWithDice } from "../../wildpath/rules/people/sitting-out.ts";
import { extraFollowUp } from "../../wildpath/rules/round/follow-ups.ts";
import { comeBack } from "../../wildpath/rules/round/presence.ts";
import { placePiece, showPieces, slipPiece } from "./amulet.ts";
import { moveBoat } from "./boat.ts";
import type { Command } from "./commands.ts";
import { sayLastWords, setHunting } from "./killers.ts";
import type { Change } from "./model.ts";

/** Hands each of Asylum's own commands to its rule, and the rest to Wildpath. */
export function applyCommand(change: Change, actor: Actor, command: Command): Verdict {
  const { state } = change;
  const { seat } = actor;
  switch (command.type) {
    // These need no character, and last words may come after the end.
    case "last-words":
    case "hunt":
      if (!isSeated(state, seat)) return checkMayMove(change, seat, command);
      if (!isOver(state)) comeBack(change, seat);
      return command.type === "hunt" ? setHunting(change, seat, command) : sayLastWords(change, seat, command);
    case "place-piece":
      return checkMayMove(change, seat, command) ?? checkIsDirector(state, seat) ?? placePiece(change, command);
    case "move-boat":
      return checkMayMove(change, seat, command) ?? checkIsDirector(state, seat) ?? moveBoat(change, command);
    case "show":
    case "slip":
    case "steal": {
      const refused = checkMayMove(change, seat, command);
      if (refused) return refused;
      comeBackWithDice(change, seat);
      const character = characterFor(change, seat, command);
      if (isRefusal(character)) return character;
      if (command.type === "steal") return extraFollowUp(change, character, "steal", command);
      return command.type === "show" ? showPieces(change, character) : slipPiece(change, character, command);
    }
    default:
      return applyWildpathCommand(change, actor, command);
  }
}
