import { isOver } from "../../engine/rules.ts";
import type { Typed } from "../../engine/text.ts";
import { wasSeated } from "../../table/chat.ts";
import type { StepEvent, TableEvent } from "../../table/events.ts";
import type { Reader } from "../../ui/game.ts";
import { md } from "../../ui/markup.ts";
import { type Block, narration, type Speaker, speech, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { Cast, inCharacter } from "../chat-lines.ts";
import { readEvents, type StoredTable } from "../load.ts";
import type { ChatLine } from "../request.ts";

const AT_A_TIME = 200;

/** Work that gives a null wherever other tables should get a turn. */
type Slowly<Result> = Generator<null, Result>;

type Spoken = { at: number; line: Typed; as?: Speaker };
type Told = Spoken | { at: number; event: StepEvent };

interface Stored {
  events: Told[];
  /** By message. Null for one that was taken out. */
  saved: Map<string, Spoken | null>;
}

function* readStored(app: App, table: StoredTable): Slowly<Stored> {
  const { events, saved }: Stored = { events: [], saved: new Map() };
  for (let after = 0, at = 0; ; yield null) {
    const steps = app.store.steps.standing(table.row.id, after, AT_A_TIME);
    for (const step of steps) {
      after = step.number;
      // Steps keep their order even if the clock was set back between them.
      at = Math.max(at, step.at);
      for (const event of readEvents(table.game, step)) {
        const own = "table" in event ? event.table : undefined;
        if (own?.type === "line-saved") saved.set(own.messageId, { at: own.saidAt, line: own.line, as: own.character });
        else if (own?.type === "line-removed") saved.set(own.messageId, null);
        else events.push({ at, event });
      }
    }
    if (steps.length < AT_A_TIME) return { events, saved };
  }
}

/** Undone steps count too: one of them may have ended a pause, and undo does not bring a pause back. */
function* readPauses(app: App, table: StoredTable): Slowly<{ from: number; to: number }[]> {
  const pauses: { from: number; to: number }[] = [];
  const steps = app.store.steps.containing(table.row.id, '{"table":').sort((one, other) => one.number - other.number);
  let cause: TableEvent["type"] | undefined;
  for (const [index, step] of steps.entries()) {
    for (const event of readEvents(table.game, step)) {
      const type = "table" in event ? event.table.type : undefined;
      const last = pauses.at(-1);
      if (type === "paused" || type === "xcard" || type === "deserted" || type === "adjourned") {
        if (!cause) pauses.push({ from: step.at, to: Infinity });
        cause = type;
      } else if (
        last &&
        (type === "resumed" || type === "chapter-opened" || (type === "undone" && cause === "deserted"))
      ) {
        last.to = Math.min(last.to, step.at);
        cause = undefined;
      }
    }
    if (index % AT_A_TIME === 0) yield null;
  }
  return pauses;
}

function* spokenInChat(app: App, table: StoredTable, cast: Cast, chat: ChatLine[]): Slowly<Spoken[]> {
  const spoken: Spoken[] = [];
  const pauses = chat.length > 0 ? yield* readPauses(app, table) : [];
  for (const [index, line] of chat.entries()) {
    const at = line.saidAt;
    const prose = inCharacter(line);
    const author = cast.authorOf(line);
    const inPlay = author && (author.as || wasSeated(table, author.seat, at));
    if (prose && inPlay && !pauses.some(({ from, to }) => from <= at && at < to))
      spoken.push({ at, line: { by: author.seat, text: prose }, as: author.as });
    if (index % AT_A_TIME === 0) yield null;
  }
  return spoken;
}

/**
 * A game's story from its cast to its last line, with each chat line where it was said. It is drawn from the public
 * view and public events alone, so it holds no secret at any point in the game.
 */
export function* recapOf(app: App, table: StoredTable, reader: Reader, chat: ChatLine[] = []): Slowly<Block[]> {
  const { screens } = table.game;
  const { t } = reader;
  const cast = new Cast(table, reader);
  const { events, saved } = yield* readStored(app, table);
  const unsaved = chat.filter(({ messageId }) => !saved.has(messageId));
  const spoken = yield* spokenInChat(app, table, cast, unsaved);
  const story = [...events, ...[...saved.values()].filter((one) => one !== null), ...spoken];
  story.sort((one, other) => one.at - other.at);

  const quote = (line: Typed, as?: Speaker) =>
    as ? [speech(t, as, line)] : [text(md`**${reader.name(line.by)}:**`), narration(t, line)];
  const all = [...screens.recapCast(table.rules.publicView(table.state), reader)];
  const chapter = (number: number) => text(t("event-chapter-opened", { chapter: number }));
  if (table.meta.chapter > 1) all.push(chapter(1));
  const epilogue: Block[] = [];
  for (const [index, told] of story.entries()) {
    if ("line" in told) all.push(...quote(told.line, told.as ?? cast.playedBy(told.line.by)));
    else if ("game" in told.event) all.push(...screens.recapEntry(told.event.game, reader));
    else if (told.event.table.type === "chapter-opened") all.push(chapter(told.event.table.chapter));
    else if (told.event.table.type === "epilogue") epilogue.push(...quote(told.event.table.line));
    if (index % AT_A_TIME === 0) yield null;
  }
  if (epilogue.length > 0) all.push(text(t("recap-epilogue")), ...epilogue);
  all.push(text(t("recap-last-line", { over: isOver(table.state) })));
  return all;
}
