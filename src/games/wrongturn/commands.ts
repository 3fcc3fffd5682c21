import type { SlashCommand } from "../../ui/game.ts";
import { otherNeeds, repeatedNeeds, unusedNeeds } from "./choices.ts";
import { wordsIn } from "./forms.ts";
import type { Wrongturn } from "./rules/model.ts";
import { NUMBER_WRITERS, RATINGS, ROLES } from "./rules/state.ts";

function oneOf<T extends string>(choices: readonly T[], given: string | undefined): T | undefined {
  return choices.find((choice) => choice === given);
}

export const command: SlashCommand<Wrongturn> = {
  description: "A comic improv game: a hero goes shopping in a village that has nothing a hero needs",
  subcommands: {
    start: {
      description: "Open a lobby for 3 to 12 players, with you as host",
      options: [
        { type: "text", name: "rating", description: "What words are welcome (default: family)", choices: RATINGS },
        { type: "text", name: "numbers", description: "Who writes the cards (default: bot)", choices: NUMBER_WRITERS },
      ],
      setup: (input) => ({
        rating: oneOf(RATINGS, input.text("rating")) ?? "family",
        numbersBy: oneOf(NUMBER_WRITERS, input.text("numbers")) ?? "bot",
      }),
    },
    join: {
      description: "Take a seat, or change your role",
      options: [{ type: "text", name: "role", description: "The part you want (default: npc)", choices: ROLES }],
      run: (input) => ({ move: { type: "join", role: oneOf(ROLES, input.text("role")) } }),
    },
    begin: {
      description: "Host: roll the village and the Needs, and ask for words",
      run: () => ({ move: { type: "begin" } }),
    },
    village: {
      description: "Add a detail to the village; or, as Mayor and with no detail, roll a new village",
      options: [{ type: "text", name: "detail", description: "What else is true of this place" }],
      run(input) {
        const text = input.text("detail");
        return { move: text === undefined ? { type: "roll-village" } : { type: "add-detail", text } };
      },
    },
    need: {
      description: "Adventurer: swap a Need that came up more than once, or roll it again",
      options: [
        { type: "name", name: "repeat", description: "The repeated Need", required: true, suggest: repeatedNeeds },
        { type: "name", name: "instead", description: "The Need you want; leave out to roll", suggest: otherNeeds },
      ],
      run: (input) => ({
        move: { type: "change-need", repeat: input.text("repeat") ?? "", instead: input.text("instead") },
      }),
    },
    words: {
      description: "NPC: secretly put 2 or 3 single words in the hat",
      secretOptions: true,
      options: [
        { type: "text", name: "word1", description: "Plain words play best: a colour, an object", required: true },
        { type: "text", name: "word2", description: "Another single word", required: true },
        { type: "text", name: "word3", description: "A third, if you like" },
      ],
      run: (input) => ({ move: { type: "words", words: wordsIn(input) } }),
    },
    numbers: {
      description: "Mayor: secretly write the cards, in a game started with numbers:mayor",
      secretOptions: true,
      options: [
        {
          type: "text",
          name: "cards",
          description: "A whole number for each NPC, with commas between, summing to zero",
          required: true,
        },
      ],
      run: (input) => ({ move: { type: "numbers", cards: input.text("cards") ?? "" } }),
    },
    visit: {
      description: "Adventurer: call on an NPC and ask for something you need",
      options: [
        { type: "person", name: "npc", description: "An NPC you have not visited", required: true },
        { type: "name", name: "need", description: "What to ask for (default: the next Need)", suggest: unusedNeeds },
        { type: "text", name: "detail", description: "Be as specific as you like" },
      ],
      run: (input) => ({
        move: { type: "visit", npc: input.seat("npc") ?? "", need: input.text("need"), detail: input.text("detail") },
      }),
    },
    offer: {
      description: "NPC: record what you offered, for the ending and the recap",
      options: [{ type: "text", name: "text", description: "What you offered, in a line", required: true }],
      run: (input) => ({ move: { type: "offer", text: input.text("text") ?? "" } }),
    },
    guess: {
      description: "Adventurer: guess the NPC's word (+1 if right, -1 if wrong), or pass",
      options: [{ type: "text", name: "word", description: "One word; leave out to make no guess" }],
      run: (input) => ({ move: { type: "guess", word: input.text("word") } }),
    },
    "close-enough": {
      description: "NPC: count the wrong guess at your word as right",
      run: () => ({ move: { type: "close-enough" } }),
    },
    accept: {
      description: "Adventurer: take the offer, and its card face down",
      run: () => ({ move: { type: "choose", choice: "accepted" } }),
    },
    decline: {
      description: "Adventurer: turn the offer down, and leave its card",
      run: () => ({ move: { type: "choose", choice: "declined" } }),
    },
    reveal: {
      description: "Adventurer or host: turn the cards up and see how the quest ends",
      run: () => ({ move: { type: "reveal" } }),
    },
    tables: { description: "Manage Server: add this server's own villages and Needs", editsLists: true },
  },
};
