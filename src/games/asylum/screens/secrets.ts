import { lines, type Markup, md } from "../../../ui/markup.ts";
import { secretText as wildpathSecret } from "../../wildpath/screens/secrets.ts";
import type { Reader } from "../../wildpath/screens/variant.ts";
import type { Secret } from "../rules/events.ts";

export function secretText(secret: Secret, reader: Reader): Markup {
  const { t } = reader;
  switch (secret.type) {
    case "dice":
      return lines(
        wildpathSecret(secret, reader),
        secret.pieces === null ? t("asylum-killer-dice") : t("asylum-pieces-held", { pieces: secret.pieces }),
      );
    case "pieces": {
      const { how, moved, other, held } = secret;
      const news = t(`asylum-news-${how}`, { moved, other: other ?? "", taken: other !== null });
      return lines(md`🪙 ${news}`, t("asylum-pieces-held", { pieces: held }));
    }
    case "placed":
      return md`🪙 ${t("asylum-placed", { name: secret.name, moved: secret.moved })}`;
    default:
      return wildpathSecret(secret, reader);
  }
}
