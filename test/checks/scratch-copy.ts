import { cpSync, mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** A new folder with copies of these parts of the package, and its libraries. The caller removes it. */
export function scratchCopy(parts) {
  const folder = mkdtempSync(join(tmpdir(), "byways-copy-"));
  for (const part of ["package.json", ...parts]) cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
