import type { Change as GameChange } from "../../../engine/change.ts";
import { inLobby } from "../../../engine/rules.ts";
import type { SeatId } from "../../../engine/world.ts";
import { rulesOf } from "../../wildpath/rules/index.ts";
import { characterOf, characters, isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Event as WildpathEvent, Secret as WildpathSecret } from "../../wildpath/rules/model/events.ts";
import { noteLines } from "../../wildpath/rules/model/memory.ts";
import { fromFormat2 } from "../../wildpath/rules/upgrade.ts";
import { dealPieces, findPiece, piecesHeld, stealPiece, surrenderPieces } from "./amulet.ts";
import { USUAL_BOAT } from "./boat.ts";
import { endIfOneStands, rollOfTheFallen } from "./ending.ts";
import { type Event, eventSchema, isOwnEvent, type Secret, secretSchema } from "./events.ts";
import { raiseKillers } from "./killers.ts";
import type { Asylum, AsylumTypes, Change } from "./model.ts";
import { closeIn } from "./mountain.ts";
import { applyCommand } from "./moves.ts";
import { rulings } from "./rulings.ts";
import { bar } from "./seats.ts";
import { newIsland, type State, stateSchema } from "./state.ts";
import { fromFormat1 } from "./upgrade.ts";
import { publicView, seatView } from "./views.ts";
import { gainUpperHand, noteWound } from "./wounds.ts";

function extendEvent(state: State, event: WildpathEvent | Event): Event {
  if (event.type === "round-began") return { ...event, boat: state.island.boat };
  return event.type === "ended" ? { ...event, ending: state.island.ending, fallen: rollOfTheFallen(state) } : event;
}

function extendSecret(state: State, seat: SeatId, secret: WildpathSecret | Secret): Secret {
  if (secret.type !== "dice") return secret;
  const owner = characterOf(state, seat);
  return { ...secret, pieces: isMain(owner) ? piecesHeld(state.island, owner) : null };
}

function changeOf(plain: GameChange<Asylum>, actor: SeatId | null): Change {
  const { state } = plain;
  const change: Change = {
    ...plain,
    actor,
    rulings: rulings(state),
    get events() {
      return plain.events.filter((event) => !isOwnEvent(event));
    },
    announce: (event) => plain.announce(extendEvent(state, event)),
    confide: (seat, via, secret) => plain.confide(seat, via, extendSecret(state, seat, secret)),
    hooks: {
      onRoundStart(round) {
        (round === 1 ? dealPieces : findPiece)(change);
        state.island.wounded = [];
        raiseKillers(change);
      },
      onRoundEnd(round) {
        if (round >= state.island.boat) closeIn(change, round);
      },
      onFollowUp: (_steal, thief, target, paid) => stealPiece(change, thief, target, paid),
      onComplication: (target, by) => noteWound(change, target, by),
      onDefeat(loser, victor) {
        change.forbidUndo("secret");
        if (!isMain(loser)) return;
        bar(state, loser.seat);
        state.island.lastWordsOwed.push(loser.id);
        surrenderPieces(change, loser, victor);
        if (mainCharacters(state).length > 1) gainUpperHand(change, victor);
      },
      endIfWon: () => endIfOneStands(change),
      afterMove() {
        noteLines(state, plain.events);
        if (!inLobby(state)) bar(state, state.director.seat);
        for (const { seat, minor } of characters(state)) if (minor) bar(state, seat);
      },
    },
  };
  return change;
}

export const rules = rulesOf<AsylumTypes, Change>({
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1, fromFormat2] },
  extendLobby: (lobby) => ({ ...lobby, island: newIsland(USUAL_BOAT) }),
  rulings,
  changeOf,
  applyCommand,
  publicView,
  seatView,
});
