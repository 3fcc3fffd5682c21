import { isAuthored, isErased } from "../../../engine/text.ts";
import type { Reader, Viewer } from "../../../ui/game.ts";
import { join, lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { button, buttons, control, type PrivateScreen, privately, text } from "../../../ui/screen.ts";
import { cardQuality } from "../rules/cards.ts";
import type { Secret } from "../rules/events.ts";
import type { Wrongturn } from "../rules/model.ts";
import { MAX_PLAYERS } from "../rules/state.ts";
import { audienceButtons, betText } from "./audience.ts";
import { sheetButtons } from "./buttons.ts";

/** W14. Words go through `plainOf` to be shown letter for letter: as a spoiler, one could not be read. */
export function secretText(secret: Secret, { t, name }: Reader): Markup {
  switch (secret.type) {
    case "card":
      return t("wrongturn-secret-card", {
        number: signed(secret.number),
        cue: t(`wrongturn-cue-${cardQuality(secret.number)}`),
      });
    case "scene":
      return lines(
        t("wrongturn-secret-scene", { word: t.plainOf(secret.word), number: signed(secret.number), need: secret.need }),
        t(`wrongturn-cue-${cardQuality(secret.number)}`),
        isErased(secret.word) && t("wrongturn-secret-word-erased"),
        t("wrongturn-secret-mannerism", { suggestion: t(`wrongturn-mannerism-${secret.mannerism}`) }),
        secret.mayRedraw && t("wrongturn-secret-redraw"),
      );
    case "words":
      return t(secret.words.some(isAuthored) ? "wrongturn-secret-words" : "wrongturn-secret-words-by-computer", {
        words: t.list(secret.words.map((word) => md`**${t.plainOf(word)}**`)),
      });
    case "numbers":
      return t("wrongturn-secret-numbers", { numbers: join(secret.numbers.map(signed), ", ") });
    case "bet":
      return betText(secret, t);
    case "voted":
      return t("wrongturn-secret-voted", { npc: name(secret.npc) });
    case "already-seated":
      return t("wrongturn-secret-already-seated", secret);
    case "already-chosen":
      return t("wrongturn-secret-already-chosen", secret);
  }
}

export const NUDGES = 12;

/** W14. `nudge` counts up as a seller asks for one idea after another. */
export function sheet(viewer: Viewer<Wrongturn>, nudge?: number): PrivateScreen {
  const { view, t } = viewer;
  if (view.phase === "over") return privately(text(t("wrongturn-sheet-over")));
  const canJoin = view.phase !== "visits" && view.players.length < MAX_PLAYERS;
  const scene = view.secrets.find((secret) => secret.type === "scene");
  return privately(
    !scene && text(t(`wrongturn-sheet-${view.role ?? (canJoin ? "can-join" : "watching")}`)),
    view.secrets.map((secret) => text(secretText(secret, viewer.scene))),
    scene &&
      nudge !== undefined &&
      text(md`💡 ${t("wrongturn-nudge", { turn: nudge % NUDGES, word: t.plainOf(scene.word) })}`),
    buttons(
      scene &&
        button(
          t.plain("wrongturn-button-nudge", { again: nudge !== undefined }),
          control("nudge", ...(nudge === undefined ? [] : [nudge + 1])),
        ),
      scene?.mayRedraw && button(t.plain("wrongturn-button-redraw"), control("redraw")),
      view.role && view.phase !== "visits" && button(t.plain("wrongturn-button-portrait"), control("portrait")),
    ),
    sheetButtons(view, viewer.scene, viewer),
    audienceButtons(viewer),
  );
}
