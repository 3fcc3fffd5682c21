import { z } from "zod";
import { faceSchema } from "../../../engine/faces.ts";
import { refuse, refuseLate } from "../../../engine/outcome.ts";
import { textSchema, typedSchema } from "../../../engine/schemas.ts";
import { isErased, isTyped, nameKey, type Text } from "../../../engine/text.ts";
import { SAVED_CHARACTER_LIMIT } from "../../../engine/world.ts";
import { abilitySchema } from "./abilities.ts";
import { type Growth, growthSchema } from "./campaign-state.ts";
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
} from "./cast.ts";
import type { Change } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { Event } from "./events.ts";
import { castName } from "./names.ts";
import type { Verdict } from "./refusals.ts";
import { type Character, LIMITS, type State } from "./state.ts";

/** It is stored outside any game, so every later release must still read this shape. */
export const savedCharacterSchema = z.object({
  name: typedSchema,
  face: faceSchema,
  abilities: z.array(abilitySchema),
  description: typedSchema.nullable(),
  item: textSchema.nullable(),
  growth: growthSchema,
});
export type SavedCharacter = z.infer<typeof savedCharacterSchema>;

/** Leaving is not among these, because being erased is a way of leaving. */
const SAVED_AFTER: readonly Event["type"][] = ["began", "joined", "granted", "portrayed", "chapter-closed", "ended"];

export function hasGrown({ abilities, items }: Growth): boolean {
  return abilities.length + items.length > 0;
}

/** Words that someone else wrote stay in the story that they wrote them for. */
export function isOwnMaking(character: Character): boolean {
  const { name, seat } = character;
  return isMain(character) && isTyped(name) && name.by === seat && !isErased(name);
}

/** All that a character has besides their first two abilities and `item`, whether or not it is in play here. */
export function growthOf(state: State, character: Character, item?: { id: number }): Growth {
  const withheld = state.withheld.find((one) => one.character === character.id);
  const abilities = [...new Set([...character.abilities, ...(withheld?.abilities ?? [])])].slice(2);
  const held = equipmentOf(state, character).filter(({ id }) => id !== item?.id);
  const keyOf = (name: Text) => (isTyped(name) ? nameKey(name.text) : name.id);
  const items = new Map([...(withheld?.items ?? []), ...held].map((one) => [keyOf(one.name), one]));
  return growthSchema.parse({ abilities, items: [...items.values()].slice(-LIMITS.items) });
}

function save(change: Change, character: Character): void {
  const { state } = change;
  const item = startingItemOf(state, character);
  const saved = savedCharacterSchema.parse({
    ...character,
    abilities: character.abilities.slice(0, 2),
    item: item?.name ?? null,
    growth: growthOf(state, character, item),
  });
  change.saveCharacter(character.seat, nameKey(saved.name.text), saved);
}

/** Whoever is played is saved as the story goes, while their player has room. */
export function savePlayed(change: Change): void {
  const { state, events } = change;
  if (!events.some(({ type }) => SAVED_AFTER.includes(type))) return;
  for (const character of characters(state))
    if (isOwnMaking(character) && character.playedBy.includes(character.seat)) save(change, character);
}

export function saveNow(change: Change, character: Character): Verdict {
  const { name, seat } = character;
  if (!isTyped(name) || !isOwnMaking(character)) return refuse({ why: "not-your-making", name });
  if (!change.world.maySaveCharacter(seat, nameKey(name.text)))
    return refuse({ why: "saved-full", limit: SAVED_CHARACTER_LIMIT });
  save(change, character);
  change.keepSilent();
  change.confide(seat, "reply", { type: "character-saved", name });
  return undefined;
}

/** What the Director of this game could allow. */
export function allowable({ abilities, items }: Growth, mayBringItems: boolean): Growth {
  return { abilities, items: mayBringItems ? items.filter(({ name }) => !isErased(name)) : [] };
}

/** Growth from another story waits for this Director's word. Nothing waits for that, and a computer is not asked. */
export function withhold({ state, world, variant }: Change, character: Character, earned: Growth): void {
  const growth = { ...earned, abilities: earned.abilities.filter((one) => !character.abilities.includes(one)) };
  const asking = hasGrown(allowable(growth, !variant.forbids.startingItem)) && !world.isComputer(state.director.seat);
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
  const { state, world, variant } = change;
  const asked = state.withheld.find(
    ({ character, asking }) => asking && figureWith(state, character) && (id ?? character) === character,
  );
  const owner = asked && figureWith(state, asked.character);
  if (!asked || !owner) return id === undefined ? refuse({ why: "no-request" }) : refuseLate({ why: "request-over" });
  asked.asking = false;
  if (!allow) return void change.announce({ type: "growth-refused", name: owner.name });

  const abilities = asked.abilities.filter((ability) => !owner.abilities.includes(ability));
  owner.abilities.push(...abilities);
  const items = allowable(asked, !variant.forbids.startingItem).items.filter((item) => {
    const id = world.nextMoment();
    const prop = { id, name: castName(item.name, "prop", id), face: unusedFace(state), abilities: [...item.abilities] };
    return !(checkCanHold(state, owner) ?? addToCast(change, { kind: "prop", ...prop, blocked: [], holder: owner.id }));
  });
  if (!hasGrown({ abilities, items })) return refuse({ why: "growth-does-not-fit" });
  asked.abilities = [];
  asked.items = asked.items.filter((item) => !items.includes(item));
  change.announce({ type: "growth-allowed", name: owner.name, growth: { abilities, items } });
  return undefined;
}
