import { LRUCache } from "lru-cache";
import type { Seat } from "../../table/table.ts";
import { md } from "../../ui/markup.ts";
import { mentionsIn } from "../../ui/mentions.ts";
import { blocks, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { wordsIn } from "../languages.ts";
import { finishInSlices } from "../long-work.ts";
import type { BookReader, ChatLine } from "../request.ts";
import { sceneOf } from "../screens/scene.ts";
import { type StoredTable, tableById } from "../tables/load.ts";
import type { Book, ChatGap, ChatSource } from "./book.ts";
import { type PagedBook, paged } from "./book-pages.ts";
import { Cast, withFoundNames } from "./chat-lines.ts";
import { timesOfPlay } from "./play-times.ts";
import { recapOf } from "./recap.ts";
import { fileNameFor, storyTitle } from "./titles.ts";

const PAGES_KEPT_MS = 5 * 60_000;
const PAGES_KEPT_BYTES = 48 * 2 ** 20;

/** A generous guess: its table, its list of passages, and its chat. */
function bytesHeldBy({ book }: PagedBook): number {
  return 100_000 + 300 * book.story.length + 2 * book.chatCharacters;
}

const keyOf = (gameId: number, reader: BookReader) => JSON.stringify([gameId, reader]);

/** Makes each game's book when it is asked for. No chat is ever written to disk. */
export class Books {
  readonly #app: App;
  readonly #chat: ChatSource;
  // So that turning a page does not read the whole channel again.
  readonly #open = new LRUCache<string, PagedBook>({
    maxSize: PAGES_KEPT_BYTES,
    sizeCalculation: bytesHeldBy,
    ttl: PAGES_KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(app: App, chat: ChatSource) {
    this.#app = app;
    this.#chat = chat;
  }

  async #chatOf(table: StoredTable, reader: BookReader): ReturnType<ChatSource["read"]> {
    const { meta, row } = table;
    const without = (why: Exclude<ChatGap["why"], "limit" | "failed">) => ({ lines: [], gap: { why } });
    if (!(await this.#chat.isOn())) return without("switched-off");
    if (typeof meta.chat === "string") return without(meta.chat === "off" ? "host-off" : "unannounced");
    if (!reader.mayReadHistory) return without("reader-may-not");
    const { lines, gap } = await this.#chat.read(row.channelId, await finishInSlices(timesOfPlay(this.#app, table)));
    return { lines: await this.#withNames(table, lines), gap };
  }

  /** Asks the server for the names that the table does not have. */
  async #withNames(table: StoredTable, lines: ChatLine[]): Promise<ChatLine[]> {
    const cast = new Cast(table, sceneOf(table));
    const unknown = lines
      .flatMap(({ text }) => mentionsIn(text))
      .filter(({ kind, id }) => kind !== "channel" && !cast.nameOfUser(id));
    if (unknown.length === 0) return lines;
    const found = await this.#chat.names(table.row.guildId, unknown);
    return lines.map((line) => withFoundNames(line, found));
  }

  /** The book of any game, wherever it is asked for. Null if someone is being erased from it meanwhile. */
  async of(gameId: number, reader: BookReader): Promise<Book | null> {
    const app = this.#app;
    const isThere = () => app.store.games.byId(gameId) !== undefined;
    // Its server may be erased while it waits for its turn, or while its chat is read.
    if (!isThere()) return null;
    const { lines, gap } = await this.#chatOf(tableById(app, gameId), reader);
    if (!isThere()) return null;
    // Loaded again, since reading takes a while.
    const table = tableById(app, gameId);
    const t = wordsIn(reader.language, table.meta.language);

    if (this.isErasedFrom(table)) return null;
    const recap = await finishInSlices(recapOf(app, table, t, lines, reader));
    if (this.isErasedFrom(table)) return null;

    // A title may have been given after they lost sight of the game.
    const ownTitle = reader.until === undefined ? storyTitle(table) : undefined;
    const game = { id: table.game.screens.title };
    const title = ownTitle ?? game;
    const { telling = "story" } = reader;
    const name = (ownTitle && fileNameFor(t.plainOf(ownTitle))) ?? `${table.row.kind}-${table.row.number}`;
    const startedAt = app.store.steps.get(gameId, 1)?.at ?? app.now();
    const opening = blocks(
      text(md`# ${t.of(title)}`),
      ownTitle && text(t("recap-subtitle", { game })),
      telling === "record" && text(md`*${t("choice-record")}*`),
      text(t("recap-begun", { date: t.date(startedAt) })),
      gap && "after" in gap && text(t("recap-chat-ends", { date: t.date(gap.after) })),
    );
    const chatCharacters = lines.reduce((sum, line) => sum + line.text.length, 0);
    return {
      table,
      t,
      title,
      startedAt,
      fileName: telling === "record" ? `${name}-record` : name,
      telling,
      opening,
      ...recap,
      gap,
      chatCharacters,
    };
  }

  /** Whether an erasure has begun since this table was loaded. Ask before any part of its book is sent. */
  isErasedFrom({ row, seats }: StoredTable): boolean {
    const { games, erasures } = this.#app.store;
    const now = games.seats(row.id);
    const isKept = ({ seat, userId }: Seat) => now.some((one) => one.seat === seat && (one.userId || !userId));
    return erasures.next(this.#app.now(), row.channelId) !== undefined || !seats.every(isKept);
  }

  /** The book in pages, which is then kept for a few minutes. */
  async paged(gameId: number, reader: BookReader): Promise<PagedBook | null> {
    const book = await this.of(gameId, reader);
    const made = book && (await finishInSlices(paged(book)));
    if (!made || this.isErasedFrom(made.book.table)) return null;
    this.#open.set(keyOf(gameId, reader), made);
    return made;
  }

  /** One that `paged` has kept, if its game has not changed since. */
  stillOpen(gameId: number, reader: BookReader): PagedBook | undefined {
    const open = this.#open.get(keyOf(gameId, reader));
    if (!open || this.isErasedFrom(open.book.table)) return undefined;
    return open.book.table.meta.step === tableById(this.#app, gameId).meta.step ? open : undefined;
  }
}
