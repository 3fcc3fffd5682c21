import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../src/cli/settings.ts";
import { scratchFolder } from "./store/folder.ts";

function withFile(contents, environment = {}, name = ".env") {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), contents);
  return () => readSettings(environment, join(folder, ".env"));
}

test("with nothing set, the defaults hold", () => {
  expect(withFile("DISCORD_TOKEN=\n")()).toEqual({ DATABASE_PATH: "data/byways.db", PORT: 4646, LOG_LEVEL: "info" });
});

test("the environment wins over the file, unless it is blank", () => {
  const settings = withFile("PORT=1\nLOG_LEVEL=Warn", { PORT: " 2 ", LOG_LEVEL: "" })();
  expect([settings.PORT, settings.LOG_LEVEL]).toEqual([2, "warn"]);
});

test.each([
  "\ufeffDISCORD_TOKEN=abc.def\r\nPORT=1\r\n",
  'DISCORD_TOKEN = " abc.def "',
  "DISCORD_TOKEN=Bot abc.def",
  "DISCORD_TOKEN='bot  abc.def' # mine",
  "DISCORD_TOKEN=“abc.def”",
  'DISCORD_TOKEN=Bot "abc.def"',
  "export discord_token=abc.def",
])("the token is read from %j", (contents) => {
  expect(withFile(contents)().DISCORD_TOKEN).toBe("abc.def");
});

test("the privacy notice's address is made fit for a link", () => {
  const settings = withFile("PRIVACY_URL=“https://Example.org/our privacy”")();
  expect(settings.PRIVACY_URL).toBe("https://example.org/our%20privacy");
});

test("a Windows path keeps its backslashes", () => {
  for (const value of ["C:\\new\\rooms.db", '"C:\\new\\rooms.db"']) {
    expect(withFile(`DATABASE_PATH=${value}`)().DATABASE_PATH).toBe("C:\\new\\rooms.db");
  }
});

test("a file that Notepad saved as UTF-16, or as .env.txt, is named as the cause", () => {
  expect(withFile(Buffer.from("\ufeffDISCORD_TOKEN=abc", "utf16le"))).toThrow(/\.env as UTF-8.*Notepad/);
  expect(withFile("DISCORD_TOKEN=abc", {}, ".env.txt")).toThrow(/\.env\.txt.*rename/);
});

test.each([
  ["DISCORD_TOKEN", "abc def"],
  ["PORT", "eighty"],
  ["PORT", "65536"],
  ["LOG_LEVEL", "loud"],
  ["DISCORD_GUILD_ID", "My Server"],
  ["DISCORD_API_URL", "localhost:80"],
  ["PRIVACY_URL", "javascript:void"],
  ["SUPPORT_URL", "ask Ana"],
])("a bad %s is named, and its value is not repeated", (name, value) => {
  expect(withFile("", { [name]: value })).toThrow(new RegExp(`^${name} (?!.*${value})`));
});
