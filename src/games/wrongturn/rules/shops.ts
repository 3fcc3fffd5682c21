// The shops that computer sellers keep. The text is in locales/*/wrongturn-shops.ftl.
import { pick } from "../../../engine/chance.ts";
import { isAuthored } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import type { State, Word } from "./state.ts";
import { WRITTEN_SHOPS } from "./written-shops.ts";

export type Shop = (typeof WRITTEN_SHOPS)[number];

export const CLUES = [1, 2] as const;
const CLAIMS = ["good", "bad", "useless"] as const;

/** Leaves enough others to fill the hat of three computer players with some choice. */
const SHOPS_REMEMBERED = WRITTEN_SHOPS.length - 12;

export function shopOf(word: Word): Shop | undefined {
  return isAuthored(word) ? undefined : WRITTEN_SHOPS.find(({ id }) => id === word.id);
}

/** Views and events hold a pitch by its code, since a person can have a copy of those, and an id would name the word. */
export function pitchWithCode(code: string): { shop: Shop; claim: (typeof CLAIMS)[number] } {
  for (const shop of WRITTEN_SHOPS) {
    const claim = CLAIMS.find((one) => shop.codes[one] === code);
    if (claim) return { shop, claim };
  }
  throw new RangeError(`No shop has the pitch ${code}`);
}

/** W26: the word of a shop that is not among those `taken`, and has not been drawn lately if that can be helped. */
export function freshShopWord({ seen }: State, world: World, taken: readonly Word[]): Word {
  const used = taken.map(shopOf);
  const free = WRITTEN_SHOPS.filter((shop) => !used.includes(shop));
  const fresh = free.filter(({ id }) => !seen.shops.includes(id));
  return { id: pick(world, fresh.length > 0 ? fresh : free).id };
}

export function rememberShop({ seen }: State, word: Word): void {
  const shop = shopOf(word);
  if (shop) seen.shops = [...seen.shops.filter((id) => id !== shop.id), shop.id].slice(-SHOPS_REMEMBERED);
}
