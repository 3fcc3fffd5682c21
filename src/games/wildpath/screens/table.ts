import type { People } from "../../../ui/game.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import { rollCall } from "../asylum/voice.ts";
import { breakingPoint, characters, equipmentOf, playerAt } from "../rules/cast.ts";
import { rollOfTheFallen } from "../rules/ending.ts";
import type { Character, Figure } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";
import { abilityName, bold, KIND_NAMES, names } from "../wording/phrases.ts";
import { VOICES } from "../wording/voice.ts";

export function progress(figure: Figure): string {
  return `${figure.blocked.length}/${breakingPoint(figure)}`;
}

function abilitiesOf({ abilities, blocked }: Figure): Markup {
  const each = abilities.map((one) =>
    blocked.includes(one) ? md`~~${abilityName(one)}~~ (blocked)` : abilityName(one),
  );
  return join(each, ", ");
}

function holdings(view: PublicView, holder: Figure): Markup | false {
  const items = equipmentOf(view, holder).map((item) => {
    const details = join([abilitiesOf(item), item.blocked.length > 0 && progress(item)], ", ");
    return details.source ? md`${item.name} (${details})` : item.name;
  });
  return items.length > 0 && md`Holds ${join(items, ", ")}`;
}

function assetsOf({ assets }: Character): Markup | false {
  const named = join(
    assets.map((asset) => asset.name),
    ", ",
  );
  return assets.length > 0 && md`Assets: ${assets.length}${named.source && md` (${named})`}`;
}

function stances(view: PublicView, { seat }: Character): (string | false | undefined)[] {
  const player = playerAt(view, seat);
  const isDone = view.phase.name === "playing" && view.phase.done.includes(seat);
  return [player?.away && "away", player?.guard && "on guard", player?.watching && "watching", isDone && "done"];
}

/** Two short lines for most, so that a phone shows the whole party at once. */
export function figureLines(view: PublicView, figure: Figure, people: People): Markup {
  if (figure.kind !== "character") {
    const summary = [md`${bold(figure.name)} (${KIND_NAMES[figure.kind]})`, progress(figure), abilitiesOf(figure)];
    return join([...summary, holdings(view, figure)], " · ");
  }
  return lines(
    join([md`${bold(figure.name)} (${people.name(figure.seat)})`, progress(figure), ...stances(view, figure)], " · "),
    md`- ${join([abilitiesOf(figure), holdings(view, figure), assetsOf(figure)], " · ")}`,
  );
}

export function castBlocks(view: PublicView, people: People): Block[] {
  const others = view.cast.filter((one) => one.kind !== "character" && !(one.kind === "prop" && one.holder !== null));
  const entry = (figure: Figure) => text(figureLines(view, figure, people));
  return blocks(
    characters(view).map(entry),
    view.wings.length > 0 && text(md`Arriving next round: ${names(view.wings.map(({ name }) => name))}`),
    others.length > 0 && [text(md`### In the scene`), ...others.map(entry)],
  );
}

function fallenBlocks(view: PublicView): Block[] {
  if (view.setting === "asylum" && view.phase.name === "over") return rollCall(rollOfTheFallen(view));
  const gone = view.fallen.filter(({ figure }) => figure.kind === "character").map(({ figure }) => figure.name);
  return blocks(gone.length > 0 && text(md`-# ${VOICES[view.setting].fallenHeading}: ${join(gone, ", ")}`));
}

export function table(view: PublicView, people: People): Block[] {
  const { director, phase } = view;
  const directed =
    director.present && `Director: ${people.name(director.seat)}${director.watching ? " (watching)" : ""}`;
  return blocks(
    phase.name === "lobby" && view.premise && narration(view.premise),
    text(md`### ${VOICES[view.setting].castHeading}`),
    characters(view).length === 0 && text(md`Nobody, just now.`),
    castBlocks(view, people),
    fallenBlocks(view),
    text(md`-# ${join([directed, "Fractions count complications, and a full one means defeat."], " · ")}`),
  );
}
