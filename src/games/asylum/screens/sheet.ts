import type { Viewer as TableViewer } from "../../../ui/game.ts";
import { join, lines, md } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  control,
  menu,
  type PrivateScreen,
  privately,
  text,
} from "../../../ui/screen.ts";
import { isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Character } from "../../wildpath/rules/model/state.ts";
import { figureChoices, MOST_CHOICES } from "../../wildpath/screens/choices.ts";
import type { SeatAdditions } from "../../wildpath/screens/variant.ts";
import type { Asylum } from "../rules/model.ts";

export type Viewer = TableViewer<Asylum>;

export function myLastWords({ seat, view }: Viewer): Character | undefined {
  return view.table.yetToSpeak.find((convict) => convict.seat === seat);
}

/** A8: last words, and the choice between playing a killer and only watching. */
function afterTheFall(me: Viewer): Block[] {
  const { seat, view, t } = me;
  const { self, table } = view;
  const isLookingOn = table.onlookers.includes(seat);
  const mayHunt = view.hasFallen && !isLookingOn;
  const isOver = table.phase.name === "over";
  return blocks(
    !isOver && self.character?.minor && text(md`-# ${t("asylum-about-killers")}`),
    buttons(
      myLastWords(me) && button(t.plain("asylum-button-last-words"), control("last-words"), "primary"),
      !isOver && isLookingOn && button(t.plain("asylum-button-hunt"), control("hunt", "on")),
      !isOver && mayHunt && button(t.plain("asylum-button-look-on"), control("hunt", "off")),
    ),
  );
}

function sheetLines(me: Viewer): Block[] {
  const { pieces } = me.view;
  return pieces === null ? afterTheFall(me) : [text(md`🪙 ${me.t("asylum-pieces-held", { pieces })}`)];
}

function sheetMenus({ seat, view: { table, pieces }, t }: Viewer): Block[] {
  const rivals = mainCharacters(table).filter((one) => one.seat !== seat);
  return pieces === null ? [] : [menu(t.plain("asylum-menu-slip"), control("slip"), figureChoices(t, table, rivals))];
}

function deskLines({ view: { amulet }, t }: Viewer): Block[] {
  if (!amulet) return [];
  const places = [...new Set(amulet)].map((holder) => {
    const pieces = amulet.filter((other) => other === holder).length;
    return holder ? t("asylum-holder-has", { name: holder.name, pieces }) : t("asylum-island-has", { pieces });
  });
  return [text(md`\n🪙 ${t("asylum-amulet", { places: join(places, " · ") })}`)];
}

function toolMenus({ view, t }: Viewer): Block[] {
  const { phase, boat } = view.table;
  if ("number" in phase && phase.number > boat) return [];
  const rounds = Array.from({ length: MOST_CHOICES }, (_, at) => at + ("number" in phase ? phase.number : 1));
  const choices = rounds.map((round) => ({ label: t.plain("asylum-after-round", { round }), value: String(round) }));
  return [menu(t.plain("asylum-menu-boat"), control("boat"), choices)];
}

const BLOCKS = {
  "sheet-lines": sheetLines,
  "sheet-menus": sheetMenus,
  "desk-lines": deskLines,
  "tool-menus": toolMenus,
};

/** What Asylum adds to a player's sheet and the Director's desk. */
export function sheetAndDesk(me: Viewer): SeatAdditions {
  const { view, t } = me;
  return {
    blocksIn: (place) => BLOCKS[place](me),
    sheetButtons: () =>
      view.pieces ? [button(t.plain("asylum-button-show"), control("show", view.table.moment))] : [],
    figureButtons: (figure) =>
      isMain(figure) && view.amulet
        ? [button(t.plain("asylum-button-place-piece"), control("place-piece", figure.id))]
        : [],
  };
}

export function slipPicker({ view, t }: Viewer, to: Character): PrivateScreen {
  const slip = (how: string) => control("slip", to.id, how, view.table.moment);
  const pieces = view.pieces ?? 0;
  return privately(
    text(lines(t("asylum-pick-slip", { name: to.name }), t("asylum-pieces-held", { pieces }))),
    buttons(
      pieces > 0 && button(t.plain("asylum-button-slip"), slip("real"), "primary"),
      button(t.plain("asylum-button-pretend"), slip("pretend")),
    ),
  );
}
