import type { Scene } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import { type Block, blocks, button, control, text, textWithButton } from "../../../ui/screen.ts";
import { figureWith } from "../../wildpath/rules/model/cast.ts";
import { boldNames } from "../../wildpath/screens/phrases.ts";
import { doomedIn, type PublicView } from "../rules/views.ts";
import { LAST_SAFE_ROUND } from "../rules/wounds.ts";

/** A5 to A7: what is coming, from public facts alone. The heading has the boat's round. */
function forecast(view: PublicView, round: number, { t, explains }: Scene): Block {
  // Someone who starts alone never sees the lobby.
  if (round === 1 && explains("rolling")) return text(t("asylum-board-object"));
  if (round < view.boat) {
    const parts =
      round <= LAST_SAFE_ROUND ? [t("asylum-board-early"), t("asylum-board-reward")] : [t("asylum-board-gold")];
    return text(md`-# ${join(parts, " ")}`);
  }
  const spared = figureWith(view, view.spared);
  const doomed = doomedIn(view);
  const parts = [
    t("asylum-board-mountain"),
    spared && t("asylum-board-spared", { name: spared.name }),
    doomed.length > 0 &&
      t("asylum-board-brink", {
        names: boldNames(
          t,
          doomed.map(({ name }) => name),
        ),
      }),
  ];
  return text(md`-# 🌋 ${join(parts, " ")}`);
}

/** A8: only the latest to fall, and only until their killer is in play. After that the button is on their sheet. */
export function lastWords(view: PublicView, scene: Scene): Block | false {
  const { t, name, isComputer } = scene;
  const { phase } = view;
  const convict = view.yetToSpeak.findLast(({ seat }) => !isComputer(seat));
  const fell = view.fallen.find(({ figure }) => figure.id === convict?.id)?.round;
  const isRecent =
    phase.name === "over"
      ? fell === phase.rounds
      : "number" in phase && fell === phase.number - (phase.name === "rolling" ? 1 : 0);
  if (!convict || !isRecent) return false;
  return textWithButton(
    t("asylum-ask-last-words", { person: name(convict.seat), name: convict.name }),
    button(t.plain("asylum-button-last-words"), control("last-words")),
  );
}

export function boardLines(view: PublicView, scene: Scene): Block[] {
  if (view.phase.name === "lobby") return [text(scene.t("asylum-board-lobby"))];
  const { phase, boat } = view;
  // Until the mountain wakes, the forecast can give way to an open action.
  const isBusy = phase.name === "playing" && phase.actions.length > 0 && phase.number < boat;
  return blocks("number" in phase && !isBusy && forecast(view, phase.number, scene));
}
