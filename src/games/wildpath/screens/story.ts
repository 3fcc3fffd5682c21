import type { Text } from "../../../engine/text.ts";
import { join, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Event, EventOf } from "../rules/events.ts";
import { abilityText } from "../rules/writing.ts";
import { abilityList, assetName, boldNames, faces, payment, withAbilities } from "./phrases.ts";
import { followUpTexts, type Reader } from "./variant.ts";

/** One event in words. The channel gets all of it; the recap leaves out the icon and the aside. */
export interface Story {
  /** For an event that is a whole scene. */
  scene?: Block[];
  icon?: string;
  says?: Markup;
  /** What someone wrote to go with it. */
  prose?: Text | null;
  /** Bookkeeping and hints, in small type. */
  aside?: Markup | false;
}

export function leftBehind(t: Words, dropped: Text[]): Markup | false {
  return dropped.length > 0 && t("wildpath-left-behind", { items: boldNames(t, dropped) });
}

type Stories = { [Type in Event["type"]]: (event: EventOf<Type>, reader: Reader) => Story };

const STORIES: Stories = {
  started: ({ director, premise }, { t, name, variant: { texts } }) => ({
    scene: blocks(
      text(
        md`## ${t.of({ id: texts.title })}\n${t.of({ id: texts.invitation })}\n\n${t("wildpath-directed-by", { people: md`**${name(director)}**` })}`,
      ),
      premise && narration(t, premise),
    ),
  }),
  began: (_event, { t, variant }) => ({ says: t.of({ id: variant.texts.opening }) }),
  "round-began": ({ round, entering }, { t }) => ({
    scene: blocks(
      text(md`## ${t("wildpath-round", { round })}`),
      entering.length > 0 && text(t("wildpath-entering", { names: boldNames(t, entering) })),
    ),
  }),
  ended: (_event, { t, variant }) => ({
    scene: [text(md`## ${t("wildpath-the-end")}\n${t.of({ id: variant.texts.stopped })}`)],
  }),

  joined: ({ seat, name, abilities, item, description, when }, reader) => ({
    icon: "👋",
    says: reader.t(`wildpath-joined-${when}`, {
      name,
      abilities: abilityList(reader.t, abilities),
      carrying: item !== null,
      item: item ?? "",
      person: reader.name(seat),
    }),
    prose: description,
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
  "play-opened": ({ difficulties }, { t }) => ({ icon: "▶️", says: t("wildpath-play-opened", { difficulties }) }),
  "round-ended": ({ round, rolls }, { t }) => {
    const dice = join(
      rolls.map((roll) => md`${t.of(roll.name)} ${faces(roll.dice)}`),
      " · ",
    );
    return {
      says: t("wildpath-round-ended", { round }),
      aside: rolls.length > 0 && t("wildpath-round-ended.dice", { dice }),
    };
  },
  done: ({ seat }, { t, name }) => ({ says: t("wildpath-done", { person: name(seat) }) }),
  "fell-quiet": (_event, { t }) => ({ icon: "🌙", says: t("wildpath-fell-quiet") }),
  stance: ({ seat, stance, on }, { t, name }) => ({ says: t(`wildpath-stance-${stance}`, { person: name(seat), on }) }),

  acted: ({ actor, target, plan, text, paid }, reader) => ({
    icon: "⚡",
    says: target
      ? reader.t("wildpath-acted-against", { actor, target, ...payment(paid) })
      : reader.t("wildpath-acted", { actor, ...payment(paid) }),
    prose: text,
    aside: plan !== null && reader.t.of({ id: followUpTexts(reader, plan).declared }),
  }),
  passed: ({ seat, actor }, { t, name }) => ({ aside: t("wildpath-passed", { person: name(seat), actor }) }),
  "window-closed": ({ actor, by }, { t }) => ({ aside: t("wildpath-window-closed", { actor, by }) }),
  reacted: ({ actor, reactor, reflex, text, paid }, { t }) => ({
    icon: "🛡️",
    says: reactor
      ? t(reflex ? "wildpath-reacted-at-once" : "wildpath-reacted", { reactor, actor, ...payment(paid) })
      : t("wildpath-scene-reacted", { actor }),
    prose: text,
  }),
  succeeded: ({ actor, target }, { t }) => ({
    icon: "✅",
    says: target ? t("wildpath-succeeded-against", { actor, target }) : t("wildpath-succeeded", { actor }),
  }),
  "plan-dropped": ({ actor, plan }, reader) => ({
    says: reader.t.of({ id: followUpTexts(reader, plan).dropped, args: { actor } }),
  }),
  declined: ({ actor }, { t }) => ({ says: t("wildpath-declined", { actor }) }),
  lapsed: ({ actor }, { t }) => ({ says: t("wildpath-lapsed", { actor }) }),
  said: ({ name, text }, { t }) => ({ says: t("wildpath-said", { name }), prose: text }),

  complicated: ({ by, target, blocks, count, limit, text, paid }, { t }) => {
    const effect = { target, blocks: blocks !== null, ability: blocks ? abilityText(blocks) : "", count, limit };
    return {
      icon: "💥",
      says: by ? t("wildpath-complicated-by", { by, ...effect, ...payment(paid) }) : t("wildpath-complicated", effect),
      prose: text,
    };
  },
  threatened: ({ by, target, text, paid }, { t }) => ({
    icon: "⚔️",
    says: by ? t("wildpath-threatened-by", { by, target, ...payment(paid) }) : t("wildpath-threatened", { target }),
    prose: text,
  }),
  defeated: ({ name, victor, teller, dropped }, { t, name: nameOf }) => ({
    icon: "🏳️",
    says: join(
      [victor ? t("wildpath-defeated-by", { name, victor }) : t("wildpath-defeated", { name }), leftBehind(t, dropped)],
      " ",
    ),
    aside: teller !== null && t("wildpath-ask-how", { person: nameOf(teller) }),
  }),
  "fate-told": ({ name, text }, { t }) => ({ icon: "📜", says: t("wildpath-fate-told", { name }), prose: text }),
  withdrew: ({ name, fate, dropped }, { t }) => ({
    says: join([t("wildpath-withdrew", { name, fate }), leftBehind(t, dropped)], " "),
  }),
  took: ({ name, item }, { t }) => ({ icon: "🎒", says: t("wildpath-took", { name, item }) }),
  gave: ({ from, item, to }, { t }) => {
    if (!to) return { icon: "🎒", says: t("wildpath-item-dropped", { item }) };
    return { icon: "🎒", says: from ? t("wildpath-gave", { from, item, to }) : t("wildpath-item-moved", { item, to }) };
  },

  "asset-gained": ({ name, asset, paid }, { t }) => ({
    icon: "✨",
    says: t("wildpath-asset-gained", { name, ...assetName(asset), ...payment(paid) }),
    aside: t("wildpath-asset-gained.hint"),
  }),
  twisted: ({ name, asset, actor, text }, { t }) => ({
    icon: "🌀",
    says: t("wildpath-twisted", { name, actor, ...assetName(asset) }),
    prose: text,
  }),
  blocked: ({ name, asset, text }, { t }) => ({
    icon: "✨",
    says: t("wildpath-blocked", { name, ...assetName(asset) }),
    prose: text,
  }),
  freed: ({ name, asset, target, ability, count, limit, text }, { t }) => ({
    icon: "✨",
    says: t("wildpath-freed", { name, target, ability: abilityText(ability), count, limit, ...assetName(asset) }),
    prose: text,
  }),
  asked: ({ name, asset, text }, { t }) => ({
    icon: "🙋",
    says: t("wildpath-asked", { name, ...assetName(asset) }),
    prose: text,
  }),
  ruled: ({ name, asset, allowed }, { t }) => ({
    icon: "⚖️",
    says: t(allowed ? "wildpath-allowed" : "wildpath-not-allowed", { name, ...assetName(asset) }),
  }),

  narrated: ({ text }) => ({ icon: "🎬", prose: text }),
  "brought-in": ({ kind, name, abilities, holder, text }, { t }) => {
    const what = withAbilities(t, name, abilities);
    return {
      icon: "🎬",
      says: holder ? t("wildpath-brought-in-held", { holder, what }) : t("wildpath-brought-in", { kind, what }),
      prose: text,
    };
  },
  granted: ({ name, ability }, { t }) => ({
    icon: "🌟",
    says: t("wildpath-granted", { name, ability: abilityText(ability) }),
  }),
  restored: ({ name }, { t }) => ({ icon: "🎬", says: t("wildpath-restored", { name }) }),
  overruled: ({ what, by, target }, { t }) => ({
    icon: "⚖️",
    says: t("wildpath-overruled", { what, by: signed(by), target: target ?? "" }),
  }),
};

export function storyOf<Type extends Event["type"]>(event: EventOf<Type> & { type: Type }, reader: Reader): Story {
  return STORIES[event.type as Type](event, reader);
}
