import { type KeptCharacter, refuse, refuseLate } from "../../../../engine/outcome.ts";
import { inLobby } from "../../../../engine/rules.ts";
import { type Authored, isAuthored, isErased, nameKey } from "../../../../engine/text.ts";
import { SAVED_CHARACTER_LIMIT } from "../../../../engine/world.ts";
import type { Growth } from "../model/campaign-state.ts";
import {
  addToCast,
  characters,
  checkCanHold,
  equipmentOf,
  figureWith,
  isMain,
  knownFigures,
  startingItemOf,
  unusedFace,
} from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import { castName } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import { type SavedCharacter, sameName, withoutRepeats } from "../model/saved-format.ts";
import { type Character, type Figure, LIMITS, type Prop, type State } from "../model/state.ts";

export function hasGrown({ abilities, items }: Growth): boolean {
  return abilities.length + items.length > 0;
}

/** Words that someone else wrote stay in the story that they wrote them for. */
export function isOwnMaking(character: Character): character is Character & { name: Authored } {
  const { name, seat } = character;
  return isMain(character) && isAuthored(name) && name.by === seat && !isErased(name);
}

/** All that a character has besides their first two abilities and `item`, whether or not it is in play here. */
export function growthOf(state: State, character: Character, item?: Prop): Growth {
  const withheld = state.withheld.find((one) => one.character === character.id);
  const abilities = [...character.abilities.slice(2), ...(withheld?.abilities ?? [])];
  const held = equipmentOf(state, character).filter((one) => one !== item || one.abilities.length > 1);
  return { abilities, items: withoutRepeats({ abilities, items: [...(withheld?.items ?? []), ...held] }).items };
}

function kept(state: State, character: Character & { name: Authored }): KeptCharacter {
  const { seat, name, face, description } = character;
  const item = startingItemOf(state, character);
  const origin = character.origin ?? "";
  const saved: SavedCharacter = {
    origin,
    name: { by: name.by, text: name.text },
    face,
    abilities: character.abilities.slice(0, 2),
    description: description && isAuthored(description) ? description : null,
    item: item?.name ?? null,
    growth: growthOf(state, character, item),
  };
  return { seat, key: nameKey(name.text) + origin, character: saved };
}

export function keptCharacters(state: State): KeptCharacter[] {
  return characters(state).flatMap((one) =>
    typeof one.origin === "string" && isOwnMaking(one) ? kept(state, one) : [],
  );
}

/** False if their player has no room. */
function save(change: Change, character: Character & { name: Authored }): boolean {
  const { state, world } = change;
  // Earlier releases knew a saved character by name alone.
  character.origin = character.origin === null ? "" : (character.origin ?? `#${world.gameId}.${character.id}`);
  const saved = kept(state, character);
  change.saveCharacter(saved);
  return world.maySaveCharacter(saved.seat, saved.key);
}

/** Saves a character who is not yet saved, or tells their player why not. */
export function saveOnce(change: Change, character: Character): void {
  if (typeof character.origin === "string" || !isOwnMaking(character) || save(change, character)) return;
  change.confide(character.seat, "follow-up", { type: "character-not-saved", name: character.name });
}

/** A character is saved when they come into play, or when their lobby is ended under them. */
export function savePlayed(change: Change): void {
  if (!inLobby(change.state)) for (const character of characters(change.state)) saveOnce(change, character);
}

/** Undo deletes no saved character, so one who has been saved since is still that one. */
export function stillSaved(restored: Figure[], current: State): Figure[] {
  const known = characters({ cast: knownFigures(current) });
  return restored.map((figure) => {
    const origin = known.find(({ id }) => id === figure.id)?.origin;
    return origin === undefined ? figure : { ...figure, origin };
  });
}

export function saveNow(change: Change, character: Character): Verdict {
  const { name, seat } = character;
  if (!isOwnMaking(character)) return refuse({ why: "not-your-making", name });
  if (!save(change, character)) return refuse({ why: "saved-full", limit: SAVED_CHARACTER_LIMIT });
  change.keepSilent();
  change.confide(seat, "reply", { type: "character-saved", name });
  return undefined;
}

/** What the Director of this game could allow. */
export function allowable({ abilities, items }: Growth, mayBringItems: boolean): Growth {
  return { abilities, items: mayBringItems ? items.filter(({ name }) => !isErased(name)) : [] };
}

/** Growth from another story waits for this Director's word. Nothing waits for that, and a computer is not asked. */
export function withhold({ state, world, rulings }: Change, character: Character, earned: Growth): void {
  const growth = {
    abilities: earned.abilities.filter((one) => !character.abilities.includes(one)),
    items: earned.items.slice(-LIMITS.items),
  };
  const asking =
    hasGrown(allowable(growth, !rulings.forbids("starting-item"))) && !world.isComputer(state.director.seat);
  state.withheld = state.withheld.filter((one) => one.character !== character.id);
  if (hasGrown(growth)) state.withheld.push({ ...growth, character: character.id, asking });
}

export function dropOrphanedGrowth(state: State): void {
  if (state.withheld.length === 0) return;
  const ids = knownFigures({ ...state, retired: [] }).map(({ id }) => id);
  state.withheld = state.withheld.filter(({ character }) => ids.includes(character));
}

/** What does not fit, for want of room or of a free name, stays withheld. */
export function ruleOnGrowth(change: Change, { allow, character: id }: CommandOf<"rule-growth">): Verdict {
  const { state, world, rulings } = change;
  const asked = state.withheld.find(
    ({ character, asking }) => asking && figureWith(state, character) && (id ?? character) === character,
  );
  const owner = asked && figureWith(state, asked.character);
  if (!asked || !owner) return id === undefined ? refuse({ why: "no-request" }) : refuseLate({ why: "request-over" });
  asked.asking = false;
  if (!allow) return void change.announce({ type: "growth-refused", name: owner.name });

  const abilities = asked.abilities.filter((ability) => !owner.abilities.includes(ability));
  owner.abilities.push(...abilities);
  const items = allowable(asked, !rulings.forbids("starting-item")).items.filter((item) => {
    const brought = owner.kind === "character" ? startingItemOf(state, owner) : undefined;
    if (brought && sameName(brought.name, item.name)) {
      brought.abilities = [...new Set([...brought.abilities, ...item.abilities])];
      return true;
    }
    const id = world.nextMoment();
    const prop = { id, name: castName(item.name, "prop", id), face: unusedFace(state), abilities: [...item.abilities] };
    return !(checkCanHold(state, owner) ?? addToCast(change, { kind: "prop", ...prop, blocked: [], holder: owner.id }));
  });
  if (!hasGrown({ abilities, items })) return refuse({ why: "growth-does-not-fit" });
  asked.abilities = asked.abilities.filter((ability) => !abilities.includes(ability));
  asked.items = asked.items.filter((item) => !items.includes(item));
  change.announce({ type: "growth-allowed", name: owner.name, growth: { abilities, items } });
  return undefined;
}
