import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { nameKey } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Whisper } from "../model/campaign-state.ts";
import { characterOf, directs, findCharacter, whyNoCharacter } from "../model/cast.ts";
import { type Change, including, without } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import { LIMITS, momentOf, type State } from "../model/state.ts";
import { requiredWhisper } from "../model/writing.ts";

/** Stands for the Director where a character's id would. No figure has it. */
export const TO_DIRECTOR = 0;

type End = Whisper["from"];

/** Without whether each has been read, which is its reader's business. */
export function whispersOf({ whispers }: State, seat: SeatId): Whisper[] {
  return whispers.flatMap(({ read: _, ...one }) => (one.from.seat === seat || one.to.seat === seat ? one : []));
}

export function unreadBy({ whispers }: State, seat: SeatId): State["whispers"] {
  return whispers.filter(({ to, read }) => to.seat === seat && !read);
}

export function readWhispers(change: Change, seat: SeatId): Verdict {
  const unread = unreadBy(change.state, seat);
  for (const one of unread) one.read = true;
  change.keepSilent();
  change.confide(seat, "reply", { type: "whispers-read", count: unread.length });
  return undefined;
}

function sender({ state, rulings }: Change, seat: SeatId): End | Refused {
  if (directs(state, seat)) return { seat, name: null };
  const character = characterOf(state, seat);
  return character ? { seat, name: character.name } : refuse(whyNoCharacter(state, seat, rulings));
}

/** The word for the Director means the Director, even if a character has that name, so that nobody can intercept. */
function recipient(change: Change, named: Named): End | Refused {
  const { state, world } = change;
  const words = [...world.spellings("wildpath-whisper-director"), ...world.spellings("wildpath-part-director")];
  if (named === TO_DIRECTOR || words.some((word) => nameKey(word) === nameKey(String(named))))
    return state.director.present ? { seat: state.director.seat, name: null } : refuse({ why: "nobody-to-whisper-to" });
  const character = findCharacter(change, named);
  return isRefusal(character) ? character : { seat: character.seat, name: character.name };
}

const goes = (from: End, to: End) => (one: Whisper) => one.from.seat === from.seat && one.to.seat === to.seat;

function checkMayWhisper({ state, world }: Change, from: End, to: End): Verdict {
  if (from.seat === to.seat) return refuse({ why: "whisper-to-self" });
  if (world.isComputer(to.seat)) return refuse({ why: "whisper-to-computer" });
  if (from.name && to.name && state.refusingWhispers.includes(to.seat))
    return refuse({ why: "whispers-refused", name: to.name });
  if (unreadBy(state, to.seat).filter(goes(from, to)).length >= LIMITS.unreadWhispers)
    return refuse({ why: "whispers-unread", limit: LIMITS.unreadWhispers });
  const unanswered = state.whispers
    .slice(state.whispers.findLastIndex(goes(to, from)) + 1)
    .filter((one) => goes(from, to)(one) && one.moment === momentOf(state));
  return unanswered.length >= LIMITS.whispers
    ? refuse({ why: "whispers-unanswered", limit: LIMITS.whispers })
    : undefined;
}

/** P32: only its two ends see a whisper, though a variant may tell the table who they are. */
export function whisper(change: Change, seat: SeatId, command: CommandOf<"whisper">): Verdict {
  const { state, rulings } = change;
  const from = sender(change, seat);
  if (isRefusal(from)) return from;
  const to = recipient(change, command.to);
  if (isRefusal(to)) return to;
  const text = checkMayWhisper(change, from, to) ?? requiredWhisper(seat, command.text);
  if (isRefusal(text)) return text;

  // The limit is for each direction of each pair, so that what drops out shows nothing of anyone else's whispers.
  const older = state.whispers.filter(goes(from, to)).slice(0, 1 - LIMITS.whispers);
  const sent = { from, to, text, moment: momentOf(state) };
  state.whispers = [...state.whispers.filter((one) => !one.read || !older.includes(one)), sent];
  change.confide(seat, "reply", { type: "whisper", ...sent, isMine: true });
  // The table hears when a `dm` is refused, which would give away a whisper that it knew nothing of.
  change.confide(to.seat, rulings.isContest ? "dm" : "follow-up", { type: "whisper", ...sent, isMine: false });
  if (!rulings.isContest) return void change.keepSilent();
  change.announce({ type: "whispered", from: from.name, to: to.name });
  change.forbidUndo("secret");
  return undefined;
}

export function setWhispers(change: Change, seat: SeatId, on: boolean): Verdict {
  const { state } = change;
  if (directs(state, seat)) return refuse({ why: "director-hears-all" });
  state.refusingWhispers = (on ? without : including)(state.refusingWhispers, seat);
  change.keepSilent();
  change.confide(seat, "reply", { type: "whispers-set", on });
  return undefined;
}
