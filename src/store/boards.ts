import { Queries } from "./queries.ts";
import type { OutboxRow } from "./unsent.ts";

/** The message that holds a channel's board, and what is needed to draw it again. */
export interface BoardRow extends Pick<OutboxRow, "gameId" | "kind" | "pings"> {
  messageId: string;
  /** Null if the message has no story, and so is deleted when it loses the board. */
  step: number | null;
  /** It repeats the latest outcome, from this step on, that was told in an older message. */
  outcomesFrom: number;
  /** Messages that go when the board does. A call stays for as long as one of its seats is awaited. */
  extras: { messageId: string; seats: string[] }[];
}

/** A message that should show only the story of this step, as it now stands, and no board. With no step, it is deleted. */
export interface OldBoard extends Pick<BoardRow, "messageId" | "gameId" | "step"> {
  channelId: string;
  /** Its exchange has gone on, and must be posted anew if the message cannot be edited. */
  grown: 0 | 1;
}

export class Boards extends Queries {
  current(channelId: string): BoardRow | undefined {
    const row = this.one<Omit<BoardRow, "extras"> & { extras: string }>(
      "SELECT game_id gameId, message_id messageId, step, kind, pings, extras, outcomes_from outcomesFrom FROM boards WHERE channel_id = ?",
      channelId,
    );
    return row && { ...row, extras: JSON.parse(row.extras) };
  }

  save(channelId: string, { gameId, messageId, step, kind, pings, extras, outcomesFrom }: BoardRow): void {
    this.run(
      "REPLACE INTO boards VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      channelId,
      gameId,
      messageId,
      step,
      kind,
      pings,
      JSON.stringify(extras),
      outcomesFrom,
    );
  }

  allOld(): OldBoard[] {
    return this.all("SELECT message_id messageId, channel_id channelId, game_id gameId, step, grown FROM old_boards");
  }

  addOld({ messageId, channelId, gameId, step, grown }: OldBoard): void {
    this.run("REPLACE INTO old_boards VALUES (?, ?, ?, ?, ?)", messageId, channelId, gameId, step, grown);
  }

  removeOld(messageId: string): void {
    this.run("DELETE FROM old_boards WHERE message_id = ?", messageId);
  }
}
