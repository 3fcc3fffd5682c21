import { readdirSync, readFileSync } from "node:fs";
import { type Adventure, BUILT_IN_AUTHOR } from "../../engine/adventure.ts";
import type { Game } from "../../ui/game.ts";
import type { App } from "../app.ts";
import { DEFAULT_LANGUAGE, localFile } from "../languages.ts";
import { readAdventure } from "./read.ts";

/** The English files' names, which every language shares. */
export const BUILT_IN_KEYS = readdirSync(localFile(DEFAULT_LANGUAGE, "adventures"))
  .flatMap((name) => /^(\w[\w-]*)\.md$/.exec(name)?.[1] ?? [])
  .sort();

const known = new Map<string, Adventure>();

export function adventureGame({ games }: App): Game {
  const game = games.find(({ adventureFormat }) => adventureFormat);
  if (!game) throw new RangeError("No game plays adventures");
  return game;
}

function readBuiltIn(app: App, key: string, language: string): Adventure {
  const file = localFile(language, `adventures/${key}.md`);
  const read = readAdventure(readFileSync(file, "utf8"), BUILT_IN_AUTHOR, adventureGame(app));
  if ("problems" in read) throw new Error(`${file.pathname} cannot be read. Run byways check on it.`);
  return read.adventure;
}

/** In English, if it has no translation. */
export function builtInAdventure(app: App, key: string, language: string): Adventure {
  const id = `${language}/${key}`;
  const adventure = known.get(id) ?? readBuiltIn(app, key, language);
  known.set(id, adventure);
  return adventure;
}

export function templateIn(language: string): string {
  return readFileSync(localFile(language, "adventure-template.md"), "utf8");
}
