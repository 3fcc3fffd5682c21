import { pick, shuffled } from "../../../engine/chance.ts";
import type { Computer, ComputerWorld } from "../../../engine/computer.ts";
import { EIGHT, FOUR, line, SIX, TWELVE } from "../../wildpath/computer/lines.ts";
import { joinAs, mayJoin, playCharacter, tellFate } from "../../wildpath/computer/playing.ts";
import type { Fallen } from "../../wildpath/rules/state.ts";
import type { Command } from "../rules/commands.ts";
import type { Asylum } from "../rules/model.ts";
import { isMountain } from "../rules/mountain.ts";
import type { SeatView } from "../rules/views.ts";
import { bluff, CONVICT, KILLER, type Tactics } from "./convict.ts";
import { direct } from "./director.ts";

function join({ table }: SeatView, world: ComputerWorld): Command {
  const people = shuffled(world, TWELVE).map((number) => ({
    name: { id: `asylum-convict-${number}` } as const,
    description: { id: `asylum-convict-${number}.text` } as const,
  }));
  return joinAs(table, world, people);
}

function fateOf({ figure, victor }: Fallen, world: ComputerWorld) {
  if (isMountain(victor)) return line(`asylum-line-buried-${pick(world, SIX)}`);
  const isAlive = figure.kind === "character" || figure.kind === "npc";
  return line(isAlive ? `asylum-line-fate-${pick(world, EIGHT)}` : `wildpath-line-overcome-${pick(world, FOUR)}`);
}

/** A computer player whose convict follows these tactics. */
export function computerWith(convict: Tactics): Computer<Asylum> {
  return {
    join,
    move(view, world) {
      const { table, role, self } = view;
      if (role === "onlooker" || table.phase.name === "over") return null;
      if (table.yetToSpeak.some(({ seat }) => seat === world.seat))
        return { type: "last-words", text: line(`asylum-line-last-${pick(world, TWELVE)}`) };
      const fate = tellFate(view, world.seat, (fallen) => fateOf(fallen, world));
      if (fate || role === "director") return fate ?? direct(table, world);
      if (mayJoin(view)) return join(view, world);
      return bluff(view, world) ?? playCharacter(view, world, self.character?.minor ? KILLER : convict);
    },
  };
}

export const computer = computerWith(CONVICT);
