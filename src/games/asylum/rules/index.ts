import { refuse } from "../../../engine/outcome.ts";
import { inLobby, type Rules } from "../../../engine/rules.ts";
import { characterOf } from "../../wildpath/rules/cast.ts";
import { extraFollowUp } from "../../wildpath/rules/follow-ups.ts";
import { variantRules } from "../../wildpath/rules/index.ts";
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
import type { CommandOf } from "./commands.ts";
import { endIfOneStands, landBoat, moveBoat, rollOfTheFallen, scheduleBoat } from "./endings.ts";
import { eventSchema, secretSchema } from "./events.ts";
import type { Asylum } from "./model.ts";
import { bar, checkMayTakeOver, checkMayUnseat, whyNoCharacter } from "./seats.ts";
import { stateSchema } from "./state.ts";
import { fromFormat1 } from "./upgrade.ts";
import { extendPublicView, extendSeatView } from "./views.ts";

const base = variantRules<Asylum>({
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1] },
  extendState: (lobby) => ({
    ...lobby,
    island: { pieces: [null, null, null, null], boat: null, barred: [], ending: null },
  }),
  extendEvent(state, event) {
    if (event.type === "round-began") return { ...event, boat: state.island.boat ?? event.round };
    return event.type === "ended" ? { ...event, ending: state.island.ending, fallen: rollOfTheFallen(state) } : event;
  },
  extendSecret(state, seat, secret) {
    if (secret.type !== "dice") return secret;
    const owner = characterOf(state, seat);
    return { ...secret, pieces: owner ? piecesHeld(state.island, owner) : 0 };
  },

  directorRules: { "place-piece": placePiece, "move-boat": moveBoat },
  characterRules: {
    show: showPieces,
    slip: slipPiece,
    steal: (change, thief, command: CommandOf<"steal">) => extraFollowUp(change, thief, "steal", command),
  },
  seatRules: {},
  endsByItself: false,
  checkMayComplicate: () => undefined,
  checkMayGainAsset: () => undefined,
  checkMayRemoveComplication: () => undefined,
  onAction() {},
  onComplication() {},
  followUps: {
    steal: {
      checkTarget: (target) => (target?.kind === "character" ? undefined : refuse({ why: "steal-from-character" })),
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
  checkMayUnseat,
  checkMayTakeOver,
  whyNoCharacter,

  onBegin(change) {
    dealPieces(change);
    scheduleBoat(change);
  },
  onRoundStart(change, round) {
    if (round >= 2) findPiece(change);
  },
  onRoundEnd(change, round) {
    if (round === change.state.island.boat) landBoat(change);
  },
  onDefeat(change, loser, victor) {
    change.forbidUndo("secret");
    if (loser.kind !== "character") return;
    bar(change.state, loser.seat);
    surrenderPieces(change, loser, victor);
  },
  endIfWon: endIfOneStands,
  afterMove({ state }) {
    if (!inLobby(state)) bar(state, state.director.seat);
  },
});

export const rules: Rules<Asylum> = {
  ...base,
  publicView: (state) => extendPublicView(base.publicView(state), state),
  seatView: (state, seat) => extendSeatView(base.seatView(state, seat), state),
};
