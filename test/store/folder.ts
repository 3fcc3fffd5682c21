import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

const PAGE_BYTES = 4096;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "byways-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function everyByteIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .map((entry) =>
      (entry.isDirectory() ? everyByteIn : (path) => readFileSync(path, "latin1"))(join(folder, entry.name)),
    )
    .join();
}

/** Zeroes the page that holds this text, in a database that is closed. */
export function zeroPageWith(path, text) {
  const bytes = readFileSync(path);
  const start = Math.floor(bytes.indexOf(text) / PAGE_BYTES) * PAGE_BYTES;
  writeFileSync(path, bytes.fill(0, start, start + PAGE_BYTES));
  return start / PAGE_BYTES + 1;
}
