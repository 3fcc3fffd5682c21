import type { MessageId } from "../../../engine/message-ids.ts";
import type { Model } from "../../../engine/world.ts";
import type { HelpTopic, Reader as TableReader, Scene as TableScene, Viewer as TableViewer } from "../../../ui/game.ts";
import type { Markup } from "../../../ui/markup.ts";
import type { Block, Button } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { IdeaSet } from "../rules/model/content.ts";
import type { Figure, FollowUp } from "../rules/model/state.ts";
import type { Wildpath } from "../rules/types.ts";
import type { ActionView } from "../rules/views.ts";

// Screens find the variant on what they are handed.
export interface Reader extends TableReader {
  variant: ScreenVariant;
}
export interface Scene extends TableScene, Reader {}
export interface Viewer extends TableViewer<Wildpath> {
  scene: Scene;
}
/** The same person as a variant sees them, with the variant's own view too. */
export interface VariantViewer<M extends Model> extends TableViewer<M> {
  scene: Scene;
}

/** What a move would do for good. It goes by public facts alone, so that being asked, or not, shows nobody a hand. */
export interface Risk {
  /** Changes whenever the question would, so that an answer fits only the question that was asked. */
  key: string;
  question: Markup;
  label: string;
}

/** The messages about one kind of follow-up. `acting` may use `$actor`, `$target` and `$aim`. */
export type FollowUpTexts = Record<"label" | "hint" | "lesson" | "acting" | "dropped" | "unpaid", MessageId>;

/** What a person is about to do. */
export type Step =
  | { of: "complication"; target: Figure; count: number }
  | { of: "removal" | "last-asset" | "accepting-defeat"; target: Figure }
  | { of: "action"; action: ActionView; by: "pass" | "resolve" }
  | { of: "round-end"; by: "done" | "director" };

/** How a game that is built on Wildpath looks and reads, whatever its state. */
export interface Theme {
  colour: number;
  texts: Record<
    | "title"
    | "summary"
    | "invitation"
    | "opening"
    | "stopped"
    | "cast"
    | "fallen"
    | "exampleName"
    | "exampleDescription",
    MessageId
  >;
  /** A follow-up that the variant adds has a button, whose control is named after it. */
  followUps: Record<FollowUp, FollowUpTexts>;
  /** For Inspire me. */
  ideas: IdeaSet[];
  help(t: Words): HelpTopic[];
  /** The topic that is shown before and after play. */
  helpKey: string;
}

/** What a variant adds for one public view: to the round's heading and the board. */
export interface TableAdditions {
  roundNote?(round: number, t: Words): Markup;
  boardLines?(scene: TableScene): Block[];
  /** A line with one button, which a busy board leaves out. */
  boardQuestion?(scene: TableScene): Block | false;
  /** Once the game is over, these replace what the board says of it and the overview's list of the fallen. */
  outcome?(t: Words): Markup | null;
  finalFallen?(t: Words): Block[];
}

/** What it adds for one person: to their sheet, and to the Director's desk, tools and panel for one figure. */
export interface SeatAdditions {
  /** The lines of a sheet are shown with or without a character. */
  blocksIn?(place: "sheet-lines" | "sheet-menus" | "desk-lines" | "tool-menus"): Block[];
  sheetButtons?(): Button[];
  figureButtons?(figure: Figure): Button[];
  /** What must be confirmed first. */
  risk?(step: Step): Risk | undefined;
}

export type ScreenVariant = Theme & TableAdditions & SeatAdditions;

export function withVariant<M extends Model>(viewer: TableViewer<M>, variant: ScreenVariant): VariantViewer<M> {
  return { ...viewer, scene: { ...viewer.scene, variant } };
}

export function followUpTexts({ variant }: Reader, name: FollowUp): FollowUpTexts {
  const texts = variant.followUps[name];
  if (!texts) throw new RangeError(`There is no follow-up ${name}`);
  return texts;
}
