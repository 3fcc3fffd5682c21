import { pick } from "../../../engine/chance.ts";
import { foldSpelling } from "../../../engine/spelling.ts";
import { isAuthored } from "../../../engine/text.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import {
  type Button,
  button,
  buttons,
  control,
  menu,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { preparedAs } from "../rules/campaign/backstage.ts";
import { checkNameIsFree, checkRoomInCast, knownFigures } from "../rules/model/cast.ts";
import type { Idea, IdeaList } from "../rules/model/content.ts";
import { type IdeaSet, ideaIn } from "../rules/model/content.ts";
import { type PublicView, playIn } from "../rules/views.ts";
import { backToSheet } from "./links.ts";
import { withAbilities } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

export function whyNothingCanEnter(t: Words, table: PublicView): Markup | false {
  if (checkRoomInCast(table)) return t("wildpath-ideas-cast-full");
  if (table.phase.name === "rolling") return t("wildpath-ideas-still-rolling");
  return playIn(table)?.difficulties === 0 && t("wildpath-ideas-no-difficulties");
}

/** How many places in its lists a draw may start from. */
const STARTS = 20;

// A draw is a number that says which set is on offer, and where in each of its lists to start. It travels in the
// buttons, so using one idea leaves the others where they were.

function setAt({ scene }: Viewer, draw: number): IdeaSet | undefined {
  return scene.variant.ideas[draw % scene.variant.ideas.length];
}

/** What a button or a choice names. */
export function ideaAt(me: Viewer, [draw, key, index]: string[]): { list: IdeaList; idea: Idea } | undefined {
  const list = setAt(me, Number(draw))?.lists.find((one) => one.key === key);
  const idea = list?.ideas[Number(index)];
  return list && idea && { list, idea };
}

const wordsIn = (written: string) => foldSpelling(written).match(/\p{L}+/gu) ?? [];

/** Its own premise settles it. Otherwise an idea that is in use counts for more than a word that the Director wrote. */
function fitOf(me: Viewer): (set: IdeaSet) => number {
  const { table, backstage } = me.view;
  const scenery = knownFigures(table).filter(({ kind }) => kind !== "character");
  const texts = [table.premise, ...[...scenery, ...backstage].map(({ name }) => name)];
  const used = new Set([...texts.map(ideaIn), ...(table.narratedIdeas ?? [])]);
  const written = new Set(texts.flatMap((one) => (one && isAuthored(one) ? wordsIn(one.text) : [])));
  return ({ cues, lists }) => {
    const own = lists.flatMap(({ ideas }) => ideas).filter(({ name }) => used.has(name.id));
    if (own.some(({ name }) => name.id === ideaIn(table.premise))) return Number.POSITIVE_INFINITY;
    const words = cues ? wordsIn(`${me.t.plainOf({ id: cues })} ${me.spellings(cues)[0]}`) : [];
    return 2 * own.length + new Set(words.filter((word) => written.has(word) || written.has(`${word}s`))).size;
  };
}

function firstDraw(me: Viewer): number {
  const fits = me.scene.variant.ideas.map(fitOf(me));
  const best = fits.flatMap((fit, at) => (fit === Math.max(...fits) ? at : []));
  return pick(me, best) + fits.length * me.randomInt(STARTS);
}

function isUnused(me: Viewer, { name }: Idea): boolean {
  const { table, backstage } = me.view;
  if (table.narratedIdeas?.includes(name.id)) return false;
  return !checkNameIsFree({ state: table, world: me }, name) && !preparedAs(me, backstage, name);
}

function isEarly({ phase }: PublicView): boolean {
  return !("number" in phase) || phase.number === 1;
}

function useButton({ view: { table }, t }: Viewer, list: IdeaList, which: (string | number)[]): Button | undefined {
  if (list.comesLater && isEarly(table)) return undefined;
  if (list.becomes === "premise") return button(t.plain("wildpath-button-use-premise"), control("idea", "", ...which));
  if (list.becomes === "narration")
    return button(t.plain("wildpath-button-narrate-idea"), control("idea", "", ...which));
  if (whyNothingCanEnter(t, table)) return undefined;
  // What costs something is tied to this round, so that a price shown in the lobby is never charged later.
  const label = t.plain("wildpath-button-bring-in-idea", { free: table.phase.name === "lobby" });
  return button(label, control("idea", table.moment, ...which));
}

export function inspiration(me: Viewer, draw = firstDraw(me)): PrivateScreen {
  const { t } = me;
  const { table } = me.view;
  const obstacle = whyNothingCanEnter(t, table);
  const lists = setAt(me, draw)?.lists ?? [];
  const start = Math.floor(draw / me.scene.variant.ideas.length);
  const drawn = lists.flatMap((list) => {
    if (list.becomes === "premise" && (table.premise || !isEarly(table))) return [];
    const at = start % list.ideas.length;
    const idea = [...list.ideas.slice(at), ...list.ideas.slice(0, at)].find((one) => isUnused(me, one));
    return idea ? { list, idea, which: [draw, list.key, list.ideas.indexOf(idea)] } : [];
  });
  const title = lists.find(({ becomes }) => becomes === "premise")?.ideas[0]?.name;
  const choices = drawn
    .filter(({ list }) => list.becomes !== "premise")
    .map(({ idea, which }) => ({ label: t.plainOf(idea.name), value: which.join(".") }));
  return privately(
    text(md`### ${t("wildpath-ideas")}`),
    title && text(md`-# ${t("wildpath-ideas-from", { title })}`),
    obstacle && text(md`-# ${obstacle}`),
    drawn.map(({ list, idea, which }) => {
      const words = md`${t.of({ id: list.label })} ${withAbilities(t, idea.name, idea.abilities)}\n${t.of(idea.text)}`;
      const use = useButton(me, list, which);
      return use ? textWithButton(words, use) : text(words);
    }),
    menu(t.plain("wildpath-menu-keep-idea"), control("keep-idea"), choices),
    buttons(button(t.plain("wildpath-button-more-ideas"), control("inspire", draw + 1), "primary"), backToSheet(t)),
  );
}
