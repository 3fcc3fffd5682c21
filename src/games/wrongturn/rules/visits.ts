import { pick } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { cleanLine, ERASED } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { MANNERISMS, SPARE_WORDS } from "../tables/props.ts";
import { cardOf, holderOf, openVisit, unvisited, visitTo, withVisit } from "./cast.ts";
import type { Event, Secret } from "./events.ts";
import { type CommandOf, isLate, moved, type Outcome, type Refusal, unchanged } from "./model.ts";
import type { Guess, Visit, Visits, Word } from "./state.ts";
import { isNamed, shoppingList, unknownNeed } from "./village.ts";
import { guessFault, isSameWord, readLine, readOptionalLine, textOf } from "./words.ts";

/** All that an NPC is told for their scene. */
function sceneSecret(state: Visits, { npc, word, need, mannerism }: Visit): Extract<Secret, { type: "scene" }> {
  return { type: "scene", number: cardOf(state, npc).number, word, need, mannerism };
}

/** What an NPC holds now: their card, and their word too while the Adventurer is in their shop. */
export function heldSecret(state: Visits, npc: SeatId): Secret {
  const open = openVisit(state);
  if (open && open === visitTo(state, npc)) return sceneSecret(state, open);
  return { type: "card", number: cardOf(state, npc).number };
}

function notAdventurer(state: Visits, seat: SeatId): Refusal | null {
  const adventurer = holderOf(state, "adventurer");
  return seat === adventurer ? null : refuse({ why: "adventurer-only", adventurer });
}

export function visit(state: Visits, seat: SeatId, command: CommandOf<"visit">, world: World): Outcome {
  const intruder = notAdventurer(state, seat);
  if (intruder) return intruder;
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });
  const open = openVisit(state);
  if (open) return refuse({ why: "visit-open", npc: open.npc });

  const { npc } = command;
  const left = unvisited(state);
  if (left.length === 0) return refuse({ why: "all-visited" });
  if (!left.includes(npc)) return refuse({ why: "cannot-visit", visited: !!visitTo(state, npc), unvisited: left });
  const list = shoppingList(state);
  const need = list.find(({ entry }) => command.need === undefined || isNamed(entry, command.need));
  if (!need) return unknownNeed(command.need ?? "", list);
  const detail = readOptionalLine(command.detail, seat);
  if (isRefusal(detail)) return detail;

  // Only erasures can empty the hat.
  const word = pick<Word>(world, state.hat.length > 0 ? state.hat : SPARE_WORDS);
  const begun: Visit = {
    moment: world.nextMoment(),
    npc,
    need: need.entry,
    detail,
    word,
    mannerism: pick(world, MANNERISMS),
    offer: null,
    guess: null,
    choice: null,
  };
  const next: Visits = {
    ...state,
    moment: begun.moment,
    needs: state.needs.filter((other) => other !== need),
    hat: state.hat.filter((other) => other !== word),
    visits: [...state.visits, begun],
  };
  return moved(
    next,
    [{ type: "visit-began", ordinal: next.visits.length, adventurer: seat, npc, need: need.entry, detail }],
    "draw",
    [{ seat: npc, via: "dm", secret: sceneSecret(state, begun) }],
  );
}

/** The visit that the Adventurer's guess or choice is about. */
function visitToJudge(state: Visits, seat: SeatId, command: { at?: number }): Visit | Refusal {
  const intruder = notAdventurer(state, seat);
  if (intruder) return intruder;
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });
  return openVisit(state) ?? refuseLate({ why: command.at === undefined ? "no-visit" : "moment-passed" });
}

function judge(input: string | undefined, word: Word, by: SeatId): Guess | Refusal {
  if (input === undefined) return { verdict: "none" };
  const text = cleanLine(input);
  const fault = guessFault(text);
  if (fault) return refuse({ why: "bad-guess", fault });
  const right = textOf(word) !== ERASED && isSameWord(text, textOf(word));
  return { verdict: right ? "right" : "wrong", said: { by, text } };
}

export function guess(state: Visits, seat: SeatId, command: CommandOf<"guess">): Outcome {
  const open = visitToJudge(state, seat, command);
  if (isRefusal(open)) return open;
  if (open.guess) return refuseLate({ why: "already-guessed" });
  const made = judge(command.word, open.word, seat);
  if (isRefusal(made)) return made;
  const shown: Event = { type: "guessed", adventurer: seat, npc: open.npc, guess: made, word: open.word };
  return moved(withVisit(state, { ...open, guess: made }), [shown], "secret");
}

export function choose(state: Visits, seat: SeatId, command: CommandOf<"choose">): Outcome {
  const { choice } = command;
  const clickedAgain = command.at === state.moment && state.visits.at(-1)?.choice === choice;
  if (clickedAgain && !notAdventurer(state, seat)) return unchanged(state, seat, { type: "already-chosen", choice });

  const open = visitToJudge(state, seat, command);
  if (isRefusal(open)) return open;
  if (open.choice) return refuseLate({ why: "already-chosen", choice: open.choice });
  return moved(withVisit(state, { ...open, choice }), [{ type: "chose", adventurer: seat, npc: open.npc, choice }]);
}

/** An NPC has one visit, so what they say about it needs no moment, and is in time until the reveal. */
function ownVisit(state: Visits, seat: SeatId): Visit | Refusal {
  if (seat === holderOf(state, "adventurer")) return refuse({ why: "adventurer-has-no-stall" });
  return visitTo(state, seat) ?? refuse({ why: "not-visited-yet" });
}

export function offer(state: Visits, seat: SeatId, command: CommandOf<"offer">): Outcome {
  const own = ownVisit(state, seat);
  if (isRefusal(own)) return own;
  if (own.npc !== seat) return refuse({ why: "scene-not-yours", npc: own.npc });
  const line = readLine(command.text, seat);
  if (isRefusal(line)) return line;
  return moved(withVisit(state, { ...own, offer: line }), [{ type: "offered", npc: seat, offer: line }]);
}

export function closeEnough(state: Visits, seat: SeatId): Outcome {
  const own = ownVisit(state, seat);
  if (isRefusal(own)) return own;
  if (own.guess?.verdict === "close") return refuse({ why: "already-close" });
  if (own.guess?.verdict !== "wrong") return refuse({ why: "no-wrong-guess" });
  const { said } = own.guess;
  const ruled = withVisit(state, { ...own, guess: { verdict: "close", said } });
  return moved(ruled, [{ type: "ruled-close", npc: seat, said, word: own.word }]);
}
