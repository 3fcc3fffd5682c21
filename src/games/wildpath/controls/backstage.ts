import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Text } from "../../../engine/text.ts";
import { confirmation, control } from "../../../ui/screen.ts";
import { findPrepared } from "../rules/campaign/backstage.ts";
import { PREPARED_KINDS, type Prepared } from "../rules/model/campaign-state.ts";
import { narratedIdea } from "../rules/model/content.ts";
import { findNamed } from "../rules/model/names.ts";
import type { Refused } from "../rules/model/refusals.ts";
import { ABILITIES, LIMITS } from "../rules/model/state.ts";
import { backstage, preparedPanel } from "../screens/backstage.ts";
import { abilityChoices } from "../screens/choices.ts";
import { ideaAt } from "../screens/inspiration.ts";
import type { Viewer } from "../screens/variant.ts";
import {
  abilitiesIn,
  checkDirects,
  type Forms,
  type Intent,
  idIn,
  move,
  oneOf,
  type Presses,
  type Subcommands,
  stayOn,
  textsIn,
  uploadIn,
} from "./arguments.ts";
import { showDirector } from "./directing.ts";
import { choiceField, fields, nameField, pictureFields, proseField } from "./fields.ts";
import { abilityOption, choiceOption, nameOption, PICTURE, required, textOption, WORDS } from "./options.ts";

const BACKSTAGE = control("backstage");

/** Whoever is not the Director is refused before anything is looked up. */
function withPrepared<T>(me: Viewer, id: string | undefined, use: (item: Prepared) => T): T | Refused {
  const item = checkDirects(me) ?? findPrepared(me, me.view.backstage, Number(id));
  return isRefusal(item) ? item : use(item);
}

const pictureUse = (kind: Prepared["kind"]) => (kind === "npc" ? "face" : "scene");
const kindIn = (typed: string | undefined) => oneOf(PREPARED_KINDS, typed) ?? "note";

function setPicture({ id, kind }: Prepared, picture: ReturnType<typeof uploadIn> | null): Intent {
  return stayOn(control("prepared", id), move({ type: "prepare", edits: id, kind, picture }));
}

export const backstagePresses: Presses = {
  backstage: (_args, me) => showDirector(me, backstage),
  prepared: ([id], me) => withPrepared(me, id, (item) => ({ show: preparedPanel(me, item) })),
  enter: ([id, moment]) => stayOn(BACKSTAGE, move({ type: "enter", item: Number(id), moment: idIn(moment) })),
  "remove-picture": ([id], me) => withPrepared(me, id, (item) => setPicture(item, null)),
  discard: ([id = "", answer], me) =>
    withPrepared(me, id, ({ name }) => {
      if (answer) return stayOn(BACKSTAGE, move({ type: "discard", item: Number(id) }));
      const [question, label] = [me.t("wildpath-confirm-discard", { name }), me.t.plain("wildpath-button-discard")];
      return { show: confirmation(me.t, question, label, control("discard", id, "yes")) };
    }),
  "keep-idea": ([choice = ""], me) => {
    const which = choice.split(".");
    const found = ideaAt(me, which);
    if (!found || found.list.becomes === "premise") return refuseLate({ why: "gone" });
    const { idea, list } = found;
    const text = list.becomes === "narration" ? narratedIdea(idea) : idea.text;
    const command = { type: "prepare", kind: found.list.becomes, ...idea, text } as const;
    return stayOn(control("inspire", ...which.slice(0, 1)), move(command));
  },
};

function prepareForm({ t }: Viewer, kind: Prepared["kind"], old?: Prepared) {
  const isFigure = kind !== "narration" && kind !== "note";
  const written = (words: Text | null | undefined) => (words ? t.plainOf(words) : undefined);
  const ability = (index: 0 | 1, label: string) =>
    choiceField(`ability${index + 1}`, label, abilityChoices(t, ABILITIES), {
      placeholder: t.plain("wildpath-form-new.no-ability"),
      value: old?.abilities[index],
    });
  return {
    title: `🔒 ${t.plain(`wildpath-button-prepare-${kind}`)}`,
    args: [kind, old?.id ?? ""],
    fields: fields(
      nameField("name", t.plain(isFigure ? "wildpath-field-name" : "wildpath-form-prepare.title"), {
        required: true,
        hint: t.plain(isFigure ? "wildpath-form-prepare.name-hint" : "wildpath-form-prepare.title-hint"),
        value: written(old?.name),
      }),
      isFigure && ability(0, t.plain("wildpath-form-new.ability")),
      isFigure && ability(1, t.plain("wildpath-field-second-ability")),
      (kind !== "note" || Boolean(old?.text)) &&
        proseField("text", t.plain(isFigure ? "wildpath-form-new.text" : "wildpath-form-speak.text"), {
          required: kind === "narration",
          hint: t.plain(kind === "note" ? "wildpath-form-prepare.notes-hint" : "wildpath-form-prepare.text-hint"),
          value: written(old?.text),
        }),
      proseField("notes", t.plain("wildpath-form-prepare.notes"), {
        hint: t.plain("wildpath-form-prepare.notes-hint"),
        value: written(old?.notes),
      }),
    ),
  };
}

export const backstageForms: Forms = {
  prepare: {
    isPrivate: true,
    open([kind, id], me) {
      if (id) return withPrepared(me, id, (old) => prepareForm(me, old.kind, old));
      const isFull = me.view.backstage.length >= LIMITS.backstage;
      if (isFull) return refuse({ why: "backstage-full", limit: LIMITS.backstage });
      return checkDirects(me) ?? prepareForm(me, kindIn(kind));
    },
    submit(input, [kind, id]) {
      // A form shows all that there is, so a field left blank has been emptied.
      const [name, text, notes] = ["name", "text", "notes"].map((field) => input.text(field) ?? "");
      const details = { kind: kindIn(kind), edits: idIn(id), name, abilities: abilitiesIn(input), text, notes };
      return stayOn(id ? control("prepared", id) : BACKSTAGE, move({ type: "prepare", ...details }));
    },
  },
  "prepare-picture": {
    isPrivate: true,
    open: ([id = ""], me) =>
      withPrepared(me, id, ({ name }) => ({
        title: `🔒 ${me.t.plainOf(name)}`,
        args: [id],
        intro: me.t("wildpath-form-prepare.picture"),
        fields: pictureFields(me.t, true),
      })),
    submit: (input, [id], me) =>
      withPrepared(me, id, (item) => {
        const picture = uploadIn(input, pictureUse(item.kind));
        return picture ? setPicture(item, picture) : refuse({ why: "no-picture" });
      }),
  },
};

export const backstageCommands: Subcommands = {
  backstage: { run: (_input, me) => showDirector(me, backstage) },
  prepare: {
    secretOptions: true,
    options: [
      required(choiceOption("kind", PREPARED_KINDS)),
      required(textOption("name")),
      abilityOption("ability1"),
      abilityOption("ability2"),
      WORDS,
      textOption("notes"),
      PICTURE,
      textOption("description"),
    ],
    run(input, me) {
      const kind = kindIn(input.text("kind"));
      const name = input.text("name") ?? "";
      const namesake = findNamed(me, me.view.backstage, name);
      const abilities = abilitiesIn(input);
      return move({
        type: "prepare",
        kind,
        edits: namesake?.kind === kind ? namesake.id : undefined,
        name,
        abilities: abilities.length > 0 ? abilities : undefined,
        ...textsIn(input, "text", "notes"),
        picture: uploadIn(input, pictureUse(kind)),
      });
    },
  },
  enter: {
    // The title of a piece of narration is never shown.
    secretOptions: true,
    options: [required(nameOption("name", ({ view }) => view.backstage.filter(({ kind }) => kind !== "note")))],
    run: (input) => move({ type: "enter", item: input.text("name") ?? "" }),
  },
};
