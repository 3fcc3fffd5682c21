import { pick, shuffled } from "../../../engine/chance.ts";
import { isRefusal, refuseLate } from "../../../engine/outcome.ts";
import { isAuthored } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { faceOf, isScenePlayed } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { THEMES } from "./content.ts";
import { spellingsOf } from "./entries.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import type { Visits, Word } from "./state.ts";
import { sceneToPlay } from "./visits.ts";
import { isSameWord } from "./words.ts";

/** How often a word of ours has a second odd one out beside it. A person's word always has. */
const BLUFF_ONE_IN = 3;

/** W26: some of the `options`, each an id or several, that have not been said, or else were said longest ago. */
export function pickUnsaid<Option extends string | string[]>(
  dice: Pick<World, "randomInt">,
  options: readonly Option[],
  said: readonly string[],
  count: number,
): Option[] {
  const places = new Map(said.map((id, place) => [id, place]));
  const lastSaid = (option: string | string[]) => Math.max(...[option].flat().map((id) => places.get(id) ?? -1));
  const oldestFirst = options.map((option) => ({ option, at: lastSaid(option) })).sort((a, b) => a.at - b.at);
  const left = oldestFirst.filter(({ at }) => at < 0);
  // Any of the older half may come next, so that the second time round is not in the order of the first.
  const older = oldestFirst.slice(left.length, Math.ceil(options.length / 2));
  return Array.from({ length: count }, () => {
    const pool = left.length > 0 ? left : older;
    return pool.splice(dice.randomInt(pool.length), 1).map(({ option }) => option);
  }).flat();
}

/**
 * W27: four decoys for a drawn word. They are two pairs that go together, or else a three and a bluff that goes with
 * nothing. The bluff for a person's word is another from the hat, so that it is not the only word that is not ours.
 */
function drawDecoys({ state, world }: Change, phase: Visits, word: Word): Word[] {
  const alike = (one: Word, other: Word) =>
    isSameWord(spellingsOf(one, world)[0] ?? "", spellingsOf(other, world)[0] ?? "");
  const typed = isAuthored(word) ? phase.hat.filter((other) => isAuthored(other) && !alike(other, word)) : [];
  const fromHat = typed.length > 0 ? [pick(world, typed)] : [];
  phase.hat = phase.hat.filter((other) => !fromHat.includes(other));

  // A word belongs to one theme at most, so with a spare theme for each, two are always left.
  const odd = [word, ...fromHat];
  const [first = [], second = []] = pickUnsaid(world, THEMES, state.seen.said, 2 + odd.length)
    .filter((theme) => !theme.some((id) => odd.some((one) => alike({ id }, one))))
    .map((theme) => shuffled(world, theme).map((id) => ({ id })));
  if (fromHat.length > 0) return [...first, ...fromHat];
  return world.randomInt(BLUFF_ONE_IN) === 0 ? [...first, ...second.slice(2)] : [...first.slice(1), ...second.slice(1)];
}

/** W26, W27: a computer player chooses the sentences, and the words are dealt into them. */
export function pitch(change: Change, phase: Visits, seat: SeatId, { script }: CommandOf<"pitch">): MaybeRefusal {
  const { state, world } = change;
  const own = sceneToPlay(state, phase, seat);
  if (isRefusal(own)) return own;
  if (isScenePlayed(own)) return refuseLate({ why: "moment-passed" });

  const words = shuffled(world, [own.word, ...drawDecoys(change, phase, own.word)]).map((word) => ({ ...word }));
  own.pitch = { ...script, words };
  own.offer = { id: `${script.goods}.name` };
  const ours = words.flatMap((word) => (isAuthored(word) ? [] : [word.id]));
  const said: string[] = [script.seller, script.goods, script.aside, ...script.doubleAsides, ...ours];
  state.seen.said = [...state.seen.said.filter((id) => !said.includes(id)), ...said];
  change.announce({ type: "pitched", npc: seat, face: faceOf(state, seat), need: own.need, pitch: own.pitch });
  // A second pitch would give the word away, as the only one that both had.
  change.forbidUndo("secret");
  return undefined;
}
