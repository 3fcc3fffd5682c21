import { lines, type Markup, md } from "../../../ui/markup.ts";
import { type PrivateScreen, privately, text } from "../../../ui/screen.ts";
import { pieceNews } from "../asylum/voice.ts";
import type { Purse, Secret } from "../rules/events.ts";
import { bold, diceLeft, FOLLOW_UP_NAMES, faces, meansName, reserves } from "./phrases.ts";

export function purseLines(purse: Purse): Markup {
  const extra = reserves(purse);
  return lines(
    md`You have: **${diceLeft(purse)}**`,
    extra.source
      ? md`In reserve, good for 1 action or reaction each: ${extra}.`
      : md`No equipment or ability is left to pay with this round.`,
  );
}

export function piecesLine(held: number): Markup {
  return md`Amulet pieces: **${held}**`;
}

const ALREADY = {
  done: md`You are already done for this round. You can still react, or act if you change your mind.`,
  passed: md`You have already passed on that action.`,
  set: md`That is how it was already set.`,
};

function wordsFor(secret: Secret): Markup {
  switch (secret.type) {
    case "dice":
      return lines(
        md`🎲 ${secret.rolledFor ? "Rolled for you in" : "Your dice for"} round ${secret.round}: ${faces(secret.purse.dice)}`,
        purseLines(secret.purse),
        secret.pieces !== null && piecesLine(secret.pieces),
      );
    case "receipt":
      return lines(md`Paid with ${bold(meansName(secret.payment))}.`, purseLines(secret.purse));
    case "plan-dropped":
      return md`The action worked, but ${FOLLOW_UP_NAMES[secret.plan]} could not follow: there was nothing left to pay with, or a limit was in the way.`;
    case "already":
      return ALREADY[secret.what];
    case "pieces":
      return lines(md`🪙 ${pieceNews(secret)}`, piecesLine(secret.held));
    case "placed":
      return secret.moved
        ? md`🪙 ${bold(secret.name)} finds a piece. The table hears only that somebody may have.`
        : md`🪙 No piece is left on the island, so ${bold(secret.name)} gets none. The table hears of a find all the same.`;
  }
}

export function whisper(secret: Secret): PrivateScreen {
  return privately(text(wordsFor(secret)));
}
