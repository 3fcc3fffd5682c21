import type { AdventureScene, CastEntry } from "../../../../engine/adventure.ts";
import { isErased, NAME_LIMIT, type Text } from "../../../../engine/text.ts";
import type { Progress, Scene } from "../model/adventure-state.ts";
import { characters, checkNameIsFree, checkRoomInCast, figureWith } from "../model/cast.ts";
import { type Change, including } from "../model/change.ts";
import { castName, standInName } from "../model/names.ts";
import { ABILITIES, type Ability, type Figure, roundOf, type State } from "../model/state.ts";
import { checkCanReturn, newFigure } from "../people/directing.ts";
import { isAway } from "../round/awaiting.ts";
import { liftOut, standAgain, withdraw } from "../round/defeat.ts";
import { abilitiesOf, enteredAs, entryOf, type InScene } from "./progress.ts";

// P33: who leaves and who enters as a scene opens.

/** P34: abilities as written suit one player. An NPC beside a goal grows too, so that it takes its share of the blows. */
const ABILITIES_FOR_EACH_MORE_PLAYER = { goal: 2, with: 0.5 };

function isWithParty(state: State, figure: Figure): boolean {
  const holder = figure.kind === "prop" ? figureWith(state, figure.holder) : undefined;
  if (holder) return isWithParty(state, holder);
  return figure.kind === "character" || (figure.kind === "npc" && figure.ally === true);
}

/** The adventure's own figures that the party does not take along. What the Director made is theirs to remove. */
export function leftBehind(state: State): Figure[] {
  const { adventure: progress } = state;
  return state.cast.filter((figure) => progress && enteredAs(progress, figure) && !isWithParty(state, figure));
}

/** Everyone starts a scene on their feet and unhurt. */
export function restoreParty(change: Change): void {
  const { state } = change;
  const round = roundOf(state);
  const hurt = characters(state).filter(({ blocked }) => blocked.length > 0);
  for (const character of hurt) character.blocked = [];
  if (hurt.length > 0) change.announce({ type: "rested", names: hurt.map(({ name }) => name) });
  for (const fallen of state.fallen.toReversed()) {
    const { figure, fate } = fallen;
    if (figure.kind !== "character" || fate !== "defeated") continue;
    if (checkCanReturn(state, figure) ?? checkRoomInCast(state)) continue;
    figure.blocked = [];
    standAgain(change, fallen);
    // Someone who was out of the round is not idle for having made no move in it.
    if (round) round.moved = including(round.moved, figure.seat);
    change.announce({ type: "restored", name: figure.name });
  }
}

export function clearStage({ state }: Change, progress: Progress, next: AdventureScene): void {
  const staying = [...next.with, ...next.goals.map(({ entry }) => entry)];
  const stays = (figure: Figure) => staying.some((entry) => entry === enteredAs(progress, figure)?.entry);
  for (const figure of leftBehind(state)) if (!stays(figure)) liftOut(state, figure);
}

/** The abilities that a goal, or an NPC beside it, gains for the size of the party. */
function growth(state: State, entry: CastEntry, has: Ability[], role: "goal" | "with"): Ability[] {
  const party = [...characters(state), ...state.arriving].filter((character) => !isAway(state, character)).length;
  const wanted = entry.abilities.length + Math.floor(Math.max(0, party - 1) * ABILITIES_FOR_EACH_MORE_PLAYER[role]);
  const grows = entry.kind === "npc" || (entry.kind === "challenge" && role === "goal");
  const lacking = grows ? ABILITIES.filter((ability) => !has.includes(ability)) : [];
  return lacking.slice(0, Math.max(0, wanted - has.length));
}

/** P3: a name that someone has taken gets a number, such as "Bear 2". */
function freeName(change: Change, { kind, name }: CastEntry, id: number): Text {
  const numbered = (copy: number): Text =>
    isErased(name)
      ? standInName({ kind, number: `${id}-${copy}` })
      : { ...name, text: `${[...name.text].slice(0, NAME_LIMIT - 4).join("")} ${copy}` };
  let tried: Text = castName(name, kind, id);
  for (let copy = 2; checkNameIsFree(change, tried); copy++) tried = numbered(copy);
  return tried;
}

/** A goal must enter, so in a full cast something else goes: what the party has least hold of, oldest first. */
function makeRoom(change: Change, { goals }: Scene): void {
  const { state } = change;
  const spare = state.cast.filter(({ kind, id }) => kind !== "character" && !goals.some(({ figure }) => figure === id));
  const leaving = spare.find((figure) => !isWithParty(state, figure)) ?? spare[0];
  if (leaving) withdraw(change, leaving, "removed");
}

/** An ally or an item that is now a goal stands in the party's way again. */
function becomeGoal(change: Change, figure: Figure, entry: CastEntry): void {
  if (figure.kind === "npc") delete figure.ally;
  if (figure.kind === "prop" && figure.holder !== null) {
    figure.holder = null;
    change.announce({ type: "gave", from: null, item: figure.name, to: null });
  }
  for (const ability of growth(change.state, entry, figure.abilities, "goal")) {
    figure.abilities.push(ability);
    change.announce({ type: "granted", name: figure.name, ability });
  }
}

/** Whoever is here already stays as they are, and whoever fell is back unhurt. Undefined if there is no room. */
export function bringOn(
  change: Change,
  { adventure, progress, scene }: InScene,
  index: number,
  role: "goal" | "with",
): Figure | undefined {
  const { state } = change;
  const entry = entryOf(adventure, { entry: index });
  const before = progress.entered.find((one) => one.entry === index);
  const standing = figureWith(state, before?.figure ?? null);
  if (standing && role === "goal") becomeGoal(change, standing, entry);
  if (standing) return standing;
  if (role === "goal" && checkRoomInCast(state)) makeRoom(change, scene);
  if (checkRoomInCast(state)) return undefined;

  state.fallen = state.fallen.filter(({ figure }) => figure.id !== before?.figure);
  const id = change.world.nextMoment();
  const written = abilitiesOf(entry);
  const abilities = [...written, ...growth(state, entry, written, role)];
  const { kind, text } = entry;
  const shown = { kind, abilities, text, picture: null, holder: null };
  const figure = newFigure(change, id, { ...shown, name: freeName(change, entry, id) }, entry.emoji);
  state.cast.push(figure);
  if (before) before.figure = id;
  else progress.entered.push({ figure: id, entry: index, told: 0, earned: 0 });
  change.announce({ type: "brought-in", ...shown, name: figure.name, face: figure.face, role });
  return figure;
}
