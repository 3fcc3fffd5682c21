import { Queries } from "./queries.ts";

/** How a picture's id begins in a stored state or event. Quotation marks in what someone typed are escaped. */
const MENTION = '"picture":{"id":';
const MENTIONS = new RegExp(`${MENTION.replace("{", "\\{")}(\\d+)`, "g");

/** Uploaded pictures. The database's triggers delete one when nothing shows it any more. */
export class Pictures extends Queries {
  add(gameId: number, userId: string, webp: Buffer, now: number): number {
    const sql = "INSERT INTO pictures (game_id, user_id, webp, uploaded_at) VALUES (?, ?, ?, ?)";
    const id = this.run(sql, gameId, userId, webp, now);
    this.run("INSERT INTO picture_uses VALUES (?, ?, NULL)", id, gameId);
    return id;
  }

  /** Nothing from the moment that its owner is erased, though deleting it may take a while. */
  get(id: number): Buffer | undefined {
    const sql = `SELECT webp FROM pictures WHERE id = ? AND NOT EXISTS (
      SELECT 1 FROM unerased WHERE game_id = 0 AND author = user_id AND part = 'pictures' AND after_step >= pictures.id)`;
    return this.one<{ webp: Buffer }>(sql, id)?.webp;
  }

  countUploaded(userId: string, since: number): number {
    const sql = "SELECT count(*) count FROM pictures WHERE user_id = ? AND uploaded_at > ?";
    return this.one<{ count: number }>(sql, userId, since)?.count ?? 0;
  }

  idsOf(userId: string): number[] {
    return this.all<{ id: number }>("SELECT id FROM pictures WHERE user_id = ?", userId).map(({ id }) => id);
  }

  /** Records the pictures in a game's state or, with `step`, in a step of its story. */
  noteUses(gameId: number, json: string, step: number | null): void {
    for (const id of new Set(Array.from(json.matchAll(MENTIONS), ([, found]) => Number(found)))) {
      this.run(
        `INSERT INTO picture_uses VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET step = excluded.step WHERE step IS NULL AND excluded.step IS NOT NULL`,
        ...[id, gameId, step],
      );
    }
  }

  noteUndone(gameId: number, step: number): void {
    this.run("UPDATE picture_uses SET step = NULL WHERE game_id = ? AND step = ?", gameId, step);
  }

  /** Lets go of those that are not in this game's story, its state, or a state that undo could bring back. */
  dropUnshown(gameId: number): void {
    const mention = "@mention || picture_id || ','";
    this.run(
      `DELETE FROM picture_uses WHERE game_id = @gameId AND step IS NULL
       AND NOT EXISTS (SELECT 1 FROM games WHERE id = @gameId AND instr(state, ${mention}))
       AND NOT EXISTS (SELECT 1 FROM snapshots WHERE game_id = @gameId AND instr(state, ${mention}))`,
      { gameId, mention: MENTION },
    );
  }

  /** Deletes at most `limit` of a person's pictures, up to this id. Returns how many. */
  erase(userId: string, throughId: number, limit: number): number {
    const sql = "SELECT id FROM pictures WHERE user_id = ? AND id <= ? LIMIT ?";
    const some = this.all<{ id: number }>(sql, userId, throughId, limit);
    for (const { id } of some) this.run("DELETE FROM pictures WHERE id = ?", id);
    return some.length;
  }
}
