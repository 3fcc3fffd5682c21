import { lines, md } from "../../../ui/markup.ts";
import { type PrivateScreen, privately, text } from "../../../ui/screen.ts";
import { secretScreen as wildpathSecret, secretNow as wildpathSecretNow } from "../../wildpath/screens/secrets.ts";
import type { Reader } from "../../wildpath/screens/variant.ts";
import type { Secret } from "../rules/events.ts";
import type { SeatView } from "../rules/views.ts";

export function secretScreen(secret: Secret, reader: Reader): PrivateScreen {
  const { t } = reader;
  switch (secret.type) {
    case "dice": {
      const { pieces } = secret;
      const held = pieces === null ? t("asylum-killer-dice") : t("asylum-pieces-held", { pieces });
      return privately(wildpathSecret(secret, reader).privateBlocks, text(held));
    }
    case "pieces": {
      const { how, moved, other, held } = secret;
      const news = t(`asylum-news-${how}`, { moved, other: other ?? "", taken: other !== null });
      return privately(text(lines(md`🪙 ${news}`, t("asylum-pieces-held", { pieces: held }))));
    }
    case "placed":
      return privately(text(md`🪙 ${t("asylum-placed", { name: secret.name, moved: secret.moved })}`));
    default:
      return wildpathSecret(secret, reader);
  }
}

export function secretNow(secret: Secret, view: SeatView): Secret | null | undefined {
  if (secret.type === "pieces" || secret.type === "placed") return undefined;
  const now = wildpathSecretNow(secret, view);
  return now?.type === "dice" ? { ...now, pieces: view.pieces } : now;
}
