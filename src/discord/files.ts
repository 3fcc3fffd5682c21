import { InteractionResponseType, MessageFlags } from "discord.js";
import { bookFiles } from "../app/book-files.ts";
import type { Books } from "../app/books.ts";
import type { Images } from "../app/images.ts";
import { wordsIn } from "../app/languages.ts";
import type { BookReply, Shown } from "../app/request.ts";
import { fileNote, pageScreen, readHere } from "../app/screens/book.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { md } from "../ui/markup.ts";
import { privately, text } from "../ui/screen.ts";
import { privateMessages } from "./render.ts";
import type { Responder } from "./responder.ts";

// Whatever a server allows, a larger upload could outlast the request's timeout on a home connection.
const LARGEST_PART = 4 * 1024 * 1024;
const CONTENT_TYPES = { md: "text/markdown", html: "text/html" };

/** What the place where a book was asked for can take. */
interface Place {
  sizeLimit: number;
  /** Null where the bot lacks Attach Files. */
  images: Images | null;
}

/** Sends books privately, as files or a page at a time. It always defers, since a book takes a while to make. */
export class BookSender {
  readonly #books: Books;
  readonly #images: Images;

  constructor(books: Books, images: Images) {
    this.#books = books;
    this.#images = images;
  }

  async send(responder: Responder, { gameId, reader, noteLanguage, page }: BookReply, place: Place): Promise<void> {
    const t = wordsIn(noteLanguage);
    const erasing = { screen: privately(text(md`⚠️ ${t("refusal-erasing")}`)), stamp: NO_GAME };
    const show = async (shown: Shown, replaces = false) => {
      for (const [at, message] of privateMessages(shown, "reply", place.images).entries()) {
        if (!replaces || at > 0) await responder.send(message, "private");
        else
          await responder.edit("@original", {
            ...message,
            body: { ...message.body, flags: MessageFlags.IsComponentsV2 },
          });
      }
    };
    await (page?.replaces ? responder.respond(InteractionResponseType.DeferredMessageUpdate) : responder.defer());
    if (page) {
      const open = await this.#books.paged(gameId, reader, page.replaces);
      return open ? show(pageScreen(t, open.book, open.pages, page.number), page.replaces) : show(erasing);
    }

    const book = await this.#books.of(gameId, reader);
    if (!book) return show(erasing);
    const files = await bookFiles(book, this.#images, Math.min(place.sizeLimit, LARGEST_PART));
    for (const [at, { format, part, parts, name, data }] of files.entries()) {
      const body = {
        content: fileNote(t, book, format, part, parts).source,
        components: at === 0 ? privateMessages(readHere(t, book), "reply", null)[0]?.body.components : undefined,
        flags: MessageFlags.Ephemeral,
        allowed_mentions: { parse: [] as [] },
        attachments: [{ id: "0", filename: name }],
      };
      await responder.send({ body, files: [{ name, data, contentType: CONTENT_TYPES[format] }] }, "private");
    }
  }
}
