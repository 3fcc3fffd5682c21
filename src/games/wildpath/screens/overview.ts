import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { characters, equipmentOf, fallenFigures, mainCharacters, playerAt } from "../rules/model/cast.ts";
import type { Character, Figure } from "../rules/model/state.ts";
import { abilityText } from "../rules/model/writing.ts";
import { type PublicView, playIn } from "../rules/views.ts";
import { roleOf, whereItStands } from "./adventure.ts";
import { abilityName, boldNames, heartsOf, kindOf } from "./phrases.ts";
import type { Reader, Scene } from "./variant.ts";

function abilitiesOf(t: Words, { abilities, blocked }: Figure): Markup {
  const each = abilities.map((one) =>
    blocked.includes(one) ? t("wildpath-blocked-ability", { ability: abilityText(one) }) : abilityName(t, one),
  );
  return join(each, ", ");
}

function holdings(t: Words, view: PublicView, holder: Figure): Markup | false {
  const items = equipmentOf(view, holder).map((item) => {
    const details = join([abilitiesOf(t, item), item.blocked.length > 0 && heartsOf(item)], ", ");
    return join([t.of(item.name), details.source && md`(${details})`], " ");
  });
  return items.length > 0 && t("wildpath-holds", { items: join(items, ", ") });
}

function assetsOf(t: Words, { assets }: Character): Markup | false {
  const named = join(
    assets.map(({ name }) => name && t.of(name)),
    ", ",
  );
  return (
    assets.length > 0 && join([t("wildpath-assets", { count: assets.length }), named.source && md`(${named})`], " ")
  );
}

function stances(t: Words, view: PublicView, { seat }: Character): Markup[] {
  const is = { ...playerAt(view, seat), done: playIn(view)?.done.includes(seat) };
  if (is.sittingOut) return [t("wildpath-status-sitting-out")];
  return (["away", "guard", "watching", "done"] as const)
    .filter((one) => is[one])
    .map((one) => t(`wildpath-status-${one}`));
}

/** Two short lines for most, so that a phone shows the whole party at once. */
export function figureLines(view: PublicView, figure: Figure, { t, name }: Reader): Markup {
  const about =
    figure.kind === "character"
      ? join([figure.minor && t.of(figure.minor), name(figure.seat)], ", ")
      : t.of(kindOf(figure));
  const title = [md`${roleOf(view, figure) === "goal" && "🚩 "}**${t.of(figure.name)}** (${about})`, heartsOf(figure)];
  const details = [abilitiesOf(t, figure), holdings(t, view, figure)];
  if (figure.kind !== "character") return join([...title, ...details], " · ");
  return lines(
    join([...title, ...stances(t, view, figure)], " · "),
    md`- ${join([...details, assetsOf(t, figure)], " · ")}`,
  );
}

export function castBlocks(view: PublicView, reader: Reader): Block[] {
  const { t } = reader;
  const others = view.cast.filter((one) => one.kind !== "character" && !(one.kind === "prop" && one.holder !== null));
  const entry = (figure: Figure) => text(figureLines(view, figure, reader));
  return blocks(
    characters(view).map(entry),
    view.arriving.length > 0 &&
      text(
        t("wildpath-arriving", {
          names: boldNames(
            t,
            view.arriving.map(({ name }) => name),
          ),
        }),
      ),
    others.length > 0 && [text(md`### ${whereItStands(t, view) ?? t("wildpath-in-the-scene")}`), ...others.map(entry)],
  );
}

function fallenBlocks(view: PublicView, { t, variant }: Reader): Block[] {
  if (view.phase.name === "over" && variant.finalFallen) return variant.finalFallen(t);
  const gone = mainCharacters({ cast: fallenFigures(view) }).map(({ name }) => t.of(name));
  return blocks(gone.length > 0 && text(md`-# ${t.of({ id: variant.texts.fallen })} ${join(gone, ", ")}`));
}

export function overview(view: PublicView, reader: Scene): Block[] {
  const { t, name, variant } = reader;
  const { present, seat, watching } = view.director;
  return blocks(
    view.phase.name === "lobby" && view.premise && narration(t, view.premise),
    text(md`### ${t.of({ id: variant.texts.cast })}`),
    characters(view).length === 0 && text(t("wildpath-nobody")),
    castBlocks(view, reader),
    fallenBlocks(view, reader),
    text(
      md`-# ${join([present && t("wildpath-director-is", { person: name(seat), watching }), reader.explains("acting") && t("wildpath-about-hearts")], " · ")}`,
    ),
  );
}
