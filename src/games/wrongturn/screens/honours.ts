import type { SeatId } from "../../../engine/world.ts";
import { excerpt } from "../../../ui/excerpt.ts";
import type { Reader } from "../../../ui/game.ts";
import { join, lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, control, menu, text } from "../../../ui/screen.ts";
import type { Honour, Lead } from "../rules/audience-state.ts";
import { offeredBy } from "../rules/cast.ts";
import { leadOf, pitchesIn } from "../rules/honours.ts";
import type { PublicView } from "../rules/views.ts";
import { playsAlone, someNames } from "./audience.ts";

/** How much of a pitch the menu quotes. */
const REMINDER_LENGTH = 80;

export function sharpestEar({ seats, score }: Lead, reader: Reader): Markup {
  return reader.t("wrongturn-sharpest-ear", { names: someNames(seats, reader), points: score });
}

export function bestPitch(sellers: readonly SeatId[], reader: Reader): Markup {
  return reader.t("wrongturn-best-pitch", { names: someNames(sellers, reader) });
}

/** W33: who leads, and the menu to vote with. */
export function ballot(view: PublicView, reader: Reader): Block[] {
  if (view.phase !== "over") return [];
  const { t, credit } = reader;
  const pitches = pitchesIn(view.result);
  if (pitches.length < 2 || (playsAlone(view, reader) && !view.watched)) return [];
  const choices = pitches.map(({ npc, visit }) => ({
    label: credit(npc, offeredBy(visit?.offer)),
    value: npc,
    description: visit
      ? excerpt(join([t.plainOf(visit.word), visit.offer && t.of(visit.offer)], " · "), REMINDER_LENGTH)
      : undefined,
  }));
  return blocks(
    view.bestPitches.length > 0 && text(md`${bestPitch(view.bestPitches, reader)} ${t("wrongturn-best-pitch.open")}`),
    menu(t.plain("wrongturn-button-vote"), control("vote"), choices),
  );
}

/** For the book's credits, which are drawn from the game as it stands, with every vote counted. */
export function honoursText(view: PublicView, reader: Reader): Block[] {
  if (view.phase !== "over") return [];
  return blocks(
    view.bestPitches.length > 0 && text(bestPitch(view.bestPitches, reader)),
    view.result?.sharpest && text(sharpestEar(view.result.sharpest, reader)),
  );
}

/** W28. */
export function eveningHonours(honours: readonly Honour[], reader: Reader): Markup {
  const pitch = leadOf(honours.map(({ seat, pitches }) => [seat, pitches]));
  const ear = leadOf(honours.map(({ seat, points }) => [seat, points]));
  return lines(pitch && md`- ${bestPitch(pitch.seats, reader)}`, ear && md`- ${sharpestEar(ear, reader)}`);
}
