import { createHash } from "node:crypto";
import { lengthOf } from "../../engine/text.ts";
import type { Game, ServerList } from "../../ui/game.ts";
import { lines, type Markup } from "../../ui/markup.ts";
import { button, buttons, control, privately, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { parseEntries, withoutRepeats } from "./list-entries.ts";

const ENTRY_LIMIT = 100;
const FIELD_LIMIT = 4000;
// Discord silently cuts a paste at the limit and then trims blanks, so a box this full has probably been cut.
const FIELD_FULL = FIELD_LIMIT - 2;
// A form shows this much of a long list, which leaves room to edit it.
const PART_LENGTH = 3500;
/** In place of a part's number, for the empty form whose entries go at the end. */
const MORE = "more";
export const LISTS_FORM = "game.lists";

/** A list as one form sees it: the entries in its box, and those on either side. */
interface OpenList extends ServerList {
  before: string[];
  shown: string[];
  after: string[];
}

function inParts(entries: readonly string[]): string[][] {
  const parts: string[][] = [];
  for (const entry of entries) {
    const last = parts.at(-1);
    if (last && [...last, entry].join("\n").length <= PART_LENGTH) last.push(entry);
    else parts.push([entry]);
  }
  return parts;
}

function savedParts({ app, request }: Context, list: ServerList): string[][] {
  return inParts(app.store.people.list(request.guildId, list.key).map((entry) => entry.text));
}

function partCount(context: Context, game: Game): number {
  return Math.max(...(game.lists ?? []).map((list) => savedParts(context, list).length));
}

function openLists(context: Context, game: Game, part: string): OpenList[] {
  return (game.lists ?? []).map((list) => {
    const parts = savedParts(context, list);
    const at = part === MORE ? parts.length : Number(part) - 1;
    return { ...list, before: parts.slice(0, at).flat(), shown: parts[at] ?? [], after: parts.slice(at + 1).flat() };
  });
}

/** Tells whether a form's part is still what it showed. If not, saving it would replace entries that nobody saw. */
function fingerprint(all: readonly OpenList[]): string {
  const shown = JSON.stringify(all.map((list) => list.shown));
  return createHash("sha256").update(shown).digest("hex").slice(0, 8);
}

function checkedEntries(t: Words, { label, longestEntry, shown }: OpenList, typed: string): string[] {
  const list = { id: label };
  if (typed.length >= FIELD_FULL) throw new RefusalError(t("lists-box-full", { list, limit: FIELD_LIMIT }));
  const entries = parseEntries(typed, shown);
  const tooLong = entries.findIndex((entry) => lengthOf(entry) > longestEntry);
  if (tooLong >= 0)
    throw new RefusalError(t("lists-entry-too-long", { list, entry: tooLong + 1, limit: longestEntry }));
  return entries;
}

function save({ app, request, t }: Context, open: OpenList, typed: string): Markup {
  const given = [...open.before, ...checkedEntries(t, open, typed), ...open.after];
  const entries = withoutRepeats(given);
  const [list, count] = [{ id: open.label }, entries.length];
  if (count > ENTRY_LIMIT) throw new RefusalError(t("lists-too-many", { list, count, limit: ENTRY_LIMIT }));
  app.store.people.saveList(request.guildId, open.key, request.person.id, entries);
  return t("lists-count", { list, count, repeats: given.length - count });
}

function gameToEdit(context: Context, key: string | undefined): Game {
  if (!context.request.managesServer) throw new RefusalError(context.t("lists-manage-server"));
  const game = context.app.games.find((one) => one.key === key);
  if (!game) throw new RefusalError(context.t("refusal-unknown-control"));
  return game;
}

function intro(t: Words, part: string, parts: number): Markup {
  return lines(
    t("lists-intro", { limit: ENTRY_LIMIT }),
    part === MORE ? t("lists-intro-more") : parts > 1 && t("lists-intro-part", { part, parts }),
  );
}

export const lists: Handlers = {
  anyGame: [LISTS_FORM],
  forms: {
    [LISTS_FORM]: {
      open(context, [key, part = "1"]) {
        const game = gameToEdit(context, key);
        const all = openLists(context, game, part);
        const { t } = context;
        return {
          title: t.plain("lists-title"),
          args: [game.key, part, fingerprint(all)],
          intro: intro(t, part, partCount(context, game)),
          fields: all.map(({ key: id, label, hint, shown }) => ({
            id,
            label: t.plainOf({ id: label }),
            hint: t.plainOf({ id: hint }),
            kind: "paragraph",
            required: false,
            maxLength: FIELD_LIMIT,
            value: shown.join("\n"),
          })),
        };
      },
      submit(context, input, [key, part = "1", seen]) {
        const game = gameToEdit(context, key);
        const all = openLists(context, game, part);
        const { t } = context;
        if (seen !== fingerprint(all)) throw new RefusalError(t("lists-changed"));
        const saved = all.map((list) => save(context, list, input.text(list.key) ?? ""));
        const parts = partCount(context, game);
        const opener = (label: string, opens: string | number) => button(label, control(LISTS_FORM, game.key, opens));
        const edits = Array.from({ length: parts }, (_, at) =>
          opener(t.plain("button-edit-part", { part: at + 1, parts }), at + 1),
        );
        return context.show(
          privately(
            text(lines(t("lists-saved"), ...saved)),
            buttons(opener(t.plain("button-add-more"), MORE), ...edits),
          ),
        );
      },
    },
  },
};
