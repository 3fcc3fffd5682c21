import { shuffled } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { cleanLine } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { randomDeal, readNumbers } from "./cards.ts";
import { holderOf, npcsOf, roleOf } from "./cast.ts";
import { type CommandOf, isLate } from "./commands.ts";
import type { EventOf } from "./events.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import { rollNeed } from "./needs.ts";
import { nameShopkeeper } from "./shopkeepers.ts";
import { freshShopWord } from "./shops.ts";
import type { Hat, State, Word } from "./state.ts";
import { wordFault } from "./words.ts";

const COMPUTER_WORDS = 3;

export function wordsAwaited(state: State, hat: Hat): SeatId[] {
  return npcsOf(state).filter((npc) => !hat.words.some((sent) => sent.seat === npc));
}

export function numbersAwaited(state: State, hat: Hat): boolean {
  return state.setup.numbersBy === "mayor" && !hat.numbers;
}

/** W22: makes the words and the Needs fit the NPCs who are now playing. */
export function fitToNpcs(change: Change, hat: Hat): void {
  const npcs = npcsOf(change.state);
  hat.words = hat.words.filter((sent) => npcs.includes(sent.seat));
  hat.needs = npcs.map((_, index) => hat.needs[index] ?? rollNeed(change));
}

/** W22: the Mayor's numbers are asked for again. */
export function dropNumbers(change: Change, hat: Hat, cause: EventOf<"numbers-dropped">["cause"]): void {
  if (hat.numbers) change.announce({ type: "numbers-dropped", cause, cards: npcsOf(change.state).length });
  hat.numbers = null;
  hat.numbersMoment = change.world.nextMoment();
}

/** W9, W10, W11. */
export function dealIfReady(change: Change, hat: Hat): void {
  const { state, world } = change;
  const adventurer = holderOf(state, "adventurer");
  if (!adventurer || wordsAwaited(state, hat).length > 0 || numbersAwaited(state, hat)) return;

  const npcs = npcsOf(state);
  const numbers = hat.numbers ? shuffled(world, hat.numbers) : randomDeal(world, npcs.length);
  const cards = npcs.flatMap((seat) => numbers.splice(0, 1).map((number) => ({ seat, number, seenBy: [seat] })));
  state.phase = {
    name: "visits",
    moment: world.nextMoment(),
    adventurer,
    seating: state.players.map((player) => ({ ...player })),
    village: hat.village,
    needs: hat.needs,
    hat: hat.words.flatMap((sent) => sent.words),
    cards,
    visits: [],
    turned: 0,
  };
  change.announce({ type: "dealt" });
  for (const { seat, number } of cards) change.confide(seat, "dm", { type: "card", number });
  change.forbidUndo("draw");
}

/** W6, W7. A word that is already in the hat goes in again, since a refusal would give it away. */
export function sendWords(change: Change, hat: Hat, seat: SeatId, command: CommandOf<"words">): MaybeRefusal {
  if (roleOf(change.state, seat) === "adventurer") return refuse({ why: "adventurer-has-no-words" });
  if (isLate(command, hat.moment)) return refuseLate({ why: "moment-passed" });

  const words = command.words.map((word) => ({ by: seat, text: cleanLine(word) })).filter(({ text }) => text);
  for (const { text: typed } of words) {
    const fault = wordFault(typed);
    if (fault) return refuse({ why: "bad-word", typed, fault });
  }
  if (words.length < 2 || words.length > 3) return refuse({ why: "word-count" });

  return putInHat(change, hat, { seat, words }, command.shopkeeper);
}

/** W25. */
export function sendShopWords(change: Change, hat: Hat, seat: SeatId): MaybeRefusal {
  if (roleOf(change.state, seat) === "adventurer") return refuse({ why: "adventurer-has-no-words" });
  const inHat = hat.words.flatMap((sent) => sent.words);
  const words: Word[] = [];
  while (words.length < COMPUTER_WORDS) words.push(freshShopWord(change.state, change.world, [...inHat, ...words]));
  return putInHat(change, hat, { seat, words });
}

function putInHat(change: Change, hat: Hat, { seat, words }: Hat["words"][number], shopkeeper?: string): MaybeRefusal {
  hat.words = [...hat.words.filter((sent) => sent.seat !== seat), { seat, words }];
  change.announce({ type: "words-in", seat });
  const refusal = nameShopkeeper(change, seat, shopkeeper);
  if (refusal) return refusal;
  change.confide(seat, "command-only", { type: "words", words });
  dealIfReady(change, hat);
  return undefined;
}

/** W9. */
export function sendNumbers(change: Change, hat: Hat, seat: SeatId, command: CommandOf<"numbers">): MaybeRefusal {
  const { state } = change;
  const mayor = holderOf(state, "mayor");
  if (state.setup.numbersBy === "bot") return refuse({ why: "bot-writes-numbers" });
  if (seat !== mayor) return refuse({ why: "mayor-only", mayor, chore: "numbers" });
  if (isLate(command, hat.moment)) return refuseLate({ why: "moment-passed" });

  const numbers = readNumbers(command.cards, npcsOf(state).length);
  if (isRefusal(numbers)) return numbers;
  hat.numbers = numbers;
  change.announce({ type: "numbers-in", seat });
  change.confide(seat, "command-only", { type: "numbers", numbers });
  dealIfReady(change, hat);
  return undefined;
}
