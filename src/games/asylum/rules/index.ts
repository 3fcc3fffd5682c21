import { refuse } from "../../../engine/outcome.ts";
import { inLobby, type Rules } from "../../../engine/rules.ts";
import { variantRules } from "../../wildpath/rules/index.ts";
import { characterOf, characters, isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import { extraFollowUp } from "../../wildpath/rules/round/follow-ups.ts";
import { fromFormat2 } from "../../wildpath/rules/upgrade.ts";
import {
  dealPieces,
  findPiece,
  piecesHeld,
  placePiece,
  showPieces,
  slipPiece,
  stealPiece,
  surrenderPieces,
} from "./amulet.ts";
import { checkBoatIsAtSea, moveBoat, USUAL_BOAT } from "./boat.ts";
import type { CommandOf } from "./commands.ts";
import { endIfOneStands, rollOfTheFallen } from "./ending.ts";
import { eventSchema, secretSchema } from "./events.ts";
import { noteLines } from "./heard.ts";
import { raiseKillers, sayLastWords, setHunting } from "./killers.ts";
import type { Asylum } from "./model.ts";
import { closeIn } from "./mountain.ts";
import { bar, checkMayTakeOver, checkMayUnseat, whyNoCharacter } from "./seats.ts";
import { newIsland, stateSchema } from "./state.ts";
import { fromFormat1 } from "./upgrade.ts";
import { extendPublicView, extendSeatView } from "./views.ts";
import { checkMayComplicate, gainUpperHand, noteWound } from "./wounds.ts";

const base = variantRules<Asylum>({
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1, fromFormat2] },
  extendState: (lobby) => ({ ...lobby, island: newIsland(USUAL_BOAT) }),
  extendEvent(state, event) {
    if (event.type === "round-began") return { ...event, boat: state.island.boat };
    return event.type === "ended" ? { ...event, ending: state.island.ending, fallen: rollOfTheFallen(state) } : event;
  },
  extendSecret(state, seat, secret) {
    if (secret.type !== "dice") return secret;
    const owner = characterOf(state, seat);
    return { ...secret, pieces: isMain(owner) ? piecesHeld(state.island, owner) : null };
  },

  directorRules: { "place-piece": placePiece, "move-boat": moveBoat },
  characterRules: {
    show: showPieces,
    slip: slipPiece,
    steal: (change, thief, command: CommandOf<"steal">) => extraFollowUp(change, thief, "steal", command),
  },
  seatRules: { "last-words": sayLastWords, hunt: setHunting },
  followUps: {
    steal: {
      checkTarget: (target) => (isMain(target) ? undefined : refuse({ why: "steal-from-character" })),
      make: stealPiece,
    },
  },

  // A1 and A5.
  limits: { fewestCharacters: 2, assets: 1 },
  tooFewCharacters: { why: "too-few-convicts" },
  forbids: {
    lateJoin: { why: "too-late-to-join" },
    startingItem: { why: "no-starting-item" },
    restoringCharacter: { why: "defeat-is-final" },
  },
  leavingIsDefeat: true,
  // P30 and P32.
  sittingOutIsAway: true,
  announcesWhispers: true,
  isCampaign: false,
  endsByItself: true,
  checkMayComplicate,
  checkMayGainAsset: checkBoatIsAtSea,
  checkMayRemoveComplication: checkBoatIsAtSea,
  checkMayUnseat,
  checkMayTakeOver,
  whyNoCharacter,

  onBegin: dealPieces,
  onRoundStart(change, round) {
    if (round >= 2) findPiece(change);
    change.state.island.wounded = [];
    raiseKillers(change);
  },
  onRoundEnd(change, round) {
    if (round >= change.state.island.boat) closeIn(change, round);
  },
  onComplication: noteWound,
  onDefeat(change, loser, victor) {
    change.forbidUndo("secret");
    if (!isMain(loser)) return;
    bar(change.state, loser.seat);
    change.state.island.lastWordsOwed.push(loser.id);
    surrenderPieces(change, loser, victor);
    if (mainCharacters(change.state).length > 1) gainUpperHand(change, victor);
  },
  endIfWon: endIfOneStands,
  afterMove(change) {
    const { state } = change;
    noteLines(change);
    if (!inLobby(state)) bar(state, state.director.seat);
    for (const { seat, minor } of characters(state)) if (minor) bar(state, seat);
  },
});

export const rules: Rules<Asylum> = {
  ...base,
  publicView: (state) => extendPublicView(base.publicView(state), state),
  seatView: (state, seat) => extendSeatView(base.seatView(state, seat), state, seat),
};
