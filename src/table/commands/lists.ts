import { cleanLine, cleanProse, lengthOf, nameKey } from "../../engine/text.ts";
import type { Game, ServerList } from "../../ui/game.ts";
import { lines, md, plural } from "../../ui/markup.ts";
import { type Call, Refused } from "../call.ts";
import type { Feature } from "./feature.ts";

const ENTRY_LIMIT = 100;
const FIELD_LIMIT = 4000;
export const LISTS_FORM = "game.lists";

// A bullet, a number as in "1." or "(2)" or "#3", or a tick box. "10 geese" and "-40 degrees" keep their beginnings.
const LIST_MARK =
  /^(?:[•◦▪▫‣⁃∙·●○■□]\s*|[-*+–—>](?:\s+|$)|[-*–—](?=\p{L}[^*]*$)|\[[ xX]?\]\s+|#\d+[.):]?\s+|\(?\d+(?:[.):](?!\d)|\s+[-–—]\s)\s*|\d+\t)/u;

/** One entry a line, however the list was pasted. */
export function parseEntries(typed: string): string[] {
  const entries = new Map<string, string>();
  for (const line of cleanProse(typed).split("\n")) {
    const entry = cleanLine(line.replace(LIST_MARK, "").replace(LIST_MARK, ""));
    if (entry && !entries.has(nameKey(entry))) entries.set(nameKey(entry), entry);
  }
  return [...entries.values()];
}

function checkedEntries({ label, longestEntry }: ServerList, typed: string): string[] {
  const entries = parseEntries(typed);
  if (entries.length > ENTRY_LIMIT) {
    throw new Refused(md`${label}: that is ${entries.length} entries, and the limit is ${ENTRY_LIMIT}. Take some out.`);
  }
  const tooLong = entries.findIndex((entry) => lengthOf(entry) > longestEntry);
  if (tooLong >= 0) {
    throw new Refused(md`${label}: entry ${tooLong + 1} is over the limit of ${longestEntry} characters. Shorten it.`);
  }
  return entries;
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

export const lists: Feature = {
  subcommands: {},
  presses: {},
  timeless: [LISTS_FORM],
  forms: {
    [LISTS_FORM]: {
      open(call, [key]) {
        const game = gameToEdit(call, key);
        const stored = (list: string) => call.venue.store.people.list(call.request.guildId, list);
        return {
          title: "This server's own tables",
          args: [game.key],
          intro: md`One entry a line, up to ${ENTRY_LIMIT} in each table. They join the built-in ones in every new game here.`,
          fields: game.lists.map(({ key: id, label, hint }) => ({
            id,
            label,
            hint,
            kind: "paragraph",
            required: false,
            maxLength: FIELD_LIMIT,
            value: stored(id)
              .map((entry) => entry.text)
              .join("\n"),
          })),
        };
      },
      submit(call, input, [key]) {
        const { guildId, person } = call.request;
        const saved = gameToEdit(call, key).lists.map((list) => {
          const entries = checkedEntries(list, input.text(list.key) ?? "");
          call.venue.store.people.saveList(guildId, list.key, person.id, entries);
          return md`- ${list.label}: ${plural(entries.length, "entry", "entries")}`;
        });
        return call.say(lines(md`This server's own tables are saved.`, ...saved));
      },
    },
  },
};
