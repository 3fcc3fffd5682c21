import type { Scene } from "../../../ui/game.ts";
import { lines, type Markup, md } from "../../../ui/markup.ts";
import { cardLimit } from "../rules/cards.ts";
import { npcsOf } from "../rules/cast.ts";
import type { PublicView } from "../rules/views.ts";
import { cardRange } from "./names.ts";

/** A visit's lesson is about the guess until that is settled, and then about the choice. */
export function lessonText(key: string, view: PublicView, scene: Scene): Markup {
  const { t, name } = scene;
  if (view.phase !== "visits") return md``;
  if (key === "cards") {
    const id = npcsOf(view).every(scene.isComputer) ? "wrongturn-lesson-cards-alone" : "wrongturn-lesson-cards";
    return t(id, cardRange(cardLimit(view.cards)));
  }
  if (view.stage.is !== "visiting") return md``;
  const { npc, shop, played, settled } = view.stage.visit;
  if (settled) return lines(shop && t("wrongturn-lesson-claims"), t("wrongturn-lesson-choose"));
  return lines(
    !played && t("wrongturn-lesson-scene", { npc: name(npc), adventurer: name(view.adventurer) }),
    t("wrongturn-lesson-guess"),
    shop && t("wrongturn-lesson-shop"),
  );
}

export function boardLesson(view: PublicView, scene: Scene): Markup | undefined {
  const key = ["cards", "scene", "shop"].find(scene.explains);
  return key === undefined ? undefined : lessonText(key, view, scene);
}
