import { emojiOf } from "../../../engine/faces.ts";
import { refuse } from "../../../engine/outcome.ts";
import { isErased, nameKey } from "../../../engine/text.ts";
import type { Input } from "../../../ui/game.ts";
import { confirmation, control, TABLE_CONTROLS } from "../../../ui/screen.ts";
import { checkNameIsFree } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import { findNamed } from "../rules/model/names.ts";
import { withoutRepeats } from "../rules/model/saved-format.ts";
import { readyMadeMenu } from "../screens/adventure.ts";
import { characterList, playable, type Saved, savedCharacters } from "../screens/characters.ts";
import type { Viewer } from "../screens/variant.ts";
import {
  abilitiesIn,
  type Intent,
  lookupFor,
  move,
  type Presses,
  type Subcommands,
  stayOn,
  textsIn,
} from "./arguments.ts";
import { nameOption } from "./options.ts";

const CHARACTERS = control("characters");

const andSheet = (command: Command) => stayOn(TABLE_CONTROLS.me, move(command));
/** A namesake is another character. Only one who is typed in just as they were saved is the saved one. */
export function joinWith(input: Input, me: Viewer): Intent {
  const typed = {
    name: input.text("name") ?? "",
    abilities: abilitiesIn(input),
    ...textsIn(input, "item", "description"),
  };
  const keyOf = (...parts: (string | undefined)[]) => parts.map((part) => nameKey(part ?? "")).join();
  const saved = savedCharacters(me).find(
    ({ name, abilities, item, description }) =>
      keyOf(name.text, ...abilities, item ? me.t.plainOf(item) : "", description?.text) ===
      keyOf(typed.name, ...typed.abilities, typed.item, typed.description),
  );
  const own = me.view.self.character;
  const isEdit = own && nameKey(me.t.plainOf(own.name)) === nameKey(typed.name);
  return saved && !isEdit ? playAs(me, saved) : andSheet({ type: "join", ...typed });
}

/** A starting item that cannot come in now waits with the growth, so that it neither stops the join nor is lost. */
function playAs(me: Viewer, saved: Saved): Intent {
  const { name, abilities, description, growth } = saved;
  const item = saved.item && !isErased(saved.item) ? saved.item : null;
  const bringsItem = item && me.view.mayBringItem && !checkNameIsFree(lookupFor(me), item);
  const waiting = item && !bringsItem ? [{ name: item, abilities: abilities.slice(0, 1) }] : [];
  return andSheet({
    type: "join",
    name: name.text,
    abilities,
    description: description?.text,
    item: bringsItem ? me.t.plainOf(item) : undefined,
    keeps: {
      origin: saved.origin,
      emoji: emojiOf(saved.face),
      picture: saved.face.picture,
      growth: withoutRepeats({ ...growth, items: [...waiting, ...growth.items] }),
    },
  });
}

function withSaved(me: Viewer, id: string | undefined, use: (saved: Saved) => Intent): Intent {
  const saved = savedCharacters(me).find((one) => one.id === Number(id));
  return saved ? use(saved) : { show: characterList(me, true) };
}

export const savedCharacterPresses: Presses = {
  join(_args, me) {
    const { left, saved } = playable(me);
    const { table, self, whyCannotJoin } = me.view;
    // In the lobby, the ready-made characters are on the board already.
    const readyMade = whyCannotJoin || table.phase.name === "lobby" ? [] : readyMadeMenu(me.t, table);
    const hasChoice = !self.character && left.length + saved.length + readyMade.length > 0;
    return hasChoice ? { show: characterList(me, false) } : { open: "join" };
  },
  create: () => ({ open: "join" }),
  characters: (_args, me) => ({ show: characterList(me, true) }),
  "play-as": ([id], me) => withSaved(me, id, (saved) => playAs(me, saved)),
  return: ([id]) => move({ type: "return", character: Number(id) }),
  save: () => stayOn(CHARACTERS, move({ type: "save" })),
  "forget-character": ([id = "", answer], me) =>
    withSaved(me, id, ({ name }) => {
      if (answer) return { forgetCharacter: Number(id), redraw: CHARACTERS };
      const { t } = me;
      const [question, label] = [
        t("wildpath-confirm-forget-character", { name }),
        t.plain("wildpath-button-forget-character"),
      ];
      return { show: confirmation(t, question, label, control("forget-character", id, "yes")) };
    }),
  "rule-growth": ([id, verdict]) => move({ type: "rule-growth", character: Number(id), allow: verdict === "allow" }),
};

export const savedCharacterCommands: Subcommands = {
  characters: {
    options: [nameOption("play", (me) => Object.values(playable(me)).flat())],
    run(input, me) {
      const name = input.text("play");
      if (name === undefined) return { show: characterList(me, true) };
      if (me.view.whyCannotJoin) return refuse(me.view.whyCannotJoin);
      const left = findNamed(me, playable(me).left, name);
      if (left) return andSheet({ type: "return", character: left.id });
      const saved = findNamed(me, savedCharacters(me), name);
      return saved ? playAs(me, saved) : refuse({ why: "unknown-saved", name });
    },
  },
  save: { run: () => move({ type: "save" }) },
};
