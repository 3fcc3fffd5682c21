import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import { type Authored, isAuthored, NAME_LIMIT } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Campaign, Prepared } from "../model/campaign-state.ts";
import { type Change, without } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import { findNamed, namesOf, refuseUnknown, type Speller, spellingsOf } from "../model/names.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import { sameName } from "../model/saved-format.ts";
import { LIMITS } from "../model/state.ts";
import {
  describedPicture,
  differentAbilities,
  optionalProse,
  requiredName,
  unlessUnchanged,
} from "../model/writing.ts";
import { addFigure } from "../people/directing.ts";

export function findPrepared(world: Speller, items: readonly Prepared[], named: Named): Prepared | Refused {
  const item = findNamed(world, items, named);
  if (item) return item;
  return typeof named === "number"
    ? refuse({ why: "no-longer-backstage" })
    : refuseUnknown("not-backstage", named, namesOf(world, items));
}

/** The Director's preparation that goes by this name, in any language. */
export function preparedAs(world: Speller, items: readonly Prepared[], name: Text): Prepared | undefined {
  return findNamed(world, items, spellingsOf(world, name)[0] ?? "");
}

function proseOr(old: Text | null, by: SeatId, typed: Text | string | undefined): Text | null | Refused {
  return typed === undefined ? old : typeof typed === "object" ? typed : optionalProse(by, typed);
}

function revised({ state, world }: Change, old: Prepared, command: CommandOf<"prepare">): Prepared | Refused {
  const { seat } = state.director;
  const name = command.name === undefined ? old.name : requiredName(seat, command.name);
  if (isRefusal(name)) return name;
  const abilities = command.abilities ? differentAbilities(world, command.abilities) : old.abilities;
  if (isRefusal(abilities)) return abilities;
  const text = proseOr(old.text, seat, command.text);
  if (isRefusal(text)) return text;
  if (old.kind === "narration" && !text) return refuse({ why: "no-text" });
  const notes = command.notes === undefined ? old.notes : optionalProse(seat, command.notes);
  if (isRefusal(notes)) return notes;
  const picture = command.picture && describedPicture(seat, command.picture);
  if (isRefusal(picture)) return picture;
  return {
    ...old,
    name: unlessUnchanged(world, old.name, name),
    abilities,
    text: unlessUnchanged(world, old.text, text),
    notes: unlessUnchanged(world, old.notes, notes),
    picture: picture === undefined ? old.picture : picture,
  };
}

/** P31: preparing is free and secret, and takes no name from the cast. An edit keeps whatever it leaves out. */
export function prepare(change: Change, command: CommandOf<"prepare">): Verdict {
  const { backstage, director } = change.state;
  const old = command.edits === undefined ? null : findPrepared(change.world, backstage.items, command.edits);
  if (isRefusal(old)) return old;
  if (!old && backstage.items.length >= LIMITS.backstage)
    return refuse({ why: "backstage-full", limit: LIMITS.backstage });
  const blank = { name: { by: director.seat, text: "" }, abilities: [], text: null, notes: null, picture: null };
  const item = old
    ? revised(change, old, command)
    : revised(change, { id: ++backstage.lastId, kind: command.kind, ...blank }, { name: "", ...command });
  if (isRefusal(item)) return item;
  const namesake = preparedAs(change.world, without(backstage.items, old as Prepared), item.name);
  if (namesake) return refuse({ why: "backstage-name-taken", name: namesake.name });

  if (old) Object.assign(old, item);
  else backstage.items.push(item);
  change.keepSilent();
  change.confide(director.seat, "reply", { type: "prepared", name: item.name, what: old ? "changed" : "added" });
  return undefined;
}

export function discard(change: Change, command: CommandOf<"discard">): Verdict {
  const { backstage, director } = change.state;
  const item = findPrepared(change.world, backstage.items, command.item);
  if (isRefusal(item)) return item;
  backstage.items = without(backstage.items, item);
  change.keepSilent();
  change.confide(director.seat, "reply", { type: "prepared", name: item.name, what: "discarded" });
  return undefined;
}

/** P31: it costs its difficulty when it enters. Notes never enter, so what has any leaves them behind as a note. */
export function enter(change: Change, command: CommandOf<"enter">): Verdict {
  const { backstage } = change.state;
  const item = findPrepared(change.world, backstage.items, command.item);
  if (isRefusal(item)) return item;
  const { kind, name, abilities, text, picture } = item;
  if (kind === "note") {
    const hasEntered = typeof command.item === "number";
    return hasEntered ? refuseLate({ why: "no-longer-backstage" }) : refuse({ why: "notes-never-enter", name });
  }
  if (kind !== "narration") {
    const refused = addFigure(change, { kind, name, abilities, text, picture, holder: null });
    if (refused) return refused;
  } else if (text) change.announce({ type: "narrated", text, picture });

  backstage.lastEntered = item.id;
  if (item.notes) Object.assign(item, { kind: "note", abilities: [], text: null, picture: null });
  else backstage.items = without(backstage.items, item);
  return undefined;
}

/** Such as "Storm 2". */
function numbered(name: Authored, all: readonly Prepared[], number = 2): Authored {
  const tried = { ...name, text: `${[...name.text].slice(0, NAME_LIMIT - 3).join("")} ${number}` };
  return all.some((one) => sameName(one.name, tried)) ? numbered(name, all, number + 1) : tried;
}

/** Undo leaves backstage as it is now, except that what the undone move brought on goes back. */
export function backstageAfterUndo(
  restored: Campaign["backstage"],
  current: Campaign["backstage"],
): Campaign["backstage"] {
  const { lastEntered } = restored;
  const entered = restored.items.find(({ id }) => id === current.lastEntered && id !== lastEntered);
  if (!entered) return { ...current, lastEntered };
  const note = current.items.find(({ id }) => id === entered.id);
  // Its name may have been used again meanwhile. A second copy of one of our ideas is the same idea.
  const others = current.items.flatMap((item) => {
    if (item === note) return [];
    if (!sameName(item.name, entered.name)) return item;
    return isAuthored(item.name) ? { ...item, name: numbered(item.name, current.items) } : [];
  });
  const items = [...others, { ...entered, notes: note?.notes ?? entered.notes }].sort((a, b) => a.id - b.id);
  return { ...current, items, lastEntered };
}
