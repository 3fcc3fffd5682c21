import { refuse, refuseLate } from "../../../../engine/outcome.ts";
import { equipmentOf, figureWith, isMain, seatOf } from "../model/cast.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Rulings } from "../model/rulings.ts";
import {
  type Character,
  type Figure,
  type FollowUp,
  type Play,
  playOf,
  type State,
  type Success,
} from "../model/state.ts";
import { isSeenUnableToPay } from "./paying.ts";

/** What a success allows, going by public facts alone: with private dice, whether its actor can pay is their secret. */
export interface Options {
  complication: boolean;
  asset: boolean;
  /** The names of the follow-ups that a variant adds. */
  extras: FollowUp[];
  take: boolean;
}

/** P23: one asset gained a round. */
export function checkCanGainAsset(play: Play, character: Character, rulings: Rulings): Verdict {
  if (character.minor) return refuse({ why: "minor-character", name: character.name });
  const forbidden = rulings.forbids("gaining-asset");
  if (forbidden) return forbidden;
  const limit = rulings.limits.assets;
  if (play.gainedAsset.includes(character.id)) return refuse({ why: "one-asset-a-round" });
  return character.assets.length >= limit ? refuse({ why: "assets-full", name: character.name, limit }) : undefined;
}

export function optionsOf(state: State, play: Play, success: Success, rulings: Rulings): Options {
  const actor = figureWith(state, success.actor);
  const target = figureWith(state, success.target);
  const byCharacter = isMain(actor);
  const places = target ? [target, ...equipmentOf(state, target)] : [];
  const extras = Object.entries(rulings.followUps).filter(([, checkTarget]) => !checkTarget(target));
  const isOpen = success.followUp && !(actor?.kind === "character" && isSeenUnableToPay(state, actor, "actions"));
  return {
    complication: isOpen && places.some((place) => !rulings.checkMayComplicate(place)),
    asset: isOpen && byCharacter && !checkCanGainAsset(play, actor, rulings),
    extras: isOpen && byCharacter ? extras.map(([name]) => name) : [],
    take: success.take && target?.kind === "prop" && target.holder === null,
  };
}

export function followUpsIn({ complication, asset, extras }: Options): FollowUp[] {
  return [...(complication ? ["complication"] : []), ...(asset ? ["asset"] : []), ...extras];
}

export function allowsAnything(options: Options): boolean {
  return options.take || followUpsIn(options).length > 0;
}

/** The actor's own success. A button names it by `id`, so that an old one cannot follow up a newer success. */
export function successOf(state: State, play: Play, actor: Figure, id?: number): Success | Refused {
  const success = play.successes.find((one) => (id === undefined ? one.actor === actor.id : one.id === id));
  if (!success) return id === undefined ? refuse({ why: "no-success" }) : refuseLate({ why: "follow-up-over" });
  return success.actor === actor.id ? success : refuseOthersSuccess(state, success);
}

export function refuseOthersSuccess(state: State, success: Success): Refused {
  const owner = figureWith(state, success.actor);
  return owner ? refuse({ why: "not-your-success", name: owner.name }) : refuseLate({ why: "follow-up-over" });
}

/** P19: a success lapses once its actor is done. An NPC's also needs a Director who has a difficulty to pay with. */
export function dropLapsedSuccesses(state: State): void {
  const play = playOf(state);
  if (!play) return;
  play.successes = play.successes.filter((success) => {
    const actor = figureWith(state, success.actor);
    if (!actor || play.done.includes(seatOf(state, actor))) return false;
    return actor.kind === "character" || (state.director.present && play.difficulties > 0);
  });
}

/** Someone else's action is open against it, or their success against it can still be followed up. */
export function isTargeted(play: Play, figure: Figure, owner: Character): boolean {
  return (
    play.actions.some((action) => action.target === figure.id) ||
    play.successes.some((success) => success.followUp && success.target === figure.id && success.actor !== owner.id)
  );
}
