import type { Adventure } from "../../../../engine/adventure.ts";
import { isRefusal } from "../../../../engine/outcome.ts";
import { isAuthored } from "../../../../engine/text.ts";
import type { SeatId, World } from "../../../../engine/world.ts";
import { leftBehind } from "../adventure/entrances.ts";
import { newProgress, unerased } from "../adventure/progress.ts";
import { type Line, newCampaign } from "../model/campaign-state.ts";
import { characterOf, isMain } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import { keepHeard } from "../model/memory.ts";
import { castName } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import { withoutRepeats } from "../model/saved-format.ts";
import { type Character, type Figure, LIMITS, type State } from "../model/state.ts";
import { optionalProse } from "../model/writing.ts";
import { growthOf, hasGrown } from "../people/saved-characters.ts";
import { newPlayer } from "../round/presence.ts";
import { asItStands } from "./account.ts";

export function emptyLobby(dice: State["dice"], director: SeatId, adventure?: Adventure): State {
  return {
    dice,
    premise: unerased(adventure?.premise ?? null),
    ...(adventure && { adventure: newProgress(adventure) }),
    director: { seat: director, present: true, watching: true },
    directors: [director],
    players: [],
    veterans: [],
    cast: [],
    arriving: [],
    fallen: [],
    retired: [],
    requests: [],
    ...newCampaign(),
    phase: { name: "lobby" },
  };
}

function announceStart(change: Change): void {
  const { director, premise, adventure } = change.state;
  change.announce({ type: "started", director: director.seat, premise, title: adventure?.title });
}

/** A premise that was typed takes the place of the adventure's. */
export function openLobby(change: Change, typed?: string): Verdict {
  const premise = optionalProse(change.state.director.seat, typed);
  if (isRefusal(premise)) return premise;
  if (premise) change.state.premise = premise;
  announceStart(change);
  return undefined;
}

/** Only a character of the player's own making: words that someone else wrote stay in the game they wrote them for. */
function lastCharacter(state: State, seat: SeatId, world: World): Character | undefined {
  const isTheirs = (figure: Figure): figure is Character => isMain(figure) && figure.seat === seat;
  const character =
    state.cast.find(isTheirs) ??
    state.arriving.find(isTheirs) ??
    state.fallen.map(({ figure }) => figure).findLast(isTheirs);
  if (!character) return undefined;
  const { name } = character;
  return (isAuthored(name) ? name.by === seat : world.isComputer(seat)) ? character : undefined;
}

/** Seats those who are still here, and returns them. Backstage goes with the Director's seat. */
function seatAgain(change: Change, finished: State, present: SeatId[]): SeatId[] {
  const { state } = change;
  const seats = present.filter((seat) => seat !== state.director.seat);
  state.players = seats.map(newPlayer);
  keepHeard(state, finished);
  state.backstage = { ...finished.backstage, lastEntered: null };
  state.refusingWhispers = finished.refusingWhispers.filter((seat) => seats.includes(seat));
  return seats;
}

/** The same Director and the same characters, as good as new. Anyone can edit theirs in the lobby. */
export function reopenLobby(change: Change, finished: State, present: SeatId[]): void {
  const { state, world } = change;
  openLobby(change);
  for (const seat of seatAgain(change, finished, present)) {
    const old = lastCharacter(finished, seat, world);
    if (!old) continue;
    const abilities = old.abilities.slice(0, 2);
    const id = world.nextMoment();
    const name = castName(old.name, "character", id);
    state.cast.push({ ...old, id, name, abilities, blocked: [], assets: [], startingItem: null, playedBy: [] });
    // The next save of this character must not lose what they earned.
    const growth = growthOf(finished, old);
    if (hasGrown(growth)) state.withheld.push({ ...withoutRepeats(growth), character: id, asking: false });
  }
}

/** The key of the choice, after an ending, that keeps the story. */
export const SEQUEL = "sequel";

/** The story goes on: its premise, its cast and all that was earned, with no complications. */
export function openSequel(change: Change, finished: State, present: SeatId[]): void {
  const { state, world } = change;
  const played = seatAgain(change, finished, present).flatMap(
    (seat) => characterOf(finished, seat) ?? lastCharacter(finished, seat, world) ?? [],
  );
  const gone = finished.adventure?.ending ? leftBehind(finished) : [];
  const others = finished.cast.filter((figure) => figure.kind !== "character" && !gone.includes(figure));
  const kept = [...played, ...others].slice(0, LIMITS.cast);
  // Ids are moments, which a new game counts afresh.
  const ids = new Map<number | null, number>(kept.map(({ id }) => [id, world.nextMoment()]));
  const anew = (old: number | null) => ids.get(old) ?? null;
  state.cast = kept.map((old): Figure => {
    const id = anew(old.id) ?? old.id;
    const healed = { id, name: castName(old.name, old.kind, id), blocked: [] };
    if (old.kind === "prop") return { ...old, ...healed, holder: anew(old.holder) };
    if (old.kind !== "character") return { ...old, ...healed };
    const assets = old.assets.map(({ name }) => ({ id: world.nextMoment(), name }));
    return { ...old, ...healed, assets, startingItem: anew(old.startingItem), playedBy: [] };
  });
  state.withheld = finished.withheld.flatMap((one) => {
    const character = anew(one.character);
    return character === null ? [] : { ...one, character };
  });
  if (!state.adventure) state.premise = finished.premise;
  state.narratedIdeas = finished.narratedIdeas;
  // A sequel that was ended in its lobby has no chapter of its own.
  const wasPlayed = finished.phase.name === "over" && finished.phase.rounds > 0;
  const last = wasPlayed ? finished.thisChapter : finished.lastChapter;
  const account = asItStands(state, last ?? finished.thisChapter);
  const lines = finished.lastLines.map((line): Line => (line.attempt ? { ...line, attempt: "failed" } : line));
  state.lastChapter = last ? account : null;
  state.lastLines = lines;
  announceStart(change);
  if (account.news.length + lines.length > 0)
    change.announce({ type: "previously", premise: null, account, lines, cast: [] });
}

/** Anything that someone has written or brought in, or a story to go on with. A computer's character is nobody's work. */
export function hasPreparations({ backstage, cast, lastChapter }: State): boolean {
  return (
    backstage.items.length > 0 ||
    lastChapter !== null ||
    cast.some(({ kind, name }) => kind !== "character" || isAuthored(name))
  );
}
