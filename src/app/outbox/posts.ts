import { inLobby } from "../../engine/rules.ts";
import type { BoardRow, OldBoard } from "../../store/boards.ts";
import type { OutboxRow } from "../../store/unsent.ts";
import { claimDelay } from "../../table/clocks.ts";
import { includesEvent } from "../../table/events.ts";
import { WINDOWS } from "../../table/meta.ts";
import { awaitedAt, userInSeat } from "../../table/table.ts";
import { NO_GAME, type Stamp } from "../../ui/control-id.ts";
import { join, md, mention } from "../../ui/markup.ts";
import { type Page, pagesOf } from "../../ui/paging.ts";
import { type Block, blocks, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { DEFAULT_LANGUAGE, wordsIn } from "../languages.ts";
import { boardOf, lastRow } from "../screens/board.ts";
import { sceneOf } from "../screens/scene.ts";
import { type StoredTable, stampOf, tableById } from "../tables/load.ts";
import { callPage } from "./calls.ts";
import { eventsAt, outcomesAbove, storyOf } from "./story.ts";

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
  /** Set if it tells a step: on how many of its first pages, and the last step whose events they are sure to show. */
  story?: { step: number; pages: number; drawnAt: number };
  /** The edits up to this row of the outbox, which come after its own, would add nothing to it. */
  coversRow?: number;
  /** Set if its last page holds the board, which then replaces the channel's older one. */
  board?: Omit<BoardRow, "messageId" | "extras"> & { called: string[]; awaited: string[] };
  /** If it goes out after this, the clocks that it announces start again. */
  lateAt?: number;
  announcesClaim?: boolean;
  /** Its table plays by post, so it can wait behind those that are live. */
  unhurried?: boolean;
}

function postOf(
  row: OutboxRow,
  pages: Page[],
  look: Pick<Post, "stamp" | "colour" | "pingedUsers" | "unhurried">,
): Post {
  const nonce = [row.at, row.gameId, row.step].map((part) => part.toString(36)).join("-");
  return { row, nonce, pages, ...look };
}

/** Of those that a step called, whoever has not answered since. */
function stillCalled(table: StoredTable, { pings, step }: OutboxRow): string[] {
  const seats = pings ? pings.split(" ") : [];
  if (step === table.meta.step) return seats;
  const awaited = [...awaitedAt(table), table.meta.host];
  return seats.filter((seat) => awaited.includes(seat));
}

function boardCalling(table: StoredTable, pings: string[]): Block[] {
  const scene = sceneOf(table, undefined, pings);
  const board = boardOf(table, scene);
  // A board that sums up a long list of people may not have named them all.
  const unnamed = usersIn(table, pings)
    .map(mention)
    .filter(({ source }) => !board.some((block) => "markup" in block && block.markup.source.includes(source)));
  return blocks(
    unnamed.length > 0 && text(scene.t("board-over-to-you", { names: join(unnamed, " ") })),
    board,
    inLobby(table.state) && text(scene.t("board-first-note", { pace: table.meta.pace })),
  );
}

function usersIn(table: StoredTable, seats: string[]): string[] {
  return seats.flatMap((seat) => userInSeat(table, seat) ?? []);
}

function drawn(table: StoredTable, row: OutboxRow, pages: Page[], pinged: string[] = []): Post {
  return postOf(row, pages, {
    stamp: stampOf(table),
    colour: table.game.screens.colour(table.rules.publicView(table.state)),
    pingedUsers: usersIn(table, pinged),
    unhurried: table.meta.pace === "post",
  });
}

/** The message that holds the board, with the board as it is now. Null if that no longer fits there. */
export function redrawn(app: App, table: StoredTable, old: BoardRow, row: OutboxRow): Post | null {
  const { step } = old;
  // An edit that left a mention out would take it from that person's inbox.
  const mentioned = awaitedAt(table).filter((seat) => old.pings.split(" ").includes(seat));
  const pages = pagesOf(storyOf(app, table, step, old.kind === "overview"), [
    ...outcomesAbove(app, table, old.outcomesFrom, step),
    ...boardCalling(table, mentioned),
  ]);
  const hasOtherPages = old.extras.some(({ seats }) => seats.length === 0);
  if (pages.length !== 1 || hasOtherPages) return null;
  const story = step === null ? undefined : { step, pages: 1, drawnAt: table.meta.step };
  return { ...drawn(table, row, pages, mentioned), edits: old.messageId, story };
}

/** A step's message without a board. With no page, it is deleted. */
export function storyLeft(app: App, { gameId, step }: Pick<OldBoard, "gameId" | "step">): Page[] {
  return step === null ? [] : pagesOf(storyOf(app, tableById(app, gameId), step));
}

/** In place of an exchange that has been posted anew. */
export function toldBelow(app: App, gameId: number): Page[] {
  return pagesOf([text(md`-# ↓ ${wordsIn(tableById(app, gameId).meta.language)("exchange-told-below")}`)]);
}

/** Where a new post stands in its channel. */
export interface Place {
  withBoard: boolean;
  /** The first step that the channel has not heard of. */
  firstUnheard: number;
  /** This game's board, which it would replace. */
  old: BoardRow | undefined;
}

export function newPost(app: App, table: StoredTable, row: OutboxRow, place: Place, detail: Detail): Post {
  const { gameId, step, at, kind } = row;
  const { meta } = table;
  const t = wordsIn(meta.language);
  const events = detail === "full" && kind !== "edit" ? eventsAt(app, table, step) : [];
  const called = detail === "bare" ? [] : stillCalled(table, row).filter((seat) => userInSeat(table, seat));
  const callsApart = meta.pace === "post" && called.length > 0;
  const mentioned = callsApart ? [] : called;
  const toldStep = events.length > 0 ? step : null;
  const story = detail === "full" ? storyOf(app, table, toldStep, kind === "overview") : [text(t("post-blocked"))];
  const storyPages = pagesOf(story);
  // An outcome stays on the board until the story has moved on.
  const outcomesFrom = place.old && storyPages.length === 0 ? place.old.outcomesFrom : place.firstUnheard;
  let board: Block[] = [];
  if (place.withBoard || called.length > 0)
    board =
      detail === "bare"
        ? [lastRow(t)]
        : [...outcomesAbove(app, table, outcomesFrom, step), ...boardCalling(table, mentioned)];
  const pages = callsApart
    ? [...storyPages, callPage(app, table, called, events), ...pagesOf([], board)]
    : pagesOf(story, board);
  const post = drawn(table, row, pages, called);
  if (kind !== "edit") post.story = { step, pages: detail === "full" ? storyPages.length : 0, drawnAt: meta.step };

  if (board.length > 0) {
    const withStory = detail === "full" && (pages.at(-1)?.story.length ?? 0) > 0;
    // An overview goes with its board.
    const keepsStory = kind !== "overview" || pagesOf(storyOf(app, table, toldStep)).length > 0;
    const drawnAs = withStory ? { step: keepsStory ? step : null, kind } : { step: null, kind: "post" as const };
    post.board = { gameId, ...drawnAs, outcomesFrom, pings: mentioned.join(" "), called, awaited: awaitedAt(table) };
  }
  const window = WINDOWS[meta.window];
  if (window && kind !== "edit" && meta.clocks.some(({ since }) => since === step)) post.lateAt = at + window / 10;
  if (meta.claim && includesEvent(events, "host-claimed")) {
    post.lateAt = at + claimDelay(meta) / 10;
    post.announcesClaim = true;
  }
  return post;
}

/** In place of a post that cannot be drawn. It needs nothing of the game. */
export function notice(row: OutboxRow, id: "damaged-game" | "post-blocked"): Post {
  const pages = pagesOf([text(wordsIn(DEFAULT_LANGUAGE)(id))]);
  return postOf(row, pages, { stamp: NO_GAME, colour: 0, pingedUsers: [] });
}
