import { newFace } from "../../engine/faces.ts";
import { isRefusal } from "../../engine/outcome.ts";
import { blankWritings } from "../../engine/text.ts";
import type { CommandOf } from "../../table/commands.ts";
import { decide } from "../../table/decide.ts";
import { lines } from "../../ui/markup.ts";
import { type Block, button, buttons, control, privately, text } from "../../ui/screen.ts";
import { Cast, UNKNOWN_WRITER } from "../books/chat-lines.ts";
import { withoutAsides, withoutReplyHeader } from "../books/chat-words.ts";
import type { ChatLine, Reply } from "../request.ts";
import { sceneOf } from "../screens/scene.ts";
import { commit, worldOf } from "../tables/commit.ts";
import { loadTable, readEvents, type StoredTable, tableById } from "../tables/load.ts";
import { type Context, RefusalError } from "./context.ts";
import { dryRun, perform } from "./perform.ts";

// Discord's clock and ours may differ.
const CLOCK_TOLERANCE_MS = 60_000;

/** The last step that saved or removed this message. */
function lastChangeTo({ app, table }: Context, messageId: string) {
  const steps = app.store.steps.containing(table.row.id, `"messageId":"${messageId}"`);
  const step = steps.sort((one, other) => one.number - other.number).at(-1);
  const [event] = step ? readEvents(table.game, step) : [];
  return step && event && "table" in event ? { step, event: event.table } : undefined;
}

/** A move that stands was made of this message's words. */
function isReplaced({ app, table: { game, row } }: Context, messageId: string): boolean {
  return app.store.steps
    .containing(row.id, `"${messageId}"`)
    .filter(({ number }) => app.store.steps.after(row.id, number - 1, 1)[0]?.number === number)
    .flatMap((step) => readEvents(game, step))
    .some((one) => "game" in one && game.screens.recapLinks?.(one.game).replacesLine === messageId);
}

/** Words that have been corrected or taken out are not kept. */
function blankOldLine({ app, table }: Context, old: ReturnType<typeof lastChangeTo>): void {
  if (old?.event.type !== "line-saved") return;
  const events = blankWritings(JSON.parse(old.step.events), old.event.line.by);
  app.store.steps.rewrite(table.row.id, old.step.number, JSON.stringify(events));
}

/** Whose words a line is kept as, and under which name, unless that is their own. */
function creditFor(cast: Cast, line: ChatLine): Pick<CommandOf<"save-line">, "author" | "character"> {
  const { seat, as } = cast.authorOf(line) ?? {};
  // A plain name is the person's own, which is kept only with their seat.
  if (seat || !line.proxied)
    return {
      author: seat,
      character: as && typeof as.name !== "string" ? { name: as.name, face: as.face } : undefined,
    };
  const name = { by: UNKNOWN_WRITER, text: line.author.name };
  return { author: UNKNOWN_WRITER, character: { name, face: newFace(cast.speakers.map(({ face }) => face)) } };
}

function takeOutButton({ t }: Context, table: StoredTable, line: ChatLine): Block[] {
  const { author } = creditFor(new Cast(table, sceneOf(table)), line);
  const takeOut = author && control("game.take-out", table.row.number, line.messageId, author);
  return takeOut ? [buttons(button(t.plain("button-take-out"), takeOut))] : [];
}

/** The game's move that is made of this person's own saved line. */
function moveFromLine(context: Context, messageId: string): CommandOf<"move"> | undefined {
  const { event } = lastChangeTo(context, messageId) ?? {};
  const isOwn = event?.type === "line-saved" && event.line.by === context.seat;
  const command = isOwn && context.table.game.controls.lineAsMove?.command(event.line.text, messageId);
  return command ? { type: "move", command } : undefined;
}

function lineAsMoveButton(context: Context, messageId: string): Block[] {
  const { app, table, seat, request, t } = context;
  const label = table.game.controls.lineAsMove?.label;
  const move = label && !isReplaced(context, messageId) && moveFromLine(context, messageId);
  if (!label || !move || isRefusal(decide(table, { seat, moderator: request.moderator }, move, worldOf(app, table))))
    return [];
  return [buttons(button(t.plainOf({ id: label }), control("game.use-line", messageId), "primary"))];
}

export function useLine(context: Context, [messageId = ""]: string[]): Reply {
  const move = moveFromLine(context, messageId);
  if (!move) throw new RefusalError(context.t("refusal-unknown-control"), "board");
  context.requireMayWrite();
  return perform(context, move);
}

function save(context: Context, line: ChatLine): Reply {
  const { messageId, saidAt, extras } = line;
  const openedAt = ({ row }: StoredTable) => context.app.store.steps.get(row.id, 1)?.at ?? 0;
  if (saidAt < openedAt(context.table)) context.table = context.gameBeforeLobby ?? context.table;
  const { table, t } = context;
  const cast = new Cast(table, sceneOf(table));
  const { author, character } = creditFor(cast, line);
  if (author === UNKNOWN_WRITER && cast.erasedWasThere(saidAt)) throw new RefusalError(t("refusal-line-maybe-erased"));
  const own = withoutReplyHeader(line.text);
  // Whoever picks a line that is nothing but an aside means that aside.
  const words = cast.proseOf(withoutAsides(own), line) || cast.proseOf(own, line);
  if (!words && extras) throw new RefusalError(t("refusal-line-no-words"));
  const command = { type: "save-line", author, character, text: words, messageId, saidAt, extras } as const;
  const [asked] = dryRun(context, command).events;
  if (saidAt < openedAt(table) - CLOCK_TOLERANCE_MS) throw new RefusalError(t("refusal-line-too-early"));

  const old = lastChangeTo(context, messageId);
  if (old?.event.type === "line-removed" && old.event.byAuthor && context.seat !== author)
    throw new RefusalError(t("refusal-line-withdrawn"));
  const oldText = old?.event.type === "line-saved" ? old.event.line.text : undefined;
  const same = asked && "table" in asked && asked.table.type === "line-saved" && asked.table.line.text === oldText;
  if (!same) {
    blankOldLine(context, old);
    perform(context, command);
  }
  const name = character?.name ?? context.scene.name(author ?? "");
  const receipt = same ? t("line-already-saved") : oldText ? t("line-corrected") : t("line-saved", { name });
  const notes = lines(extras && t("line-words-only"), author === UNKNOWN_WRITER && t("line-unknown-writer"));
  return context.show(
    privately(text(lines(receipt, notes)), lineAsMoveButton(context, messageId), takeOutButton(context, table, line)),
  );
}

/** Add to story. A line that cannot be saved may still be read from chat, so a refusal also offers to take it out. */
export function saveLine(context: Context, line: ChatLine): Reply {
  try {
    return save(context, line);
  } catch (error) {
    const { app, request } = context;
    const saidIn = app.store.games.listIn(request.channelId).find(({ startedAt }) => startedAt <= line.saidAt);
    if (!(error instanceof RefusalError) || !saidIn) throw error;
    const table = tableById(app, saidIn.id);
    const wasAtTable = request.moderator || table.seats.some(({ userId }) => userId === request.person.id);
    throw new RefusalError(error.explanation, wasAtTable ? takeOutButton(context, table, line) : []);
  }
}

export function takeOutLine(context: Context, [number, messageId = "", author = ""]: string[]): Reply {
  const { app, request, t } = context;
  const row = app.store.games.numbered(request.channelId, Number(number));
  if (!row) throw new RefusalError(t("refusal-unknown-control"));
  context.table = loadTable(app, row);
  const decision = dryRun(context, { type: "remove-line", author, messageId });
  const old = lastChangeTo(context, messageId);
  const isOut = old?.event.type === "line-removed" && (old.event.byAuthor || context.seat !== author);
  if (!isOut) {
    blankOldLine(context, old);
    // Not through `perform`, whose limits on a story's length and backlog must not keep anyone's words in.
    commit(app, context.table, decision, request.id);
  }
  return context.say(t(isReplaced(context, messageId) ? "line-removed-but-played" : "line-removed"));
}
