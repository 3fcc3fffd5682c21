import { describe, expect, test } from "vitest";
import { screens } from "../../../src/games/wrongturn/screens/index.ts";
import { recap, refusal, scene } from "./shown.ts";
import { begun, dealt, t } from "./village.ts";

const words = (shopkeeper) => ({ type: "words", words: ["coal", "geese"], shopkeeper });
const offer = (shopkeeper) => ({ type: "offer", text: "Soup", shopkeeper });
const shopkeepers = (village) =>
  screens.speakers(village.view, scene).flatMap(({ seat, name }) => (name.by ? [`${seat}: ${t.plainOf(name)}`] : []));

describe("W30: shopkeepers", () => {
  test("a typed command keeps the name, and an emptied box removes it", () => {
    const village = begun().do("bo", words("  Old   Grizzle "));
    expect(shopkeepers(village.do("bo", words(undefined)))).toEqual(["bo: Old Grizzle"]);
    expect(shopkeepers(village.do("bo", words("")))).toEqual([]);
  });

  test.each([
    ["old grizzle!", "Bo already goes by that name"],
    ["x".repeat(41), "at most 40 characters"],
    ["\u2800", "Nobody could see"],
  ])("%j is refused", (name, reason) => {
    expect(refusal(begun().do("bo", words("Old Grizzle")), "cy", words(name))).toContain(reason);
  });

  test("adding a name to a recorded offer does not say the offer twice", () => {
    const village = dealt().visits("bo").do("bo", offer("")).do("bo", offer("Old Grizzle"));
    expect(shopkeepers(village)).toEqual(["bo: Old Grizzle"]);
    expect(recap(village).match(/Soup/g)).toHaveLength(1);
  });

  test("the name goes with the seat, keeps its writer when sent back unchanged, and is erased with them", () => {
    const village = begun().do("bo", words("Old Grizzle")).handsOver("bo", "max").do("max", words("Old Grizzle"));
    expect(shopkeepers(village)).toEqual(["max: Old Grizzle", "bo: Old Grizzle"]);
    expect(shopkeepers(village.erases("bo"))).toEqual([]);
  });

  test("Play again keeps the names of those who stay", () => {
    const village = begun(4).do("bo", words("Old Grizzle")).do("cy", words("Nan")).do("di", words("")).leaves("cy");
    village.leaves("ana").do("mod", { type: "reveal" }).playsAgain();
    expect(village.state.shopkeepers).toEqual({ bo: { by: "bo", text: "Old Grizzle" } });
  });
});
