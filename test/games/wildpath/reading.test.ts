import { expect, test } from "vitest";
import { pagesOf } from "../../../src/ui/paging.ts";
import { people } from "./pressing.ts";
import { wildpath } from "./story.ts";

const face = (token) => ({ token, picture: null });
const typed = (text) => ({ by: "ana", text });
const [dogs, odile] = [typed("The Dogs"), typed("Odile")];
const acted = { type: "acted", actor: dogs, face: face(0), target: odile, text: typed("We bite."), paid: null };

/** The text of each component of the message. */
function read(...events) {
  const { screens } = wildpath().game;
  const [page] = pagesOf(events.flatMap((event) => screens.tell(event, people)));
  return page.story.flatMap(({ heading, markup }) => (heading ? [heading.source, markup.source] : markup.source));
}

test("a reaction's words stand under the action, and no mark left open in them reaches the outcome", () => {
  const reacted = { type: "reacted", actor: dogs, reactor: odile, face: face(1), text: typed("Down!"), paid: null };
  expect(read(acted, reacted)).toEqual([
    "🦊 **The Dogs** → **Odile**",
    "> We bite.",
    "> ↳ 🐳 **Odile**: Down!",
    "-# 🛡️ The attempt fails",
  ]);
  expect(read(acted, { ...reacted, text: typed("||Down\n-# now") }).at(-1)).toBe("-# 🛡️ The attempt fails");
});

test("outcomes share one line of small print", () => {
  const wound = { by: dogs, face: face(0), target: odile, blocks: "precise", count: 1, limit: 2, paid: null };
  expect(
    read(acted, { type: "succeeded", actor: dogs }, { type: "complicated", ...wound, text: null }).slice(2),
  ).toEqual(["-# ✅ The attempt succeeds · 💥 **Odile**: Precise is blocked ❤️🖤"]);
});
