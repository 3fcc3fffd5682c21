import { Queries } from "./queries.ts";
import type { StepRow } from "./steps.ts";

/** An exchange, and the step in whose message it is told. */
export interface ExchangeRow {
  exchange: number;
  home: number;
}

/** The message of a step that is home to an exchange. */
export interface ExchangeMessage {
  gameId: number;
  step: number;
  /** One for each page. */
  messageIds: string[];
  changedAt: number;
  drawnAt: number;
}

type MessageRow = Omit<ExchangeMessage, "messageIds"> & { ids: string };

const MESSAGE =
  "SELECT game_id gameId, step, message_ids ids, changed_at changedAt, drawn_at drawnAt FROM exchange_messages";
const STANDING = "JOIN steps ON steps.game_id = parts.game_id AND number = step AND NOT undone WHERE parts.game_id = ?";
const BY_EXCHANGE = `exchange_steps parts INDEXED BY exchange_steps_by_exchange ${STANDING} AND exchange = ?`;

function messageOf({ ids, ...row }: MessageRow): ExchangeMessage {
  return { ...row, messageIds: ids ? ids.split(" ") : [] };
}

/** Which steps make up each exchange, and which message tells it. */
export class Exchanges extends Queries {
  addStep(gameId: number, step: number, { exchange, home }: ExchangeRow): void {
    this.run("INSERT INTO exchange_steps VALUES (?, ?, ?, ?)", gameId, step, exchange, home);
  }

  homeOf(gameId: number, exchange: number): number | undefined {
    return this.one<ExchangeRow>(`SELECT home FROM ${BY_EXCHANGE} LIMIT 1`, gameId, exchange)?.home;
  }

  inStep(gameId: number, step: number): ExchangeRow[] {
    return this.all("SELECT exchange, home FROM exchange_steps WHERE game_id = ? AND step = ?", gameId, step);
  }

  /** In order, without its home or any that were undone. */
  laterSteps(gameId: number, { exchange, home }: ExchangeRow): StepRow[] {
    return this.all(
      `SELECT number, seat, at, format, events FROM ${BY_EXCHANGE} AND home = ? AND step > home ORDER BY step`,
      ...[gameId, exchange, home],
    );
  }

  /** The last standing step, from this one on, that went on with an exchange. */
  lastContinuedAt(gameId: number, from: number): number | undefined {
    const sql = `SELECT step FROM exchange_steps parts ${STANDING} AND step >= ? AND step > home ORDER BY step DESC LIMIT 1`;
    return this.one<{ step: number }>(sql, gameId, from)?.step;
  }

  noteChange(gameId: number, home: number, step: number): void {
    this.run(
      "INSERT INTO exchange_messages VALUES (?, ?, '', ?, ?) ON CONFLICT DO UPDATE SET changed_at = excluded.changed_at",
      ...[gameId, home, step, home],
    );
  }

  message(gameId: number, step: number): ExchangeMessage | undefined {
    const row = this.one<MessageRow>(`${MESSAGE} WHERE game_id = ? AND step = ?`, gameId, step);
    return row && messageOf(row);
  }

  /** Those that do not yet show all that has happened. */
  messagesBehind(gameId: number): ExchangeMessage[] {
    const sql = `${MESSAGE} INDEXED BY exchange_messages_behind WHERE game_id = ? AND changed_at > drawn_at`;
    return this.all<MessageRow>(sql, gameId).map(messageOf);
  }

  noteDrawn({ gameId, step, messageIds, drawnAt }: ExchangeMessage): void {
    this.run(
      "UPDATE exchange_messages SET message_ids = ?, drawn_at = ? WHERE game_id = ? AND step = ?",
      ...[messageIds.join(" "), drawnAt, gameId, step],
    );
  }
}
