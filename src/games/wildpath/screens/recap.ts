import type { Telling } from "../../../ui/game.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, speech, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { characters, isMain, knownFigures } from "../rules/model/cast.ts";
import type { Event } from "../rules/model/events.ts";
import type { Character } from "../rules/model/state.ts";
import type { PublicView } from "../rules/views.ts";
import { abilityList } from "./phrases.ts";
import { type Story, storyOf } from "./story.ts";
import { storyBlocks, tell } from "./telling.ts";
import type { Reader } from "./variant.ts";

/** The table needed these at the time. Even the full record does not. */
const BOOKKEEPING: readonly Event["type"][] = [
  "rolled",
  "rolled-for",
  "play-opened",

  "done",
  "fell-quiet",
  "stance",
  "passed",
  "declined",
  "window-closed",
  "ended",
  "portrayed",
  "previously",
  "sat-out",
  "whispered",
  "growth-refused",
  "premise-set",
  "answer-noted",
];

/** In the order they joined, which gives away nothing of how it ends. */
function everyCharacter(view: PublicView): Character[] {
  return characters({ cast: knownFigures(view) }).sort((a, b) => a.id - b.id);
}

function inTurn(t: Words, people: Markup[]): Markup {
  return people.reduce((earlier, later) => t("wildpath-in-turn", { earlier, later }));
}

function directedBy({ directors }: PublicView, { t, name }: Reader): Markup {
  return t("wildpath-directed-by", {
    people: inTurn(
      t,
      directors.map((seat) => md`**${name(seat)}**`),
    ),
  });
}

/** A character who has not been in play yet is credited to the player who is waiting with it. */
function playersOf({ playedBy, seat }: Character, { t, name }: Reader): Markup {
  return inTurn(
    t,
    (playedBy.length > 0 ? playedBy : [seat]).map((one) => md`${name(one)}`),
  );
}

export function credits(view: PublicView, reader: Reader): Block[] {
  const parts = everyCharacter(view).map((one) =>
    reader.t("wildpath-credit", { name: one.name, people: playersOf(one, reader) }),
  );
  return [directedBy(view, reader), ...parts].map((line) => text(md`-# ${line}`));
}

export function recapCast(view: PublicView, reader: Reader, telling: Telling): Block[] {
  const { t, variant } = reader;
  return blocks(
    view.premise && narration(t, view.premise),
    text(md`## ${t.of({ id: variant.texts.cast })}`),
    text(directedBy(view, reader)),
    everyCharacter(view)
      .filter(isMain)
      .map((one) => {
        const credit = { name: one.name, abilities: abilityList(t, one.abilities), people: playersOf(one, reader) };
        return speech(
          t,
          one,
          one.description,
          t(telling === "story" ? "wildpath-book-character" : "wildpath-recap-character", credit),
        );
      }),
  );
}

export function recapBlocks(t: Words, story: Story): Block[] {
  return storyBlocks(t, { ...story, icon: undefined, aside: false });
}

export function recapEntry(event: Event, reader: Reader): Block[] {
  const { t } = reader;
  if (event.type === "started") return [text(md`## ${t("wildpath-prologue")}`)];
  if (event.type === "round-ended") return tell(event, reader);
  if (event.type === "chapter-closed") return blocks(event.account.summary && narration(t, event.account.summary));
  if (BOOKKEEPING.includes(event.type) || (event.type === "joined" && event.when === "lobby")) return [];
  // The recap opens with the cast already.
  const told =
    event.type === "began" ? { ...event, cast: [] } : event.type === "joined" ? { ...event, description: null } : event;
  return recapBlocks(t, storyOf(told, reader));
}
