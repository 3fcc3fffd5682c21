import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { md } from "../../../ui/markup.ts";
import { figureWith } from "../rules/cast.ts";
import type { CommandOf } from "../rules/commands.ts";
import type { Refused } from "../rules/reasons.ts";
import type { Fallen } from "../rules/state.ts";
import type { OfferView } from "../rules/views.ts";
import { FATES, fatePicker, followUpPicker } from "../screens/pickers.ts";
import { purseLines } from "../wording/whispers.ts";
import { type Forms, idIn, type Me, meansIn, move, myCharacter, type Presses, type Wish } from "./arguments.ts";
import { nameField, proseField } from "./fields.ts";

function myOffer(me: Me, id: string | undefined): OfferView | Refused {
  const { phase } = me.view.table;
  const outsider = me.view.role === "onlooker" && myCharacter(me);
  if (isRefusal(outsider)) return outsider;
  const offer = phase.name === "playing" && phase.offers.find((one) => one.id === Number(id));
  if (!offer) return refuseLate("offer-over");
  return offer.seat === me.seat ? offer : refuse("not-your-success");
}

function complicate({ view }: Me, details: Omit<CommandOf<"complicate">, "type">): Wish {
  return move({ type: view.role === "director" ? "npc-complicate" : "complicate", ...details });
}

/** `where` is a figure's id, a dot and an ability. It names an item unless it is the target itself. */
function complicateOn(me: Me, [id, using, where = ""]: string[], text?: string): Wish {
  const offer = myOffer(me, id);
  if (isRefusal(offer)) return offer;
  const [figure, ability] = where.split(".");
  const item = Number(figure) === offer.target?.id ? undefined : idIn(figure);
  return complicate(me, { offer: offer.id, item, ability: ability || undefined, using: meansIn(using), text });
}

function myVictim({ seat, view }: Me, id: string | undefined): Fallen | Refused {
  const fallen = view.table.fallen.find(({ figure, teller }) => figure.id === Number(id) && teller === seat);
  return fallen ?? refuse("no-fate-to-tell");
}

export const followUpPresses: Presses = {
  complicate: ([id, ability], me) => complicate(me, { offer: Number(id), ability }),
  "follow-up": ([id, using = ""], me) => {
    const offer = myOffer(me, id);
    return isRefusal(offer) ? offer : { show: followUpPicker(me, offer, using) };
  },
  "complicate-on": (args, me) => (me.scene.pace === "voice" ? complicateOn(me, args) : { open: "complication", args }),
  steal: ([id, using]) => move({ type: "steal", offer: Number(id), using: meansIn(using) }),
  take: ([id]) => move({ type: "take", offer: Number(id) }),
  fate: ([id = "", tapped], me) => {
    if (tapped) return move({ type: "tell-fate", target: Number(id), text: `${FATES[Number(tapped)]}.` });
    if (me.scene.pace !== "voice") return { open: "fate", args: [id] };
    const fallen = myVictim(me, id);
    return isRefusal(fallen) ? fallen : { show: fatePicker(fallen.figure) };
  },
};

export const followUpForms: Forms = {
  complication: {
    open([id = "", using = "", where = ""], me) {
      const offer = myOffer(me, id);
      if (isRefusal(offer)) return offer;
      const target = figureWith(me.view.table, Number.parseInt(where, 10));
      if (!target) return refuseLate("gone");
      return {
        title: `Complicate ${target.name.text}`,
        args: [id, using, where],
        fields: [
          proseField("text", "What goes wrong for them?", { hint: "A wound, a doubt, a bootlace: you choose." }),
        ],
      };
    },
    submit: (input, args, me) => complicateOn(me, args, input.text("text")),
  },

  "gain-asset": {
    open([id = "", using = ""], me) {
      const offer = myOffer(me, id);
      if (isRefusal(offer)) return offer;
      const { purse } = me.view;
      return {
        title: "Gain an asset",
        args: [id, using],
        intro: md`An asset is one exception to the rules, kept for later. It costs 1 action.\n${purse && purseLines(purse)}`,
        fields: [nameField("name", "Name it, if you like", { placeholder: "The high ground" })],
      };
    },
    submit: (input, [id, using]) =>
      move({ type: "gain-asset", offer: Number(id), name: input.text("name"), using: meansIn(using) }),
  },

  fate: {
    open([id = ""], me) {
      const fallen = myVictim(me, id);
      if (isRefusal(fallen)) return fallen;
      const hint = "Killed, routed, captured, talked round: it is yours to say.";
      return {
        title: fallen.figure.name.text,
        args: [id],
        fields: [proseField("text", "What becomes of them?", { required: true, hint })],
      };
    },
    submit: (input, [id]) => move({ type: "tell-fate", target: Number(id), text: input.text("text") ?? "" }),
  },
};
