// A server's own adventures, under its settings, and the template for writing one.
import { nameKey } from "../../engine/text.ts";
import type { ShelfEntry } from "../../store/shelf.ts";
import { plainText } from "../../ui/escaping.ts";
import type { Markup } from "../../ui/markup.ts";
import { button, buttons, confirmation, control, type Form, menu, privately, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { templateIn } from "../adventures/built-in.ts";
import { blurbOf, builtInKeyFor } from "../adventures/offers.ts";
import { fileNameFor } from "../books/titles.ts";
import { FILE_FIELD, type Reply } from "../request.ts";
import { uploadedAdventure } from "./adventures.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { templateButton } from "./home.ts";
import { requireManager } from "./server.ts";

const SHELF_LIMIT = 50;
/** With an entry's id, it replaces that one. */
const UPLOAD_FORM = "home.shelve";

function backToShelf(t: Words) {
  return button(t.plain("button-shelf"), control("home.shelf"));
}

function showShelf(context: Context, news?: Markup): Reply {
  requireManager(context);
  const { app, request, t } = context;
  const all = app.store.shelf.list(request.guildId);
  const choices = all.map(({ id, title, blurb }) => ({
    label: plainText(title),
    value: String(id),
    description: blurb,
  }));
  return context.show(
    privately(
      news && text(news),
      text(t("shelf-heading", { count: all.length, limit: SHELF_LIMIT })),
      menu(t.plain("shelf-menu"), control("home.shelf-entry"), choices),
      buttons(
        button(t.plain("button-shelf-add"), control(UPLOAD_FORM), "primary"),
        templateButton(t),
        button(t.plain("button-server"), control("home.server")),
      ),
    ),
  );
}

function entryFor(context: Context, id: string | undefined): ShelfEntry {
  requireManager(context);
  const { app, request, t } = context;
  const entry = app.store.shelf.get(Number(id));
  if (entry?.guildId !== request.guildId) throw new RefusalError(t("refusal-shelf-gone"), [buttons(backToShelf(t))]);
  return entry;
}

function entryButtons(t: Words, id: number) {
  return [
    button(t.plain("button-shelf-download"), control("home.shelf-download", id)),
    button(t.plain("button-shelf-replace"), control(UPLOAD_FORM, id)),
  ];
}

function showEntry(context: Context, [chosen]: string[]): Reply {
  const { id, title } = entryFor(context, chosen);
  const { t } = context;
  const remove = button(t.plain("button-shelf-remove"), control("home.shelf-ask-remove", id));
  return context.show(
    privately(text(t("shelf-entry", { title })), buttons(...entryButtons(t, id), remove, backToShelf(t))),
  );
}

function download(context: Context, [id]: string[]): Reply {
  const { title, file } = entryFor(context, id);
  const { t } = context;
  const name = `${fileNameFor(title) ?? "adventure"}.md`;
  return { kind: "download", name, text: file, note: t("shelf-file").source, noteLanguage: t.language };
}

function askToRemove(context: Context, [chosen]: string[]): Reply {
  const { id, title } = entryFor(context, chosen);
  const { t } = context;
  return context.show(
    confirmation(
      t,
      t("ask-shelf-remove", { title }),
      t.plain("button-shelf-remove-now"),
      control("home.shelf-remove", id),
    ),
  );
}

function remove(context: Context, [chosen]: string[]): Reply {
  const { id, title } = entryFor(context, chosen);
  context.app.store.shelf.remove(id);
  return showShelf(context, context.t("shelf-removed", { title }));
}

/** The entry that an upload would replace. With none, there must be room for one more. */
function placeForUpload(context: Context, id: string | undefined): ShelfEntry | undefined {
  if (id) return entryFor(context, id);
  requireManager(context);
  const { app, request, t } = context;
  if (app.store.shelf.list(request.guildId).length < SHELF_LIMIT) return undefined;
  throw new RefusalError(t("refusal-shelf-full", { limit: SHELF_LIMIT }));
}

function uploadForm(context: Context, [id]: string[]): Form {
  const old = placeForUpload(context, id);
  const { t } = context;
  return {
    title: t.plain("shelf-form"),
    args: old ? [old.id] : [],
    intro: old && t("shelf-form-replaces", { title: old.title }),
    fields: [
      {
        kind: "file",
        id: FILE_FIELD,
        label: t.plain("shelf-form.file"),
        hint: t.plain("shelf-form.hint"),
        required: true,
      },
    ],
  };
}

/** People start an adventure by its title, so no two may share one. */
function requireFreeTitle({ app, request, t }: Context, title: string, old: ShelfEntry | undefined): void {
  if (old && nameKey(old.title) === nameKey(title)) return;
  const same = app.store.shelf.list(request.guildId).find((one) => nameKey(one.title) === nameKey(title));
  if (same)
    throw new RefusalError(t("refusal-shelf-title", { title: same.title }), [buttons(...entryButtons(t, same.id))]);
  if (builtInKeyFor(app, title)) throw new RefusalError(t("refusal-built-in-title", { title }));
}

function shelve(context: Context, id: string | undefined): Reply {
  const old = placeForUpload(context, id);
  const { app, request, t } = context;
  const { guildId, person, file: upload = { problem: "not-fetched" } } = request;
  const { adventure, file } = uploadedAdventure(context, upload, app.store.people.signatureOf(person.id));
  const title = adventure.title.text;
  requireFreeTitle(context, title, old);
  app.store.shelf.add(person.id, {
    guildId,
    title,
    blurb: blurbOf(adventure),
    adventure: JSON.stringify(adventure),
    file,
  });
  // Afterwards, since an author's signature goes with their last text.
  if (old) app.store.shelf.remove(old.id);
  return showShelf(context, t("shelf-added", { title }));
}

function template({ t }: Context): Reply {
  const { language } = t;
  return {
    kind: "download",
    name: "adventure.md",
    text: templateIn(language),
    note: t("template-note").source,
    noteLanguage: language,
  };
}

const presses: Handlers["presses"] = {
  "home.shelf": (context) => showShelf(context),
  "home.shelf-entry": showEntry,
  "home.shelf-download": download,
  "home.shelf-ask-remove": askToRemove,
  "home.shelf-remove": remove,
  "home.template": template,
};

export const shelf: Handlers = {
  presses,
  forms: { [UPLOAD_FORM]: { open: uploadForm, submit: (context, _input, [id]) => shelve(context, id) } },
  anyGame: [...Object.keys(presses), UPLOAD_FORM],
};
