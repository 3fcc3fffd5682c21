import { shuffled } from "../../../engine/chance.ts";
import type { Computer, ComputerWorld } from "../../../engine/computer.ts";
import { characters } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import type { Figure } from "../rules/model/state.ts";
import type { Wildpath } from "../rules/types.ts";
import type { SeatView } from "../rules/views.ts";
import { awaitsNextScene, joinReadyMade, pursue } from "./adventure-companion.ts";
import { directAdventure } from "./adventure-director.ts";
import { attackLine, defenceLine, EIGHT, FOUR, fresh, line, SIX, TWELVE } from "./lines.ts";
import {
  canPay,
  isAimedAt,
  joinAs,
  mayJoin,
  mend,
  type Position,
  playCharacter,
  prepare,
  reachForItem,
  type Tactics,
  tellFate,
} from "./playing.ts";

const ENOUGH_ASSETS = 2;

function join({ table }: SeatView, world: ComputerWorld): Command {
  const people = shuffled(world, TWELVE).map((number) => ({
    name: { id: `wildpath-companion-${number}` } as const,
    description: { id: `wildpath-companion-${number}.text` } as const,
  }));
  return joinReadyMade(table, world) ?? joinAs(table, world, people);
}

/** A companion starts no fight: an NPC is an enemy once it, or someone in the party, has been hurt. */
function isEnemy({ view }: Position, figure: Figure): boolean {
  return (
    figure.kind === "npc" &&
    !figure.ally &&
    [figure, ...characters(view.table)].some(({ blocked }) => blocked.length > 0)
  );
}

function tackle(position: Position): Command | null {
  const { view, world, me, budget } = position;
  const actions = canPay(budget, "actions");
  const target = view.table.cast.find((one) => one.kind === "challenge" || isEnemy(position, one));
  if (!target) return null;
  const text =
    target.kind === "npc" ? attackLine(world, me) : line(fresh(world, EIGHT, (n) => `wildpath-line-tackle-${n}`));
  if (target.kind === "challenge" && target.abilities.length === 0 && actions > 0)
    return { type: "act", target: target.id, text };
  return actions >= 2 ? { type: "act", target: target.id, plan: "complication", text } : null;
}

/** With nothing better to do, its last die gives the Director something to answer. */
function explore({ view, world, me, play, budget }: Position): Command | null {
  if (budget.actions !== 1 || play.done.includes(me.seat)) return null;
  const stranger = view.table.cast.findLast(({ kind }) => kind === "npc");
  if (!stranger) return { type: "act", text: line(fresh(world, EIGHT, (n) => `wildpath-line-explore-${n}`)) };
  return { type: "act", target: stranger.id, text: line(fresh(world, EIGHT, (n) => `wildpath-line-parley-${n}`)) };
}

const COMPANION: Tactics = {
  reaction: ({ view, world, me }, action) => (isAimedAt(view.table, action, me) ? defenceLine(world) : null),
  initiative(position) {
    const { view, me, play } = position;
    const scene = view.table.adventure?.scene;
    if (scene?.isOver) return null;
    const wantsAsset = me.assets.length < ENOUGH_ASSETS && !play.done.includes(me.seat);
    return (
      mend(position) ??
      (scene
        ? (reachForItem(position) ?? pursue(position, scene))
        : (tackle(position) ?? reachForItem(position) ?? explore(position))) ??
      (wantsAsset ? prepare(position) : null)
    );
  },
};

/** A companion to the party, or the Director of an adventure. Any other story has no ending but its Director's. */
export const computer: Computer<Wildpath> = {
  join,
  move(view, known) {
    const world = { ...known, heard: view.table.memory.heard };
    if (view.role === "director") return directAdventure(view, world);
    if (view.role !== "player") return null;
    const fate = tellFate(view, world.seat, ({ figure }) =>
      line(
        figure.kind === "npc"
          ? fresh(world, SIX, (n) => `wildpath-line-routed-${n}`)
          : fresh(world, FOUR, (n) => `wildpath-line-overcome-${n}`),
      ),
    );
    const joins = mayJoin(view) && !awaitsNextScene(view.table, world.seat);
    return fate ?? (joins ? join(view, world) : playCharacter(view, world, COMPANION));
  },
};
