import { problemText } from "../../src/app/adventures/problems.ts";
import { readAdventure } from "../../src/app/adventures/read.ts";
import { wordsIn } from "../../src/app/languages.ts";
import { wildpath } from "../../src/games/wildpath/index.ts";

export const SAMPLE = `# The Ninth Step
Somebody has been adding stairs.

## Questions
- What do you count?

## Character: 🦊 Wren (Swift, Clever)
A lodger.

## NPC: The Joiner's Cat (Swift)
It wants to be left alone!
> It sleeps on a plan.
> The plan has no top.
- acts: It trips {target}.
- reacts: It yawns. What is in there?

## Challenge: The Door

## Prop: A Ruler (Precise)

## Scene: The hall
Sawdust lies on the mat.
- with: A Ruler
- goal: The Joiner's Cat
- goal: The Door -> Daylight

## Scene: The attic
- goal: The Door -> Daylight

## Omens
- A tenth step.
- The roof goes. -> Still climbing

## Ending: Still climbing
You are.

## Ending: Daylight
`;

export const read = (text: string) => readAdventure(text, "ana", wildpath);

/** As `byways check` prints them. */
export function problemsIn(text: string, language = "en"): string[] {
  const result = read(text);
  return "problems" in result ? result.problems.map((one) => wordsIn(language).plainOf(problemText(one))) : [];
}

export function adventureIn(text: string) {
  const result = read(text);
  if ("problems" in result) throw new Error(problemsIn(text).join("\n"));
  return result.adventure;
}
