import { freeze } from "immer";
import { expect, test } from "vitest";
import { wrongturn } from "../../src/games/wrongturn/index.ts";
import { decide, THE_BOT } from "../../src/table/decide.ts";
import { firstMeta } from "../../src/table/meta.ts";

const world = { now: 1000, randomInt: () => 0, serverList: () => [], spellings: (id) => [id] };
const seats = ["s1", "s2"].map((seat) => ({
  seat,
  userId: seat,
  name: seat,
  username: seat,
  played: false,
  computer: null,
}));

/** Every table is frozen before it is handed over, so a rule that changed one would throw. */
function after(...steps) {
  const meta = firstMeta({ host: "s1", language: "en", pace: "live", window: "30s", outage: 0 });
  const opening = [
    [{ seat: "s1" }, { type: "open", setup: { rating: "family", numbersBy: "bot" } }],
    [{ seat: "s2" }, { type: "move", command: { type: "join" } }],
  ];
  return [...opening, ...steps].reduce(
    ({ table: { rules, ...data } }, [sender, command]) =>
      decide({ rules, ...freeze(data, true) }, sender, command, world),
    { table: { rules: wrongturn.rules, state: { phase: { name: "lobby" } }, meta, seats } },
  );
}

test("a person's claim and the timer that settles it come through the same function", () => {
  const claim = [{ seat: "s2" }, { type: "claim-host" }];
  expect(after(claim)).toMatchObject({ by: "s2", calls: ["s1"], table: { meta: { host: "s1" } } });
  expect(after(claim, [THE_BOT, { type: "deadline", through: 121_000 }])).toMatchObject({
    by: null,
    events: [{ table: { type: "host-changed", seat: "s2" } }],
    table: { meta: { host: "s2", claim: null } },
  });
});

test("a refusal is data, with no sentence in it", () => {
  expect(after([{ seat: "s2" }, { type: "drop", seat: "s1" }])).toEqual({
    refused: { why: "host-only", action: "drop" },
    late: false,
  });
});

test("nothing in the X-card's decision depends on who played it", () => {
  const [one, other] = ["s1", "s2"].map((seat) => after([{ seat, press: seat }, { type: "xcard" }]));
  expect(one).toMatchObject({ by: null, anonymous: true });
  expect(one).toEqual(other);
});
