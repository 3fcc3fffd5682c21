import type { App } from "../../app/app.ts";
import { type Book, lacksChat } from "../../app/books/book.ts";
import { type BookFile, bookFiles } from "../../app/books/book-files.ts";
import type { PagedBook } from "../../app/books/book-pages.ts";
import { bookChoices, fileNote, gapNote, pageScreen, showcaseNote } from "../../app/books/book-screen.ts";
import type { Books } from "../../app/books/books.ts";
import { imagesIn } from "../../app/images.ts";
import { wordsIn } from "../../app/languages.ts";
import { inSlices, LongWorkQueue } from "../../app/long-work.ts";
import type { BookReply, DownloadReply, FileReply, Shown } from "../../app/request.ts";
import { channelLink, lines, type Markup } from "../../ui/markup.ts";
import type { Words } from "../../ui/words.ts";
import type { Responder } from "../delivery/responder.ts";
import { privateMessages } from "../render.ts";
import type { BotApi } from "../rest/bot-api.ts";
import type { Member } from "../rest/channel-access.ts";
import { wasRefused, wasRefusedForContent, wasRefusedForFiles } from "../rest/failures.ts";
import type { ServerNames } from "../rest/server-names.ts";
import { fileMessage, LARGEST_FILE, refusePrivately, sayPrivately, showPrivately } from "./private-replies.ts";

const QUEUE_LIMITS = { atOnce: 2, waiting: 20, forOnePerson: 2 };

/** Who asked, and what the place where they asked can take. */
interface Asker {
  userId: string;
  roles: string[];
  responder: Responder;
  sizeLimit: number;
}

/** Someone with no role, for a book that is posted where anyone may read it. */
const ANY_MEMBER: Member = { id: "", roles: [] };

const isFirst = ({ format, part }: BookFile) => format === "md" && part === 1;

/**
 * Sends books, privately as files or a page at a time, or to a showcase, and copies of people's data. These take a
 * while to make, so it always defers, and they take turns.
 */
export class BookSender {
  readonly #app: App;
  readonly #books: Books;
  readonly #api: BotApi;
  readonly #names: ServerNames;
  readonly #queue = new LongWorkQueue(QUEUE_LIMITS);

  constructor(app: App, books: Books, api: BotApi, names: ServerNames) {
    this.#app = app;
    this.#books = books;
    this.#api = api;
    this.#names = names;
  }

  #inTurn({ userId, responder }: Asker, t: Words, work: () => Promise<void>): Promise<void> {
    return this.#queue.run(userId, work, (why) => refusePrivately(responder, t(`refusal-queue-${why}`, QUEUE_LIMITS)));
  }

  async send(
    asker: Asker,
    { gameId, reader, noteLanguage, page, showcaseId, asSpoiler, mayGiveTitles }: BookReply,
  ): Promise<void> {
    const { responder } = asker;
    const t = wordsIn(noteLanguage);
    await (page?.replaces || showcaseId ? responder.deferUpdate() : responder.defer());
    if (page) {
      const show = async (open: PagedBook | null) => {
        if (!open) return refusePrivately(responder, t("refusal-erasing"));
        await showPrivately(responder, pageScreen(t, open, page.number), imagesIn(this.#app.store), page.replaces);
      };
      const open = page.replaces && this.#books.stillOpen(gameId, reader);
      return open ? show(open) : this.#inTurn(asker, t, async () => show(await this.#books.paged(gameId, reader)));
    }
    return this.#inTurn(asker, t, async () => {
      const book = await this.#books.of(gameId, reader);
      if (!book) return refusePrivately(responder, t("refusal-erasing"));
      const choices = bookChoices(t, book, mayGiveTitles);
      const sent = showcaseId
        ? this.#share(asker, t, book, showcaseId, asSpoiler)
        : this.#sendFiles(asker, t, book, choices);
      return sent.catch((error) => this.#sayFileRefused(error, responder, t("refusal-book-file"), choices));
    });
  }

  /** Any other failure is thrown again. */
  #sayFileRefused(err: unknown, responder: Responder, why: Markup, instead?: Shown): Promise<void> {
    if (!wasRefusedForFiles(err)) throw err;
    this.#app.log.warn({ err }, "a file was refused");
    return refusePrivately(responder, why, instead);
  }

  async *#filesOf(book: Book, reader: Member, sizeLimit: number): AsyncGenerator<BookFile> {
    const channelNames = await this.#names.ofChannels(book.table.row, [...book.channels], reader);
    yield* bookFiles({ ...book, channelNames }, imagesIn(this.#app.store), Math.min(sizeLimit, LARGEST_FILE));
  }

  async #sendFiles(asker: Asker, t: Words, book: Book, choices: Shown): Promise<void> {
    const { responder } = asker;
    for await (const file of this.#filesOf(book, { id: asker.userId, roles: asker.roles }, asker.sizeLimit)) {
      if (this.#books.isErasedFrom(book.table)) return refusePrivately(responder, t("refusal-erasing"));
      const message = fileMessage(fileNote(t, book, file).source, file);
      if (isFirst(file)) message.body.components = privateMessages(choices, "reply", null)[0]?.body.components;
      await responder.send(message, "private");
    }
  }

  async #share(asker: Asker, t: Words, book: Book, showcaseId: string, asSpoiler = false): Promise<void> {
    const { responder } = asker;
    const { id } = book.table.row;
    const { games } = this.#app.store;
    const channel = channelLink(showcaseId);
    // A story is shared once and for all.
    if (lacksChat(book)) return refusePrivately(responder, lines(t("refusal-share-incomplete"), gapNote(t, book)));
    // Another press of Share may have had its turn first.
    for await (const file of games.byId(id)?.shared ? [] : this.#filesOf(book, ANY_MEMBER, asker.sizeLimit)) {
      if (this.#books.isErasedFrom(book.table)) return refusePrivately(responder, t("refusal-erasing"));
      const name = asSpoiler ? `SPOILER_${file.name}` : file.name;
      const message = fileMessage(isFirst(file) ? showcaseNote(book, asSpoiler).source : "", { ...file, name }, 0);
      try {
        await this.#api.post(showcaseId, message, `book-${id}-${file.format}-${file.part}`);
      } catch (error) {
        if (wasRefusedForContent(error)) throw error;
        this.#app.log.warn({ channel: showcaseId, err: error }, "a book could not be shared");
        const why = wasRefused(error) ? "refusal-showcase-refused" : "refusal-showcase-failed";
        return refusePrivately(responder, t(why, { channel }));
      }
    }
    games.markShared(id);
    await sayPrivately(responder, t("shared", { channel }), true);
  }

  async sendDownload(responder: Responder, { name, text, note, noteLanguage }: DownloadReply): Promise<void> {
    await responder.defer();
    const file = { name, data: Buffer.from(text), contentType: "text/markdown; charset=utf-8" };
    await responder
      .send(fileMessage(note, file), "private")
      .catch((error) => this.#sayFileRefused(error, responder, wordsIn(noteLanguage)("refusal-download")));
  }

  /** Sends lines of JSON privately, in as many files as it takes. */
  async sendLines(asker: Asker, { name, note, noteLanguage, lines: records }: FileReply): Promise<void> {
    const { responder, sizeLimit } = asker;
    await responder.defer();
    let part: Buffer[] = [];
    let [size, sent] = [0, 0];
    const send = async () => {
      const file = { name: `${name}-${++sent}.jsonl`, data: Buffer.concat(part), contentType: "application/json" };
      [part, size] = [[], 0];
      await responder.send(fileMessage(note, file), "private");
    };
    const t = wordsIn(noteLanguage);
    return this.#inTurn(asker, t, async () => {
      for await (const line of inSlices(records)) {
        const bytes = Buffer.from(`${line}\n`);
        if (size > 0 && size + bytes.length > Math.min(sizeLimit, LARGEST_FILE)) await send();
        part.push(bytes);
        size += bytes.length;
      }
      await send();
    }).catch((error) => this.#sayFileRefused(error, responder, t("refusal-data-file")));
  }
}
