import { type Button, button, control, TABLE_CONTROLS } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";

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
