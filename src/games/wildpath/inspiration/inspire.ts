import { pick } from "../../../engine/chance.ts";
import type { Viewer } from "../../../ui/game.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  button,
  buttons,
  control,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import { ASYLUM_IDEAS } from "../asylum/tables.ts";
import { checkNameIsFree, checkRoomInCast } from "../rules/cast.ts";
import type { Command } from "../rules/commands.ts";
import type { Wildpath } from "../rules/model.ts";
import type { Setting } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";
import { abilityList, bold } from "../wording/phrases.ts";
import type { IdeaList } from "./ideas.ts";
import { WILDPATH_IDEAS } from "./tables.ts";

export const IDEAS: Record<Setting, IdeaList[]> = { wildpath: WILDPATH_IDEAS, asylum: ASYLUM_IDEAS };

/** The command that the Director would have typed. */
export function commandFor(key: string | undefined, index: number): Command | undefined {
  const list = [...WILDPATH_IDEAS, ...ASYLUM_IDEAS].find((one) => one.key === key);
  const idea = list?.ideas[index];
  if (!list || !idea) return undefined;
  const [name, text, ...abilities] = idea;
  if (list.becomes === "narration") return { type: "narrate", text: `**${name}.** ${text}` };
  return { type: "bring-in", kind: list.becomes, name, text, abilities };
}

function whyNothingCanEnter(table: PublicView): Markup | false {
  const { phase } = table;
  if (checkRoomInCast(table)) return md`The cast is full. Remove something to bring one of these in.`;
  if (phase.name === "rolling") return md`You can bring these in once everyone has rolled.`;
  const cannotPay = phase.name === "playing" && phase.difficulties === 0;
  return cannotPay && md`You have no difficulties left to bring these in. The next round brings more.`;
}

function suggestion(director: Viewer<Wildpath>, list: IdeaList): Block | false {
  const { table } = director.view;
  const { phase, moment } = table;
  const unused = list.ideas.filter(([name]) => !checkNameIsFree(table, { text: name }));
  if (unused.length === 0) return false;

  const idea = pick(director, unused);
  const [name, sight, ...abilities] = idea;
  const isNarration = list.becomes === "narration";
  const label = isNarration ? "Narrate (free)" : phase.name === "lobby" ? "Bring in (free)" : "Bring in (costs 1)";
  // What costs something is tied to this round, so that a price shown in the lobby is never charged later.
  const play = control("idea", isNarration ? "" : moment, list.key, list.ideas.indexOf(idea));
  const details = abilities.length > 0 && ` (${abilityList(abilities)})`;
  const words = md`${list.label}: ${bold(name)}${details}\n${sight}`;
  return isNarration || !whyNothingCanEnter(table) ? textWithButton(words, button(label, play)) : text(words);
}

export function inspiration(director: Viewer<Wildpath>): PrivateScreen {
  const { setting, phase } = director.view.table;
  const lists = IDEAS[setting].filter(({ key }) => key !== "premises" || !("number" in phase) || phase.number === 1);
  const obstacle = whyNothingCanEnter(director.view.table);
  return privately(
    text(md`### Ideas, for your eyes only`),
    obstacle && text(md`-# ${obstacle}`),
    ...lists.map((list) => suggestion(director, list)),
    buttons(button("More ideas", control("inspire"), "primary"), button("Back to the desk", control("desk"))),
  );
}
