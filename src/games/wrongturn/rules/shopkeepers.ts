import { refuse } from "../../../engine/outcome.ts";
import { cleanLine, lengthOf, NAME_LIMIT, nameKey } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { everyoneIn } from "./cast.ts";
import type { Change, MaybeRefusal } from "./model.ts";

/** W30. A name that is sent back unchanged keeps its writer, who may be an earlier holder of the seat. */
export function nameShopkeeper(change: Change, seat: SeatId, typed: string | undefined): MaybeRefusal {
  const { shopkeepers } = change.state;
  const text = cleanLine(typed ?? "");
  if (typed === undefined || text === (shopkeepers[seat]?.text ?? "")) return undefined;
  if (!text) {
    delete shopkeepers[seat];
    return void change.announce({ type: "shopkeeper-named", seat, name: null });
  }
  if (lengthOf(text) > NAME_LIMIT) return refuse({ why: "shopkeeper-too-long" });
  if (!nameKey(text)) return refuse({ why: "shopkeeper-unreadable" });
  const hasName = (one: SeatId) => nameKey(shopkeepers[one]?.text ?? "") === nameKey(text);
  const namesake = !hasName(seat) && everyoneIn(change.state).find(hasName);
  if (namesake) return refuse({ why: "shopkeeper-taken", seat: namesake });

  const name = { by: seat, text };
  shopkeepers[seat] = name;
  change.announce({ type: "shopkeeper-named", seat, name });
  return undefined;
}
