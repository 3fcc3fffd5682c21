// Gathers a game's events into passages, so that an action stands with all that followed from it.
import type { RecapLinks } from "../../ui/game.ts";
import { join } from "../../ui/markup.ts";
import { type Block, text } from "../../ui/screen.ts";

/** Where an event is stored. */
export type Place = [step: number, index: number];

export class Exchanges {
  /** By the exchange that the rules gave an event or, where they gave none, by the game's marks. */
  readonly #passages = new Map<number | string, Place[]>();

  /** Gives the new passage that this event starts, which may grow later, or nothing if it joined an earlier one. */
  add(place: Place, exchange: number | undefined, { joins, marks = [] }: RecapLinks): Place[] | undefined {
    const under = (key: number | string | undefined) => (key === undefined ? undefined : this.#passages.get(key));
    const earlier = under(exchange) ?? under(joins);
    const passage = earlier ?? [];
    passage.push(place);
    for (const key of exchange === undefined ? marks : [exchange]) this.#passages.set(key, passage);
    return earlier ? undefined : passage;
  }
}

/** Our sentences that follow one another make one paragraph. */
export function inParagraphs(all: Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of all) {
    const last = joined.at(-1);
    if (block.kind === "text" && last?.kind === "text")
      joined.splice(-1, 1, text(join([last.markup, block.markup], " ")));
    else joined.push(block);
  }
  return joined;
}

export function underTheFirst(all: Block[]): Block[] {
  return all.map((block, at) => (at > 0 && "markup" in block ? { ...block, indented: true } : block));
}
