// Choosing the adventure for a new game: by name, from a file, or by chance.
import type { Adventure } from "../../engine/adventure.ts";
import { nearestName } from "../../engine/text.ts";
import { plainText } from "../../ui/escaping.ts";
import { md } from "../../ui/markup.ts";
import { type Block, type Choice, type Control, menu, text } from "../../ui/screen.ts";
import { adventureGame } from "../adventures/built-in.ts";
import { type ChosenAdventure, freshBuiltIn, offersIn, offersNamed } from "../adventures/offers.ts";
import { problemText } from "../adventures/problems.ts";
import { MOST_ADVENTURE_BYTES, readAdventureFile } from "../adventures/read.ts";
import type { FileUpload } from "../request.ts";
import { type Context, RefusalError } from "./context.ts";

/** A choice's value is its title, so choosing one and typing one come to the same thing. */
export function adventureChoices({ app, request }: Context, language: string): Choice[] {
  return offersIn(app, request.guildId, language).map(({ title, blurb }) => ({
    label: plainText(title),
    value: title,
    description: blurb,
  }));
}

export function adventureMenu(context: Context, language: string, does: Control): Block {
  return menu(context.t.plain("adventure-menu"), does, adventureChoices(context, language));
}

export function namedAdventure({ app, request, t }: Context, language: string, name: string): ChosenAdventure {
  const [found, ...others] = offersNamed(app, request.guildId, language, name);
  if (found && others.length === 0) return found.load();
  if (found) {
    const titles = t.list(
      [found, ...others].map(({ title }) => md`**${title}**`),
      "or",
    );
    throw new RefusalError(t("refusal-which-adventure", { titles }));
  }
  const nearest = nearestName(
    name,
    offersIn(app, request.guildId, language).map(({ title }) => title),
  );
  throw new RefusalError(
    nearest ? t("refusal-which-adventure", { titles: md`**${nearest}**` }) : t("refusal-no-adventure"),
  );
}

export function anyAdventure({ app, request }: Context, language: string): ChosenAdventure {
  return freshBuiltIn(app, request.person.id, request.parentId ?? request.channelId, language);
}

/** Reads the file that came with this request, and signs its text `by` its uploader. */
export function uploadedAdventure(
  context: Context,
  upload: FileUpload,
  by: string,
): { adventure: Adventure; file: string } {
  const { t } = context;
  context.requireMayWrite();
  if ("problem" in upload)
    throw new RefusalError(t(`refusal-file-${upload.problem}`, { kilobytes: MOST_ADVENTURE_BYTES / 1024 }));
  const read = readAdventureFile(upload.bytes, by, adventureGame(context.app));
  if ("adventure" in read) return { adventure: read.adventure, file: upload.bytes.toString() };
  throw new RefusalError(
    t("refusal-file-problems"),
    read.problems.map((problem) => text(md`- ${t.of(problemText(problem))}`)),
  );
}
