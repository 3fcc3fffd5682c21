import { type Block, type Button, button, control, menu, TABLE_CONTROLS } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { NEW_KINDS } from "../rules/model/names.ts";
import type { PublicView } from "../rules/views.ts";

// Buttons that lead from one private screen to another.

export function backToSheet(t: Words): Button {
  return button(t.plain("button-sheet"), TABLE_CONTROLS.me);
}

export function previouslyButton(t: Words): Button {
  return button(t.plain("wildpath-button-previously"), control("previously"));
}

export function backstageButton(t: Words): Button {
  return button(t.plain("wildpath-button-backstage"), control("backstage"));
}

export function whispersButton(t: Words): Button {
  return button(t.plain("wildpath-button-whispers"), control("whispers"));
}

export function inspireButton(t: Words): Button {
  return button(t.plain("wildpath-button-inspire"), control("inspire"));
}

/** Nothing can be brought in while the dice are being rolled. */
export function bringInMenu(t: Words, { phase }: PublicView): Block | false {
  const kinds = NEW_KINDS.map((kind) => ({ label: t.plain(`wildpath-button-new-${kind}`), value: kind }));
  return phase.name !== "rolling" && menu(t.plain("wildpath-menu-bring-in"), control("bring-in"), kinds);
}
