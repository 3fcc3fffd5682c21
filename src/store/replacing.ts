import { existsSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { withJournals } from "./files.ts";
import { replacedPath } from "./kept-copies.ts";

/** A folder of this name holds a whole, checked database that is to replace the present one. */
export function restoringPath(databasePath: string): string {
  return `${databasePath}.restoring`;
}

export function incomingPath(folder: string, databasePath: string): string {
  return join(folder, `${basename(databasePath)}.incoming`);
}

/**
 * Puts a waiting database in place, and returns the folder that keeps the old one, if there was one. It can be killed
 * at any point and run again. Call it holding the lock.
 */
export function finishReplacing(path: string): string | undefined {
  const folder = restoringPath(path);
  if (!existsSync(folder)) return undefined;
  const incoming = incomingPath(folder, path);
  if (existsSync(incoming)) {
    for (const file of withJournals(path).filter(existsSync)) {
      const kept = join(folder, basename(file));
      // An empty file was made by whatever looked for the database after a kill, and must not replace the kept one.
      if (statSync(file).size > 0 && !existsSync(kept)) renameSync(file, kept);
      else rmSync(file);
    }
    renameSync(incoming, path);
  }
  if (readdirSync(folder).length === 0) return void rmSync(folder, { recursive: true });
  const replaced = replacedPath(path);
  renameSync(folder, replaced);
  return replaced;
}
