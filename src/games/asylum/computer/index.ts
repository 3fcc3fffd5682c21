import { shuffled } from "../../../engine/chance.ts";
import type { Computer, ComputerWorld } from "../../../engine/computer.ts";
import { EIGHT, FOUR, fresh, line, SIX } from "../../wildpath/computer/lines.ts";
import { joinAs, mayJoin, playCharacter, tellFate } from "../../wildpath/computer/playing.ts";
import type { Fallen } from "../../wildpath/rules/model/state.ts";
import type { Command } from "../rules/commands.ts";
import { CONVICTS } from "../rules/figures.ts";
import type { Asylum } from "../rules/model.ts";
import { isMountain } from "../rules/mountain.ts";
import type { SeatView } from "../rules/views.ts";
import { bluff, CONVICT, KILLER, type Tactics } from "./convict.ts";
import { direct } from "./director.ts";
import { lineOf } from "./voices.ts";

function join({ table }: SeatView, world: ComputerWorld): Command {
  const people = shuffled(world, CONVICTS).map(({ name, text }) => ({ name, description: text }));
  return joinAs(table, world, people);
}

function fateOf({ figure, victor }: Fallen, world: ComputerWorld) {
  if (isMountain(victor)) return line(fresh(world, SIX, (n) => `asylum-line-buried-${n}`));
  const isAlive = figure.kind === "character" || figure.kind === "npc";
  return line(
    isAlive
      ? fresh(world, EIGHT, (n) => `asylum-line-fate-${n}`)
      : fresh(world, FOUR, (n) => `wildpath-line-overcome-${n}`),
  );
}

/** A computer player whose convict follows these tactics. */
export function computerWith(convict: Tactics): Computer<Asylum> {
  return {
    join,
    move(view, known) {
      const { table, role, self } = view;
      const world = { ...known, heard: table.memory.heard };
      if (role === "onlooker") return null;
      const dying = table.yetToSpeak.find(({ seat }) => seat === world.seat);
      if (dying) return { type: "last-words", text: lineOf(world, dying, "last") };
      const fate = tellFate(view, world.seat, (fallen) => fateOf(fallen, world));
      if (fate || table.phase.name === "over") return fate;
      if (role === "director") return direct(table, world);
      if (mayJoin(view)) return join(view, world);
      // Its talk comes before its roll.
      if (world.holdsBack && table.phase.name === "rolling") return null;
      return bluff(view, world) ?? playCharacter(view, world, self.character?.minor ? KILLER : convict);
    },
  };
}

export const computer = computerWith(CONVICT);
