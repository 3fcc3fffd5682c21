import type { AnchorRow, OutboxRow } from "../store/unsent.ts";
import { NO_GAME, type Stamp } from "../ui/control-id.ts";
import { join, md, mention } from "../ui/markup.ts";
import { type Page, pagesOf } from "../ui/paging.ts";
import { type Block, blocks, text } from "../ui/screen.ts";
import { claimDelay } from "./deadlines.ts";
import { includesEvent, readEvents, type StepEvent } from "./events.ts";
import { WINDOWS } from "./meta.ts";
import { footer, promptOf, sceneOf } from "./prompt.ts";
import { awaitedAt, peopleAt, stampOf, type Table, userInSeat } from "./table.ts";
import { DAMAGED_NOTICE, PACE_NAMES, tell } from "./telling.ts";
import type { Venue } from "./venue.ts";

/** How much to leave out, after Discord has refused a message for what it said. */
export type Detail = "full" | "no-story" | "bare";

/** What a channel should be sent next. */
export interface Post {
  /** The channel has heard everything up to this row of the outbox once the post is out. */
  id: number;
  gameId: number;
  step: number;
  madeAt: number;
  nonce: string;
  pages: Page[];
  colour: number;
  stamp: Stamp;
  pingedUsers: string[];
  /** The message to edit, if this is not a new one. */
  edits?: string;
  /** It must not travel as anyone's reply, since a reply names the person behind it. */
  anonymous?: boolean;
  /** It only brings the buttons down from this message, which keeps these pages or, with none, is deleted. */
  retires?: { messageId: string; pages: Page[] };
  /** What to remember about its last page, if that holds the prompt. */
  anchor?: Omit<AnchorRow, "messageId">;
  /** If it goes out after this, the clocks it announces should start again. */
  lateAt?: number;
  announcesClaim?: boolean;
  /** Nothing else was waiting when this was drawn. */
  clears?: boolean;
}

const UNSHOWN = text(
  md`Something happened here that Discord wouldn't let me show, perhaps because of a link in it. The move stands, and \`/game recap\` has the story.`,
);

/** From the commit that has just made them, or else from the store. */
function eventsAt(venue: Venue, table: Table, step: number | null): StepEvent[] {
  if (table.lastStep?.number === step) return table.lastStep.events;
  const stored = step === null ? undefined : venue.store.steps.get(table.id, step);
  return stored ? readEvents(table.game, stored) : [];
}

function stillAwaited(table: Table, pings: string): string[] {
  if (!pings) return [];
  if (table.lastStep) return pings.split(" ");
  const awaited = [...awaitedAt(table), table.meta.host];
  return pings.split(" ").filter((seat) => awaited.includes(seat));
}

function promptCalling(table: Table, view: unknown, pings: string[], events: StepEvent[]): Block[] {
  const prompt = promptOf(table, view, sceneOf(table, pings));
  // A prompt that sums up a long list of people may not have named them all.
  const unnamed = pings
    .flatMap((seat) => userInSeat(table, seat) ?? [])
    .map(mention)
    .filter(({ source }) => !prompt.some((block) => "markup" in block && block.markup.source.includes(source)));
  return blocks(
    unnamed.length > 0 && text(md`Over to you, ${join(unnamed, " ")}.`),
    prompt,
    includesEvent(events, "opened") &&
      text(
        md`-# Pace: ${PACE_NAMES[table.meta.pace].toLowerCase()}. Players get DMs from me, and reminders by post; \`/game notify\` turns them off.`,
      ),
  );
}

interface Contents extends Pick<OutboxRow, "weight" | "pings"> {
  events: StepEvent[];
  withPrompt: boolean;
  instead?: Block;
}

function draw(table: Table, { events, weight, pings, withPrompt, instead }: Contents) {
  const { screens, rules } = table.game;
  const view = rules.publicView(table.state);
  const called = stillAwaited(table, pings);
  const story =
    instead ??
    blocks(tell(table.game, events, peopleAt(table)), weight === "table" && screens.table(view, sceneOf(table)));
  const prompt = withPrompt || called.length > 0 ? promptCalling(table, view, called, events) : [];
  return {
    pages: pagesOf(blocks(story), prompt),
    pingedUsers: called.flatMap((seat) => userInSeat(table, seat) ?? []),
    colour: screens.colour(view),
    stamp: stampOf(table),
  };
}

/** A message that was already posted. An edit pings nobody, and those it called may have answered since. */
function drawAgain(venue: Venue, table: Table, { step, weight }: AnchorRow, withPrompt: boolean) {
  return draw(table, { events: eventsAt(venue, table, step), weight, pings: "", withPrompt });
}

/** The same for every try at one step, before and after a restart, and different after a restored backup. */
function nonceOf({ at, gameId, step }: OutboxRow): string {
  return `${at.toString(36)}-${gameId.toString(36)}-${step.toString(36)}`;
}

function identityOf(row: OutboxRow) {
  return { id: row.id, gameId: row.gameId, step: row.step, madeAt: row.at, nonce: nonceOf(row) };
}

/** The channel's latest message, with its prompt drawn from the latest state. Null if that no longer fits there. */
export function redrawn(venue: Venue, table: Table, anchor: AnchorRow, row: OutboxRow): Post | null {
  const drawn = drawAgain(venue, table, anchor, true);
  return drawn.pages.length === 1 ? { ...drawn, ...identityOf(row), edits: anchor.messageId } : null;
}

export function newPost(
  venue: Venue,
  table: Table,
  row: OutboxRow,
  { last, detail, anchor }: { last: boolean; detail: Detail; anchor(): AnchorRow | undefined },
): Post {
  const { gameId, step, at, weight, pings } = row;
  const identity = { ...identityOf(row), anonymous: row.anonymous === 1 };
  if (detail === "bare") {
    const pages = pagesOf([UNSHOWN], [footer(table.game)]);
    return { ...identity, pages, colour: 0, stamp: stampOf(table), pingedUsers: [] };
  }
  const events = detail === "full" && weight !== "edit" ? eventsAt(venue, table, step) : [];
  const instead = detail === "no-story" ? UNSHOWN : undefined;
  const drawn = draw(table, { events, weight, pings, withPrompt: last, instead });
  const post: Post = Object.assign(drawn, identity);

  if (post.pages.at(-1)?.prompt.length) {
    const whole = post.pages.length === 1 && (events.length > 0 || (weight === "table" && !instead));
    post.anchor = { gameId, step: whole ? step : null, weight: whole ? weight : "post" };
  }
  const buried = includesEvent(events, "controls-moved") ? anchor() : undefined;
  if (buried?.gameId === gameId) {
    const kept = drawAgain(venue, table, buried, false);
    if (kept.pages.length <= 1) post.retires = { messageId: buried.messageId, pages: kept.pages };
  }
  const window = WINDOWS[table.meta.window].ms;
  if (window && weight !== "edit" && table.meta.clocks.some(({ since }) => since === step)) {
    post.lateAt = at + window / 10;
  }
  if (table.meta.claim && includesEvent(events, "host-claimed")) {
    post.lateAt = at + claimDelay(table.meta) / 10;
    post.announcesClaim = true;
  }
  return post;
}

export function damageReport(row: OutboxRow): Post {
  const pages = pagesOf([text(DAMAGED_NOTICE)]);
  return { ...identityOf(row), anonymous: row.anonymous === 1, pages, colour: 0, stamp: NO_GAME, pingedUsers: [] };
}
