import { LRUCache } from "lru-cache";
import { isOver } from "../engine/rules.ts";
import { md } from "../ui/markup.ts";
import { type Block, blocks, text } from "../ui/screen.ts";
import type { App } from "./app.ts";
import { type Book, type ChatGap, type ChatSource, takingTurns } from "./book.ts";
import { Cast } from "./chat-lines.ts";
import { wordsIn } from "./languages.ts";
import { type StoredTable, tableById } from "./load.ts";
import type { BookReader } from "./request.ts";
import { bookPages } from "./screens/book.ts";
import { recapOf } from "./screens/recap.ts";
import { sceneOf } from "./screens/scene.ts";

const PAGES_KEPT_MS = 5 * 60_000;

/** Makes each game's book when it is asked for. No chat is ever written to disk. */
export class Books {
  readonly #app: App;
  readonly #chat: ChatSource;
  // So that turning a page does not read the whole channel again.
  readonly #open = new LRUCache<string, { book: Book; pages: Block[][] }>({
    maxSize: 20_000,
    sizeCalculation: ({ pages }) => pages.length,
    ttl: PAGES_KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(app: App, chat: ChatSource) {
    this.#app = app;
    this.#chat = chat;
  }

  async #chatOf({ meta, row, state }: StoredTable, reader: BookReader): ReturnType<ChatSource["read"]> {
    const without = (why: Exclude<ChatGap["why"], "limit" | "failed">) => ({ lines: [], gap: { why } });
    if (!(await this.#chat.isOn())) return without("switched-off");
    if (typeof meta.chat === "string") return without(meta.chat === "off" ? "host-off" : "unannounced");
    if (!reader.mayReadHistory) return without("reader-may-not");
    const ending = isOver(state) ? this.#app.store.steps.get(row.id, meta.undo.lastChange) : undefined;
    return this.#chat.read(row.channelId, meta.chat.since, ending?.at ?? Infinity);
  }

  /** The book of any game, wherever it is asked for. Null if someone is being erased from it meanwhile. */
  async of(gameId: number, reader: BookReader): Promise<Book | null> {
    const app = this.#app;
    const { games, steps, erasures } = app.store;
    const { lines, gap } = await this.#chatOf(tableById(app, gameId), reader);
    // Loaded again, since reading takes a while.
    const table = tableById(app, gameId);
    const t = wordsIn(reader.language, table.meta.language);
    const scene = sceneOf(table, t);
    const isErasing = () => erasures.next(app.now(), table.row.channelId) !== undefined;
    if (isErasing()) return null;
    const story = await takingTurns(recapOf(app, table, scene, lines));
    const erased = (seats: StoredTable["seats"]) => seats.filter(({ userId }) => !userId).length;
    if (isErasing() || erased(games.seats(gameId)) > erased(table.seats)) return null;

    const title = t.plainOf({ id: table.game.screens.title });
    const startedAt = steps.get(gameId, 1)?.at ?? app.now();
    const opening = blocks(
      text(md`# ${title}`),
      text(t("recap-begun", { date: t.date(startedAt) })),
      gap && "after" in gap && text(t("recap-chat-ends", { date: t.date(gap.after) })),
    );
    return { table, t, title, startedAt, cast: new Cast(table, scene).speakers, opening, story, gap };
  }

  /** The book in pages. With `reuse`, one that was made in the last few minutes serves, if the game has not changed. */
  async paged(gameId: number, reader: BookReader, reuse: boolean): Promise<{ book: Book; pages: Block[][] } | null> {
    const key = `${gameId} ${reader.language} ${reader.mayReadHistory}`;
    const open = reuse ? this.#open.get(key) : undefined;
    if (open?.book.table.meta.step === tableById(this.#app, gameId).meta.step) return open;
    const book = await this.of(gameId, reader);
    const made = book && { book, pages: await takingTurns(bookPages([...book.opening, ...book.story])) };
    this.#open.set(key, made ?? undefined);
    return made;
  }
}
