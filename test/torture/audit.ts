import { copyFileSync, existsSync, rmSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { auditSecrets } from "./secrets.ts";

/** Reads a copy, so that recovering the real files after a kill is left to the bot. */
function readCopy(path, read) {
  const copy = `${path}.audit`;
  for (const suffix of ["", "-wal"]) if (existsSync(path + suffix)) copyFileSync(path + suffix, copy + suffix);
  const db = new Sqlite(copy);
  try {
    return read(db);
  } finally {
    db.close();
    rmSync(copy);
  }
}

function miscounted(attempts, stored) {
  const faults = [];
  const counted = new Set();
  for (const { id, verdict, repeats, answeredAt } of attempts) {
    // Stored only later, it was lost, and then made again when Discord delivered it again.
    if (verdict === "moved" && !(stored.get(id) <= answeredAt)) faults.push(`move ${id} was answered, and is lost`);
    if (!stored.has(id)) continue;
    if (verdict === "refused") faults.push(`move ${id} was refused, and is stored`);
    if (counted.has(repeats ?? id)) faults.push(`move ${repeats} counts twice`);
    counted.add(repeats ?? id);
  }
  return faults;
}

/** Holds a stopped bot's database against what the players were told. */
export function audit(databasePath, attempts) {
  return readCopy(databasePath, (db) => {
    const column = (sql) => db.prepare(sql).pluck().all();
    const stored = new Map(db.prepare("SELECT interaction_id, at FROM steps").raw().all());
    // A redraw takes a step's number and stores no step, so the numbers may have gaps.
    const halfWritten = column(`SELECT id FROM games
      WHERE meta ->> 'step' < (SELECT max(number) FROM steps WHERE game_id = games.id)
      OR meta ->> '$.undo.lastChange' NOT IN (SELECT number FROM steps WHERE game_id = games.id)`);
    const { faults: secretFaults, ...shown } = auditSecrets(db, attempts);
    return {
      faults: [
        ...column("PRAGMA integrity_check").filter((line) => line !== "ok"),
        ...halfWritten.map((id) => `game ${id} and its steps disagree`),
        ...miscounted(attempts, stored),
        ...secretFaults,
      ],
      ...shown,
      games: column("SELECT count(*) FROM games")[0],
      steps: column("SELECT count(*) FROM steps")[0],
      unposted: column("SELECT count(*) FROM outbox")[0],
      savedUnanswered: attempts.filter(({ id, verdict }) => verdict === "unanswered" && stored.has(id)).length,
    };
  });
}
