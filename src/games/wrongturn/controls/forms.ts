import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { isAuthored, NARRATION_LIMIT, nameKey, type Text } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { FormHandler, Input, Intent, Viewer } from "../../../ui/game.ts";
import { lines, signed } from "../../../ui/markup.ts";
import { emojiField, type Field } from "../../../ui/screen.ts";
import { cardLimit } from "../rules/cards.ts";
import { everyoneIn, faceOf, holderOf, npcsOf } from "../rules/cast.ts";
import type { CommandOf } from "../rules/commands.ts";
import type { Wrongturn } from "../rules/model.ts";
import { DETAIL_LIMIT } from "../rules/state.ts";
import { GUESS_LIMIT } from "../rules/words.ts";
import { cardRange, exampleDeal } from "../screens/names.ts";
import { shopAgain } from "../screens/shop.ts";
import { unusedNeeds } from "./choices.ts";
import { afterDeal, asAdventurer, beforeDeal, inVillage } from "./guards.ts";

type Handler = FormHandler<Wrongturn>;

const WORD_FIELDS = ["word1", "word2", "word3"] as const;
/** Roomier than any word, name or set of cards, so that the rules can say what is wrong with a long one. */
const SHORT_TEXT = 100;

export function wordsIn(input: Input): string[] {
  return WORD_FIELDS.flatMap((field) => input.text(field) ?? []);
}

function line(id: string, label: string, rest: Partial<Extract<Field, { maxLength: number }>> = {}): Field {
  return { kind: "line", id, label, required: true, maxLength: NARRATION_LIMIT, ...rest };
}

/** What a box is filled in with. The computer's text is not, since sending the form would make it the person's. */
function typedText(text: Text | null | undefined): string | undefined {
  return text && isAuthored(text) ? text.text : undefined;
}

/** W30. */
function shopkeeperField({ view, seat, t, scene }: Viewer<Wrongturn>): Field[] {
  const field = line("shopkeeper", t.plain("wrongturn-form-shopkeeper"), {
    required: false,
    maxLength: SHORT_TEXT,
    hint: t.plain("wrongturn-form-shopkeeper.hint"),
    placeholder: t.plain("wrongturn-form-shopkeeper.placeholder"),
    value: typedText(view.shopkeepers[seat]),
  });
  return scene.pace === "voice" && !field.value ? [] : [field];
}

/** The rules know no player's name, and lines under one would be that player's. */
function withShopkeeper(
  move: CommandOf<"words" | "offer">,
  input: Input,
  viewer: Viewer<Wrongturn>,
): Intent<Wrongturn> {
  const shopkeeper = input.text("shopkeeper") ?? "";
  const isNamesake = (seat: SeatId) => seat !== viewer.seat && nameKey(viewer.scene.name(seat)) === nameKey(shopkeeper);
  const seat = shopkeeper && everyoneIn(viewer.view).find(isNamesake);
  return seat ? refuse({ why: "shopkeeper-taken", seat }) : { move: { ...move, shopkeeper } };
}

const words: Handler = {
  open(_args, viewer) {
    const { t, scene } = viewer;
    const view = beforeDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role === "adventurer") return refuse({ why: "adventurer-has-no-words" });
    const sent = viewer.view.secrets.find((secret) => secret.type === "words")?.words ?? [];
    const language = new Intl.DisplayNames(t.language, { type: "language" }).of(scene.language) ?? scene.language;
    return {
      title: t.plain("wrongturn-form-words"),
      args: [view.moment],
      intro: lines(
        t("wrongturn-form-words-intro", {
          rating: t(`wrongturn-rating-${view.setup.rating}`),
          meaning: t(`wrongturn-rating-${view.setup.rating}.meaning`),
        }),
        t("wrongturn-form-words-language", { language }),
      ),
      fields: [
        ...WORD_FIELDS.map((id, index) =>
          line(id, t.plain(`wrongturn-form-words.${id}`), {
            required: index < 2,
            maxLength: SHORT_TEXT,
            value: typedText(sent[index]),
          }),
        ),
        ...shopkeeperField(viewer),
      ],
    };
  },
  submit: (input, [moment], viewer) =>
    withShopkeeper({ type: "words", words: wordsIn(input), moment: Number(moment) }, input, viewer),
};

/** Shown at every pace: the cards cannot be said out loud, and this table chose to have them typed. */
const numbers: Handler = {
  open(_args, viewer) {
    const { t } = viewer;
    const view = beforeDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role !== "mayor") {
      return refuse({ why: "mayor-only", mayor: holderOf(view, "mayor"), chore: "numbers" });
    }
    const count = npcsOf(view).length;
    const sent = viewer.view.secrets.find((secret) => secret.type === "numbers")?.numbers;
    return {
      title: t.plain("wrongturn-form-numbers"),
      args: [view.moment],
      intro: t("wrongturn-form-numbers-intro", { count, ...cardRange(cardLimit(count)) }),
      fields: [
        line("cards", t.plain("wrongturn-form-numbers.label"), {
          maxLength: SHORT_TEXT,
          placeholder: exampleDeal(count),
          value: sent?.map(signed).join(", "),
        }),
      ],
    };
  },
  submit: (input, [moment]) => ({
    move: { type: "numbers", cards: input.text("cards") ?? "", moment: Number(moment) },
  }),
};

const detail: Handler = {
  open(_args, viewer) {
    const { t } = viewer;
    const view = inVillage(viewer);
    if (isRefusal(view)) return view;
    if (viewer.scene.pace === "voice") return refuse({ why: "voice-only" });
    if (view.village.details.length >= DETAIL_LIMIT) return refuse({ why: "too-many-details" });
    return {
      title: t.plain("wrongturn-form-detail"),
      args: [],
      fields: [
        line("detail", t.plain("wrongturn-form-detail.label"), {
          placeholder: t.plain("wrongturn-form-detail.placeholder"),
        }),
      ],
    };
  },
  submit: (input) => ({ move: { type: "add-detail", text: input.text("detail") ?? "" } }),
};

const plan: Handler = {
  open(_args, viewer) {
    const { t } = viewer;
    const view = asAdventurer(afterDeal(viewer), viewer);
    if (isRefusal(view)) return view;
    if (view.stage.is === "visiting") return refuseLate({ why: "visit-open", npc: view.stage.visit.npc });
    if (view.stage.is !== "choosing") return refuseLate({ why: "all-visited" });
    const npcs = view.unvisited.map((npc) => ({ label: viewer.scene.name(npc), value: npc }));
    const needs = unusedNeeds(viewer);
    const fields: Field[] = [
      {
        kind: "choice",
        id: "npc",
        label: t.plain("wrongturn-form-plan.npc"),
        required: true,
        choices: npcs,
        value: npcs[0]?.value,
      },
      {
        kind: "choice",
        id: "need",
        label: t.plain("wrongturn-form-plan.need"),
        required: true,
        choices: needs,
        value: needs[0]?.value,
      },
    ];
    const particulars = line("detail", t.plain("wrongturn-form-plan.detail"), {
      required: false,
      placeholder: t.plain("wrongturn-form-plan.placeholder"),
    });
    return {
      title: t.plain("wrongturn-form-plan"),
      args: [view.moment],
      fields: viewer.scene.pace === "voice" ? fields : [...fields, particulars],
    };
  },
  submit: (input, [moment]) => ({
    move: {
      type: "visit",
      npc: input.text("npc") ?? "",
      need: input.text("need"),
      detail: input.text("detail"),
      moment: Number(moment),
    },
  }),
};

const offer: Handler = {
  open(_args, viewer) {
    const { t } = viewer;
    const view = afterDeal(viewer);
    if (isRefusal(view)) return view;
    if (viewer.view.role === "adventurer") return refuse({ why: "npc-only" });
    const own = view.visits.find((visit) => visit.cardHolder === viewer.seat);
    if (!own) return refuse({ why: "not-visited-yet" });
    if (own.npc !== viewer.seat) return refuse({ why: "scene-not-yours", npc: own.npc });
    if (viewer.scene.pace === "voice") return refuse({ why: "voice-only" });
    return {
      title: t.plain("wrongturn-form-offer"),
      args: [],
      intro: t("wrongturn-offer-from-chat"),
      fields: [
        line("text", t.plain("wrongturn-form-offer.label"), {
          hint: t.plain("wrongturn-form-offer.hint"),
          placeholder: t.plain("wrongturn-form-offer.placeholder"),
          value: typedText(own.offer),
        }),
        ...shopkeeperField(viewer),
      ],
    };
  },
  submit: (input, _args, viewer) => withShopkeeper({ type: "offer", text: input.text("text") ?? "" }, input, viewer),
};

const guess: Handler = {
  open(_args, viewer) {
    const { t } = viewer;
    const view = asAdventurer(afterDeal(viewer), viewer);
    if (isRefusal(view)) return view;
    if (view.stage.is !== "visiting") return refuseLate({ why: "no-visit" });
    if (view.stage.visit.settled) return refuseLate({ why: "already-guessed" });
    const { npc, shop } = view.stage.visit;
    return {
      title: t.plain("wrongturn-form-guess", { npc: viewer.scene.name(npc) }),
      args: [view.moment],
      // On a phone, the form covers the shop.
      intro: shop ? shopAgain(shop, t) : undefined,
      fields: [
        line("word", t.plain("wrongturn-form-guess.label"), {
          hint: t.plain("wrongturn-form-guess.hint"),
          maxLength: GUESS_LIMIT,
        }),
      ],
    };
  },
  // A blank form is a slip to be refused, not a choice to pass.
  submit: (input, [moment]) => ({ move: { type: "guess", word: input.text("word") ?? "", moment: Number(moment) } }),
};

const portrait: Handler = {
  open(_args, { view, seat, t }) {
    if (!view.role) return refuse({ why: "not-playing", canJoin: view.phase !== "visits" });
    const field = { ...emojiField(t, faceOf(view, seat)), required: true };
    return { title: t.plain("wrongturn-button-portrait"), args: [], fields: [field] };
  },
  submit: (input) => ({ move: { type: "portrait", emoji: input.text("emoji") ?? "" } }),
};

export const forms = { portrait, words, numbers, detail, plan, offer, guess };
