import { shuffled } from "../../../engine/chance.ts";
import type { BuiltIn, Text } from "../../../engine/text.ts";
import { complicationLimit, freeAbilities, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Character } from "../../wildpath/rules/model/state.ts";
import { block } from "../../wildpath/rules/round/complications.ts";
import { defeat } from "../../wildpath/rules/round/defeat.ts";
import { piecesHeld } from "./amulet.ts";
import { endIfOneStands } from "./ending.ts";
import type { Change } from "./model.ts";
import { checkMayComplicate } from "./wounds.ts";

const MOUNTAIN: BuiltIn = { id: "asylum-mountain" };

export function isMountain(victor: Text | null): boolean {
  return victor !== null && "id" in victor && victor.id === MOUNTAIN.id;
}

/** One more complication would defeat them, and they have nothing to block it with. */
export function isOnTheBrink(convict: Character): boolean {
  return freeAbilities(convict).length === 0 && convict.assets.length === 0;
}

function strike(change: Change, convict: Character): void {
  const [blocks] = freeAbilities(convict);
  const [asset] = convict.assets;
  if (!blocks && !asset) {
    defeat(change, convict, { id: 0, name: MOUNTAIN, seat: change.state.director.seat }, null);
    return;
  }
  if (blocks) convict.blocked.push(blocks);
  const progress = { count: convict.blocked.length, limit: complicationLimit(convict) };
  change.announce({ type: "mountain-struck", name: convict.name, blocks: blocks ?? null, ...progress });
  // The round is over, so there is no window to ask in.
  if (!blocks && asset) block(change, convict, asset);
}

/** A6: a complication for every convict but one who alone holds the most pieces: fewest first, until one stands. */
export function closeIn(change: Change, round: number): void {
  const { state } = change;
  const { island } = state;
  const convicts = mainCharacters(state);
  const held = (convict: Character | undefined) => (convict ? piecesHeld(island, convict) : 0);
  const order = shuffled(change.world, convicts).sort((a, b) => held(a) - held(b));
  const spared = held(order.at(-1)) > held(order.at(-2)) ? order.at(-1) : undefined;
  island.spared = spared?.id ?? null;
  change.announce({ type: "mountain-woke", sinceBoat: round - island.boat, spared: spared?.name ?? null });

  let standing = convicts.length;
  const struck = order.filter((convict) => {
    if (convict === spared || standing === 1 || checkMayComplicate(state, convict)) return false;
    if (isOnTheBrink(convict)) standing -= 1;
    return true;
  });
  // Told in the cast's order, since the real one would rank everyone's pieces. The defeats come last.
  const told = convicts.filter((convict) => struck.includes(convict));
  for (const convict of told.sort((a, b) => Number(isOnTheBrink(a)) - Number(isOnTheBrink(b)))) strike(change, convict);
  for (const convict of convicts.filter((one) => one !== spared && !struck.includes(one))) {
    const why = checkMayComplicate(state, convict) ? "wounded" : "last";
    change.announce({ type: "mountain-missed", name: convict.name, why });
  }
  change.forbidUndo("secret");
  endIfOneStands(change);
}
