import { pick } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { cleanLine, isAuthored, isErased } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { settleBets } from "./bets.ts";
import { cardOf, faceOf, holderOf, isScenePlayed, openVisit, unvisited, visitTo } from "./cast.ts";
import { type Command, type CommandOf, isLate } from "./commands.ts";
import { MANNERISMS } from "./content.ts";
import { isNamed } from "./entries.ts";
import type { Secret } from "./events.ts";
import { faultInGuess, isRightGuess } from "./guesses.ts";
import type { Change, MaybeRefusal, Refusal } from "./model.ts";
import { shoppingList, unknownNeed } from "./needs.ts";
import { nameShopkeeper } from "./shopkeepers.ts";
import { freshShopWord, rememberShop, shopOf } from "./shops.ts";
import type { Guess, State, Visit, Visits, Word } from "./state.ts";
import { readLine, readOptionalLine } from "./words.ts";

/** W10, W14: an NPC's card and, during their visit, all that they are told for the scene. */
export function heldSecret(phase: Visits, npc: SeatId): Secret {
  const open = openVisit(phase);
  const { number } = cardOf(phase, npc);
  if (!open || open !== visitTo(phase, npc)) return { type: "card", number };
  const { word, need, mannerism } = open;
  return { type: "scene", number, word, need, mannerism, mayRedraw: !open.redrawn && !isScenePlayed(open) };
}

/** W13, W27. */
export function drawWord({ state, world }: Change, phase: Visits, { needsShop }: { needsShop: boolean }): Word {
  const usable = phase.hat.filter((word) => !needsShop || shopOf(word));
  const drawn = phase.visits.map(({ word }) => word);
  const word = usable.length > 0 ? pick(world, usable) : freshShopWord(state, world, drawn);
  phase.hat = phase.hat.filter((other) => other !== word);
  rememberShop(state, word);
  return word;
}

function checkAdventurerMove(state: State, phase: Visits, seat: SeatId, command: Command): MaybeRefusal {
  const adventurer = holderOf(state, "adventurer");
  if (seat !== adventurer) return refuse({ why: "adventurer-only", adventurer });
  return isLate(command, phase.moment) ? refuseLate({ why: "moment-passed" }) : undefined;
}

/** W12, W13. */
export function visit(change: Change, phase: Visits, seat: SeatId, command: CommandOf<"visit">): MaybeRefusal {
  const { state, world } = change;
  const refusal = checkAdventurerMove(state, phase, seat, command);
  if (refusal) return refusal;
  const open = openVisit(phase);
  if (open) return refuse({ why: "visit-open", npc: open.npc });

  const { npc } = command;
  const left = unvisited(state);
  if (left.length === 0) return refuse({ why: "all-visited" });
  if (!left.includes(npc)) return refuse({ why: "cannot-visit", visited: !!visitTo(phase, npc), unvisited: left });
  const list = shoppingList(state);
  const need = list.find(({ entry }) => command.need === undefined || isNamed(entry, command.need, world));
  if (!need) return unknownNeed(command.need ?? "", list, world);
  const detail = readOptionalLine(command.detail, seat);
  if (isRefusal(detail)) return detail;

  const word = drawWord(change, phase, { needsShop: world.isComputer(npc) });
  const asked = { npc, need: need.entry, detail };
  const moment = world.nextMoment();
  const mannerism = pick(world, MANNERISMS);
  phase.moment = moment;
  phase.needs = phase.needs.filter((other) => other !== need);
  phase.visits.push({
    ...asked,
    moment,
    word,
    mannerism,
    redrawn: false,
    offer: null,
    guess: null,
    choice: null,
  });
  change.announce({
    type: "visit-began",
    ordinal: phase.visits.length,
    adventurer: seat,
    face: faceOf(state, seat),
    ...asked,
  });
  change.confide(npc, "dm", heldSecret(phase, npc));
  change.forbidUndo("draw");
  return undefined;
}

/** The visit that the Adventurer's guess or choice is about. */
export function visitToDecide(state: State, phase: Visits, seat: SeatId, command: Command): Visit | Refusal {
  const why = command.moment === undefined ? "no-visit" : "moment-passed";
  return checkAdventurerMove(state, phase, seat, command) ?? openVisit(phase) ?? refuseLate({ why });
}

/** W16. */
function readGuess(input: string | undefined, { word, npc }: Visit, by: SeatId, world: World): Guess | Refusal {
  if (input === undefined) return { verdict: "none" };
  const text = cleanLine(input);
  const fault = faultInGuess(text, world);
  if (fault) return refuse({ why: "bad-guess", fault });
  const right = isRightGuess(text, word, world, world.isComputer(npc));
  return { verdict: right ? "right" : "wrong", said: { by, text } };
}

/** W15, W18. */
export function guess(change: Change, phase: Visits, seat: SeatId, command: CommandOf<"guess">): MaybeRefusal {
  const open = visitToDecide(change.state, phase, seat, command);
  if (isRefusal(open)) return open;
  if (open.guess) return refuseLate({ why: "already-guessed" });
  const made = readGuess(command.word, open, seat, change.world);
  if (isRefusal(made)) return made;
  open.guess = made;
  change.announce({ type: "guessed", adventurer: seat, npc: open.npc, guess: made, word: open.word });
  settleBets(change, phase, open);
  change.forbidUndo("secret");
  return undefined;
}

/** W17, W18. */
export function choose(change: Change, phase: Visits, seat: SeatId, command: CommandOf<"choose">): MaybeRefusal {
  const { choice } = command;
  const clickedAgain = command.moment === phase.moment && phase.visits.at(-1)?.choice === choice;
  if (clickedAgain && seat === holderOf(change.state, "adventurer")) {
    return void change.confide(seat, "reply", { type: "already-chosen", choice });
  }
  const open = visitToDecide(change.state, phase, seat, command);
  if (isRefusal(open)) return open;
  if (open.choice) return refuseLate({ why: "already-chosen", choice: open.choice });
  open.choice = choice;
  change.announce({ type: "chose", adventurer: seat, npc: open.npc, choice });
  return undefined;
}

/** An NPC has one visit, so what they say about it needs no moment, and is in time until the reveal. */
function ownVisit(state: State, phase: Visits, seat: SeatId): Visit | Refusal {
  if (seat === holderOf(state, "adventurer")) return refuse({ why: "npc-only" });
  return visitTo(phase, seat) ?? refuse({ why: "not-visited-yet" });
}

/** This NPC's visit, while it is going on. */
export function sceneToPlay(state: State, phase: Visits, seat: SeatId): Visit | Refusal {
  const own = ownVisit(state, phase, seat);
  if (isRefusal(own)) return own;
  if (own.npc !== seat) return refuse({ why: "scene-not-yours", npc: own.npc });
  return own === openVisit(phase) ? own : refuseLate({ why: "moment-passed" });
}

/** W29: the new word is drawn before the old one goes back. */
export function redraw(change: Change, phase: Visits, seat: SeatId): MaybeRefusal {
  const own = sceneToPlay(change.state, phase, seat);
  if (isRefusal(own)) return own;
  if (own.redrawn) return refuse({ why: "already-redrawn" });
  if (isScenePlayed(own)) return refuse({ why: "too-late-to-redraw" });
  const unread = own.word;
  own.word = drawWord(change, phase, { needsShop: false });
  own.redrawn = true;
  if (!isErased(unread)) phase.hat.push(unread);
  change.announce({ type: "redrawn", npc: seat });
  change.confide(seat, "dm", heldSecret(phase, seat));
  change.forbidUndo("draw");
  return undefined;
}

/** W18. */
export function recordOffer(change: Change, phase: Visits, seat: SeatId, command: CommandOf<"offer">): MaybeRefusal {
  const own = ownVisit(change.state, phase, seat);
  if (isRefusal(own)) return own;
  if (own.npc !== seat) return refuse({ why: "scene-not-yours", npc: own.npc });
  const offer = readLine(command.text, seat);
  if (isRefusal(offer)) return offer;
  const refusal = nameShopkeeper(change, seat, command.shopkeeper);
  if (refusal) return refusal;
  // The form was sent again only for the name, so the offer is not said twice.
  if (change.events.length > 0 && own.offer && isAuthored(own.offer) && own.offer.text === offer.text) return undefined;
  own.offer = offer;
  const earlierNeed = own === phase.visits.at(-1) ? null : own.need;
  change.announce({
    type: "offered",
    npc: seat,
    face: faceOf(change.state, seat),
    offer,
    earlierNeed,
    chatLine: command.chatLine,
  });
  return undefined;
}

/** W16. */
export function ruleCloseEnough(change: Change, phase: Visits, seat: SeatId): MaybeRefusal {
  const own = ownVisit(change.state, phase, seat);
  if (isRefusal(own)) return own;
  if (own.guess?.verdict === "close") return refuse({ why: "already-close" });
  if (own.guess?.verdict !== "wrong") return refuse({ why: "no-wrong-guess" });
  own.guess.verdict = "close";
  change.announce({ type: "ruled-close", npc: seat, said: own.guess.said, word: own.word });
  return undefined;
}
