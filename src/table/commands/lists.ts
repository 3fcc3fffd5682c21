import { createHash } from "node:crypto";
import { lengthOf } from "../../engine/text.ts";
import type { Game, ServerList } from "../../ui/game.ts";
import { lines, type Markup, md, plural } from "../../ui/markup.ts";
import { button, buttons, control, privately, text } from "../../ui/screen.ts";
import { type Call, Refused } from "../call.ts";
import type { Feature } from "./feature.ts";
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

function savedParts({ venue, request }: Call, list: ServerList): string[][] {
  return inParts(venue.store.people.list(request.guildId, list.key).map((entry) => entry.text));
}

function partCount(call: Call, game: Game): number {
  return Math.max(...game.lists.map((list) => savedParts(call, list).length));
}

function openLists(call: Call, game: Game, part: string): OpenList[] {
  return game.lists.map((list) => {
    const parts = savedParts(call, list);
    const at = part === MORE ? parts.length : Number(part) - 1;
    return { ...list, before: parts.slice(0, at).flat(), shown: parts[at] ?? [], after: parts.slice(at + 1).flat() };
  });
}

/** Tells whether a form's part is still what it showed. If not, saving it would replace entries that nobody saw. */
function fingerprint(all: readonly OpenList[]): string {
  const shown = JSON.stringify(all.map((list) => list.shown));
  return createHash("sha256").update(shown).digest("hex").slice(0, 8);
}

function checkedEntries({ label, longestEntry, shown }: OpenList, typed: string): string[] {
  if (typed.length >= FIELD_FULL) {
    throw new Refused(
      md`${label}: the box holds 4,000 characters and was full, so Discord may have cut off what you pasted. Nothing is saved yet. Press **Edit again**, take out the line that is cut short and send it. Then press **Add more** for the rest.`,
    );
  }
  const entries = parseEntries(typed, shown);
  const tooLong = entries.findIndex((entry) => lengthOf(entry) > longestEntry);
  if (tooLong >= 0) {
    throw new Refused(md`${label}: entry ${tooLong + 1} is over the limit of ${longestEntry} characters. Shorten it.`);
  }
  return entries;
}

function save({ venue, request }: Call, list: OpenList, typed: string): Markup {
  const given = [...list.before, ...checkedEntries(list, typed), ...list.after];
  const entries = withoutRepeats(given);
  if (entries.length > ENTRY_LIMIT) {
    throw new Refused(
      md`${list.label}: that is ${entries.length} entries, and the limit is ${ENTRY_LIMIT}. Take some out.`,
    );
  }
  venue.store.people.saveList(request.guildId, list.key, request.person.id, entries);
  const repeats = given.length - entries.length;
  return md`- ${list.label}: ${plural(entries.length, "entry", "entries")}${repeats > 0 && ` (${plural(repeats, "repeat")} left out)`}`;
}

function gameToEdit(call: Call, key: string | undefined): Game {
  if (!call.request.managesServer) {
    throw new Refused(
      md`This server's own tables are for members with **Manage Server**. Ask one of them to add yours.`,
    );
  }
  const game = call.venue.games.find((one) => one.key === key);
  if (!game) throw new Refused(md`That form is out of date. Run the command again.`);
  return game;
}

function intro(part: string, parts: number): Markup {
  return lines(
    md`One entry a line, up to ${ENTRY_LIMIT} in each table. They join the built-in ones in every new game here.`,
    part === MORE
      ? md`These are added to those that you have saved.`
      : parts > 1 && md`This is part ${part} of ${parts}. Send it, changed or not, to reach the others.`,
  );
}

export const lists: Feature = {
  subcommands: {},
  presses: {},
  timeless: [LISTS_FORM],
  forms: {
    [LISTS_FORM]: {
      open(call, [key, part = "1"]) {
        const game = gameToEdit(call, key);
        const all = openLists(call, game, part);
        return {
          title: "This server's own tables",
          args: [game.key, part, fingerprint(all)],
          intro: intro(part, partCount(call, game)),
          fields: all.map(({ key: id, label, hint, shown }) => ({
            id,
            label,
            hint,
            kind: "paragraph",
            required: false,
            maxLength: FIELD_LIMIT,
            value: shown.join("\n"),
          })),
        };
      },
      submit(call, input, [key, part = "1", seen]) {
        const game = gameToEdit(call, key);
        const all = openLists(call, game, part);
        if (seen !== fingerprint(all)) {
          throw new Refused(
            md`These tables have changed since you opened that form, so nothing is saved. Run the command again to see them, or press **Edit again** to put yours in their place.`,
          );
        }
        const saved = all.map((list) => save(call, list, input.text(list.key) ?? ""));
        const parts = partCount(call, game);
        const opener = (label: string, opens: string | number) => button(label, control(LISTS_FORM, game.key, opens));
        const edits = Array.from({ length: parts }, (_, at) =>
          opener(parts > 1 ? `Edit part ${at + 1}` : "Edit", at + 1),
        );
        return call.show(
          privately(
            text(lines(md`This server's own tables are saved.`, ...saved)),
            buttons(opener("Add more", MORE), ...edits),
          ),
        );
      },
    },
  },
};
