import { isRefusal, refuseLate } from "../../../engine/outcome.ts";
import { isErased } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { cardQuality } from "./cards.ts";
import { cardOf, faceOf, isScenePlayed } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import { CLUES, shopOf } from "./shops.ts";
import type { Visits } from "./state.ts";
import { drawWord, sceneToPlay, visitToDecide } from "./visits.ts";

/** W26, W27: a computer player shows the shop that is written around its word. */
export function pitch(change: Change, phase: Visits, seat: SeatId): MaybeRefusal {
  const { state } = change;
  const own = sceneToPlay(state, phase, seat);
  if (isRefusal(own)) return own;
  if (isScenePlayed(own)) return refuseLate({ why: "moment-passed" });

  const held = own.word;
  const newWord = !shopOf(held);
  if (newWord) own.word = drawWord(change, phase, { needsShop: true });
  if (newWord && !isErased(held)) phase.hat.push(held);
  const shop = shopOf(own.word);
  if (!shop) throw new RangeError("A computer player drew a word that has no shop");

  const quality = cardQuality(cardOf(phase, seat).number);
  const turn = state.seen.pitches++;
  const shown = { code: shop.codes[quality === "neutral" ? "useless" : quality], turn, clues: 0 };
  own.shop = shown;
  own.offer = { id: `${shop.id}.goods` };
  change.inExchange(own.moment, () =>
    change.announce({ type: "shop-shown", npc: seat, face: faceOf(state, seat), need: own.need, shop: shown, newWord }),
  );
  change.forbidUndo("secret");
  return undefined;
}

/** W26. */
export function giveClue(change: Change, phase: Visits, seat: SeatId, command: CommandOf<"clue">): MaybeRefusal {
  const open = visitToDecide(change.state, phase, seat, command);
  if (isRefusal(open)) return open;
  if (open.guess) return refuseLate({ why: "already-guessed" });
  const { shop } = open;
  const clue = shop && CLUES[shop.clues];
  if (!shop || !clue || clue !== command.clue) return refuseLate({ why: "moment-passed" });
  shop.clues = clue;
  change.inExchange(open.moment, () => change.announce({ type: "clue-given", code: shop.code, clue }));
  change.forbidUndo("secret");
  return undefined;
}
