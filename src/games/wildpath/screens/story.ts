import type { Face, Picture } from "../../../engine/faces.ts";
import type { Text } from "../../../engine/text.ts";
import { join, type Markup, md, type Piece, signed } from "../../../ui/markup.ts";
import { type Block, blocks, narration, type Speaker, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Event, EventOf, Payment } from "../rules/model/events.ts";
import { abilityText } from "../rules/model/writing.ts";
import { entrance, marked, secretBlocks } from "./adventure.ts";
import { gainsIn } from "./characters.ts";
import { abilityList, assetName, boldNames, faces, hearts, payment, withAbilities } from "./phrases.ts";
import { castBlock, newsOf, previously } from "./previously.ts";
import { followUpTexts, type Reader } from "./variant.ts";

/** One event in words. The channel gets all of it; the recap leaves out the icon and the aside. */
export interface Story {
  /** For an event that is a whole scene. */
  scene?: Block[];
  /** Whose words `prose` is. With a `heading` in place of their name, they are shown even if they wrote nothing. */
  speaker?: Speaker | null;
  heading?: Markup;
  icon?: string;
  says?: Markup | false;
  /** What someone wrote to go with it. */
  prose?: Text | null;
  picture?: Picture | null;
  /** It follows from an action, so its prose is a reply and what it says is small print. */
  isOutcome?: true;
  /** Bookkeeping and hints, in small type. */
  aside?: Markup | false;
}

export function leftBehind(t: Words, dropped: Text[]): Markup | false {
  return dropped.length > 0 && t("wildpath-left-behind", { items: boldNames(t, dropped) });
}

/** The part of a story that says what came of an action. */
export function outcomeOf(icon: string | undefined, ...parts: Piece[]): Story {
  return { isOutcome: true, icon, says: join(parts, " · ") };
}

/** A die needs no mention. */
export function using(t: Words, paid: Payment | null): Markup | false {
  const { using, means } = payment(paid);
  return using && t("wildpath-using", { means });
}

function spent(t: Words, { name, asset }: { name: Text; asset: Text | null }): Markup {
  return t("wildpath-asset-spent", { name, ...assetName(asset) });
}

function speakerOf(name: Text | null, face: Face | null): Speaker | null {
  return name && face && { name, face };
}

type Stories = { [Type in Event["type"]]: (event: EventOf<Type>, reader: Reader) => Story };

const STORIES: Stories = {
  started: ({ director, premise, title }, { t, name, variant: { texts } }) => {
    const game = t.of({ id: texts.title });
    const credit = join([title && game, t("wildpath-directed-by", { people: md`**${name(director)}**` })], " · ");
    return {
      scene: [
        text(md`## ${title ? t.of(title) : game}\n-# ${credit}`),
        premise ? narration(t, premise) : text(t.of({ id: texts.invitation })),
      ],
    };
  },
  began: ({ cast, hasScene }, reader) => ({
    scene: cast.map((one) => castBlock(reader, one)),
    says: !hasScene && reader.t.of({ id: reader.variant.texts.opening }),
  }),
  "round-began": ({ round, entering }, { t }) => ({
    scene: blocks(
      text(md`### ${t("wildpath-round", { round })}`),
      entering.length > 0 && text(t("wildpath-entering", { names: boldNames(t, entering) })),
    ),
  }),
  ended: (_event, { t, variant }) => ({
    scene: [text(md`## ${t("wildpath-the-end")}\n${t.of({ id: variant.texts.stopped })}`)],
  }),

  joined: ({ seat, name, face, abilities, item, description, when }, reader) => ({
    speaker: { name, face },
    heading: reader.t(`wildpath-joined-${when}`, {
      name,
      abilities: abilityList(reader.t, abilities),
      carrying: item !== null,
      item: item ?? "",
      person: reader.name(seat),
    }),
    prose: description,
    aside: when !== "lobby" && reader.t("wildpath-newcomer-hint"),
  }),
  left: ({ seat, directed, dropped }, { t, name }) => ({
    icon: "🚪",
    says: t(dropped ? "wildpath-dropped" : "wildpath-left", { person: name(seat), directed }),
  }),
  "handed-over": ({ from, to, directs, character }, { t, name }) => ({
    icon: "🪑",
    says: t("wildpath-handed-over", {
      part: directs ? "director" : character ? "character" : "none",
      name: character ?? "",
      from: name(from),
      to: name(to),
    }),
    aside: t("wildpath-handed-over.hint", { to: name(to) }),
  }),
  rolled: ({ name, dice }, { t }) => ({
    icon: "🎲",
    says: dice ? t("wildpath-rolled-openly", { name, dice: faces(dice) }) : t("wildpath-rolled", { name }),
  }),
  "rolled-for": ({ names, why }, { t }) => ({
    icon: "🎲",
    says: t("wildpath-rolled-for", { why, names: boldNames(t, names) }),
  }),
  "play-opened": () => ({}),
  "round-ended": ({ rolls }, { t }) => {
    const dice = rolls.map((roll) => md`${t.of(roll.name)} ${roll.dice.replaceAll("0", "○")}`);
    return { aside: rolls.length > 0 && t("wildpath-dice-were", { dice: join(dice, " · ") }) };
  },
  done: ({ seat }, { t, name }) => ({ says: t("wildpath-done", { person: name(seat) }) }),
  "fell-quiet": (_event, { t }) => ({ aside: t("wildpath-fell-quiet") }),
  stance: ({ seat, stance, on }, { t, name }) => ({ says: t(`wildpath-stance-${stance}`, { person: name(seat), on }) }),

  acted: ({ actor, face, target, text, paid }, { t }) => ({
    speaker: { name: actor, face },
    heading: join(
      [target ? t("wildpath-acted-against", { actor, target }) : t("wildpath-acted", { actor }), using(t, paid)],
      " · ",
    ),
    prose: text,
  }),
  passed: ({ seat, actor }, { t, name }) => ({ aside: t("wildpath-passed", { person: name(seat), actor }) }),
  "window-closed": ({ by }, { t }) => outcomeOf(undefined, t("wildpath-window-closed", { by })),
  reacted: ({ reactor, face, reflex, text, paid }, { t }) => {
    const who = reactor
      ? !text && t(reflex ? "wildpath-reacted-at-once" : "wildpath-reacted", { reactor })
      : t("wildpath-scene-reacted");
    return {
      speaker: speakerOf(reactor, face),
      prose: text,
      ...outcomeOf("🛡️", who, using(t, paid), t("wildpath-failed")),
    };
  },
  "reaction-worded": ({ reactor, face, text }) => ({ speaker: speakerOf(reactor, face), prose: text, isOutcome: true }),
  succeeded: (_event, { t }) => outcomeOf("✅", t("wildpath-succeeded")),
  "plan-dropped": ({ plan }, reader) => outcomeOf(undefined, reader.t.of({ id: followUpTexts(reader, plan).dropped })),
  declined: () => ({}),
  lapsed: (_event, { t }) => outcomeOf(undefined, t("wildpath-lapsed")),
  said: ({ name, face, text, picture }) => ({ speaker: { name, face }, prose: text, picture }),
  portrayed: ({ name, face }, { t }) => ({ speaker: { name, face }, heading: t("wildpath-portrayed", { name }) }),

  complicated: ({ by, face, target, blocks, count, limit, text, paid }, { t }) => {
    const told = { speaker: speakerOf(by, face), prose: text };
    // The defeat that follows says the rest.
    if (!blocks) return { ...told, isOutcome: true, says: using(t, paid) };
    const effect = t("wildpath-complicated", { target, ability: abilityText(blocks), hearts: hearts(count, limit) });
    return { ...told, ...outcomeOf("💥", effect, using(t, paid)) };
  },
  threatened: ({ by, face, target, text, paid }, { t }) => ({
    speaker: speakerOf(by, face),
    prose: text,
    ...outcomeOf("⚔️", t("wildpath-threatened", { target }), using(t, paid)),
  }),
  defeated: ({ name, dropped }, { t }) => outcomeOf("🏳️", t("wildpath-defeated", { name }), leftBehind(t, dropped)),
  "fate-told": ({ name, text }, { t }) => ({ icon: "📜", says: t("wildpath-fate-told", { name }), prose: text }),
  withdrew: ({ name, fate, dropped }, { t }) =>
    outcomeOf(undefined, t("wildpath-withdrew", { name, fate }), leftBehind(t, dropped)),
  took: ({ name, item }, { t }) => outcomeOf("🎒", t("wildpath-took", { name, item })),
  gave: ({ from, item, to }, { t }) => {
    if (!to) return { icon: "🎒", says: t("wildpath-item-dropped", { item }) };
    return { icon: "🎒", says: from ? t("wildpath-gave", { from, item, to }) : t("wildpath-item-moved", { item, to }) };
  },

  "asset-gained": ({ name, asset, paid }, { t }) =>
    outcomeOf("✨", t("wildpath-asset-gained", { name, ...assetName(asset) }), using(t, paid)),
  twisted: (event, { t }) => ({
    speaker: event,
    prose: event.text,
    ...outcomeOf("🌀", spent(t, event), t("wildpath-twisted")),
  }),
  blocked: (event, { t }) => ({
    speaker: event,
    prose: event.text,
    ...outcomeOf("✨", spent(t, event), t("wildpath-blocked")),
  }),
  freed: (event, { t }) => {
    const { target, ability, count, limit } = event;
    const effect = t("wildpath-freed", { target, ability: abilityText(ability), hearts: hearts(count, limit) });
    return { speaker: event, prose: event.text, icon: "✨", says: join([spent(t, event), effect], " · ") };
  },
  asked: ({ name, face, asset, text }, { t }) => ({
    speaker: { name, face },
    icon: "🙋",
    says: t("wildpath-asked", { name, ...assetName(asset) }),
    prose: text,
  }),
  ruled: (event, { t }) =>
    event.allowed
      ? outcomeOf("⚖️", t("wildpath-allowed"), spent(t, event))
      : outcomeOf("⚖️", t("wildpath-not-allowed", { name: event.name })),

  "premise-set": ({ text }) => ({ prose: text }),
  narrated: ({ text, picture }) => ({ prose: text, picture }),
  "brought-in": (event, { t }) => {
    if (event.role) return { says: entrance(t, event) };
    const { kind, name, face, abilities, holder, text, picture } = event;
    const what = withAbilities(t, name, abilities);
    const line = holder ? t("wildpath-brought-in-held", { holder, what }) : t("wildpath-brought-in", { kind, what });
    return kind === "npc"
      ? { speaker: { name, face }, heading: line, prose: text }
      : { icon: "🎬", says: line, prose: text, picture };
  },
  granted: ({ name, ability }, { t }) =>
    outcomeOf("🌟", t("wildpath-granted", { name, ability: abilityText(ability) })),
  restored: ({ name }, { t }) => ({ icon: "🎬", says: t("wildpath-restored", { name }) }),
  overruled: ({ what, by, target }, { t }) => ({
    icon: "⚖️",
    says: t("wildpath-overruled", { what, by: signed(by), target: target ?? "" }),
  }),

  "chapter-closed": ({ round, account }, { t }) => ({
    says: join([...newsOf(t, account), t("wildpath-chapter-closed", { round })], " "),
  }),
  previously: (event, reader) => ({ scene: previously(event, reader) }),
  rested: ({ names }, { t }) => ({ icon: "🌿", says: t("wildpath-rested", { names: boldNames(t, names) }) }),
  "sat-out": ({ seat, name }, reader) => ({ aside: reader.t("wildpath-sat-out", { name, person: reader.name(seat) }) }),
  returned: ({ seat, name, face, later }, reader) => ({
    speaker: { name, face },
    heading: reader.t("wildpath-returned", { name, later, person: reader.name(seat) }),
  }),
  whispered: ({ from, to }, { t }) => ({
    icon: "🤫",
    says: t("wildpath-whispered", { from: from ?? "", to: to ?? "", fromDirector: !from, toDirector: !to }),
  }),
  "won-over": ({ name, text }, { t }) => ({ icon: "🤝", says: t("wildpath-won-over", { name }), prose: text }),
  "growth-allowed": ({ name, growth }, { t }) => ({
    icon: "🌟",
    says: t("wildpath-growth-allowed", { name, gains: gainsIn(t, growth) }),
  }),
  "growth-refused": ({ name }, { t }) => ({ aside: t("wildpath-growth-refused", { name }) }),

  "answer-noted": (_event, { t }) => ({ icon: "💭", says: t("wildpath-answer-noted") }),
  answered: ({ name, face, question, text }, { t }) => ({
    speaker: { name, face },
    heading: t("wildpath-answered", { name, question }),
    prose: text,
  }),
  "answer-recalled": ({ name, question, text, atEnd }, { t }) => ({
    icon: "💭",
    says: t("wildpath-answer-recalled", { name, question, answer: text, atEnd }),
  }),
  "question-asked": ({ text }, { t }) => ({ scene: [marked(t, "❓", text)] }),
  "scene-opened": ({ title, text: prose }, { t }) => ({ scene: [text(md`## ${t.of(title)}`)], prose }),
  "secret-told": (event, { t }) => ({ scene: secretBlocks(t, event) }),
  "goals-weakened": ({ goals }, { t }) => {
    const each = goals.map(({ name, count, limit }) => md`**${t.of(name)}** ${hearts(count, limit)}`);
    return outcomeOf("🚩", t("wildpath-goals-weakened", { goals: t.list(each) }));
  },
  "omen-told": ({ text: prose, left }, { t }) => ({ scene: [text(md`### ⏳ ${t("wildpath-omen", { left })}`)], prose }),
  "ending-reached": ({ title, text: prose }, { t }) => ({ scene: [text(md`## ${t.of(title)}`)], prose }),
};

export function storyOf<Type extends Event["type"]>(event: EventOf<Type> & { type: Type }, reader: Reader): Story {
  return STORIES[event.type as Type](event, reader);
}
