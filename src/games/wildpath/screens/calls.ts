import type { SeatId } from "../../../engine/world.ts";
import type { Awaiting, Scene } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import { figureWith } from "../rules/model/cast.ts";
import { type PublicView, playIn } from "../rules/views.ts";

export function awaiting(view: PublicView, seat: SeatId, { t, name }: Scene): Awaiting[] {
  const play = playIn(view);
  if (!play) return [];
  const requests = seat === view.director.seat ? view.requests : [];
  const things = [
    ...play.successes
      .filter((success) => success.seat === seat)
      .map(({ actor }) => ({ about: md`🎯 ${t("wildpath-follow-ups-open", { names: actor.name })}` })),
    ...requests.map(({ character, text }) => ({
      about: md`🙋 ${t.of(figureWith(view, character)?.name ?? { id: "wildpath-part-player" })}`,
      words: text,
    })),
    ...play.actions
      .filter((action) => action.awaiting.includes(seat))
      .map(({ actor, target, text }) => ({
        about: md`⚡ ${join([t.of(actor.name), target && t.of(target.name)], " → ")}`,
        words: text,
      })),
    ...play.blows
      .filter(({ victim }) => victim.seat === seat)
      .map(({ victim }) => ({ about: md`⚔️ ${t("wildpath-blow-waits", { name: victim.name, person: name(seat) })}` })),
  ];
  return things.length > 0 ? things : [{ about: md`🎲 ${t("wildpath-round", { round: play.number })}` }];
}
