import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { problemText } from "../app/adventures/problems.ts";
import { MOST_ADVENTURE_BYTES, readAdventureFile } from "../app/adventures/read.ts";
import { DEFAULT_LANGUAGE, wordsIn } from "../app/languages.ts";
import type { Adventure, Destination } from "../engine/adventure.ts";
import { messageOf, Problem } from "../problem.ts";
import type { Game } from "../ui/game.ts";

const counted = ({ length }: unknown[], noun: string) => `${length} ${noun}${length === 1 ? "" : "s"}`;

/** The way through it is printed too, since a goal with no arrow may lead somewhere that its writer did not expect. */
function summaryOf({ title, questions, characters, cast, scenes, omens, doom, endings }: Adventure): string[] {
  const placeOf = (to: Destination) =>
    "scene" in to ? scenes[to.scene]?.title.text : `Ending: ${endings[to.ending]?.title.text}`;
  const secrets = cast.flatMap((entry) => entry.secrets);
  const counts = [
    counted(scenes, "scene"),
    `${cast.length} in the cast`,
    counted(secrets, "secret"),
    counted(characters, "character"),
    counted(questions, "question"),
    counted(omens, "omen"),
    counted(endings, "ending"),
  ];
  return [
    `"${title.text}" is ready to play: ${counts.join(", ")}.`,
    ...scenes.flatMap((scene) =>
      scene.goals.map(
        ({ entry, leadsTo }) => `  ${scene.title.text}: ${cast[entry]?.name.text} -> ${placeOf(leadsTo)}`,
      ),
    ),
    `  The last omen -> ${placeOf({ ending: doom })}`,
  ];
}

/** Prints what an adventure file holds, or else each of its problems. Gives whether it can be played. */
export async function checkAdventure(path: string, game: Game, print: (line: string) => void): Promise<boolean> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MOST_ADVENTURE_BYTES })).catch((error: unknown) => {
    throw new Problem(`${path} cannot be read: ${messageOf(error)}`);
  });
  const read = readAdventureFile(bytes, "writer", game);
  const t = wordsIn(DEFAULT_LANGUAGE);
  const lines =
    "problems" in read ? read.problems.map((one) => t.plainOf(problemText(one))) : summaryOf(read.adventure);
  for (const line of lines) print(line);
  return "adventure" in read;
}
