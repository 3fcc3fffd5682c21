// Plants one fault of each kind in a scratch copy, and runs there what `npm run check` runs.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { scratchCopy } from "./scratch-copy.ts";

const MESSAGES = `
planted-greeting = Hello, { $name }. { planted-referred }
    .hint = Never read
planted-referred = Read through another message
planted-unused = { planted-behind-unused }
planted-behind-unused = Read only through an unused message
planted-kind-one = One
planted-kind-two = Two
planted-kind-three = No value gives this one
planted-comment = Named only in a comment
planted-command = The same as a command's type
planted-left-out = Not translated
command-game-planted = There is no such command
command-planted =
    .option = There is no such option
`;

const SOURCE = `import type { Words } from "./words.ts";
export const wrongKey = (t: Words) => t("planted-nowhere");
export const noArguments = (t: Words) => t("planted-greeting");
export const wrongArgument = (t: Words) => t("planted-greeting", { nome: "Ana" });
export const right = (t: Words) => [t("planted-greeting", { name: "Ana" }), t("planted-left-out")];
export const byKind = (t: Words, kind: "one" | "two") => t(\`planted-kind-\${kind}\`);
export const anyKind = (kind: string) => \`planted-kind-\${kind}\`;
export const command: "planted-command" | "another" = "planted-command";
// t("planted-comment")
export const three = "three";
`;

let folder;
let compiler;
let check;

function edit(file, change) {
  writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
}

beforeAll(() => {
  folder = scratchCopy(["src", "scripts", "locales/en", "tsconfig.json"]);
  writeFileSync(join(folder, "src/ui/planted.ts"), SOURCE);
  writeFileSync(join(folder, "locales/en/planted.ftl"), MESSAGES);
  edit("locales/en/table.ftl", (text) => text.replace(/^command-game-table = .*\n/m, ""));
  cpSync(join(folder, "locales/en"), join(folder, "locales/fr"), { recursive: true });
  edit("locales/en/table.ftl", (text) => text.replace(/^(command-game-me = ).*/m, `$1${"x".repeat(101)}`));
  edit("locales/fr/table.ftl", (text) => text.replace(/^(command-add-to-story = ).*/m, `$1${"x".repeat(33)}`));
  edit("locales/fr/planted.ftl", (text) =>
    text.replace("$name", "$nom").replace(/^planted-(left-out|referred).*/gm, ""),
  );
  appendFileSync(join(folder, "locales/fr/planted.ftl"), "planted-extra = En trop\n");

  const run = (program, ...args) => spawnSync(program, args, { cwd: folder, encoding: "utf8" });
  run(process.execPath, "scripts/message-ids.mjs");
  compiler = run(resolve("node_modules/.bin/tsc"), "--noEmit");
  check = run(resolve("node_modules/.bin/tsx"), "scripts/check-messages.mjs");
});

afterAll(() => rmSync(folder, { recursive: true }));

test("npm run check runs the compiler and the check of messages", () => {
  const steps = JSON.parse(readFileSync("package.json", "utf8")).scripts.check.split(" && ");
  const needed = ["node scripts/message-ids.mjs", "tsc --noEmit", "tsx scripts/check-messages.mjs"];
  expect(steps.filter((step) => needed.includes(step))).toEqual(needed);
});

test("the compiler refuses a wrong key, missing arguments and a misnamed argument", () => {
  const lines = [...compiler.stdout.matchAll(/^src\/ui\/planted\.ts\((\d+),/gm)].map(([, line]) => Number(line));
  const refused = lines.map((line) => SOURCE.split("\n")[line - 1].split(" ")[2]);
  expect(refused).toEqual(["wrongKey", "noArguments", "wrongArgument"]);
  expect(compiler.status).not.toBe(0);
});

test("the check of messages fails on each planted fault, and on nothing else", () => {
  const unused = [
    "planted-greeting.hint",
    "planted-unused",
    "planted-behind-unused",
    "planted-kind-three",
    "planted-comment",
    "planted-command",
    "command-game-planted",
    "command-planted.option",
  ];
  expect(check.stderr.trim().split("\n")).toEqual([
    "locales/en/table.ftl: command-game-me has 101 characters, and Discord allows 1 to 100",
    "locales/en: a command needs command-game-table",
    ...unused.map((id) => `locales/en/planted.ftl: ${id} is not used`),

    "locales/fr/table.ftl: command-add-to-story has 33 characters, and Discord allows 1 to 32",

    "locales/fr/planted.ftl: planted-greeting takes (nom) and should take (name): update it or delete it",
    "locales/fr/planted.ftl: planted-extra is not in locales/en",
  ]);
  expect(check.status).toBe(1);
});
