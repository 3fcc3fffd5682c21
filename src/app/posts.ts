import type { BoardRow, OutboxRow } from "../store/unsent.ts";
import { claimDelay } from "../table/clocks.ts";
import { includesEvent, type StepEvent } from "../table/events.ts";
import { WINDOWS } from "../table/meta.ts";
import { awaitedAt, userInSeat } from "../table/table.ts";
import { NO_GAME, type Stamp } from "../ui/control-id.ts";
import { join, mention } from "../ui/markup.ts";
import { type Page, pagesOf } from "../ui/paging.ts";
import { type Block, blocks, text } from "../ui/screen.ts";
import type { App } from "./app.ts";
import { DEFAULT_LANGUAGE, wordsIn } from "./languages.ts";
import { readEvents, type StoredTable, stampOf } from "./load.ts";
import { boardOf, lastRow } from "./screens/board.ts";
import { tell } from "./screens/events.ts";
import { sceneOf } from "./screens/scene.ts";

/** How much to leave out, after Discord has refused a message for what it said. */
export type Detail = "full" | "no-story" | "bare";

/** What a channel should be sent next. */
export interface Post {
  /** The channel has heard everything up to this row of the outbox once the post is out. */
  row: OutboxRow;
  /** The same for every try at one step, before and after a restart, and different after a restored backup. */
  nonce: string;
  pages: Page[];
  colour: number;
  stamp: Stamp;
  pingedUsers: string[];
  /** The message to edit, if this is not a new one. */
  edits?: string;
  /** It only brings the board down from this message, which keeps these pages or, with none, is deleted. */
  retires?: { messageId: string; pages: Page[] };
  /** What to remember about its last page, if that holds the board. */
  board?: Omit<BoardRow, "messageId">;
  /** If it goes out after this, the clocks that it announces start again. */
  lateAt?: number;
  announcesClaim?: boolean;
}

function blankPost(row: OutboxRow, pages: Page[], stamp: Stamp): Post {
  const nonce = [row.at, row.gameId, row.step].map((part) => part.toString(36)).join("-");
  return { row, nonce, pages, colour: 0, stamp, pingedUsers: [] };
}

function eventsAt({ store }: App, table: StoredTable, step: number | null): StepEvent[] {
  const stored = step === null ? undefined : store.steps.get(table.row.id, step);
  return stored ? readEvents(table.game, stored) : [];
}

/** Of those that a step called, whoever has not answered since. */
function stillCalled(table: StoredTable, { pings, step }: OutboxRow): string[] {
  const seats = pings ? pings.split(" ") : [];
  const awaited = [...awaitedAt(table), table.meta.host];
  return step === table.meta.step ? seats : seats.filter((seat) => awaited.includes(seat));
}

function boardCalling(table: StoredTable, pings: string[], events: StepEvent[]): Block[] {
  const scene = sceneOf(table, undefined, pings);
  const board = boardOf(table, scene);
  // A board that sums up a long list of people may not have named them all.
  const unnamed = pings
    .flatMap((seat) => userInSeat(table, seat) ?? [])
    .map(mention)
    .filter(({ source }) => !board.some((block) => "markup" in block && block.markup.source.includes(source)));
  return blocks(
    unnamed.length > 0 && text(scene.t("board-over-to-you", { names: join(unnamed, " ") })),
    board,
    includesEvent(events, "opened") && text(scene.t("board-first-note", { pace: table.meta.pace })),
  );
}

function storyOf(table: StoredTable, events: StepEvent[], kind: OutboxRow["kind"]): Block[] {
  const { game, rules, state } = table;
  const scene = sceneOf(table);
  return blocks(
    tell(game, events, scene),
    kind === "overview" && game.screens.overview(rules.publicView(state), scene),
  );
}

function colourOf({ game, rules, state }: StoredTable): number {
  return game.screens.colour(rules.publicView(state));
}

/** The message that holds the board, with the board as it is now. Null if that no longer fits there. */
export function redrawn(app: App, table: StoredTable, old: BoardRow, row: OutboxRow): Post | null {
  const events = eventsAt(app, table, old.step);
  const pages = pagesOf(storyOf(table, events, old.kind), boardCalling(table, [], events));
  return pages.length === 1
    ? { ...blankPost(row, pages, stampOf(table)), colour: colourOf(table), edits: old.messageId }
    : null;
}

export function newPost(
  app: App,
  table: StoredTable,
  row: OutboxRow,
  { withBoard, detail, old }: { withBoard: boolean; detail: Detail; old: BoardRow | undefined },
): Post {
  const { gameId, step, at, kind } = row;
  const { meta } = table;
  const t = wordsIn(meta.language);
  if (detail === "bare")
    return blankPost(row, pagesOf([text(t("post-blocked"))], [lastRow(table.game, t)]), stampOf(table));

  const events = detail === "full" && kind !== "edit" ? eventsAt(app, table, step) : [];
  const called = stillCalled(table, row);
  const story = detail === "full" ? storyOf(table, events, kind) : [text(t("post-blocked"))];
  const board = withBoard || called.length > 0 ? boardCalling(table, called, events) : [];
  const post = blankPost(row, pagesOf(story, board), stampOf(table));
  post.colour = colourOf(table);
  post.pingedUsers = called.flatMap((seat) => userInSeat(table, seat) ?? []);

  if (board.length > 0) {
    const withStory = post.pages.length === 1 && detail === "full" && story.length > 0;
    post.board = { gameId, step: withStory ? step : null, kind: withStory ? kind : "post" };
  }
  if (kind === "board" && old) {
    const pages = pagesOf(storyOf(table, eventsAt(app, table, old.step), old.kind));
    if (pages.length <= 1) post.retires = { messageId: old.messageId, pages };
  }
  const window = WINDOWS[meta.window];
  if (window && kind !== "edit" && meta.clocks.some(({ since }) => since === step)) post.lateAt = at + window / 10;
  if (meta.claim && includesEvent(events, "host-claimed")) {
    post.lateAt = at + claimDelay(meta) / 10;
    post.announcesClaim = true;
  }
  return post;
}

export function damageReport(row: OutboxRow): Post {
  return blankPost(row, pagesOf([text(wordsIn(DEFAULT_LANGUAGE)("damaged-game"))]), NO_GAME);
}
