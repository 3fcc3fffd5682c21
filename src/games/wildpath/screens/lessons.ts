import { type Markup, md } from "../../../ui/markup.ts";
import { characters } from "../rules/model/cast.ts";
import type { PublicView } from "../rules/views.ts";
import { followUpTexts, type Scene } from "./variant.ts";

export function lessonText(key: string, view: PublicView, scene: Scene): Markup {
  const { t, pace, isComputer } = scene;
  const directsAlone = characters(view).length > 0 && characters(view).every(({ seat }) => isComputer(seat));
  if (key === "acting" && directsAlone && view.isCampaign) return md`-# ${t("wildpath-about-directing-alone")}`;
  if (key === "acting" && view.adventure) return md`-# ${t("wildpath-about-goals")}`;
  if (key === "rolling" || key === "answering" || key === "acting" || key === "reacting")
    return md`-# ${t(`wildpath-about-${key}`, { pace })}`;
  return md`-# ${t.of({ id: followUpTexts(scene, key).lesson })}`;
}
