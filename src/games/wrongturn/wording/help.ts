import type { HelpTopic } from "../../../ui/game.ts";
import { lines, md } from "../../../ui/markup.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";
import { LABELS } from "./terms.ts";

export const TOPIC_FOR: Record<PublicView["phase"], string> = {
  lobby: "wrongturn",
  hat: "wrongturn-hat",
  visits: "wrongturn-visits",
  revealed: "wrongturn-ending",
  stopped: "wrongturn",
};

export const HELP: HelpTopic[] = [
  {
    key: TOPIC_FOR.lobby,
    title: "Wrongturn: the game in a minute",
    body: lines(
      md`A comic improv game for ${MIN_PLAYERS} to ${MAX_PLAYERS}. One of you is the **Adventurer**, a hero who has come to town for supplies. The rest are **NPCs**, who have none of them and sell something else instead.`,
      md`1. Each NPC puts secret words in a hat, and is dealt a secret card: a number, good or bad.`,
      md`2. The Adventurer visits each NPC for a short scene, tries to spot the word they drew, and accepts or declines their offer.`,
      md`3. The cards are turned up. Above zero, the world is saved.`,
      md`You do the acting, in chat or voice; the bot keeps the hat, the cards and the score. \`/wrongturn start\` opens a lobby, and buttons do the rest.`,
    ),
  },
  {
    key: TOPIC_FOR.hat,
    title: "Wrongturn: the hat and the cards",
    body: lines(
      md`**NPCs:** press **${LABELS.words}** (\`/wrongturn words\`) and give 2 or 3 single words. Plain ones play best: a colour, an object. Anyone may draw them, you included.`,
      md`**The cards** are dealt as soon as the hat is full, one to each NPC. They sum to zero, and none is further from zero than the number of players. The bot writes them, unless the game was started with \`numbers:mayor\`.`,
      md`**Any player** may add a detail to the village (\`/wrongturn village\`). Until the first visit, the Mayor may roll a new village, and the Adventurer may swap a Need that came up twice (\`/wrongturn need\`).`,
    ),
  },
  {
    key: TOPIC_FOR.visits,
    title: "Wrongturn: playing a visit",
    body: lines(
      md`The Adventurer picks an NPC and asks for a Need. **${LABELS.plan}** lets them say which, and be specific.`,
      md`**The NPC** has no such thing, offers something else, and works in the word that they drew. **${LABELS.peek}** shows the word and the card, which sets the pitch:`,
      md`- Above zero: it sounds too good to be true.`,
      md`- Below zero: its faults are sold as features.`,
      md`- Zero: it promises nothing but looks.`,
      md`**The Adventurer** plays it straight, then makes two choices, in either order:`,
      md`- **${LABELS.guess}** (+1 if right, -1 if wrong), or **${LABELS.noGuess}** (0).`,
      md`- **${LABELS.accept}** the offer and its card, face down, or **${LABELS.decline}** it.`,
      md`Until the reveal, the NPC may rule a wrong guess **${LABELS.close}**, which makes it +1, and may press **${LABELS.offer}** to have their goods named in the ending.`,
    ),
  },
  {
    key: TOPIC_FOR.revealed,
    title: "Wrongturn: the ending",
    body: lines(
      md`After the last visit, the Adventurer or the host presses **${LABELS.reveal}**. The score is the accepted cards plus the word guesses.`,
      md`- Above zero: the world is saved, thanks to what Wrongturn supplied.`,
      md`- Below zero: the quest ends in disaster, because of it.`,
      md`- Exactly zero: somebody else saved the world during the shopping.`,
      md`Tell the ending together, and keep the best lines with \`/game epilogue\`. **Play again** seats the same friends, with the next one as Adventurer.`,
    ),
  },
];
