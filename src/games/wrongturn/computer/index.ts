import type { Computer, ComputerWorld } from "../../../engine/computer.ts";
import { randomDeal } from "../rules/cards.ts";
import { npcsOf } from "../rules/cast.ts";
import type { Command } from "../rules/commands.ts";
import type { Wrongturn } from "../rules/model.ts";
import type { HatView, SeatView } from "../rules/views.ts";

/** W25. */
function fillHat(view: SeatView & HatView, world: ComputerWorld): Command | null {
  if (view.wordsAwaited.includes(world.seat)) return { type: "shop-words" };
  if (!view.numbersAwaited || view.role !== "mayor") return null;
  return { type: "numbers", cards: randomDeal(world, npcsOf(view).length).join(", ") };
}

export const computer: Computer<Wrongturn> = {
  join: () => ({ type: "join", role: "npc" }),
  move(view, world) {
    if (view.phase === "hat") return fillHat(view, world);
    if (view.phase !== "visits" || view.stage.is !== "visiting") return null;
    const { npc, played } = view.stage.visit;
    return npc === world.seat && !played ? { type: "pitch" } : null;
  },
};
