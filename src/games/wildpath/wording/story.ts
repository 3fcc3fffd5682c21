import type { Typed } from "../../../engine/text.ts";
import type { People } from "../../../ui/game.ts";
import { join, type Markup, md, plural, signed } from "../../../ui/markup.ts";
import { find } from "../asylum/voice.ts";
import type { Event, EventOf } from "../rules/events.ts";
import {
  abilityList,
  abilityName,
  anAsset,
  bold,
  difficulties,
  FOLLOW_UP_NAMES,
  faces,
  names,
  person,
  using,
} from "./phrases.ts";
import { VOICES } from "./voice.ts";

// In public, "succeeds", "fails", "is defeated" and "wins" are said of outcomes only, so that people can search for them.

/** One event in words. The channel gets all of it; the recap leaves out the icon and the aside. */
export interface Line {
  icon?: string;
  says?: Markup;
  /** What someone wrote to go with it. */
  prose?: Typed | null;
  /** Bookkeeping and hints, in small type. */
  aside?: Markup | false;
}

/** The events that are whole scenes, and so have screens of their own. */
export type SceneEvent = EventOf<"started" | "began" | "round-began" | "ended">;
export type LineEvent = Exclude<Event, SceneEvent>;

function against(target: Typed | null): Markup | null {
  return target && md` against ${bold(target)}`;
}

function leftBehind(dropped: Typed[]): Markup | false {
  return dropped.length > 0 && md` Left in the scene: ${names(dropped)}.`;
}

const STANCES = {
  watching: ["is watching, and will be asked about every action", "is no longer watching"],
  guard: ["is on guard, and will react at once when targeted", "is no longer on guard"],
  away: ["is away. I will roll and defend for them until their next move", "is back"],
};

const ENTRANCES = { npc: "Enter", challenge: "In the way:", prop: "Within reach:" };

const EXITS = { cleared: "is cleared", removed: "is taken out of the scene", left: "leaves the story" };

const ROLLED_FOR = { director: "The Director rolls for", late: "Time is up, so I roll for", away: "I roll for" };

function joined({ seat, name, abilities, item, description, when }: EventOf<"joined">, people: People): Line {
  const arrives = { lobby: "is ready", now: "joins the story", "next-round": "will arrive with the next round" }[when];
  const carrying = item && md`, carrying ${bold(item)}`;
  const says = md`${bold(name)} (${abilityList(abilities)}) ${arrives}${carrying}, played by ${people.name(seat)}.`;
  return { icon: "👋", says, prose: description };
}

function complicated({ by, target, blocks, count, limit, text, paid }: EventOf<"complicated">): Line {
  const how = by
    ? md`${bold(by)} lands a complication on ${bold(target)}${using(paid)}`
    : md`${bold(target)} takes a complication`;
  const effect = blocks ? md`${abilityName(blocks)} is blocked` : md`one too many`;
  return { icon: "💥", says: md`${how}: ${effect} (${count}/${limit}).`, prose: text };
}

function defeated({ setting, name, isCharacter, victor, teller, dropped }: EventOf<"defeated">, people: People): Line {
  const by = victor ? bold(victor) : isCharacter && VOICES[setting].nobody;
  const searched = setting === "asylum" && isCharacter && " Their pockets are emptied, of gold or of nothing.";
  return {
    icon: "🏳️",
    says: md`${bold(name)} is defeated${by && md` by ${by}`}.${searched}${leftBehind(dropped)}`,
    aside:
      teller !== null &&
      md`${people.name(teller)}, how does it happen? Killed, routed, talked round: press **Say how** whenever you like.`,
  };
}

function reacted({ actor, reactor, reflex, text, paid }: EventOf<"reacted">): Line {
  const who = reactor ? md`${bold(reactor)} reacts${reflex && " at once"}${using(paid)}` : md`The scene itself reacts`;
  return { icon: "🛡️", says: md`${who}, and ${bold(actor)} fails.`, prose: text };
}

function overruled({ what, by, target }: EventOf<"overruled">): Line {
  return { icon: "⚖️", says: md`The Director overrules: ${what} ${signed(by)}${target && md` for ${bold(target)}`}.` };
}

type Lines = { [Type in LineEvent["type"]]: (event: EventOf<Type>, people: People) => Line };

const LINES: Lines = {
  joined,
  left: ({ seat, directed, dropped }, people) => ({
    icon: "🚪",
    says: md`${person(people, seat)} ${dropped ? "is dropped from" : "leaves"} the game${directed && ", and the Director's chair is empty"}.`,
  }),
  "handed-over": ({ from, to, directs, character }, people) => ({
    icon: "🪑",
    says: md`${person(people, to)} takes over ${directs ? "as Director " : character && md`${bold(character)} `}from ${person(people, from)}.`,
    aside: md`${people.name(to)}, press **My sheet** to see where things stand.`,
  }),
  rolled: ({ name, dice }) => ({ icon: "🎲", says: md`${bold(name)} rolls${dice && md` ${faces(dice)}`}.` }),
  "rolled-for": ({ names: owners, why }) => ({ icon: "🎲", says: md`${ROLLED_FOR[why]} ${names(owners)}.` }),
  "play-opened": (event) => ({
    icon: "▶️",
    says: md`The dice are down, and play is open. The blanks give the Director ${difficulties(event.difficulties)}.`,
  }),
  "round-ended": ({ round, rolls }) => ({
    says: md`That ends round ${round}.`,
    aside:
      rolls.length > 0 &&
      md`The dice were: ${join(
        rolls.map(({ name, dice }) => md`${name} ${faces(dice)}`),
        " · ",
      )}`,
  }),
  done: ({ seat }, people) => ({ says: md`${person(people, seat)} is done for this round, but can still react.` }),
  "fell-quiet": () => ({ icon: "🌙", says: md`Nobody has moved for a while, so everyone counts as done.` }),
  stance: ({ seat, stance, on }, people) => ({ says: md`${person(people, seat)} ${STANCES[stance][on ? 0 : 1]}.` }),

  acted: ({ actor, target, plan, text, paid }) => ({
    icon: "⚡",
    says: md`${bold(actor)} acts${against(target)}${using(paid)}.`,
    prose: text,
    aside: plan !== null && md`If it works, ${FOLLOW_UP_NAMES[plan]} follows.`,
  }),
  passed: ({ seat, actor }, people) => ({ aside: md`${people.name(seat)} passes on ${actor}'s action.` }),
  "window-closed": ({ actor, by }) => ({
    aside: md`${by === "clock" ? "Time is up" : "The Director stops the wait"} for ${actor}'s action.`,
  }),
  reacted,
  succeeded: ({ actor, target }) => ({ icon: "✅", says: md`${bold(actor)} succeeds${against(target)}.` }),
  "plan-dropped": ({ actor, plan }) => ({
    says: md`${bold(actor)} meant ${FOLLOW_UP_NAMES[plan]} to follow, but none does.`,
  }),
  declined: ({ actor }) => ({ says: md`${bold(actor)} makes no follow-up.` }),
  lapsed: ({ actor }) => ({ says: md`${bold(actor)}'s action comes to nothing.` }),
  said: ({ name, text }) => ({ says: md`${bold(name)}:`, prose: text }),

  complicated,
  threatened: ({ by, target, text, paid }) => ({
    icon: "⚔️",
    says: md`${by ? md`${bold(by)} aims` : "Fate aims"} a killing blow at ${bold(target)}${using(paid)}.`,
    prose: text,
  }),
  defeated,
  "fate-told": ({ name, text }) => ({ icon: "📜", says: md`What became of ${bold(name)}:`, prose: text }),
  withdrew: ({ name, fate, dropped }) => ({ says: md`${bold(name)} ${EXITS[fate]}.${leftBehind(dropped)}` }),
  took: ({ name, item }) => ({ icon: "🎒", says: md`${bold(name)} takes ${bold(item)}.` }),
  gave: ({ from, item, to }) => ({
    icon: "🎒",
    says: to
      ? md`${from ? md`${bold(from)} hands ${bold(item)}` : md`${bold(item)} passes`} to ${bold(to)}.`
      : md`${bold(item)} drops into the scene.`,
  }),

  "asset-gained": ({ name, asset, paid }) => ({
    icon: "✨",
    says: md`${bold(name)} gains ${anAsset(asset)}${using(paid)}.`,
    aside: md`An asset is one exception to the rules, kept for later. Spend it from **My sheet**.`,
  }),
  twisted: ({ name, asset, actor, text }) => ({
    icon: "🌀",
    says: md`${bold(name)} spends ${anAsset(asset)} and twists ${bold(actor)}'s action to their own ends. It goes no further.`,
    prose: text,
  }),
  blocked: ({ name, asset, text }) => ({
    icon: "✨",
    says: md`${bold(name)} spends ${anAsset(asset)} and blocks the blow.`,
    prose: text,
  }),
  freed: ({ name, asset, target, ability, count, limit, text }) => ({
    icon: "✨",
    says: md`${bold(name)} spends ${anAsset(asset)} to remove a complication: ${bold(target)} is ${abilityName(ability)} again (${count}/${limit}).`,
    prose: text,
  }),
  asked: ({ name, asset, text }) => ({
    icon: "🙋",
    says: md`${bold(name)} offers ${anAsset(asset)} for an exception to the rules.`,
    prose: text,
  }),
  ruled: ({ name, asset, allowed }) => ({
    icon: "⚖️",
    says: allowed
      ? md`The Director allows it, and ${bold(name)} spends ${anAsset(asset)}.`
      : md`The Director refuses, so ${bold(name)} keeps ${asset ? anAsset(asset) : "the asset"}.`,
  }),

  narrated: ({ text }) => ({ icon: "🎬", prose: text }),
  "brought-in": ({ kind, name, abilities, holder, text }) => {
    const what = md`${bold(name)}${abilities.length > 0 && ` (${abilityList(abilities)})`}`;
    return {
      icon: "🎬",
      says: holder ? md`${bold(holder)} has ${what}.` : md`${ENTRANCES[kind]} ${what}.`,
      prose: text,
    };
  },
  granted: ({ name, ability }) => ({ icon: "🌟", says: md`${bold(name)} is now ${abilityName(ability)} as well.` }),
  restored: ({ name }) => ({ icon: "🎬", says: md`${bold(name)} is back in the story, with no complications.` }),
  overruled,

  found: (event) => ({ icon: "🪙", says: find(event) }),
  showed: ({ name, pieces }) => ({
    icon: "🪙",
    says: md`${bold(name)} opens a fist, and there it is: ${plural(pieces, "piece")} of the amulet.`,
  }),
  slipped: ({ from, to }) => ({
    icon: "🤝",
    says: md`${bold(from)} presses something into ${bold(to)}'s hand. It might be gold. It might be nothing.`,
  }),
  stole: ({ thief, target, paid }) => ({
    icon: "🫳",
    says: md`${bold(thief)} goes through ${bold(target)}'s pockets${using(paid)}, and gives no sign of what was there.`,
  }),
  "boat-moved": ({ round }) => ({ icon: "⛵", says: md`The wind changes. The boat will land after round ${round}.` }),
};

function lineOfType<Type extends LineEvent["type"]>(type: Type, event: EventOf<Type>, people: People): Line {
  return LINES[type](event, people);
}

export function lineOf(event: LineEvent, people: People): Line {
  return lineOfType(event.type, event, people);
}
