import { isRefusal } from "../../../engine/outcome.ts";
import type {
  Controls,
  Intent as GameIntent,
  Input,
  Option,
  Subcommand,
  Viewer as TableViewer,
} from "../../../ui/game.ts";
import type { ModelOf, OwnTypes, WildpathTypes } from "../rules/types.ts";
import { STANDARD_THEME } from "../screens/index.ts";
import { type ScreenVariant, type VariantViewer, type Viewer, withVariant } from "../screens/variant.ts";
import { actingForms, actingPresses } from "./acting.ts";
import { adventureForms, adventurePresses } from "./adventure.ts";
import type { Forms, Presses, Subcommands } from "./arguments.ts";
import { backstageCommands, backstageForms, backstagePresses } from "./backstage.ts";
import { chapterCommands, chapterPresses } from "./chapters.ts";
import { characterForms, characterPresses } from "./character.ts";
import { directingForms, directingPresses } from "./directing.ts";
import { directorCommands } from "./director-commands.ts";
import { markedPublic } from "./fields.ts";
import { followUpForms, followUpPresses } from "./following-up.ts";
import { computerDirects, DIRECTOR, START } from "./options.ts";
import { playerCommands } from "./player-commands.ts";
import { savedCharacterCommands, savedCharacterPresses } from "./saved-characters.ts";
import { speakingForms } from "./speaking.ts";
import { whisperCommands, whisperForms, whisperPresses } from "./whispering.ts";

/** A variant's own controls. Its subcommands are added to Wildpath's, and replace any of the same name. */
interface OwnControls<Me, Result> {
  /** The command that has `start`. */
  key: string;
  commands?: Record<string, Subcommands<Me, Result>>;
  presses?: Presses<Me, Result>;
  forms?: Forms<Me, Result>;
  /** More options for `start`, and whether they ask for a computer Director. */
  start?: { options: Option<Viewer>[]; computerStarts(input: Input): boolean };
}

function mapValues<From, To>(record: Record<string, From>, convert: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, convert(value)]));
}

/** Gathers the controls, and hands each a viewer who carries the variant. */
export function controlsOf<Own extends OwnTypes>(
  forSeat: (viewer: TableViewer<ModelOf<Own>>) => ScreenVariant,
  own: OwnControls<VariantViewer<ModelOf<Own>>, GameIntent<ModelOf<Own>>>,
): Controls<ModelOf<Own>> {
  type M = ModelOf<Own>;
  type Me = VariantViewer<M>;
  const me = (viewer: TableViewer<M>) => withVariant(viewer, forSeat(viewer));
  const option = (one: Option<Me>): Option<TableViewer<M>> =>
    one.type === "name" ? { ...one, suggest: (viewer, others) => one.suggest(me(viewer), others) } : one;
  const subcommands: Record<string, Subcommands<Me, GameIntent<M>>> = {
    ...own.commands,
    wildpath: {
      ...playerCommands,
      ...chapterCommands,
      ...whisperCommands,
      ...savedCharacterCommands,
      ...own.commands?.wildpath,
    },
    director: { ...directorCommands, ...backstageCommands, ...own.commands?.director },
  };
  const commands = mapValues(subcommands, (all) =>
    mapValues(
      all,
      (one): Subcommand<M> => ({
        ...one,
        options: one.options?.map(option),
        run: (input, viewer) => one.run(input, me(viewer)),
      }),
    ),
  );
  const presses: Presses<Me, GameIntent<M>> = {
    ...actingPresses,
    ...followUpPresses,
    ...characterPresses,
    ...directingPresses,
    ...adventurePresses,
    ...backstagePresses,
    ...chapterPresses,
    ...whisperPresses,
    ...savedCharacterPresses,
    ...own.presses,
  };
  const forms: Forms<Me, GameIntent<M>> = {
    ...actingForms,
    ...speakingForms,
    ...followUpForms,
    ...characterForms,
    ...directingForms,
    ...adventureForms,
    ...backstageForms,
    ...whisperForms,
    ...own.forms,
  };
  const options = [...START.options, ...(own.start?.options ?? [])].map(option);
  return {
    commands: {
      ...commands,
      [own.key]: { start: { ...START, ...own.start, options }, ...commands[own.key] },
    },
    presses: mapValues(presses, (press) => (args, viewer) => press(args, me(viewer))),
    forms: mapValues(forms, (form) => ({
      open(args, viewer) {
        const opened = form.open(args, me(viewer));
        return isRefusal(opened) || form.isPrivate ? opened : markedPublic(viewer.t, opened);
      },
      submit: (input, args, viewer) => form.submit(input, args, me(viewer)),
    })),
  };
}

export const controls = controlsOf<WildpathTypes>(() => STANDARD_THEME, {
  key: "wildpath",
  start: {
    options: [{ type: "adventure", name: "adventure" }, { type: "file", name: "file" }, DIRECTOR],
    computerStarts: computerDirects,
  },
});
