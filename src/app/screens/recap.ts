import { isOver } from "../../engine/rules.ts";
import type { Typed } from "../../engine/text.ts";
import type { StepRow } from "../../store/steps.ts";
import { wasSeated } from "../../table/chat.ts";
import type { TableEvent } from "../../table/events.ts";
import type { Reader } from "../../ui/game.ts";
import { md } from "../../ui/markup.ts";
import { narration, type Speaker, speech, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import type { Passage } from "../book.ts";
import { Cast, inCharacter } from "../chat-lines.ts";
import { readEvents, type StoredTable } from "../load.ts";
import type { ChatLine } from "../request.ts";

const STEPS_AT_A_TIME = 100;

/** Work that gives a null wherever other tables may get a turn. */
type Slowly<Result> = Generator<null, Result>;

interface Timed {
  at: number;
  passage: Passage;
}

/** Reads a few at a time, up to the last step that this table knows of. */
function* stepsOf({ store }: App, { row, meta }: StoredTable, which: "standing" | "after"): Generator<StepRow> {
  for (let after = 0; after < meta.step; ) {
    const steps = store.steps[which](row.id, after, STEPS_AT_A_TIME);
    yield* steps.filter(({ number }) => number <= meta.step);
    after = steps.at(-1)?.number ?? meta.step;
  }
}

/** Most steps have none, and are not parsed. */
function tableEventsIn({ game }: StoredTable, step: StepRow): TableEvent[] {
  if (!step.events.includes('{"table":')) return [];
  return readEvents(game, step).flatMap((event) => ("table" in event ? [event.table] : []));
}

/** Undone steps count too: one of them may have ended a pause, and undo does not bring a pause back. */
function* readPauses(app: App, table: StoredTable): Slowly<{ from: number; to: number }[]> {
  const pauses: { from: number; to: number }[] = [];
  let cause: TableEvent["type"] | undefined;
  for (const step of stepsOf(app, table, "after")) {
    for (const { type } of tableEventsIn(table, step)) {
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
    yield null;
  }
  return pauses;
}

/**
 * A game's story from its cast to its last line, with each chat line where it was said. It is drawn from the public
 * view and public events alone, so it holds no secret at any point in the game.
 */
export function* recapOf(app: App, table: StoredTable, reader: Reader, chat: ChatLine[] = []): Slowly<Passage[]> {
  const { screens } = table.game;
  const { t } = reader;
  const cast = new Cast(table, reader);
  const quote = (line: Typed, as: Speaker | undefined) =>
    as ? [speech(t, as, line)] : [text(md`**${reader.name(line.by)}:**`), narration(t, line)];
  const chapter = (number: number) => text(t("event-chapter-opened", { chapter: number }));

  const drawStep = (number: number) => {
    const step = app.store.steps.get(table.row.id, number);
    return (step ? readEvents(table.game, step) : []).flatMap((event) => {
      if ("game" in event) return screens.recapEntry(event.game, reader);
      const own = event.table;
      if (own.type === "line-saved") return quote(own.line, own.character ?? cast.playedBy(own.line.by));
      if (own.type === "epilogue") return quote(own.line, undefined);
      return own.type === "chapter-opened" ? [chapter(own.chapter)] : [];
    });
  };

  const told: Timed[] = [];
  const epilogue: Passage[] = [];
  /** By message. Null for one that was taken out. */
  const saved = new Map<string, Timed | null>();
  let at = 0;
  for (const step of stepsOf(app, table, "standing")) {
    // Steps keep their order even if the clock was set back between them.
    at = Math.max(at, step.at);
    // A closure would keep the whole row in memory.
    const passage = drawStep.bind(null, step.number);
    const [own] = tableEventsIn(table, step);
    if (own?.type === "line-saved") saved.set(own.messageId, { at: own.saidAt, passage });
    else if (own?.type === "line-removed") saved.set(own.messageId, null);
    else if (own?.type === "epilogue") epilogue.push(passage);
    else told.push({ at, passage });
    yield null;
  }
  for (const line of saved.values()) if (line) told.push(line);

  const pauses = chat.length > 0 ? yield* readPauses(app, table) : [];
  for (const line of chat.filter(({ messageId }) => !saved.has(messageId))) {
    const at = line.saidAt;
    const author = cast.authorOf(line);
    const inPlay = author && (author.as || wasSeated(table, author.seat, at));
    if (inPlay && !pauses.some(({ from, to }) => from <= at && at < to)) {
      const passage = () => {
        const prose = inCharacter(line);
        return prose ? quote({ by: author.seat, text: prose }, author.as ?? cast.playedBy(author.seat)) : [];
      };
      told.push({ at, passage });
    }
    yield null;
  }

  told.sort((one, other) => one.at - other.at);
  return [
    () => screens.recapCast(table.rules.publicView(table.state), reader),
    () => (table.meta.chapter > 1 ? [chapter(1)] : []),
    ...told.map(({ passage }) => passage),
    () => (epilogue.length > 0 ? [text(t("recap-epilogue"))] : []),
    ...epilogue,
    () => [text(t("recap-last-line", { over: isOver(table.state) }))],
  ];
}
