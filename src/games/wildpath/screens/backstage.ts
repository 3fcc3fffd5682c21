import { join, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  menu,
  narration,
  type PrivateScreen,
  picture,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { PREPARED_KINDS, type Prepared } from "../rules/model/campaign-state.ts";
import { whyNothingCanEnter } from "./inspiration.ts";
import { backToSheet, inspireButton } from "./links.ts";
import { withAbilities } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

function title(t: Words, { name, kind, abilities }: Prepared): Markup {
  return join([withAbilities(t, name, abilities), t(`wildpath-kind-${kind}`)], " · ");
}

/** What costs something is tied to this round, so that a price shown in the lobby is never charged later. */
function bringOnButton({ view: { table }, scene, t }: Viewer, { id, kind }: Prepared): Button | false {
  const isNarration = kind === "narration";
  if (kind === "note" || scene.adjourned || (!isNarration && whyNothingCanEnter(t, table))) return false;
  const label = t.plain("wildpath-button-bring-on", { free: isNarration || table.phase.name === "lobby" });
  return button(label, control("enter", id, isNarration ? "" : table.moment), "success");
}

export function notesOn(t: Words, item: Prepared | undefined): Block[] {
  return item?.notes ? [text(md`-# 🔒 ${t("wildpath-your-notes")}`), narration(t, item.notes)] : [];
}

export function backstage(me: Viewer): PrivateScreen {
  const { view, t } = me;
  const rows = view.backstage.map((item) => {
    const bringOn = bringOnButton(me, item);
    return bringOn ? textWithButton(title(t, item), bringOn) : text(title(t, item));
  });
  const choices = view.backstage.map(({ id, name, kind }) => ({
    label: t.plainOf(name),
    value: String(id),
    description: t.plain(`wildpath-kind-${kind}`),
  }));
  const obstacle = rows.length > 0 && !me.scene.adjourned && whyNothingCanEnter(t, view.table);
  return privately(
    text(md`### 🔒 ${t("wildpath-backstage")}\n-# ${t("wildpath-backstage.hint")}`),
    buttons(
      ...PREPARED_KINDS.map((kind) => button(t.plain(`wildpath-button-prepare-${kind}`), control("prepare", kind))),
    ),
    menu(t.plain("wildpath-menu-prepared"), control("prepared"), choices),
    rows.length > 0 ? rows : text(t("wildpath-backstage.empty")),
    obstacle && text(md`-# ${obstacle}`),
    buttons(inspireButton(t), backToSheet(t)),
  );
}

export function preparedPanel(me: Viewer, item: Prepared): PrivateScreen {
  const { t } = me;
  const { id, kind } = item;
  return privately(
    text(md`🔒 ${title(t, item)}`),
    blocks(item.text && narration(t, item.text), item.picture && picture(t, item.picture), notesOn(t, item)),
    buttons(
      bringOnButton(me, item),
      button(t.plain("wildpath-button-edit-prepared"), control("prepare", kind, id), "primary"),
      button(t.plain("wildpath-button-picture"), control("prepare-picture", id)),
      item.picture && button(t.plain("wildpath-button-remove-picture"), control("remove-picture", id)),
    ),
    buttons(
      button(t.plain("wildpath-button-back-to-backstage"), control("backstage")),
      button(t.plain("wildpath-button-discard"), control("discard", id), "danger"),
    ),
  );
}
