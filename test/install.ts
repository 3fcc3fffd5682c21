// Installs Byways outside the checkout, from its tarball or with `git` from a git URL, and plays with that copy.
// The commands are those of docs/running.md, and run with whichever npm is on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchPractice } from "./browser/practice-process.ts";
import { en } from "./support/english.ts";
import { openTable } from "./support/table.ts";

const checkout = process.cwd();
const folder = mkdtempSync(join(tmpdir(), "byways-install-"));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

function installFromTarball() {
  const tarball = run(checkout, "npm", "pack", "--silent", "--pack-destination", folder).split("\n").at(-1);
  run(folder, "npm", "install", "--global", "--allow-scripts=better-sqlite3", "--prefix", folder, `./${tarball}`);
  return join(folder, "bin", "byways");
}

function installFromGit() {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "pkg", "set", "allowScripts.better-sqlite3=true", "--json");
  run(folder, "npm", "install", "--allow-git=root", `git+${pathToFileURL(checkout)}`);
  return join(folder, "node_modules", ".bin", "byways");
}

try {
  const entry = process.argv[2] === "git" ? installFromGit() : installFromTarball();
  assert.match(run(folder, entry, "--version"), /^\d+\.\d+\.\d+$/);

  const practice = await launchPractice(entry);
  try {
    assert.match(await (await fetch(practice.url)).text(), /main\.js/);
    for (const file of ["main.js", "main.css"]) assert.equal((await fetch(`${practice.url}/${file}`)).status, 200);
  } finally {
    await practice.dispose();
  }

  const { table, ana, bo, cy } = await openTable({ entry });
  try {
    await ana.run("wrongturn start");
    for (const player of [bo, cy]) await player.press(en("wrongturn-button-join"));
    assert.match((await ana.press(en("wrongturn-button-begin"))).text, /Welcome to Wrongturn/);
  } finally {
    await table.close();
  }
  console.log("The installed copy served the practice table and began a game.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
