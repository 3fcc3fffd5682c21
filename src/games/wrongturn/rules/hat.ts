import { shuffled } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { cleanLine } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { randomDeal, reachFor, readNumbers } from "./cards.ts";
import { holderOf, npcsOf, roleOf } from "./cast.ts";
import { type CommandOf, isLate, type Move, moved, type Outcome, type Whisper } from "./model.ts";
import type { Hat, Player, Visits } from "./state.ts";
import { rollNeed } from "./village.ts";
import { wordFault } from "./words.ts";

export function wordsAwaited(state: Hat): SeatId[] {
  return npcsOf(state).filter((npc) => !state.words.some((sent) => sent.seat === npc));
}

export function numbersAwaited(state: Hat): boolean {
  return state.setup.numbersBy === "mayor" && !state.numbers;
}

/** Brings the hat, the Needs and the Mayor's numbers in step with who is now playing. */
export function withCast(state: Hat, players: Player[], world: World): Hat {
  const npcs = npcsOf({ players });
  return {
    ...state,
    players,
    words: state.words.filter((sent) => npcs.includes(sent.seat)),
    needs: npcs.map((_, index) => state.needs[index] ?? rollNeed(world)),
    numbers: null,
    numbersMoment: world.nextMoment(),
  };
}

/** Carries a move on into the deal, if nothing more is awaited. */
export function dealIfReady(move: Move, world: World): Move {
  const { state } = move;
  const adventurer = holderOf(state, "adventurer");
  if (state.phase !== "hat" || !adventurer || wordsAwaited(state).length > 0 || numbersAwaited(state)) return move;

  const npcs = npcsOf(state);
  const numbers = state.numbers ? shuffled(world, state.numbers) : randomDeal(world, npcs.length);
  const cards = npcs.flatMap((seat) => numbers.splice(0, 1).map((number) => ({ seat, number, seenBy: [seat] })));
  const dealt: Visits = {
    phase: "visits",
    setup: state.setup,
    players: state.players,
    former: state.former,
    seating: state.players,
    moment: world.nextMoment(),
    adventurer,
    village: state.village,
    needs: state.needs,
    hat: state.words.flatMap((sent) => sent.words),
    cards,
    visits: [],
  };
  return moved(
    dealt,
    [...move.events, { type: "dealt", cards: npcs.length, reach: reachFor(npcs.length) }],
    move.seal ?? "draw",
    [
      ...move.whispers,
      ...cards.map(({ seat, number }): Whisper => ({ seat, via: "dm", secret: { type: "card", number } })),
    ],
  );
}

export function sendWords(state: Hat, seat: SeatId, command: CommandOf<"words">, world: World): Outcome {
  if (roleOf(state, seat) === "adventurer") return refuse({ why: "adventurer-has-no-words" });
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });

  const texts = command.words.map(cleanLine).filter(Boolean);
  for (const typed of texts) {
    const fault = wordFault(typed);
    if (fault) return refuse({ why: "bad-word", typed, fault });
  }
  if (texts.length < 2 || texts.length > 3) return refuse({ why: "word-count" });

  // A word that is already in the hat goes in again: a refusal would give it away.
  const words = texts.map((text) => ({ by: seat, text }));
  const filled = { ...state, words: [...state.words.filter((sent) => sent.seat !== seat), { seat, words }] };
  const receipt: Whisper = { seat, via: "aside", secret: { type: "words", words } };
  return dealIfReady(moved(filled, [{ type: "words-in", seat }], null, [receipt]), world);
}

export function sendNumbers(state: Hat, seat: SeatId, command: CommandOf<"numbers">, world: World): Outcome {
  const mayor = holderOf(state, "mayor");
  if (state.setup.numbersBy === "bot") return refuse({ why: "bot-writes-numbers" });
  if (seat !== mayor) return refuse({ why: "mayor-only", mayor, chore: "numbers" });
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });

  const numbers = readNumbers(command.cards, npcsOf(state).length);
  if (isRefusal(numbers)) return numbers;
  const receipt: Whisper = { seat, via: "aside", secret: { type: "numbers", numbers } };
  return dealIfReady(moved({ ...state, numbers }, [{ type: "numbers-in", seat }], null, [receipt]), world);
}
