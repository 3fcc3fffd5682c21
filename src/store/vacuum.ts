// A program of its own, so that the bot goes on answering. It takes the database's path, and prints why it failed.
import { messageOf } from "../problem.ts";
import { emptyLog } from "./files.ts";
import { openToWrite } from "./open.ts";

try {
  // Long enough for a backup that began meanwhile.
  const db = openToWrite(process.argv[2] ?? "", { fileMustExist: true, timeout: 60_000 });
  // The copy is as large as the database.
  db.pragma("temp_store = FILE");
  db.exec("VACUUM");
  emptyLog(db);
  db.close();
} catch (error) {
  process.stdout.write(messageOf(error));
  process.exitCode = 1;
}
