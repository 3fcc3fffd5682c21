import type { App } from "../app/app.ts";
import type { Book } from "../app/book.ts";
import { bookFiles } from "../app/book-files.ts";
import type { Books } from "../app/books.ts";
import { type Images, imagesIn } from "../app/images.ts";
import { wordsIn } from "../app/languages.ts";
import type { BookReply } from "../app/request.ts";
import { fileNote, pageScreen, readHere, showcaseNote } from "../app/screens/book.ts";
import { channelLink } from "../ui/markup.ts";
import type { Words } from "../ui/words.ts";
import type { BotApi } from "./bot-api.ts";
import { wasRefused } from "./failures.ts";
import { fileMessage, LARGEST_FILE, refusePrivately, sayPrivately, showPrivately } from "./private-replies.ts";
import { privateMessages } from "./render.ts";
import type { Responder } from "./responder.ts";

const CONTENT_TYPES = { md: "text/markdown", html: "text/html" };

/** What the place where a book was asked for can take. */
interface Place {
  sizeLimit: number;
  /** Null where the bot lacks Attach Files. */
  images: Images | null;
}

/** Sends books: privately as files or a page at a time, or to a showcase. It always defers, since a book takes a while to make. */
export class BookSender {
  readonly #app: App;
  readonly #books: Books;
  readonly #api: BotApi;

  constructor(app: App, books: Books, api: BotApi) {
    this.#app = app;
    this.#books = books;
    this.#api = api;
  }

  async send(
    responder: Responder,
    { gameId, reader, noteLanguage, page, showcaseId }: BookReply,
    place: Place,
  ): Promise<void> {
    const t = wordsIn(noteLanguage);
    await (page?.replaces || showcaseId ? responder.deferUpdate() : responder.defer());
    if (page) {
      const open = await this.#books.paged(gameId, reader, page.replaces);
      if (!open) return refusePrivately(responder, t("refusal-erasing"));
      return showPrivately(responder, pageScreen(t, open.book, open.pages, page.number), place.images, page.replaces);
    }

    const book = await this.#books.of(gameId, reader);
    if (!book) return refusePrivately(responder, t("refusal-erasing"));
    const made = await bookFiles(book, imagesIn(this.#app.store), Math.min(place.sizeLimit, LARGEST_FILE));
    const files = made.map((file) => ({ ...file, contentType: CONTENT_TYPES[file.format] }));
    if (showcaseId) return this.#share(responder, t, book, showcaseId, files);
    for (const [at, file] of files.entries()) {
      const message = fileMessage(fileNote(t, book, file.format, file.part, file.parts).source, file);
      if (at === 0) message.body.components = privateMessages(readHere(t, book), "reply", null)[0]?.body.components;
      await responder.send(message, "private");
    }
  }

  async #share(
    responder: Responder,
    t: Words,
    book: Book,
    showcaseId: string,
    files: Parameters<typeof fileMessage>[1][],
  ): Promise<void> {
    const { id } = book.table.row;
    const channel = channelLink(showcaseId);
    try {
      for (const [at, file] of files.entries()) {
        await this.#api.post(
          showcaseId,
          fileMessage(at === 0 ? showcaseNote(book).source : "", file, 0),
          `book-${id}-${at}`,
        );
      }
    } catch (error) {
      return refusePrivately(
        responder,
        t(wasRefused(error) ? "refusal-showcase-refused" : "refusal-showcase-failed", { channel }),
      );
    }
    this.#app.store.games.markShared(id);
    await sayPrivately(responder, t("shared", { channel }), true);
  }
}
