import { AUDIENCE } from "./games.ts";
import { Queries } from "./queries.ts";

/** How many of a channel's games, and of a person's, count as played lately. */
const LATELY = 20;

/** Each game's own copy of its adventure, as JSON. */
export class Adventures extends Queries {
  of(gameId: number): string | undefined {
    return this.one<{ adventure: string }>("SELECT adventure FROM game_adventures WHERE game_id = ?", gameId)
      ?.adventure;
  }

  builtInKeyOf(gameId: number): string | null {
    return this.one<{ key: string }>("SELECT built_in key FROM game_adventures WHERE game_id = ?", gameId)?.key ?? null;
  }

  add(gameId: number, builtIn: string | null, json: string): void {
    this.run("INSERT INTO game_adventures VALUES (?, ?, ?)", gameId, builtIn, json);
  }

  rewrite(gameId: number, json: string): void {
    this.run("UPDATE game_adventures SET adventure = ? WHERE game_id = ?", json, gameId);
  }

  /** The keys of the built-in adventures that this person, or this channel and its threads, played lately. Newest first. */
  playedLately(userId: string, channelId: string): string[] {
    return this.all<{ key: string }>(
      `SELECT built_in key FROM game_adventures WHERE built_in IS NOT NULL AND game_id IN (
         SELECT * FROM (SELECT id FROM games INDEXED BY games_by_audience
           WHERE ${AUDIENCE} = @channelId AND NOT unplayed ORDER BY id DESC LIMIT ${LATELY})
         UNION SELECT * FROM (SELECT game_id FROM seats WHERE user_id = @userId AND played ORDER BY game_id DESC LIMIT ${LATELY})
       ) GROUP BY built_in ORDER BY max(game_id) DESC`,
      { userId, channelId },
    ).map(({ key }) => key);
  }
}
