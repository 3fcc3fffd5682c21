// Plants imports in a scratch folder that has the real biome.json, and reads what Biome says of each.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

// A name with `.ts` is a file in src/, and any other is a package. `later` is a game that is yet to be written.
const FOLDERS = ["engine", "table", "ui", "store", "app", "discord", "bot", "cli", "practice"];
const PARTS = ["rules", "screens", "controls", "computer"];
const partsOf = (game, parts = PARTS) => parts.map((part) => `games/${game}/${part}/x.ts`);
const GAMES = ["wrongturn", "wildpath", "asylum", "later"];
const TARGETS = [
  ...FOLDERS.map((folder) => `${folder}/x.ts`),
  ...GAMES.flatMap((game) => [`games/${game}/index.ts`, ...partsOf(game)]),
  ...["games/index.ts", "ui/game.ts", "discord.js", "node:fs", "fs", "better-sqlite3"],
];

const [ENGINE, TABLE, STORE, APP] = ["engine/x.ts", "table/x.ts", "store/x.ts", "app/x.ts"];
const UI = ["ui/x.ts", "ui/game.ts"];
const NODE = ["node:fs", "fs", "better-sqlite3"];
const FOR_APP = [ENGINE, TABLE, ...UI, STORE, APP, ...NODE];
const FOR_DISCORD = [...FOR_APP, "discord/x.ts", "discord.js"];

function allowedInGame(game) {
  const own = (...parts) => [game, ...(game === "asylum" ? ["wildpath"] : [])].flatMap((one) => partsOf(one, parts));
  return {
    [`games/${game}`]: [ENGINE, ...UI, ...partsOf(game)],
    [`games/${game}/rules`]: [ENGINE, ...own("rules")],
    [`games/${game}/screens`]: [ENGINE, ...UI, ...own("rules", "screens")],
    [`games/${game}/controls`]: [ENGINE, ...UI, ...own("rules", "screens", "controls")],
    [`games/${game}/computer`]: [ENGINE, ...own("rules", "computer")],
  };
}

/** What each folder may import. Every other target must be refused. */
const ALLOWED = {
  engine: [ENGINE],
  table: [ENGINE, TABLE],
  ui: [ENGINE, ...UI],
  store: [ENGINE, TABLE, "ui/game.ts", STORE, ...NODE],
  app: FOR_APP,
  "app/controls": FOR_APP,
  discord: FOR_DISCORD,
  cli: [...FOR_DISCORD, "bot/x.ts", "cli/x.ts", "practice/x.ts"],
  practice: ["practice/x.ts", "discord.js", ...NODE],
  "practice/stand-in/rest": ["practice/x.ts", "discord.js", ...NODE],
  "games/wildpath/rules/round": [ENGINE, ...partsOf("wildpath", ["rules"])],
  ...Object.assign({}, ...GAMES.map(allowedInGame)),
};

const IMPURE = ["Date.now()", "performance.now()", "Math.random()", "crypto.randomUUID()", "globalThis.Date.now()"];
const PURE_FOLDERS = ["engine", "table", ...GAMES.flatMap((game) => [`games/${game}/rules`, `games/${game}/computer`])];

function importOf(folder, target) {
  if (!target.endsWith(".ts")) return `import "${target}";`;
  const path = relative(folder, target);
  return `export type * from "${path.startsWith(".") ? path : `./${path}`}";`;
}

const scratch = mkdtempSync(join(tmpdir(), "byways-imports-"));
let refusals;

function plant(file, lines) {
  mkdirSync(dirname(join(scratch, "src", file)), { recursive: true });
  writeFileSync(join(scratch, "src", file), lines.join("\n"));
}

const passed = (file, planted) => planted.filter((_, index) => !refusals.has(`src/${file}:${index + 1}`));

beforeAll(() => {
  const config = { ...JSON.parse(readFileSync("biome.json", "utf8")), vcs: { enabled: false } };
  writeFileSync(join(scratch, "biome.json"), JSON.stringify(config));
  const everyImport = (folder) => TARGETS.map((target) => importOf(folder, target));
  for (const folder of Object.keys(ALLOWED)) plant(`${folder}/imports.ts`, everyImport(folder));
  for (const file of ["main.ts", "problem.ts"]) plant(file, [importOf(".", "games/index.ts")]);
  const calls = IMPURE.map((call) => `${call};`);
  for (const folder of [...PURE_FOLDERS, "app"]) plant(`${folder}/impure.ts`, calls);

  const options = ["lint", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(resolve("node_modules/.bin/biome"), options, { cwd: scratch, encoding: "utf8" });
  const errors = stdout.matchAll(/^::error title=\S+Restricted\w+,file=(?:.*?\/)??(src\/[^,]+),line=(\d+)/gm);
  refusals = new Set([...errors].map(([, file, line]) => `${file}:${line}`));
});

afterAll(() => rmSync(scratch, { recursive: true }));

test.each(Object.keys(ALLOWED))("the linter lets %s import what it may, and nothing else", (folder) => {
  expect(passed(`${folder}/imports.ts`, TARGETS).sort()).toEqual(ALLOWED[folder].toSorted());
});

test("only main.ts may import the list of games", () => {
  expect(["main.ts", "problem.ts"].filter((file) => passed(file, ["the list"]).length > 0)).toEqual(["main.ts"]);
});

test.each(PURE_FOLDERS)("%s may use no clock and no randomness of its own, as the app may", (folder) => {
  expect(passed(`${folder}/impure.ts`, IMPURE)).toEqual([]);
  expect(passed("app/impure.ts", IMPURE)).toEqual(IMPURE);
});

test.each([
  ["app", ["tables", "screens", "outbox", "clocks", "books", "privacy", "controls", "requests"]],
  ["discord", ["rest", "gateway", "delivery", "interactions"]],
  ["games/wildpath/rules", ["model", "round", "people", "campaign"]],
])("each part of %s imports only the parts before it", (folder, parts) => {
  const backwards = parts.flatMap((part, index) =>
    readdirSync(join("src", folder, part)).flatMap((file) => {
      const source = readFileSync(join("src", folder, part, file), "utf8");
      const later = parts.slice(index + 1).filter((other) => source.includes(`from "../${other}/`));
      return later.map((other) => `${part}/${file} imports ${other}`);
    }),
  );
  expect(backwards).toEqual([]);
});
