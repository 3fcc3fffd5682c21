import type { Subcommand } from "../../../ui/game.ts";
import type { Wrongturn } from "../rules/model.ts";
import { NUMBER_WRITERS, RATINGS, ROLES } from "../rules/state.ts";
import { betCommand } from "./audience.ts";
import { otherNeeds, repeatedNeeds, unusedNeeds } from "./choices.ts";
import { wordsIn } from "./forms.ts";

function oneOf<T extends string>(choices: readonly T[], given: string | undefined): T | undefined {
  return choices.find((choice) => choice === given);
}

export const subcommands: Record<string, Subcommand<Wrongturn>> = {
  start: {
    options: [
      { type: "text", name: "rating", choices: RATINGS },
      { type: "text", name: "numbers", choices: NUMBER_WRITERS },
    ],
    setup: (input) => ({
      rating: oneOf(RATINGS, input.text("rating")) ?? "family",
      numbersBy: oneOf(NUMBER_WRITERS, input.text("numbers")) ?? "bot",
    }),
  },
  join: {
    options: [{ type: "text", name: "role", choices: ROLES }],
    run: (input) => ({ move: { type: "join", role: oneOf(ROLES, input.text("role")) } }),
  },
  begin: { run: () => ({ move: { type: "begin" } }) },
  village: {
    options: [{ type: "text", name: "detail" }],
    run(input) {
      const text = input.text("detail");
      return { move: text === undefined ? { type: "roll-village" } : { type: "add-detail", text } };
    },
  },
  need: {
    options: [
      { type: "name", name: "repeat", required: true, suggest: repeatedNeeds },
      { type: "name", name: "instead", suggest: otherNeeds },
    ],
    run: (input) => ({
      move: { type: "change-need", repeat: input.text("repeat") ?? "", instead: input.text("instead") },
    }),
  },
  words: {
    secretOptions: true,
    options: [
      { type: "text", name: "word1", required: true },
      { type: "text", name: "word2", required: true },
      { type: "text", name: "word3" },
    ],
    run: (input) => ({ move: { type: "words", words: wordsIn(input) } }),
  },
  numbers: {
    secretOptions: true,
    options: [{ type: "text", name: "cards", required: true }],
    run: (input) => ({ move: { type: "numbers", cards: input.text("cards") ?? "" } }),
  },
  visit: {
    options: [
      { type: "person", name: "npc", required: true },
      { type: "name", name: "need", suggest: unusedNeeds },
      { type: "text", name: "detail" },
    ],
    run: (input) => ({
      move: { type: "visit", npc: input.seat("npc") ?? "", need: input.text("need"), detail: input.text("detail") },
    }),
  },
  offer: {
    options: [{ type: "text", name: "text", required: true }],
    run: (input) => ({ move: { type: "offer", text: input.text("text") ?? "" } }),
  },
  guess: {
    options: [{ type: "text", name: "word" }],
    run: (input) => ({ move: { type: "guess", word: input.text("word") } }),
  },
  bet: betCommand,
  "close-enough": { run: () => ({ move: { type: "close-enough" } }) },
  accept: { run: () => ({ move: { type: "choose", choice: "accepted" } }) },
  decline: { run: () => ({ move: { type: "choose", choice: "declined" } }) },
  reveal: { run: () => ({ move: { type: "reveal" } }) },
  tables: { editsLists: true },
};
