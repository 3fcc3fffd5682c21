import { isErased, type Text } from "../../../engine/text.ts";
import { SAVED_CHARACTER_LIMIT } from "../../../engine/world.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  control,
  menu,
  type PrivateScreen,
  privately,
  speech,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Growth } from "../rules/model/campaign-state.ts";
import { checkNameIsFree } from "../rules/model/cast.ts";
import { type SavedCharacter, savedCharacterSchema, withoutRepeats } from "../rules/model/saved-format.ts";
import type { Character } from "../rules/model/state.ts";
import { abilityText } from "../rules/model/writing.ts";
import { leftBehindBy } from "../rules/people/joining.ts";
import { hasGrown, isOwnMaking } from "../rules/people/saved-characters.ts";
import type { PublicView } from "../rules/views.ts";
import { readyMadeMenu } from "./adventure.ts";
import { namedChoices } from "./choices.ts";
import { previouslyButton } from "./links.ts";
import { boldNames, heartsOf, withAbilities } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

export type Saved = SavedCharacter & { id: number };

export function savedCharacters(me: Viewer): Saved[] {
  return me.savedCharacters().flatMap(({ id, character }) => {
    const { data } = savedCharacterSchema.safeParse(character);
    return data ? { ...data, id, growth: withoutRepeats(data.growth) } : [];
  });
}

/** Those whom this person could join as now: any whom they left in this story, and the saved whose names are free. */
export function playable(me: Viewer): { left: Character[]; saved: Saved[] } {
  const { table, whyCannotJoin, self } = me.view;
  if (whyCannotJoin) return { left: [], saved: [] };
  const others = { ...table, cast: table.cast.filter(({ id }) => id !== self.character?.id) };
  const saved = savedCharacters(me).filter(({ name }) => !checkNameIsFree({ state: others, world: me }, name));
  return { left: leftBehindBy(table, me.seat), saved };
}

export function gainsIn(t: Words, { abilities, items }: Growth): Markup {
  return boldNames(t, [...abilities.map(abilityText), ...items.map(({ name }) => name)]);
}

/** Only the oldest, since it is under every move until the Director answers. */
export function growthLine(t: Words, { growthRequests: [asked] }: PublicView): Block[] {
  return blocks(
    asked && text(md`🌟 ${t("wildpath-growth-waits", { name: asked.owner.name, gains: gainsIn(t, asked.growth) })}`),
  );
}

function savedBlock(t: Words, one: Saved): Block {
  const item: Text | null = one.item && !isErased(one.item) ? one.item : null;
  const heading = lines(
    join([withAbilities(t, one.name, one.abilities), item && t.of(item)], " · "),
    hasGrown(one.growth) && md`-# ${t("wildpath-earned-elsewhere", { gains: gainsIn(t, one.growth) })}`,
  );
  return speech(t, one, one.description, heading);
}

/** What Join offers. With `managing`, it is everyone who is saved, with ways to save and delete. */
export function characterList(me: Viewer, managing: boolean): PrivateScreen {
  const { view, t } = me;
  const { left, saved } = playable(me);
  const all = savedCharacters(me);
  const own = view.self.character;
  const limit = SAVED_CHARACTER_LIMIT;
  const readyMade = managing ? [] : readyMadeMenu(t, view.table);
  const returning = left.map((one) => {
    const heading = md`${withAbilities(t, one.name, one.abilities)} ${heartsOf(one)}\n-# ${t("wildpath-as-you-left-them")}`;
    const label = t.plain("wildpath-button-return-as", { name: one.name });
    return [speech(t, one, one.description, heading), buttons(button(label, control("return", one.id), "success"))];
  });
  const offers = (managing ? all : saved).map((one) => {
    const play = button(t.plain("wildpath-button-play-as", { name: one.name }), control("play-as", one.id), "success");
    return blocks(savedBlock(t, one), saved.some(({ id }) => id === one.id) && buttons(play));
  });
  return privately(
    text(md`### ${t("wildpath-characters")}\n-# ${t("wildpath-characters.hint", { limit })}`),
    all.length >= limit && text(t("wildpath-characters.full", { limit })),
    readyMade,
    buttons(
      !view.whyCannotJoin && !own && button(t.plain("wildpath-button-new-character"), control("create"), "primary"),
      own &&
        isOwnMaking(own) &&
        view.table.phase.name !== "over" &&
        button(t.plain("wildpath-button-save", { name: own.name }), control("save")),
      !own && view.table.phase.name !== "lobby" && previouslyButton(t),
    ),
    managing && menu(t.plain("wildpath-menu-forget-character"), control("forget-character"), namedChoices(t, all)),
    returning.length + offers.length + readyMade.length === 0 && text(t("wildpath-characters.empty")),
    ...returning,
    ...offers,
  );
}
