import { SAVED_CHARACTER_LIMIT } from "../../../engine/world.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import { button, buttons, control, narration, type PrivateScreen, privately, text } from "../../../ui/screen.ts";
import type { Secret } from "../rules/model/events.ts";
import type { SeatView } from "../rules/views.ts";
import { questionBlocks } from "./adventure.ts";
import { budgetLines, faces, payment } from "./phrases.ts";
import { followUpTexts, type Reader } from "./variant.ts";
import { whisperHeading } from "./whispers.ts";

function secretText(secret: Secret, reader: Reader): Markup {
  const { t } = reader;
  switch (secret.type) {
    case "dice": {
      const { round, rolledFor, budget } = secret;
      return md`🎲 ${t("wildpath-your-dice", { round, rolledFor, dice: faces(budget.dice) })}`;
    }
    case "receipt":
      return t("wildpath-paid", payment(secret.payment));
    case "plan-dropped":
      return t.of({ id: followUpTexts(reader, secret.plan).unpaid });
    case "may-add-words":
      return t("wildpath-may-add-words");
    case "already":
      return t(`wildpath-already-${secret.what}`);
    case "prepared":
      return md`🔒 ${t("wildpath-prepared", { name: secret.name, what: secret.what })}`;
    case "question":
      return md`💭 ${t("wildpath-your-question")}`;
    case "whisper":
      return whisperHeading(t, secret, secret.isMine);
    case "passing-set":
      return md`🔒 ${t("wildpath-passing-set", { on: secret.on })}`;
    case "whispers-set":
      return t("wildpath-whispers-set", { on: secret.on });
    case "whispers-read":
      return t("wildpath-whispers-new", { count: secret.count });
    case "character-not-saved":
      return t("wildpath-character-not-saved", { name: secret.name, limit: SAVED_CHARACTER_LIMIT });
    case "character-saved":
      return t("wildpath-character-saved", { name: secret.name });
  }
}

/** A whisper's words go in a block of their own, under the line that introduces them. */
export function secretScreen(secret: Secret, reader: Reader): PrivateScreen {
  const { t } = reader;
  return privately(
    text(secretText(secret, reader)),
    "budget" in secret && text(budgetLines(t, secret.budget)),
    secret.type === "may-add-words" &&
      buttons(button(t.plain("wildpath-button-add-words"), control("word-reaction", secret.action), "primary")),
    secret.type === "question" && questionBlocks(t, secret.text),
    secret.type === "whisper" && narration(t, secret.text),
    secret.type === "whisper" && !secret.isMine && text(md`-# ${t("wildpath-whisper-how-to-answer")}`),
  );
}

export function secretNow(secret: Secret, { budget, table }: SeatView): Secret | null | undefined {
  if (secret.type === "receipt") return budget ? { ...secret, budget } : null;
  if (secret.type !== "dice") return undefined;
  return budget && "number" in table.phase && table.phase.number === secret.round ? { ...secret, budget } : null;
}
