import { isRefusal, refuse, refuseLate } from "../../engine/outcome.ts";
import { NARRATION_LIMIT } from "../../engine/text.ts";
import type { FormHandler, Input } from "../../ui/game.ts";
import { md, signed } from "../../ui/markup.ts";
import type { Field } from "../../ui/screen.ts";
import { unusedNeeds } from "./choices.ts";
import { afterDeal, asAdventurer, beforeDeal, inVillage } from "./guards.ts";
import { reachFor } from "./rules/cards.ts";
import { holderOf, npcsOf } from "./rules/cast.ts";
import type { Wrongturn } from "./rules/model.ts";
import { DETAIL_LIMIT } from "./rules/state.ts";
import { GUESS_LIMIT } from "./rules/words.ts";
import { exampleDeal, RATING_NOTES } from "./wording/terms.ts";

type Handler = FormHandler<Wrongturn>;

const WORD_FIELDS = ["word1", "word2", "word3"];
/** Roomier than any word or set of cards, so that the rules can say what is wrong with a long one. */
const SHORT_TEXT = 100;

export function wordsIn(input: Input): string[] {
  return WORD_FIELDS.flatMap((field) => input.text(field) ?? []);
}

function line(id: string, label: string, rest: Partial<Extract<Field, { maxLength: number }>> = {}): Field {
  return { kind: "line", id, label, required: true, maxLength: NARRATION_LIMIT, ...rest };
}

const words: Handler = {
  open(_args, viewer) {
    const view = beforeDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role === "adventurer") return refuse({ why: "adventurer-has-no-words" });
    const { rating } = view.setup;
    const sent = viewer.view.secrets.find((secret) => secret.type === "words")?.words ?? [];
    const labels = ["First word", "Second word", "Third word, if you like"];
    return {
      title: "Words for the hat",
      args: [view.moment],
      intro: md`One word to a box. Plain words play best: a colour, an object. You may draw your own!\nRating: **${rating}** (${RATING_NOTES[rating]}).`,
      fields: WORD_FIELDS.map((id, index) =>
        line(id, labels[index] ?? id, { required: index < 2, maxLength: SHORT_TEXT, value: sent[index]?.text }),
      ),
    };
  },
  submit: (input, [at]) => ({ move: { type: "words", words: wordsIn(input), at: Number(at) } }),
};

/** Offered at every pace: the cards cannot be said out loud, and this table chose to have them typed. */
const numbers: Handler = {
  open(_args, viewer) {
    const view = beforeDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role !== "mayor") {
      return refuse({ why: "mayor-only", mayor: holderOf(view, "mayor"), chore: "numbers" });
    }
    const count = npcsOf(view).length;
    const reach = reachFor(count);
    const sent = viewer.view.secrets.find((secret) => secret.type === "numbers")?.numbers;
    return {
      title: "The Mayor's cards",
      args: [view.moment],
      intro: md`Each card says how good one NPC's goods are. Write **${count} whole numbers** from ${signed(-reach)} to ${signed(reach)} that **sum to zero**. They are shuffled before the deal.`,
      fields: [
        line("cards", "Cards", {
          maxLength: SHORT_TEXT,
          placeholder: exampleDeal(count),
          value: sent?.map(signed).join(", "),
        }),
      ],
    };
  },
  submit: (input, [at]) => ({ move: { type: "numbers", cards: input.text("cards") ?? "", at: Number(at) } }),
};

const detail: Handler = {
  open(_args, viewer) {
    const view = inVillage(viewer);
    if (isRefusal(view)) return view;
    if (viewer.scene.pace === "voice") return refuse({ why: "voice-only" });
    if (view.village.details.length >= DETAIL_LIMIT) return refuse({ why: "too-many-details" });
    return {
      title: "Add to the village",
      args: [],
      fields: [
        line("detail", "What else is true of this place?", {
          placeholder: "The well is haunted, but only on weekdays.",
        }),
      ],
    };
  },
  submit: (input) => ({ move: { type: "add-detail", text: input.text("detail") ?? "" } }),
};

const plan: Handler = {
  open(_args, viewer) {
    const view = asAdventurer(afterDeal(viewer), viewer);
    if (isRefusal(view)) return view;
    if (view.step.is === "visiting") return refuseLate({ why: "visit-open", npc: view.step.visit.npc });
    if (view.step.is !== "choosing") return refuseLate({ why: "all-visited" });
    const npcs = view.unvisited.map((npc) => ({ label: viewer.scene.name(npc), value: npc }));
    const needs = unusedNeeds(viewer);
    const fields: Field[] = [
      { kind: "choice", id: "npc", label: "Visit", required: true, choices: npcs, value: npcs[0]?.value },
      { kind: "choice", id: "need", label: "Ask for", required: true, choices: needs, value: needs[0]?.value },
    ];
    const particulars = line("detail", "Anything in particular?", {
      required: false,
      placeholder: "Something in blue, and not too cursed.",
    });
    return {
      title: "Plan a visit",
      args: [view.moment],
      fields: viewer.scene.pace === "voice" ? fields : [...fields, particulars],
    };
  },
  submit: (input, [at]) => ({
    move: {
      type: "visit",
      npc: input.text("npc") ?? "",
      need: input.text("need"),
      detail: input.text("detail"),
      at: Number(at),
    },
  }),
};

const offer: Handler = {
  open(_args, viewer) {
    const view = afterDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role === "adventurer") return refuse({ why: "adventurer-has-no-stall" });
    const own = view.visits.find((visit) => visit.keeper === viewer.seat);
    if (!own) return refuse({ why: "not-visited-yet" });
    if (own.npc !== viewer.seat) return refuse({ why: "scene-not-yours", npc: own.npc });
    if (viewer.scene.pace === "voice") return refuse({ why: "voice-only" });
    return {
      title: "Record your offer",
      args: [],
      fields: [
        line("text", "What did you offer instead?", {
          hint: "Everyone sees this now, and again in the ending.",
          placeholder: "A very brave turnip",
          value: own.offer?.text,
        }),
      ],
    };
  },
  submit: (input) => ({ move: { type: "offer", text: input.text("text") ?? "" } }),
};

const guess: Handler = {
  open(_args, viewer) {
    const view = asAdventurer(afterDeal(viewer), viewer);
    if (isRefusal(view)) return view;
    if (view.step.is !== "visiting") return refuseLate({ why: "no-visit" });
    if (view.step.visit.settled) return refuseLate({ why: "already-guessed" });
    return {
      title: `Guess ${viewer.scene.name(view.step.visit.npc)}'s word`,
      args: [view.moment],
      fields: [
        line("word", "Which word came out of the hat?", {
          hint: "One word: +1 if right, -1 if wrong. Capitals, accents and punctuation make no difference.",
          maxLength: GUESS_LIMIT,
        }),
      ],
    };
  },
  // A blank form is a slip to be refused, not a choice to pass.
  submit: (input, [at]) => ({ move: { type: "guess", word: input.text("word") ?? "", at: Number(at) } }),
};

export const forms = { words, numbers, detail, plan, offer, guess };
