import { pick } from "../../../engine/chance.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  button,
  buttons,
  control,
  menu,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { preparedAs } from "../rules/campaign/backstage.ts";
import { checkNameIsFree, checkRoomInCast } from "../rules/model/cast.ts";
import type { Idea, IdeaList } from "../rules/model/content.ts";
import { type PublicView, playIn } from "../rules/views.ts";
import { backToSheet } from "./links.ts";
import { withAbilities } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

export function whyNothingCanEnter(t: Words, table: PublicView): Markup | false {
  if (checkRoomInCast(table)) return t("wildpath-ideas-cast-full");
  if (table.phase.name === "rolling") return t("wildpath-ideas-still-rolling");
  return playIn(table)?.difficulties === 0 && t("wildpath-ideas-no-difficulties");
}

/** One idea that is neither in the story nor backstage, if the list has any left. */
function draw(me: Viewer, list: IdeaList): { list: IdeaList; idea: Idea }[] {
  const { table, backstage } = me.view;
  const unused = list.ideas.filter(
    ({ name }) => !checkNameIsFree({ state: table, world: me }, name) && !preparedAs(me, backstage, name),
  );
  return unused.length > 0 ? [{ list, idea: pick(me, unused) }] : [];
}

function suggestion({ view: { table }, t }: Viewer, list: IdeaList, idea: Idea): Block {
  const words = md`${t.of({ id: list.label })} ${withAbilities(t, idea.name, idea.abilities)}\n${t.of(idea.text)}`;
  const which = [list.key, list.ideas.indexOf(idea)];
  if (list.becomes === "narration")
    return textWithButton(words, button(t.plain("wildpath-button-narrate-idea"), control("idea", "", ...which)));
  if (whyNothingCanEnter(t, table)) return text(words);
  // What costs something is tied to this round, so that a price shown in the lobby is never charged later.
  const label = t.plain("wildpath-button-bring-in-idea", { free: table.phase.name === "lobby" });
  return textWithButton(words, button(label, control("idea", table.moment, ...which)));
}

export function inspiration(me: Viewer): PrivateScreen {
  const { t } = me;
  const { table } = me.view;
  const isEarly = !("number" in table.phase) || table.phase.number === 1;
  const obstacle = whyNothingCanEnter(t, table);
  const lists = me.scene.variant.ideas.filter(({ onlyAtStart }) => isEarly || !onlyAtStart);
  const drawn = lists.flatMap((list) => draw(me, list));
  const choices = drawn.map(({ list, idea }) => ({
    label: t.plainOf(idea.name),
    value: `${list.key}.${list.ideas.indexOf(idea)}`,
  }));
  return privately(
    text(md`### ${t("wildpath-ideas")}`),
    obstacle && text(md`-# ${obstacle}`),
    drawn.map(({ list, idea }) => suggestion(me, list, idea)),
    menu(t.plain("wildpath-menu-keep-idea"), control("keep-idea"), choices),
    buttons(button(t.plain("wildpath-button-more-ideas"), control("inspire"), "primary"), backToSheet(t)),
  );
}
