import { isDeepStrictEqual } from "node:util";
import type { KeptCharacter } from "../../engine/outcome.ts";
import { type Table, userInSeat } from "../../table/table.ts";
import type { App } from "../app.ts";
import { signedByAuthors } from "./authors.ts";

/**
 * Adds what one step changed to the characters that people keep, so that two tables never undo each other's work.
 * Only those in `added` can be new, so one that was deleted stays deleted.
 */
export function saveCharacters(app: App, before: Table | null, after: Table, added: KeptCharacter[]): void {
  const { characters } = app.store;
  const { rules, seats } = after;
  const save = ({ seat, key, character }: KeptCharacter, old: KeptCharacter | undefined) => {
    const userId = userInSeat(after, seat);
    const stored = userId && characters.get(userId, key);
    if (!userId || (!stored && (old || !characters.hasRoom(userId, key)))) return;
    const merged = stored ? rules.mergeCharacter(JSON.parse(stored), old?.character, character) : character;
    characters.save(userId, key, JSON.stringify(signedByAuthors(app, seats, merged)), app.now());
  };

  const kept = rules.keptCharacters(after.state);
  const keptBefore = before && kept.length > 0 ? rules.keptCharacters(before.state) : [];
  for (const one of kept) {
    const old = keptBefore.find(({ seat, key }) => seat === one.seat && key === one.key);
    if (old && !isDeepStrictEqual(old, one)) save(one, old);
  }
  for (const one of added) save(one, undefined);
}
