import { NARRATION_LIMIT } from "../../../engine/text.ts";
import type { People } from "../../../ui/game.ts";
import { type Markup, md, plural, signed } from "../../../ui/markup.ts";
import type { Reason, WordFault } from "../rules/reasons.ts";
import { DETAIL_LIMIT, type Entry, MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import { distinct } from "../rules/village.ts";
import { WORD_LIMIT } from "../rules/words.ts";
import { entryName, entryNames, exampleDeal, LABELS, names, PARTS } from "./terms.ts";

const WORD_FAULTS: Record<WordFault, string> = {
  spaces: "has a space in it, and must be a single word",
  "no-letters": "needs at least one letter or digit",
  "too-long": `is too long: a word has at most ${WORD_LIMIT} characters`,
};

/** Enough of what was typed to recognise it by. */
function excerpt(typed: string): string {
  const letters = [...typed];
  return letters.length > 40 ? `${letters.slice(0, 40).join("")}…` : typed;
}

function didYouMean(need: Entry | undefined): Markup | false {
  return need !== undefined && md` Did you mean **${entryName(need)}**?`;
}

const NEXT_GAME = md`You can join the next game with \`/wrongturn join\`, or ask the host to hand you a seat with \`/game replace\`.`;

export function refusalText(reason: Reason, people: People): Markup {
  switch (reason.why) {
    case "over":
      return md`This game is over. Press **Play again**, or use \`/wrongturn start\`.`;
    case "moment-passed":
      return md`That was for an earlier moment, and the game has moved on. Use the latest buttons.`;
    case "not-playing":
      return reason.canJoin
        ? md`You are not in this game yet. Press **${LABELS.join}**, or use \`/wrongturn join\`.`
        : md`You are not in this game, and the cards are dealt. ${NEXT_GAME}`;
    case "too-late-to-join":
      return md`The cards are already dealt. ${NEXT_GAME}`;
    case "table-full":
      return md`The village is full: ${MAX_PLAYERS} is the most who can play. Start a second game in a thread or another channel.`;
    case "role-taken":
      return md`${people.name(reason.holder)} is already ${PARTS[reason.role]}. You can play an NPC: press **${LABELS.join}**.`;
    case "roles-fixed":
      return md`Roles were settled when the game began. Keep yours for now; you can take another in the next game.`;
    case "host-only":
      return md`Only the host can begin. Tell them that you are ready, or claim the table with \`/game host\` if they have gone.`;
    case "too-few-players":
      return md`It takes at least ${MIN_PLAYERS} players, and you have ${reason.seated}. Ask ${MIN_PLAYERS - reason.seated} more to press **${LABELS.join}**.`;
    case "not-begun":
      return md`The game is still in the lobby. The host must press **${LABELS.begin}** first.`;
    case "already-begun":
      return md`The game has already begun. Carry on with the latest buttons.`;
    case "not-dealt":
      return md`The cards are not dealt yet. Wait until the hat is filled; \`/game table\` shows who is awaited.`;
    case "already-dealt":
      return md`The cards are dealt, so the words and numbers are settled. Press **${LABELS.peek}** to see what you hold.`;
    case "adventurer-only":
      return reason.adventurer
        ? md`That is for the Adventurer, ${people.name(reason.adventurer)}. Press **${LABELS.peek}** to see what you can do.`
        : md`That is for the Adventurer, whose seat is empty. The host can fill it with \`/game replace\`, or finish with \`/wrongturn reveal\`.`;
    case "mayor-only":
      return md`Only the Mayor ${reason.chore === "village" ? "rolls a new village" : "writes the numbers"}. Ask ${reason.mayor ? people.name(reason.mayor) : "the host to fill an NPC's seat"}.`;
    case "visits-started":
      return md`The visits have started, so the village and the Needs are settled. You can still add to them in the telling.`;
    case "too-many-details":
      return md`The village already has ${DETAIL_LIMIT} details, which is the limit. Bring yours up in a scene instead.`;
    case "empty-text":
      return md`That was blank. Write a few words and send it again.`;
    case "text-too-long":
      return md`That is over the limit of ${NARRATION_LIMIT.toLocaleString("en")} characters. Shorten it and send it again.`;
    case "voice-only":
      return md`This table plays by voice, so just say it out loud.`;
    case "unknown-need":
      return md`That is not a Need left on the shopping list.${didYouMean(reason.meant)} Choose ${entryNames(
        distinct(reason.needs, (entry) => entry),
        "or",
      )}.`;
    case "no-repeats":
      return md`No Need is repeated, and only a repeat can be changed. Make them your own in the telling.`;
    case "not-a-repeat":
      return md`**${entryName(reason.need)}** is on the list only once, and only a repeat can be changed. Make it your own in the telling.`;
    case "need-not-in-table":
      return md`That is not in the Need table.${didYouMean(reason.meant)} Try one such as ${entryNames(reason.examples, "or")}, or leave \`instead\` out to roll.`;
    case "adventurer-has-no-words":
      return md`Only NPCs fill the hat. You will be guessing their words, so look away and polish your boots.`;
    case "word-count":
      return md`The hat takes 2 or 3 words from each NPC. Send them again, one to a box.`;
    case "bad-word":
      return md`“${excerpt(reason.typed)}” ${WORD_FAULTS[reason.fault]}. Change it and send all your words again.`;
    case "bot-writes-numbers":
      return md`The bot writes the numbers in this game. For the Mayor to write them, start one with \`numbers:mayor\`.`;
    case "not-a-number":
      return md`“${excerpt(reason.typed)}” is not a whole number. Write the cards like this: ${exampleDeal(reason.wanted)}`;
    case "card-count":
      return md`You wrote ${plural(reason.given, "number")}, and there must be ${reason.wanted}: one card for each NPC, you included.`;
    case "card-too-big":
      return md`${excerpt(reason.typed)} is too far from zero. With ${reason.reach} players, keep each card between ${signed(-reason.reach)} and ${signed(reason.reach)}.`;
    case "card-sum":
      return md`The cards must sum to zero, and these come to ${signed(reason.sum)}. ${reason.sum > 0 ? "Lower" : "Raise"} them by ${Math.abs(reason.sum)} in all.`;
    case "visit-open":
      return md`The visit to ${people.name(reason.npc)} is not over. The Adventurer must guess or not, and accept or decline.`;
    case "all-visited":
      return md`There is nobody left to visit. Press **${LABELS.reveal}**, or use \`/wrongturn reveal\`.`;
    case "cannot-visit":
      return md`${reason.visited ? "You have already been there" : "That is not an NPC in this game"}. Visit ${names(reason.unvisited, people, "or")}.`;
    case "no-visit":
      return md`No visit is going on. Start one with \`/wrongturn visit\`, or \`/wrongturn reveal\` if you have been everywhere.`;
    case "bad-guess":
      return md`Your guess ${WORD_FAULTS[reason.fault]}. That cost you nothing: guess again with one word.`;
    case "already-guessed":
      return md`The word has been shown, so the guessing is over. **${LABELS.accept}** or **${LABELS.decline}** the offer.`;
    case "already-chosen":
      return md`You have already ${reason.choice} this offer; if that was a slip, the host can \`/game undo\`. Now guess the word, or press **${LABELS.noGuess}**.`;
    case "adventurer-has-no-stall":
      return md`That is for the NPC you visited. You can always ask them nicely.`;
    case "not-visited-yet":
      return md`The Adventurer has not visited you yet. Save it for your own scene.`;
    case "scene-not-yours":
      return md`That scene was played by ${people.name(reason.npc)}, and so the offer is theirs. You can bring it up in the ending.`;
    case "no-wrong-guess":
      return md`There is no wrong guess at your word to forgive. Only the NPC whose word was missed can rule on it.`;
    case "already-close":
      return md`You have already ruled that guess close enough, and it counts +1. There is nothing more to do.`;
    case "not-yours-to-reveal":
      return md`Only the Adventurer or the host can turn the cards up. Ask one of them.`;
    case "visits-left":
      return md`The Adventurer has yet to visit ${names(reason.unvisited, people)}. If someone has gone, the host can \`/game drop\` them.`;
    case "no-such-seat":
      return md`${people.name(reason.seat)} has no seat in this game. \`/game table\` shows who does.`;
    case "has-a-seat":
      return md`${people.name(reason.seat)} already has a seat. Choose someone who is not playing.`;
    case "own-seat-only":
      return md`${people.name(reason.seat)}'s own seat, the Adventurer's, is still empty. Give them that one, or fill it first.`;
    case "knows-a-secret":
      return md`${people.name(reason.seat)} has seen a secret of this deal, and can take no seat but their own. Choose someone else.`;
  }
}
