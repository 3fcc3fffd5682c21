import type { MessageId } from "../../../engine/message-ids.ts";
import type { Model } from "../../../engine/world.ts";
import type { HelpTopic, Reader as TableReader, Scene as TableScene, Viewer as TableViewer } from "../../../ui/game.ts";
import type { Markup } from "../../../ui/markup.ts";
import type { Block, Button } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { IdeaList } from "../rules/model/content.ts";
import type { Wildpath } from "../rules/model/model.ts";
import type { Character, Figure, FollowUp } from "../rules/model/state.ts";
import type { ActionView } from "../rules/views.ts";
import type { Story } from "./story.ts";

// Screens find the variant on what they are handed.
export interface Reader extends TableReader {
  variant: ScreenVariant;
}
export interface Scene extends TableScene, Reader {}
export interface Viewer extends TableViewer<Wildpath> {
  scene: Scene;
}
/** The same person as a variant sees them, with the variant's own view too. */
export type VariantViewer<M extends Model> = Viewer & TableViewer<M>;

/** What a move would do for good. It goes by public facts alone, so that being asked, or not, shows nobody a hand. */
export interface Risk {
  /** Changes whenever the question would, so that an answer fits only the question that was asked. */
  key: string;
  question: Markup;
  label: string;
}

/** The messages about one kind of follow-up. `dropped` may use `$actor`, and `acting` also `$target` and `$aim`. */
export type FollowUpTexts = Record<"label" | "hint" | "lesson" | "acting" | "dropped" | "unpaid", MessageId>;

/** The hooks by which another game changes what Wildpath shows and asks. `M` is that game's types. */
export interface ScreenVariant<M extends Model = Wildpath> {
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
  ideas: IdeaList[];
  help(t: Words): HelpTopic[];
  /** The topic that is shown before and after play. */
  helpKey: string;

  /** A variant words its own events, secrets and refusals, and calls Wildpath's function for the rest. */
  story(event: M["event"], reader: Reader): Story;
  secret(secret: M["secret"], reader: Reader): Markup;
  refusal(reason: M["reason"], reader: Reader): Markup;

  /** Additions to the round's heading, the board, a player's sheet, and the Director's desk, tools and panel for one figure. */
  roundNote?(view: M["publicView"], round: number, t: Words): Markup | null;
  boardLines?(view: M["publicView"], scene: Scene): Block[];
  /** Shown with or without a character. */
  sheetLines?(me: VariantViewer<M>): Block[];
  sheetButtons?(me: VariantViewer<M>): Button[];
  sheetMenus?(me: VariantViewer<M>): Block[];
  deskLines?(me: VariantViewer<M>): Block[];
  toolMenus?(me: VariantViewer<M>): Block[];
  figureButtons?(me: VariantViewer<M>, figure: Figure): Button[];
  /** Once the game is over, these replace what the board says of it and the overview's list of the fallen. */
  outcome?(view: M["publicView"], t: Words): Markup | null;
  finalFallen?(view: M["publicView"], t: Words): Block[];

  /** What must be confirmed first. */
  complicationRisk?(me: VariantViewer<M>, target: Figure, count: number): Risk | undefined;
  actionRisk?(me: VariantViewer<M>, action: ActionView, by: "pass" | "resolve"): Risk | undefined;
  removalRisk?(me: VariantViewer<M>, target: Figure): Risk | undefined;
  lastAssetRisk?(me: VariantViewer<M>, target: Figure): Risk | undefined;
  roundEndRisk?(me: VariantViewer<M>, by: "done" | "director"): Risk | undefined;
  /** What accepting a killing blow would mean, if not the usual. */
  defeatWarning?(me: VariantViewer<M>, victim: Character): Markup;
}

export function withVariant(viewer: TableViewer<Wildpath>, variant: ScreenVariant): Viewer {
  return { ...viewer, scene: { ...viewer.scene, variant } };
}

export function followUpTexts({ variant }: Reader, name: FollowUp): FollowUpTexts {
  const texts = variant.followUps[name];
  if (!texts) throw new RangeError(`There is no follow-up ${name}`);
  return texts;
}
