import { emojiOf, type Face, type Picture } from "../engine/faces.ts";
import type { Text } from "../engine/text.ts";
import { plainText } from "./escaping.ts";
import { hidden, Markup, md, quoted } from "./markup.ts";
import type { Words } from "./words.ts";

/**
 * What a button, menu or form does. It is public, so its arguments are short ids and moments: never text or secrets.
 * Names that start with `game.` are the table's own.
 */
export interface Control {
  name: string;
  args: (string | number)[];
}

export function control(name: string, ...args: (string | number)[]): Control {
  return { name, args };
}

/** The table's controls that a game may put on its own screens. */
export const TABLE_CONTROLS = {
  me: control("game.me"),
  overview: control("game.table"),
  undo: control("game.undo"),
  end: control("game.end"),
  leave: control("game.leave"),
  adjourn: control("game.adjourn"),
  sitOut: control("game.away"),
  cancel: control("game.cancel"),
};

export type ButtonStyle = "primary" | "secondary" | "success" | "danger";

/** Labels are plain text. They are clipped to fit, and need no escaping. */
export interface Button {
  label: string;
  control: Control;
  style: ButtonStyle;
}

export function button(label: string, does: Control, style: ButtonStyle = "secondary"): Button {
  return { label, control: does, style };
}

export interface Choice {
  label: string;
  value: string;
  description?: string;
}

/** Any amount of these makes a screen: long text, long rows and long menus are split, over messages if need be. */
export type Block = {
  /** In a book, it follows from what stands above it. */
  indented?: true;
} & (
  | { kind: "text"; markup: Markup }
  | { kind: "narration"; markup: Markup }
  | { kind: "outcome"; markup: Markup }
  /** `markup` is the prose, which may be empty. */
  | { kind: "speech"; heading: Markup; markup: Markup; face: Face; alt: string }
  | { kind: "picture"; id: number; alt: string; spoiler?: boolean }
  | { kind: "divider" }
  | { kind: "buttons"; buttons: Button[] }
  | { kind: "textWithButton"; markup: Markup; button: Button }
  | { kind: "menu"; placeholder: string; control: Control; choices: Choice[] }
  | { kind: "personMenu" | "channelMenu"; placeholder: string; control: Control }
);

type Maybe<T> = T | null | undefined | false;

/** Text blocks that follow one another are shown as one, a line apart. */
export function text(markup: Markup): Block {
  return { kind: "text", markup };
}

/** A player's prose, in a block of its own so that no mark left open in it can reach our lines. */
export function narration(t: Words, prose: Text): Block {
  return { kind: "narration", markup: quoted(t.plainOf(prose)) };
}

export const SMALL_PRINT = "-# ";

/** What came of something, in small print. Outcomes that follow one another are shown on one line. */
export function outcome(markup: Markup): Block {
  return { kind: "outcome", markup: new Markup(SMALL_PRINT + markup.source) };
}

/** Whoever a line is shown as coming from. */
export interface Speaker {
  name: string | Text;
  face: Face;
}

export type Speech = Extract<Block, { kind: "speech" }>;

/** A name after its face. `heading` says more than the name: "Brak → the guard". */
function withFace(t: Words, { name, face }: Speaker, heading?: Markup): Markup {
  return md`${emojiOf(face)} ${heading ?? md`**${typeof name === "string" ? name : t.of(name)}**`}`;
}

/** Prose under its speaker's face and name, with their picture beside it if they have one. */
export function speech(t: Words, { name, face }: Speaker, prose: Text | null, heading?: Markup): Speech {
  const alt = face.picture?.alt?.text || t.plain("face-alt", { name });
  return {
    kind: "speech",
    heading: withFace(t, { name, face }, heading),
    markup: prose ? quoted(t.plainOf(prose)) : md``,
    face,
    alt,
  };
}

/** Words that answer the speech above. Like narration, they end their block. */
export function reply(t: Words, speaker: Speaker, prose: Text): Block {
  return { kind: "narration", markup: quoted(t.plainOf(prose), md`↳ ${withFace(t, speaker)}: `) };
}

export function picture(t: Words, { id, alt, spoiler }: Picture): Block {
  return { kind: "picture", id, alt: alt?.text || t.plain("picture-alt"), spoiler };
}

/** What stands for a picture where it cannot be shown. */
export function pictureInWords({ alt, spoiler }: { alt: string; spoiler?: boolean }): Markup {
  return spoiler ? md`🖼️ ${hidden(plainText(alt))}` : md`🖼️ ${plainText(alt)}`;
}

export const divider: Block = { kind: "divider" };

export function buttons(...all: Maybe<Button>[]): Block {
  return { kind: "buttons", buttons: all.filter((one): one is Button => Boolean(one)) };
}

export function textWithButton(markup: Markup, beside: Button): Block {
  return { kind: "textWithButton", markup, button: beside };
}

export function menu(placeholder: string, does: Control, choices: Choice[]): Block {
  return { kind: "menu", placeholder, control: does, choices };
}

/** Lets a screen be written as a list with conditions in it. Empty text, rows and menus are not shown. */
export function blocks(...all: Maybe<Block | Block[]>[]): Block[] {
  return all.flat().filter((one): one is Block => Boolean(one));
}

/** For one person's eyes. It is not a list of blocks, so nothing that posts in public accepts it. */
export interface PrivateScreen {
  privateBlocks: Block[];
}

export function privately(...all: Maybe<Block | Block[]>[]): PrivateScreen {
  return { privateBlocks: blocks(...all) };
}

/**
 * Asks before something that cannot be undone. The button that does it stands beside the question, where no opener
 * is ever drawn, and the last row cancels: so a second tap in the same place does no harm.
 */
export function confirmation(t: Words, question: Markup, label: string, does: Control): PrivateScreen {
  return privately(
    textWithButton(question, button(label, does, "danger")),
    buttons(button(t.plain("button-cancel"), TABLE_CONTROLS.cancel)),
  );
}

/** Discord shows at most 45 characters of a label and 100 of a hint; more are clipped. */
export type Field = { id: string; label: string; hint?: string; required: boolean; value?: string } & (
  | { kind: "line" | "paragraph"; maxLength: number; placeholder?: string }
  | { kind: "picture" }
  | { kind: "file"; id: "file" }
  /** At most 25 choices. */
  | { kind: "choice"; choices: Choice[]; placeholder?: string }
);

export interface Form {
  title: string;
  /** The arguments that `submit` will be given: the moment this form belongs to. */
  args: (string | number)[];
  /** Shown above the fields. With it, a form has room for four fields; without, five. */
  intro?: Markup;
  fields: Field[];
}

/** Where the owner of a face chooses another. It is roomy, so that the rules can say what is wrong with a word. */
export function emojiField(t: Words, face: Face): Field {
  const [label, hint] = [t.plain("face-field"), t.plain("face-field.hint")];
  return { kind: "line", id: "emoji", label, hint, required: false, maxLength: 100, placeholder: emojiOf(face) };
}

/** How many buttons and menus a screen shows. */
export function countControls(all: Block[]): number {
  const controlsIn = (block: Block) => {
    if (block.kind === "buttons") return block.buttons.length;
    if (block.kind === "menu") return Math.min(block.choices.length, 1);
    return "button" in block || "control" in block ? 1 : 0;
  };
  return all.reduce((sum, block) => sum + controlsIn(block), 0);
}
