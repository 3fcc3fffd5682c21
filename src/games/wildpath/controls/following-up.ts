import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { md } from "../../../ui/markup.ts";
import { control, privately, text } from "../../../ui/screen.ts";
import { figureWith } from "../rules/cast.ts";
import type { Command } from "../rules/commands.ts";
import type { Refused } from "../rules/reasons.ts";
import type { Fallen, Figure } from "../rules/state.ts";
import type { OfferView } from "../rules/views.ts";
import { FATES, fatePicker, followUpPicker } from "../screens/pickers.ts";
import { offerBlocks } from "../screens/waiting.ts";
import { bold } from "../wording/phrases.ts";
import { purseLines } from "../wording/whispers.ts";
import { type Forms, idIn, type Me, meansIn, move, myCharacter, type Presses, type Wish } from "./arguments.ts";
import { askFirst, complicationRisk } from "./confirming.ts";
import { nameField, proseField } from "./fields.ts";

function offersOn({ view }: Me): OfferView[] {
  return view.table.phase.name === "playing" ? view.table.phase.offers : [];
}

function myOffer(me: Me, id: string | undefined): OfferView | Refused {
  const outsider = me.view.role === "onlooker" && myCharacter(me);
  if (isRefusal(outsider)) return outsider;
  const offer = offersOn(me).find((one) => one.id === Number(id));
  if (!offer) return refuseLate("offer-over");
  return offer.seat === me.seat ? offer : refuse({ why: "not-your-success", name: offer.actor.name });
}

/** Everyone's follow-up buttons look the same, so someone who presses another's is shown their own. */
function onMyOffer(press: (offer: OfferView, args: string[], me: Me) => Wish): Presses[string] {
  return ([id, ...args], me) => {
    const offer = myOffer(me, id);
    if (!isRefusal(offer)) return press(offer, args, me);
    const pressed = offersOn(me).find((one) => one.id === Number(id));
    const own = offersOn(me).filter(({ seat }) => seat === me.seat);
    if (!pressed || own.length === 0) return offer;
    return {
      show: privately(
        text(md`That follow-up is ${bold(pressed.actor.name)}'s. Here is yours.`),
        own.flatMap((one) => offerBlocks(me.view.table, one, me.scene)),
      ),
    };
  };
}

/** `where` is a figure's id, a dot and an ability. It names an item unless it is the target itself. */
function complication({ view }: Me, offer: OfferView, using = "", where = "", text?: string): Command {
  const [figure, ability] = where.split(".");
  const item = Number(figure) === offer.target?.id ? undefined : idIn(figure);
  const details = { offer: offer.id, item, ability: ability || undefined, using: meansIn(using), text };
  return { type: view.role === "director" ? "npc-complicate" : "complicate", ...details };
}

function figureAt({ view }: Me, where = ""): Figure | undefined {
  return figureWith(view.table, Number.parseInt(where, 10));
}

function myVictim({ seat, view }: Me, id: string | undefined): Fallen | Refused {
  const fallen = view.table.fallen.find(({ figure, teller }) => figure.id === Number(id) && teller === seat);
  return fallen ?? refuse("no-fate-to-tell");
}

export const followUpPresses: Presses = {
  complicate: onMyOffer((offer, [ability = "", answer], me) => {
    const command = complication(me, offer, "", `.${ability}`);
    const again = control("complicate", offer.id, ability);
    return askFirst(me, complicationRisk(me.view.table, offer.target), command, again, answer);
  }),
  "follow-up": onMyOffer((offer, [using = ""], me) => ({ show: followUpPicker(me, offer, using) })),
  "complicate-on": onMyOffer((offer, [using = "", where = "", answer], me) => {
    if (me.scene.pace !== "voice") return { open: "complication", args: [String(offer.id), using, where] };
    const risk = complicationRisk(me.view.table, figureAt(me, where));
    const again = control("complicate-on", offer.id, using, where);
    return askFirst(me, risk, complication(me, offer, using, where), again, answer);
  }),
  "gain-asset": onMyOffer(({ id }, args) => ({ open: "gain-asset", args: [String(id), ...args] })),
  steal: onMyOffer(({ id }, [using]) => move({ type: "steal", offer: id, using: meansIn(using) })),
  take: onMyOffer(({ id }) => move({ type: "take", offer: id })),
  decline: onMyOffer(({ id }) => move({ type: "decline", offer: id })),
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
      const target = figureAt(me, where);
      if (!target) return refuseLate("gone");
      const risk = complicationRisk(me.view.table, target);
      return {
        title: `Complicate ${target.name.text}`,
        args: [id, using, where, risk?.key ?? ""],
        intro: risk?.question,
        fields: [
          proseField("text", "What goes wrong for them?", { hint: "A wound, a doubt, a bootlace: you choose." }),
        ],
      };
    },
    submit(input, [id, using, where, warnedOf], me) {
      const offer = myOffer(me, id);
      if (isRefusal(offer)) return offer;
      // The form itself is the question, unless the risk arose while it was open.
      const risk = complicationRisk(me.view.table, figureAt(me, where));
      if (risk && risk.key !== warnedOf) return refuse("question-over");
      return move(complication(me, offer, using, where, input.text("text")));
    },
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
