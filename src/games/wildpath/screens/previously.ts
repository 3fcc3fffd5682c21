import { isAuthored, isErased, type Text } from "../../../engine/text.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  control,
  menu,
  narration,
  type PrivateScreen,
  privately,
  speech,
  TABLE_CONTROLS,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { asItStands } from "../rules/campaign/account.ts";
import type { Account, Line } from "../rules/model/campaign-state.ts";
import { castInBrief, characters, mainCharacters } from "../rules/model/cast.ts";
import type { EventOf } from "../rules/model/events.ts";
import { ABILITIES } from "../rules/model/state.ts";
import type { PublicView } from "../rules/views.ts";
import { goalLine } from "./adventure.ts";
import { growthLine } from "./characters.ts";
import { abilityChoices } from "./choices.ts";
import { backToSheet, previouslyButton } from "./links.ts";
import { figureLines } from "./overview.ts";
import { abilityList, boldNames, hearts, withAbilities } from "./phrases.ts";
import type { Reader, Scene, Viewer } from "./variant.ts";

/** The channel gets a short cast. The private account has everyone, at any length. */
const IN_PUBLIC = { npcs: 4, description: 200 };

type CastMember = EventOf<"previously">["cast"][number];

const isThere = (words: Text | null): words is Text => words !== null && !isErased(words);

/** One sentence for each kind of change, and one for each who gained something. */
export function newsOf(t: Words, { news, isCut }: Account): Markup[] {
  const changes = (["arrived", "defeated", "won-over", "left"] as const).flatMap((what) => {
    const names = news.filter((one) => one.what === what).map(({ name }) => name);
    return names.length > 0 ? t(`wildpath-news-${what}`, { names: boldNames(t, names) }) : [];
  });
  const gainers = new Map(news.filter(({ gain }) => gain).map(({ name }) => [t.plainOf(name), name]));
  const gains = [...gainers].map(([key, name]) => {
    const own = news.flatMap((one) => (one.gain && t.plainOf(one.name) === key ? one.gain : []));
    return t("wildpath-news-gained", { name, gains: t.list(own) });
  });
  return [...changes, ...gains, ...(isCut ? [t("wildpath-news-earlier")] : [])];
}

function accountBlocks(t: Words, account: Account): Block[] {
  return blocks(
    isThere(account.summary) && narration(t, account.summary),
    newsOf(t, account).map((line) => text(md`- ${line}`)),
  );
}

function section(title: Markup, body: Block[]): Block[] {
  return body.length > 0 ? [text(md`### ${title}`), ...body] : [];
}

function lastLines(t: Words, all: Line[]): Block[] {
  const said = all.filter((line) => isThere(line.text));
  return section(
    t("wildpath-where-we-left-off"),
    said.flatMap(({ speaker, text: words, attempt }) =>
      blocks(
        speaker ? speech(t, speaker, words) : narration(t, words),
        attempt && text(md`-# ${t(`wildpath-attempt-${attempt}`)}`),
      ),
    ),
  );
}

export function castBlock({ t, name }: Reader, one: CastMember): Block {
  const heading = one.seat
    ? t("wildpath-played-by", { name: one.name, abilities: abilityList(t, one.abilities), person: name(one.seat) })
    : join([withAbilities(t, one.name, one.abilities), one.ally && t("wildpath-kind-ally")], " · ");
  const wounds = one.blocked.length > 0 && hearts(one.blocked.length, one.abilities.length + 1);
  return speech(t, one, isThere(one.description) ? one.description : null, join([heading, wounds], " · "));
}

/** The last lines come last, so that the story runs on from them. */
export function previously({ premise, scene, account, lines, cast }: EventOf<"previously">, reader: Reader): Block[] {
  const { t, variant } = reader;
  const unshown = cast.filter(({ seat }) => !seat).slice(0, -IN_PUBLIC.npcs);
  const isShort = (words: Text | null) => words && (!isAuthored(words) || words.text.length <= IN_PUBLIC.description);
  const shown = cast
    .filter((one) => !unshown.includes(one))
    .map((one) => castBlock(reader, isShort(one.description) ? one : { ...one, description: null }));
  const others = unshown.map(({ name }) => name);
  const news = accountBlocks(t, account);
  return blocks(
    text(md`### ${t("wildpath-previously")}`),
    isThere(premise) && narration(t, premise),
    news.length > 0 ? news : text(t("wildpath-no-news")),
    scene && isThere(scene) && text(t("wildpath-scene-reached", { title: scene })),
    section(t.of({ id: variant.texts.cast }), shown),
    others.length > 0 && text(t("wildpath-more-in-the-cast", { names: boldNames(t, others) })),
    lastLines(t, lines),
  );
}

export function storySoFar({ view, scene, t }: Viewer): PrivateScreen {
  const { premise, lastChapter, thisChapter, adventure } = view.table;
  const before = blocks(
    isThere(premise) && narration(t, premise),
    lastChapter && accountBlocks(t, asItStands(view.table, lastChapter)),
  );
  const story = blocks(
    section(t("wildpath-previously"), before),
    section(t("wildpath-this-chapter"), accountBlocks(t, asItStands(view.table, thisChapter))),
    section(
      t.of({ id: scene.variant.texts.cast }),
      castInBrief(view.table).map((one) => castBlock(scene, one)),
    ),
    adventure?.scene && text(t("wildpath-scene-reached", { title: adventure.scene.title })),
    goalLine(t, view.table),
    lastLines(t, view.table.lastLines),
  );
  return privately(
    story.length > 0 ? story : text(t("wildpath-no-story-yet")),
    buttons(
      !view.whyCannotJoin &&
        !view.self.character &&
        button(t.plain("wildpath-button-join"), control("join"), "primary"),
      button(t.plain("button-sheet"), TABLE_CONTROLS.me),
    ),
  );
}

export function intermission(view: PublicView, { t, isComputer }: Scene): Block[] {
  const isDirected = !isComputer(view.director.seat);
  return blocks(
    growthLine(t, view),
    isDirected && text(md`-# ${t("wildpath-intermission")}`),
    buttons(
      isDirected && button(t.plain("wildpath-button-rewards"), control("rewards"), "primary"),
      previouslyButton(t),
      button(t.plain("wildpath-button-sit-out"), TABLE_CONTROLS.sitOut),
      view.mayJoinLate && button(t.plain("wildpath-button-join"), control("join")),
    ),
  );
}

/** P29: the Director is offered one ability to grant to each character. */
export function rewards({ view: { table }, scene, t }: Viewer): PrivateScreen {
  const offers = mainCharacters(table).map((one) => {
    const lacking = ABILITIES.filter((ability) => !one.abilities.includes(ability));
    const isRewarded = table.rewarded.includes(one.id);
    const placeholder = t.plain("wildpath-menu-reward", { name: one.name });
    return blocks(
      text(lines(figureLines(table, one, scene), isRewarded && md`🌟 ${t("wildpath-rewarded", { name: one.name })}`)),
      !isRewarded && menu(placeholder, control("reward", one.id), abilityChoices(t, lacking)),
    );
  });
  const canRest = table.isCampaign && characters(table).some(({ blocked }) => blocked.length > 0);
  return privately(
    text(md`### ${t("wildpath-rewards", { chapter: scene.chapter })}\n-# ${t("wildpath-rewards.hint")}`),
    ...offers,
    buttons(canRest && button(t.plain("wildpath-button-rest"), control("rest"), "success"), backToSheet(t)),
  );
}
