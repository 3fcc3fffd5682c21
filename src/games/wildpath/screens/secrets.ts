import { lines, type Markup, md } from "../../../ui/markup.ts";
import type { Secret } from "../rules/events.ts";
import { budgetLines, faces, payment } from "./phrases.ts";
import { followUpTexts, type Reader } from "./variant.ts";

export function secretText(secret: Secret, reader: Reader): Markup {
  const { t } = reader;
  switch (secret.type) {
    case "dice": {
      const { round, rolledFor, budget } = secret;
      return lines(
        md`🎲 ${t("wildpath-your-dice", { round, rolledFor, dice: faces(budget.dice) })}`,
        budgetLines(t, budget),
      );
    }
    case "receipt":
      return lines(t("wildpath-paid", payment(secret.payment)), budgetLines(t, secret.budget));
    case "plan-dropped":
      return t.of({ id: followUpTexts(reader, secret.plan).unpaid });
    case "already":
      return t(`wildpath-already-${secret.what}`);
  }
}
