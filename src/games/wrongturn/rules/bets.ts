import { shuffled } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { type Authored, cleanLine, isAuthored } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { admit, takesPart, whyNotAdmitted } from "./audience.ts";
import type { Bet, Call, Calls, ShownGuesses } from "./audience-state.ts";
import { cardQuality } from "./cards.ts";
import { cardOf, openVisit } from "./cast.ts";
import { type CommandOf, isLate } from "./commands.ts";
import { faultInGuess, isRightGuess } from "./guesses.ts";
import type { Change, MaybeRefusal, Refusal } from "./model.ts";
import type { State, Visit, Visits } from "./state.ts";
import { isSameWord, wordKey } from "./words.ts";

/** W32: how many wrong guesses are shown for being the most shared, and how many more are drawn by lot. */
const WRONG_SHOWN = { shared: 3, drawn: 3 };

/** W31: the Adventurer has a guess of their own, and whoever has held the seller's card knows the answers. */
function whyNotBettor(phase: Visits, visit: Visit, seat: SeatId): Refusal | undefined {
  if (seat === phase.adventurer) return refuse({ why: "adventurer-cannot-bet" });
  return cardOf(phase, visit.npc).seenBy.includes(seat) ? refuse({ why: "seller-cannot-bet" }) : undefined;
}

/** W31: this person's bet on the present visit, which may be empty, or why they can have none. */
export function betOf(state: State, seat: SeatId): Bet | Refusal {
  const { phase } = state;
  const open = phase.name === "visits" && openVisit(phase);
  if (!open) return refuse({ why: "nothing-to-bet-on" });
  if (open.guess) return refuse({ why: "bets-closed" });
  const { word = null, call = null } = state.audience.bets.find((one) => one.seat === seat) ?? {};
  return whyNotBettor(phase, open, seat) ?? whyNotAdmitted(state, seat) ?? { word, call };
}

function readWord(input: string, by: SeatId, world: World): Authored | Refusal | null {
  const text = cleanLine(input);
  const fault = text && faultInGuess(text, world);
  if (fault) return refuse({ why: "bad-guess", fault });
  return text ? { by, text } : null;
}

/** W31: nothing here looks at the word or the card, so no answer can give them away. */
export function bet(change: Change, seat: SeatId, command: CommandOf<"bet">): MaybeRefusal {
  const { state } = change;
  if (state.phase.name === "visits" && isLate(command, state.phase.moment)) return refuseLate({ why: "bets-closed" });
  const before = betOf(state, seat);
  if (isRefusal(before)) return before;
  const word = command.word === undefined ? before.word : readWord(command.word, seat, change.world);
  if (isRefusal(word)) return word;
  const call = command.call ?? before.call;
  if (!word && !call && !before.word) return refuse({ why: "empty-bet" });

  admit(state, seat);
  const own = state.audience.bets.find((one) => one.seat === seat);
  if (own) Object.assign(own, { word, call });
  else state.audience.bets.push({ seat, word, call });
  change.confide(seat, "reply", { type: "bet", word, call });
  change.keepSilent();
  return undefined;
}

/** W32. */
function wrongToShow(guesses: Authored[], world: World): ShownGuesses["wrong"] {
  const byKey = new Map<string, ShownGuesses["wrong"][number]>();
  for (const said of guesses) {
    const key = wordKey(said.text);
    const group = byKey.get(key) ?? { said, seats: [] };
    group.seats.push(said.by);
    byKey.set(key, group);
  }
  const groups = [...byKey.values()].sort((one, other) => other.seats.length - one.seats.length);
  if (groups.length <= WRONG_SHOWN.shared + WRONG_SHOWN.drawn) return groups;
  const shared = groups.filter(({ seats }) => seats.length > 1).slice(0, WRONG_SHOWN.shared);
  const drawn = shuffled(world, groups.slice(shared.length));
  return [...shared, ...drawn].slice(0, WRONG_SHOWN.shared + WRONG_SHOWN.drawn);
}

/** W32: call it as a visit's word is shown. It shows the guesses, and seals the calls. */
export function settleBets(change: Change, phase: Visits, visit: Visit): void {
  const { state, world } = change;
  const { audience } = state;
  // Since betting, someone may have been handed the seller's seat or the Adventurer's.
  const bets = audience.bets.filter(({ seat }) => takesPart(state, seat) && !whyNotBettor(phase, visit, seat));
  audience.bets = [];
  if (bets.length === 0) return;

  const guesses = bets.flatMap(({ word }) => word ?? []);
  const isRight = ({ text }: Authored) => isRightGuess(text, visit.word, world, world.isComputer(visit.npc));
  const hits = guesses.filter(isRight).map(({ by }) => by);
  const misses = guesses.filter(({ by }) => !hits.includes(by));
  const { word, guess } = visit;
  const writer = hits.find((seat) => isAuthored(word) && word.by === seat) ?? null;
  const right = hits.filter((seat) => seat !== writer);
  const echoed = misses.filter(({ text }) => guess && "said" in guess && isSameWord(text, guess.said.text));
  const calling = (call: Call) => bets.filter((one) => one.call === call).map(({ seat }) => seat);
  audience.settled.push({
    moment: visit.moment,
    right,
    echoed: echoed.map(({ by }) => by),
    calls: { good: calling("good"), bad: calling("bad"), useless: calling("useless") },
  });

  if (guesses.length === 0) return;
  const wrong = wrongToShow(misses, world);
  const others = misses.length - wrong.flatMap(({ seats }) => seats).length;
  change.announce({ type: "guesses-shown", guesses: { right, writer, wrong, others } });
}

function rightCall(card: number): Call {
  const quality = cardQuality(card);
  return quality === "neutral" ? "useless" : quality;
}

function settledOn(state: State, visit: Visit) {
  return state.audience.settled.find(({ moment }) => moment === visit.moment);
}

/** W32: only for a card that is face up. Undefined if nobody called it. */
export function callsOn(state: State, phase: Visits, visit: Visit): Calls | undefined {
  const calls = settledOn(state, visit)?.calls;
  if (!calls || Object.values(calls).every((seats) => seats.length === 0)) return undefined;
  return {
    right: [...calls[rightCall(cardOf(phase, visit.npc).number)]],
    counts: { good: calls.good.length, bad: calls.bad.length, useless: calls.useless.length },
  };
}

/** W33: a point for each right word, and one for each right call. */
export function pointsOf(state: State, phase: Visits): Record<SeatId, number> {
  const points: Record<SeatId, number> = {};
  for (const visit of phase.visits) {
    const { right = [], echoed = [] } = settledOn(state, visit) ?? {};
    const close = visit.guess?.verdict === "close" ? echoed : [];
    for (const seat of [...right, ...close, ...(callsOn(state, phase, visit)?.right ?? [])]) {
      points[seat] = (points[seat] ?? 0) + 1;
    }
  }
  return points;
}
