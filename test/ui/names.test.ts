import { expect, test } from "vitest";
import { foldSpelling, plainDigits } from "../../src/engine/spelling.ts";
import { lengthOf, nameKey, nearestName } from "../../src/engine/text.ts";

const GRIN = "<:grin:123456789012345678>";

test.each([
  ["İpek", "ipek"],
  ["IŞIK", "ışık"],
  ["Zoë", "zoe"],
  ["Søren Łoś", "soren los"],
  ["STRAẞE", "strasse"],
  ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ"],
  ["Ｃｏｒａ", "𝓒𝓸𝓻𝓪"],
  ["Co\u00adr\u200da", "Cora"],
  ["Ёлка", "елка"],
  ["за́мок", "замок"],
  ["リンゴ", "りんご"],
  ["ﾘﾝｺﾞ", "りんご"],
  ["أَحْمَد", "احمد"],
  ["كتـــاب", "کتاب"],
  ["שָׁלוֹם", "שלום"],
  ["ज़रा", "जरा"],
  ["٤٢", "42"],
])("%s is spelt the same as %s", (one, other) => {
  expect(foldSpelling(one)).toBe(foldSpelling(other));
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  ["Cora ⚔️", "Cora ⚔"],
  ["Cora ⚔️", "cora"],
  [`Cora ${GRIN}`, "Cora :grin:"],
  [`Cora${GRIN}`, "Cora"],
  [GRIN, ":grin:"],
  ["👩‍🚀", "👩🚀"],
  ['Jo "Ox" Lee', "Jo “Ox” Lee"],
  ["O´Brien", "OBrien"],
  ["Hawaiʻi", "Hawaii"],
  ["Mary–Ann", "mary ann"],
  ["Dr. No…", "Dr No"],
  ["山田　太郎", "山田太郎"],
  ["−1 sword", "-1 sword"],
])("%s is the same name as %s", (one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

test.each([
  ["かぎ", "かき"],
  ["мой", "мои"],
  ["їжа", "іжа"],
  ["काम", "कम"],
  ["ป่า", "ปา"],
  ["말", "물"],
  ["⚔️", "🛡️"],
  [GRIN, "<:frown:123456789012345679>"],
  ["🏴󠁧󠁢󠁳󠁣󠁴󠁿", "🏴󠁧󠁢󠁷󠁬󠁳󠁿"],
  ["???", "!!!"],
  ["+1 sword", "-1 sword"],
  ["Unit 1.5", "Unit 15"],
  ["Train 10:30:15", "Train 10:45:15"],
])("%s is not %s", (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

test("digits of any script are read", () => {
  expect(plainDigits("-٢ +۳ ५ ９ 𝟟 10")).toBe("-2 +3 5 9 7 10");
});

test("a name that nobody can see has an empty key", () => {
  expect(nameKey("\u3164 \u2800\u200d")).toBe("");
});

test("a custom emoji is one character long", () => {
  expect(lengthOf(`Cora ${GRIN}`)).toBe(6);
});

test.each([
  ["Croa", "Cora"],
  ["bartolomew", "Bartholomew the Bold"],
  ["the bold", "Bartholomew the Bold"],
  ["Guard 22", "Guard 2"],
  ["Zed", undefined],
  ["🛡️", undefined],
  ["", undefined],
])("the near miss %j suggests %j", (typed, meant) => {
  expect(nearestName(typed, ["Bo", "Cora", "Bartholomew the Bold", "Guard 1", "Guard 2", "⚔️"])).toBe(meant);
});
