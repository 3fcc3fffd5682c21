import { blankWritings } from "../../engine/text.ts";
import type { Command } from "../../table/commands.ts";
import { type Block, button, buttons, control, privately, text } from "../../ui/screen.ts";
import { Cast } from "../chat-lines.ts";
import { commit } from "../commit.ts";
import { type Context, RefusalError } from "../context.ts";
import { loadTable, readEvents, type StoredTable, tableById } from "../load.ts";
import { perform, rehearse } from "../perform.ts";
import type { ChatLine, Reply } from "../request.ts";
import { sceneOf } from "../screens/scene.ts";

// Discord's clock and ours may differ.
const CLOCK_TOLERANCE_MS = 60_000;

/** The last step that saved or removed this message. */
function lastChangeTo({ app, table }: Context, messageId: string) {
  const steps = app.store.steps.containing(table.row.id, `"messageId":"${messageId}"`);
  const step = steps.sort((one, other) => one.number - other.number).at(-1);
  const [event] = step ? readEvents(table.game, step) : [];
  return step && event && "table" in event ? { step, event: event.table } : undefined;
}

/** Words that have been corrected or taken out are not kept. */
function blankOldLine({ app, table }: Context, old: ReturnType<typeof lastChangeTo>): void {
  if (old?.event.type !== "line-saved") return;
  const events = blankWritings(JSON.parse(old.step.events), old.event.line.by);
  app.store.steps.rewrite(table.row.id, old.step.number, JSON.stringify(events));
}

function takeOutButton({ t }: Context, table: StoredTable, line: ChatLine): Block[] {
  const author = new Cast(table, sceneOf(table)).authorOf(line);
  const takeOut = author && control("game.take-out", table.row.number, line.messageId, author.seat);
  return takeOut ? [buttons(button(t.plain("button-take-out"), takeOut))] : [];
}

function save(context: Context, line: ChatLine): Reply {
  const { messageId, saidAt } = line;
  const openedAt = ({ row }: StoredTable) => context.app.store.steps.get(row.id, 1)?.at ?? 0;
  if (saidAt < openedAt(context.table)) context.table = context.gameBeforeLobby ?? context.table;
  const { table, t } = context;
  const { seat, as } = new Cast(table, sceneOf(table)).authorOf(line) ?? {};
  // A plain name is the person's own, which is kept only with their seat.
  const character = as && typeof as.name !== "string" ? { name: as.name, face: as.face } : undefined;
  const command: Command = { type: "save-line", author: seat, character, text: line.text, messageId, saidAt };
  const [asked] = rehearse(context, command).events;
  if (saidAt < openedAt(table) - CLOCK_TOLERANCE_MS) throw new RefusalError(t("refusal-line-too-early"));

  const old = lastChangeTo(context, messageId);
  if (old?.event.type === "line-removed" && old.event.byAuthor && context.seat !== seat)
    throw new RefusalError(t("refusal-line-withdrawn"));
  const oldText = old?.event.type === "line-saved" ? old.event.line.text : undefined;
  const same = asked && "table" in asked && asked.table.type === "line-saved" && asked.table.line.text === oldText;
  if (!same) {
    blankOldLine(context, old);
    perform(context, command);
  }
  const name = character?.name ?? context.scene.name(seat ?? "");
  const receipt = same ? t("line-already-saved") : oldText ? t("line-corrected") : t("line-saved", { name });
  return context.show(privately(text(receipt), takeOutButton(context, table, line)));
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
  const decision = rehearse(context, { type: "remove-line", author, messageId });
  const old = lastChangeTo(context, messageId);
  const isOut = old?.event.type === "line-removed" && (old.event.byAuthor || context.seat !== author);
  if (!isOut) {
    blankOldLine(context, old);
    // Not through `perform`, whose limits on a story's length and backlog must not keep anyone's words in.
    commit(app, context.table, decision, request.id);
  }
  return context.say(t("line-removed"));
}
