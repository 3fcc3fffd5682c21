import { isOver } from "../../engine/rules.ts";
import type { Authored } from "../../engine/text.ts";
import type { SeatId } from "../../engine/world.ts";
import { wasSeated } from "../../table/chat.ts";
import { type ChatExtra, exchangeOf, type TableEvent } from "../../table/events.ts";
import { givenTitle } from "../../table/titles.ts";
import { quotedChat } from "../../ui/chat-markup.ts";
import type { Reader } from "../../ui/game.ts";
import { type Markup, md, quoted } from "../../ui/markup.ts";
import { mentionsIn } from "../../ui/mentions.ts";
import { type Block, blocks, divider, type Speaker, speech, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { App } from "../app.ts";
import type { BookReader, ChatLine } from "../request.ts";
import { sceneOf, unmarkedReader } from "../screens/scene.ts";
import { readEvents, type StoredTable } from "../tables/load.ts";
import { stepsOf } from "../tables/stored-steps.ts";
import type { Passage, Recap } from "./book.ts";
import { Cast } from "./chat-lines.ts";
import { withoutAsides, withoutReplyHeader } from "./chat-words.ts";
import { Exchanges, inParagraphs, type Place, underTheFirst } from "./exchanges.ts";
import { timesOfPlay } from "./play-times.ts";
import { chapterName } from "./titles.ts";

/** Work that gives a null wherever other tables may get a turn. */
type Slowly<Result> = Generator<null, Result>;

interface Timed {
  at: number;
  passage: Passage;
}

function saidBy({ t, credit }: Reader, seat: string, as: Speaker | undefined, markup: Markup): Block[] {
  if (as) return [{ ...speech(t, as, null), markup }];
  return [text(md`**${credit(seat, "person")}:**`), { kind: "narration", markup }];
}

function chatBlocks(reader: Reader, line: Authored, as: Speaker | undefined, extras: ChatExtra[] = []): Block[] {
  const { t } = reader;
  const words = extras.length > 0 && !line.text ? md`` : quotedChat(withoutReplyHeader(t.plainOf(line)));
  return blocks(
    saidBy(reader, line.by, as, words),
    extras.map((extra) => text(t("recap-left-out", { extra }))),
  );
}

/** The lines that players said in character while the game was on, and the unknown names that others were said under. */
function* toldInChat(app: App, table: StoredTable, reader: Reader, chat: ChatLine[]) {
  const cast = new Cast(table, reader);
  const spans = chat.length > 0 ? yield* timesOfPlay(app, table) : [];
  const told: Timed[] = [];
  const strangers: Recap["strangers"] = new Set();
  for (const line of chat) {
    yield null;
    const { saidAt: at, extras } = line;
    if (!spans.some(({ from, to }) => from <= at && at < to)) continue;
    const own = withoutReplyHeader(line.text);
    const words = cast.proseOf(withoutAsides(own), line);
    // What comes with an aside is part of it.
    if (!words && (own.trim() || !extras)) continue;
    const author = cast.authorOf(line);
    if (author && (author.as || wasSeated(table, author.seat, at))) {
      const as = author.as ?? cast.playedBy(author.seat);
      told.push({ at, passage: chatBlocks.bind(null, reader, { by: author.seat, text: words }, as, extras) });
    } else if (line.proxied) strangers.add(cast.erasedWasThere(at) ? null : line.author.name);
  }
  return { told, strangers };
}

/**
 * A game's story from its cast to its last line, with each chat line where it was said. It is drawn from the public
 * view and public events alone, so it holds no secret at any point in the game.
 */
export function* recapOf(
  app: App,
  table: StoredTable,
  t: Words,
  chat: ChatLine[] = [],
  { until, telling = "story" }: Pick<BookReader, "until" | "telling"> = {},
): Slowly<Recap> {
  const { screens } = table.game;
  const credited = sceneOf(table, t);
  const reader = telling === "story" ? unmarkedReader(table, t) : credited;
  const cast = new Cast(table, reader);
  // A title may have been given after they lost sight of the game.
  const titleOf = (chapter: number) => (until === undefined ? givenTitle(table.meta, chapter) : undefined);
  const heading = (chapter: number) => text(md`# ${chapterName(t, chapter, titleOf(chapter))}`);

  const ownBlocks = (own: TableEvent): Block[] => {
    if (own.type === "line-saved")
      return chatBlocks(reader, own.line, own.character ?? cast.playedBy(own.line.by), own.extras);
    if (own.type === "epilogue") return saidBy(reader, own.line.by, undefined, quoted(t.plainOf(own.line)));
    return own.type === "chapter-opened" ? [heading(own.chapter)] : [];
  };
  const draw = (places: Place[], turn: number): Block[] => {
    const all = places.flatMap(([number, index]) => {
      const step = app.store.steps.get(table.row.id, number);
      return (step && readEvents(table.game, step)[index]) ?? [];
    });
    const events = all.flatMap((one) => ("game" in one ? [one.game] : []));
    const entries = all.flatMap((one) => {
      if ("table" in one) return ownBlocks(one.table);
      return telling === "story"
        ? screens.recapStory(one.game, reader, { events, turn })
        : screens.recapEntry(one.game, reader);
    });
    if (all.length === 1) return entries;
    return underTheFirst(telling === "story" ? inParagraphs(entries) : entries);
  };

  const channels = new Set<string>();
  const noteChannels = (words: string) => {
    for (const { kind, id } of mentionsIn(words)) if (kind === "channel") channels.add(id);
  };
  const told: Timed[] = [];
  const epilogue: Passage[] = [];
  /** By message. Null for one that was taken out. */
  const saved = new Map<string, Timed | null>();
  const replaced: string[] = [];
  const exchanges = new Exchanges();
  const stoodInFor = new Set<SeatId>();
  let [at, turns] = [0, 0];
  for (const step of stepsOf(app, table, "standing")) {
    // Steps keep their order even if the clock was set back between them.
    at = Math.max(at, step.at);
    if (until !== undefined && at > until) break;
    noteChannels(step.events);
    for (const [index, event] of readEvents(table.game, step).entries()) {
      const links = ("game" in event && screens.recapLinks?.(event.game)) || {};
      if (links.replacesLine) replaced.push(links.replacesLine);
      const places = exchanges.add([step.number, index], exchangeOf(event), links);
      if (!places) continue;
      const passage = draw.bind(null, places, links.marks ? turns++ : 0);
      const own = "table" in event ? event.table : undefined;
      if (own?.type === "line-saved") saved.set(own.messageId, { at: own.saidAt, passage });
      else if (own?.type === "line-removed") saved.set(own.messageId, null);
      else if (own?.type === "epilogue") epilogue.push(passage);
      else if (own?.type === "computer-took-seat") stoodInFor.add(own.seat);
      else told.push({ at, passage });
    }
    yield null;
  }
  for (const messageId of replaced) saved.set(messageId, null);
  for (const line of saved.values()) if (line) told.push(line);

  const unsaved = chat.filter(({ messageId }) => !saved.has(messageId));
  const { told: spoken, strangers } = yield* toldInChat(app, table, reader, unsaved);
  for (const line of unsaved) noteChannels(line.text);
  told.push(...spoken);

  told.sort((one, other) => one.at - other.at);
  // The cast and the last line tell how things stand now.
  if (until !== undefined)
    return { story: [...told.map(({ passage }) => passage), () => [text(t("recap-cut-short"))]], strangers, channels };
  const story = [
    () => screens.recapCast(table.rules.publicView(table.state), credited, telling),
    () =>
      blocks(
        stoodInFor.size > 0 &&
          text(t("recap-stand-in", { names: t.list([...stoodInFor].map((seat) => credited.credit(seat, "person"))) })),
      ),
    () => [table.meta.chapter > 1 || titleOf(1) ? heading(1) : divider],
    ...told.map(({ passage }) => passage),
    () => (epilogue.length > 0 ? [text(t("recap-epilogue"))] : []),
    ...epilogue,
    () => [text(t("recap-last-line", { over: isOver(table.state) }))],
  ];
  return { story, strangers, channels };
}
