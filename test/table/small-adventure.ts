/** Each of its texts has a word that is found nowhere else. */
export const smallAdventure = (title = "The Bell Thief", secret = "bellrope") => `# ${title}
A riverside mystery. The floodbell is gone.

## Character: Wick (Swift, Clever)
The apprentice, who overslept.

## NPC: The Ferryman (Swift)
He sat very low in the water.
> There is ${secret} in his boat.

## Scene: The quay
Wet bootprints run to the edge.
- goal: The Ferryman

## Omens
- The cellars fill.
- The bridge goes.

## Ending: The bell rings
The town climbs the hill in its nightclothes.
`;
