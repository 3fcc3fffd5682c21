import type { People } from "../../../ui/game.ts";
import { lines, listed, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import { npcsOf } from "../rules/cast.ts";
import type { Event, EventOf } from "../rules/events.ts";
import { type Entry, MIN_PLAYERS, type Player, type Role } from "../rules/state.ts";
import { revealBlocks } from "./reveal.ts";
import { asTyped, described, entryName, entryNames, inTurn, LABELS, PARTS } from "./terms.ts";

const ADVENTURER_CUES = [
  "You are the only sensible person here, and the world is at stake.",
  "Be polite, be heroic, and keep asking for the thing you came for.",
  "However odd it gets, consider the offer with complete seriousness.",
  "Surely this one will be a normal shop.",
] as const;

/** Who has each part, and then who had it earlier. A Mayor is not listed again among the NPCs. */
export function castList(players: Player[], former: Player[], people: People): Markup {
  const line = (role: Role, one: string, many: string) => {
    const holders = (among: Player[]) => among.filter((player) => player.role === role).map((player) => player.seat);
    const now = holders(players);
    const listedAlready = role === "npc" ? npcsOf({ players }) : now;
    const earlier = [...new Set(holders(former))].filter((seat) => !listedAlready.includes(seat));
    const all = [...now.map((seat) => people.name(seat)), ...earlier.map((seat) => md`${people.name(seat)} (earlier)`)];
    return all.length > 0 && md`- **${all.length > 1 ? many : one}:** ${listed(all)}`;
  };
  return lines(
    line("adventurer", "Adventurer", "Adventurers"),
    line("mayor", "Mayor", "Mayors"),
    line("npc", "NPC", "NPCs"),
  );
}

function needNote(need: Entry | null, fate: string): Markup | null {
  return need && md`**${entryName(need)}** ${fate} the shopping list.`;
}

function arrival({ village, needs }: EventOf<"begun">): Markup[] {
  return [md`## Welcome to Wrongturn`, described(village), md`On the hero's shopping list: ${entryNames(needs)}.`];
}

function knock(event: EventOf<"visit-began">, people: People): Block[] {
  const hero = people.name(event.adventurer);
  return blocks(
    text(md`## Visit ${event.ordinal}: ${hero} calls on ${people.name(event.npc)}\nWanted: ${described(event.need)}`),
    event.detail && narration(event.detail),
  );
}

function guessed({ adventurer, guess, word }: EventOf<"guessed">, people: People): Markup {
  const hero = people.name(adventurer);
  if (guess.verdict === "none") return md`${hero} does not risk a guess. The word was **${asTyped(word)}**.`;
  const verdict =
    guess.verdict === "right"
      ? md`Right! The word was **${asTyped(word)}**: +1.`
      : md`No! The word was **${asTyped(word)}**: -1.`;
  return md`${hero} guesses “${asTyped(guess.said)}”. ${verdict}`;
}

function cutShort({ npc, unguessed, undecided }: EventOf<"visit-cut-short">, people: People): Markup {
  return lines(
    md`The shutters come down on ${people.name(npc)}'s shop.${undecided && " The offer counts as declined."}`,
    unguessed && md`The word was **${asTyped(unguessed)}**, and goes unguessed.`,
  );
}

export function tell(event: Event, people: People): Block[] {
  const say = (...markup: (Markup | false | null)[]) => [text(lines(...markup))];
  switch (event.type) {
    case "opened":
      return say(
        md`# Wrongturn`,
        md`A hero needs supplies. This village has none of them, and will not let that stop it. One of you is the **Adventurer**; the rest are **NPCs**, each trying to sell something else instead. You learn the rest as you go.`,
        event.nextAdventurer !== null && md`This time it is ${people.name(event.nextAdventurer)}'s turn to get lost.`,
      );
    case "seated":
      return say(md`${people.name(event.seat)} is in, as ${PARTS[event.role]}.`, needNote(event.need, "goes on"));
    case "begun":
      return say(...arrival(event), castList(event.players, [], people));
    case "village-rolled":
      return say(
        md`Mayor ${people.name(event.mayor)} turns the map the other way up. This is really:`,
        described(event.village),
      );
    case "detail-added":
      return [text(md`${people.name(event.detail.by)} adds, about the village:`), narration(event.detail)];
    case "need-changed":
      return say(
        md`${people.name(event.adventurer)} crosses out a spare **${entryName(event.from)}** and writes in ${described(event.to)}`,
      );
    case "words-in":
      return say(md`${people.name(event.seat)}'s words are in the hat.`);
    case "numbers-in":
      return say(md`Mayor ${people.name(event.seat)} has written the cards.`);
    case "dealt":
      return say(
        md`## The shops are open`,
        md`Each NPC now holds a secret card that says how good their goods are, from ${signed(-event.reach)} to ${signed(event.reach)}. The ${event.cards} cards add up to zero. The hero needs to leave town with a score above zero.`,
        md`-# NPCs: your card is in your DMs, and under **${LABELS.peek}**.`,
      );
    case "visit-began":
      return [
        ...knock(event, people),
        ...say(
          md`${people.name(event.adventurer)}, ask for it and **play it straight**. ${inTurn<string>(ADVENTURER_CUES, event.ordinal - 1)}`,
        ),
      ];
    case "offered":
      return [text(md`${people.name(event.npc)} offers instead:`), narration(event.offer)];
    case "guessed":
      return say(guessed(event, people));
    case "ruled-close":
      return say(
        md`${people.name(event.npc)} rules that “${asTyped(event.said)}” is close enough to **${asTyped(event.word)}**. The -1 becomes +1.`,
      );
    case "chose":
      return say(
        event.choice === "accepted"
          ? md`${people.name(event.adventurer)} **accepts**, and pockets ${people.name(event.npc)}'s card face down.`
          : md`${people.name(event.adventurer)} **declines**, and backs politely out of ${people.name(event.npc)}'s shop.`,
      );
    case "visit-cut-short":
      return say(cutShort(event, people));
    case "revealed":
      return revealBlocks(event.result, people);
    case "left":
      return say(
        md`Wrongturn waves goodbye to ${people.name(event.seat)}, who was ${PARTS[event.role]}.`,
        needNote(event.need, "comes off"),
      );
    case "handed-over":
      return say(
        event.from === event.to
          ? md`${people.name(event.to)} is back, as ${PARTS[event.role]}.`
          : md`${people.name(event.to)} takes over from ${people.name(event.from)} as ${PARTS[event.role]}. Nobody in the village notices.`,
        needNote(event.need, "goes back on"),
      );
    case "mayor-appointed":
      return say(md`${people.name(event.seat)} was standing nearest, and is now the Mayor.`);
    case "back-to-lobby":
      return say(
        md`${event.lacking === "adventurer" ? "There is no game without an Adventurer" : `It takes ${MIN_PLAYERS} to play`}, so the hat is emptied and we are back in the lobby.`,
      );
    case "stopped":
      return say(md`Wrongturn closes early today, and keeps its secrets.`);
  }
}

/** The story without the bookkeeping, or the coaching that only the players needed. */
export function recapEntry(event: Event, people: People): Block[] {
  switch (event.type) {
    case "seated":
      return event.need ? tell(event, people) : [];
    case "opened":
    case "words-in":
    case "numbers-in":
    case "dealt":
      return [];
    case "begun":
      return arrival(event).map(text);
    case "visit-began":
      return knock(event, people);
    default:
      return tell(event, people);
  }
}
