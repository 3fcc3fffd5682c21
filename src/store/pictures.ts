import { Queries } from "./queries.ts";

export class Pictures extends Queries {
  add(gameId: number, userId: string, webp: Buffer): number {
    return this.run("INSERT INTO pictures (game_id, user_id, webp) VALUES (?, ?, ?)", gameId, userId, webp);
  }

  get(id: number): Buffer | undefined {
    return this.one<{ webp: Buffer }>("SELECT webp FROM pictures WHERE id = ?", id)?.webp;
  }

  countIn(gameId: number): number {
    return this.one<{ count: number }>("SELECT count(*) count FROM pictures WHERE game_id = ?", gameId)?.count ?? 0;
  }

  idsOf(userId: string): number[] {
    return this.all<{ id: number }>("SELECT id FROM pictures WHERE user_id = ?", userId).map(({ id }) => id);
  }

  erase(userId: string): void {
    this.run("DELETE FROM pictures WHERE user_id = ?", userId);
  }
}
