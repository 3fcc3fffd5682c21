import { shuffled } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import type { BuiltIn } from "../../../engine/text.ts";
import { checkNameIsFree, checkRoomInCast, equipmentOf, figureWith } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import type { Budget } from "../rules/model/events.ts";
import { standInName } from "../rules/model/names.ts";
import { ABILITIES, type Character, LIMITS } from "../rules/model/state.ts";
import { type ActionView, blowOver, type PlayView, type PublicView, type SeatView } from "../rules/views.ts";
import { EIGHT, fresh, line, SIX } from "./lines.ts";

// What any computer player of a character does, whatever it is after.

/** All that a computer player has to go on while play is open. */
export interface Position<View extends SeatView = SeatView> {
  view: View;
  world: ComputerWorld;
  me: Character;
  play: PlayView;
  budget: Budget;
}

export interface Tactics<View extends SeatView = SeatView, Move = Command> {
  /** The words that it stops an action with, or null to let it happen. Asked only if it can pay. */
  reaction(position: Position<View>, action: ActionView): BuiltIn | null;
  /** What it starts next. Each must use something up, so that every round ends. */
  initiative(position: Position<View>): Move | null;
}

/** How many it can still pay for, with dice, equipment and abilities together. */
export function canPay(budget: Budget, cost: "actions" | "reactions"): number {
  return budget[cost] + budget.items.length + budget.abilities.length;
}

export function isAimedAt(table: PublicView, { target }: ActionView, me: Character): boolean {
  return (target?.kind === "prop" ? figureWith(table, target.holder) : target)?.id === me.id;
}

/** A character under the first of these names that is free, or else a numbered stranger. */
export function joinAs(
  table: PublicView,
  world: ComputerWorld,
  people: { name: BuiltIn; description: BuiltIn }[],
): Command {
  const isFree = (name: BuiltIn) => !checkNameIsFree({ state: table, world }, name);
  const abilities = shuffled(world, ABILITIES).slice(0, 2);
  const person = people.find(({ name }) => isFree(name));
  for (let number = 1; !person; number++) {
    const name = standInName({ kind: "character", number: String(number) });
    if (isFree(name)) return { type: "join", name, abilities };
  }
  return { type: "join", ...person, abilities };
}

export function mayJoin({ self, whyCannotJoin, table }: SeatView): boolean {
  return !self.character && !whyCannotJoin && !checkRoomInCast(table);
}

/** P21: says what became of something that this seat defeated. */
export function tellFate(
  { table }: SeatView,
  seat: string,
  words: (fallen: PublicView["fallen"][number]) => BuiltIn,
): Command | null {
  const untold = table.fallen.find(({ teller }) => teller === seat);
  return untold ? { type: "tell-fate", target: untold.figure.id, text: words(untold) } : null;
}

/** P19: an action that aims at nobody, with an asset to follow. */
export function prepare({ view, world, budget }: Position): Command | null {
  if (!view.canGainAsset || canPay(budget, "actions") < 2) return null;
  return { type: "act", plan: "asset", text: line(fresh(world, EIGHT, (n) => `wildpath-line-prepare-${n}`)) };
}

/** P24: spends an asset to remove one of its own complications. */
export function mend({ view, world, me }: Position): Command | null {
  if (!view.table.mayRemoveComplications || !me.assets[0] || !me.blocked[0]) return null;
  return { type: "free", text: line(fresh(world, SIX, (n) => `wildpath-line-mend-${n}`)) };
}

function hasRoomForItem({ view, me }: Position): boolean {
  return equipmentOf(view.table, me).length < LIMITS.items;
}

/** P8, P17: reaches for a loose prop that would help it, unless someone is doing so already. */
export function reachForItem(position: Position): Command | null {
  const { view, world, me, play, budget } = position;
  const claimed = [...play.actions, ...play.successes].map(({ target }) => target?.id);
  const item = view.table.cast.find(
    (one) =>
      one.kind === "prop" &&
      one.holder === null &&
      !claimed.includes(one.id) &&
      one.abilities.some((ability) => me.abilities.includes(ability)),
  );
  if (!item || canPay(budget, "actions") === 0 || !hasRoomForItem(position)) return null;
  return { type: "act", target: item.id, text: line(fresh(world, SIX, (n) => `wildpath-line-reach-${n}`)) };
}

function answer<View extends SeatView>(
  position: Position<View>,
  action: ActionView,
  { reaction }: Tactics<View, unknown>,
): Command {
  const text = canPay(position.budget, "reactions") > 0 && reaction(position, action);
  return text ? { type: "react", action: action.id, text } : { type: "pass", action: action.id };
}

/** Whatever the table is waiting for comes first. It declares its follow-ups in advance, and gives up any other. */
export function playCharacter<View extends SeatView, Move>(
  view: View,
  world: ComputerWorld,
  tactics: Tactics<View, Move>,
): Command | Move | null {
  const { table, budget } = view;
  const me = view.self.character;
  const play = table.phase;
  if (me && play.name === "rolling" && !budget) return { type: "roll" };
  if (!me || !budget || play.name !== "playing") return null;
  if (blowOver(table, me)) return { type: "block", text: line(fresh(world, SIX, (n) => `wildpath-line-block-${n}`)) };

  const position = { view, world, me, play, budget };
  const awaiting = play.actions.find((action) => action.awaiting.includes(me.seat));
  if (awaiting) return answer(position, awaiting, tactics);
  const success = play.successes.find(({ actor }) => actor.id === me.id);
  if (success?.take && hasRoomForItem(position)) return { type: "take", success: success.id };
  // One exchange at a time is easier to read, and leaves people time to answer.
  if (world.holdsBack || play.actions.length + play.blows.length > 0) return null;
  return tactics.initiative(position) ?? (play.done.includes(me.seat) ? null : { type: "done" });
}
