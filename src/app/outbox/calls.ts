import { includesEvent, type StepEvent } from "../../table/events.ts";
import { userInSeat } from "../../table/table.ts";
import { excerpt } from "../../ui/excerpt.ts";
import { lines, mention, quoted } from "../../ui/markup.ts";
import type { Page } from "../../ui/paging.ts";
import { button, control } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { App } from "../app.ts";
import { wordsIn } from "../languages.ts";
import { sceneOf } from "../screens/scene.ts";
import type { StoredTable } from "../tables/load.ts";
import { wordsFor } from "./readers.ts";

// With a line in every language, these keep a call within Discord's 2,000 characters.
const MOST_QUOTED = 2;
const LONGEST = 140;

function whatAwaits(table: StoredTable, called: string[], t: Words): string[] {
  const view = table.rules.publicView(table.state);
  const scene = { ...sceneOf(table, t), explains: () => false };
  const all = called
    .flatMap((seat) => table.game.screens.awaiting(view, seat, scene))
    .map(({ about, words }) => {
      const heading = excerpt(about, LONGEST);
      return words ? `${heading}\n“${excerpt(quoted(t.plainOf(words)), LONGEST)}”` : heading;
    });
  return [...new Set(all)].slice(-MOST_QUOTED);
}

/** By post, people are called by a message of its own, between the story and the board. */
export function callPage(app: App, table: StoredTable, called: string[], events: StepEvent[]): Page {
  const id = includesEvent(events, "reminded") ? "call-reminder" : "call-move";
  const languages = called.map((seat) => wordsFor(app, table, seat));
  const greetings = [...new Set(languages)].map((t) => {
    const seats = called.filter((_, at) => languages[at] === t);
    const names = t.list(seats.flatMap((seat) => userInSeat(table, seat) ?? []).map(mention));
    return t(id, { names, game: { id: table.game.screens.title } });
  });
  const t = (greetings.length === 1 && languages[0]) || wordsIn(table.meta.language);
  const call = {
    words: lines(...greetings, ...whatAwaits(table, called, t).flatMap((thing) => thing.split("\n"))),
    button: button(t.plain("button-catch-up"), control("game.catch-up")),
  };
  return { story: [], board: [], call };
}
