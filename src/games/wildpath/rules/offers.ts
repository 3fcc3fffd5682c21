import { refuse, refuseLate } from "../../../engine/outcome.ts";
import { figureWith, seatOf } from "./cast.ts";
import type { Refused, Verdict } from "./reasons.ts";
import { type Character, type Figure, LIMITS, type Offer, type Play, playOf, type State } from "./state.ts";

/** What a success allows, going by public facts alone: whether its actor can pay is their secret. */
export interface Options {
  complication: boolean;
  asset: boolean;
  steal: boolean;
  take: boolean;
}

export function assetLimit(state: State): number {
  return state.island ? LIMITS.asylumAssets : LIMITS.assets;
}

export function checkCanGainAsset(state: State, play: Play, character: Character): Verdict {
  const limit = assetLimit(state);
  if (play.gainedAsset.includes(character.id)) return refuse("one-asset-a-round");
  return character.assets.length >= limit ? refuse({ why: "assets-full", name: character.name, limit }) : undefined;
}

export function optionsOf(state: State, play: Play, offer: Offer): Options {
  const actor = figureWith(state, offer.actor);
  const target = figureWith(state, offer.target);
  const byCharacter = actor?.kind === "character";
  return {
    complication: offer.followUp && target !== undefined,
    asset: offer.followUp && byCharacter && !checkCanGainAsset(state, play, actor),
    steal: offer.followUp && byCharacter && state.island !== null && target?.kind === "character",
    take: offer.take && target?.kind === "prop" && target.holder === null,
  };
}

export function isWorthOffering(options: Options): boolean {
  return options.complication || options.asset || options.steal || options.take;
}

/** The actor's own success. A button names it by `id`, so that an old one cannot follow up a newer success. */
export function offerOf(state: State, play: Play, actor: Figure, id?: number): Offer | Refused {
  const offer = play.offers.find((one) => (id === undefined ? one.actor === actor.id : one.id === id));
  if (!offer) return id === undefined ? refuse("no-success") : refuseLate("offer-over");
  return offer.actor === actor.id ? offer : refuseOthersOffer(state, offer);
}

export function refuseOthersOffer(state: State, offer: Offer): Refused {
  const owner = figureWith(state, offer.actor);
  return owner ? refuse({ why: "not-your-success", name: owner.name }) : refuseLate("offer-over");
}

/** An offer lapses once its actor is done. An NPC's also needs a Director who has a difficulty to pay with. */
export function dropLapsedOffers(state: State): void {
  const play = playOf(state);
  if (!play) return;
  play.offers = play.offers.filter((offer) => {
    const actor = figureWith(state, offer.actor);
    if (!actor || play.done.includes(seatOf(state, actor))) return false;
    return actor.kind === "character" || (state.director.present && play.difficulties > 0);
  });
}

/** Someone else's action is open against it, or their success against it can still be followed up. */
export function isTargeted(play: Play, figure: Figure, owner: Character): boolean {
  return (
    play.actions.some((action) => action.target === figure.id) ||
    play.offers.some((offer) => offer.followUp && offer.target === figure.id && offer.actor !== owner.id)
  );
}
