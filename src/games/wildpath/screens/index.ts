import type { Model } from "../../../engine/world.ts";
import type { Screens } from "../../../ui/game.ts";
import { SEQUEL } from "../rules/campaign/lobby.ts";
import { characterOf, knownFigures, seatOf } from "../rules/model/cast.ts";
import { IDEAS } from "../rules/model/content.ts";
import type { Wildpath } from "../rules/model/model.ts";
import { board } from "./board.ts";
import { desk } from "./desk.ts";
import { help, helpTopic } from "./help.ts";
import { overview } from "./overview.ts";
import { intermission } from "./previously.ts";
import { recapCast, recapEntry } from "./recap.ts";
import { refusalText } from "./refusals.ts";
import { secretScreen, secretText } from "./secrets.ts";
import { sheet } from "./sheet.ts";
import { storyOf } from "./story.ts";
import { postKind, tell } from "./telling.ts";
import { type FollowUpTexts, type ScreenVariant, withVariant } from "./variant.ts";

const textsOf = (name: "complication" | "asset"): FollowUpTexts => ({
  label: `wildpath-follow-up-${name}`,
  hint: `wildpath-follow-up-${name}.hint`,
  lesson: `wildpath-follow-up-${name}.lesson`,
  acting: `wildpath-follow-up-${name}.acting`,
  dropped: `wildpath-follow-up-${name}.dropped`,
  unpaid: `wildpath-follow-up-${name}.unpaid`,
});

/** Wildpath itself. */
export const STANDARD_SCREENS: ScreenVariant = {
  colour: 0x3f9b6b,
  texts: {
    title: "wildpath-title",
    summary: "wildpath-summary",
    invitation: "wildpath-invitation",
    opening: "wildpath-opening",
    stopped: "wildpath-stopped",
    cast: "wildpath-cast",
    fallen: "wildpath-fallen",
    exampleName: "wildpath-example-name",
    exampleDescription: "wildpath-example-description",
  },
  followUps: { complication: textsOf("complication"), asset: textsOf("asset") },
  ideas: IDEAS,
  help,
  helpKey: "wildpath",
  story: storyOf,
  secret: secretText,
  refusal: refusalText,
};

function screensOf(variant: ScreenVariant): Screens<Wildpath> {
  return {
    title: variant.texts.title,
    summary: variant.texts.summary,
    sheetLabel: "wildpath-button-sheet",
    colour: () => variant.colour,
    postKind,
    tell: (event, reader) => tell(event, { ...reader, variant }),
    overview: (view, scene) => overview(view, { ...scene, variant }),
    board: (view, scene) => board(view, { ...scene, variant }),
    intermission: (view, scene) => intermission(view, { ...scene, variant }),
    againChoices({ isCampaign, phase, lastChapter }, t) {
      const choice = (key: typeof SEQUEL | "fresh", label = t.plain(`wildpath-again-${key}`)) => ({
        key,
        label,
        keeps: t(`wildpath-again-${key}.keeps`),
      });
      const hasStory = lastChapter !== null || (phase.name === "over" && phase.rounds > 0);
      if (isCampaign && hasStory) return [choice(SEQUEL), choice("fresh")];
      // A campaign's lobby that never began opens again with all that was made for it.
      return [choice(isCampaign ? SEQUEL : "fresh", t.plain("button-again"))];
    },
    outcome(view, { t }) {
      const { phase } = view;
      if (phase.name === "over") return variant.outcome?.(view, t) ?? t("wildpath-ran-for", { rounds: phase.rounds });
      return phase.name === "lobby" ? t("wildpath-phase-lobby") : t("wildpath-round", { round: phase.number });
    },
    sheet: (viewer) => (viewer.view.role === "director" ? desk : sheet)(withVariant(viewer, variant)),
    secret: (secret, reader) => secretScreen(secret, { ...reader, variant }),
    refusal: (reason, reader) => variant.refusal(reason, { ...reader, variant }),
    part(view, seat, t) {
      if (seat === view.director.seat) return t.plain("wildpath-part-director");
      return t.plainOf(characterOf(view, seat)?.name ?? { id: "wildpath-part-player" });
    },
    help: variant.help,
    helpTopic: (view) => helpTopic(view) ?? variant.helpKey,
    speakers: (view) =>
      knownFigures(view)
        .filter(({ kind }) => kind === "character" || kind === "npc")
        .map((one) => ({ seat: seatOf(view, one), name: one.name, face: one.face })),
    recapCast: (view, reader) => recapCast(view, { ...reader, variant }),
    recapEntry: (event, reader) => recapEntry(event, { ...reader, variant }),
  };
}

/** The casts are safe because Wildpath passes a variant's own fields, events and reasons along unread. */
export function variantScreens<M extends Model>(hooks: ScreenVariant<M>): Screens<M> {
  return screensOf(hooks as unknown as ScreenVariant) as unknown as Screens<M>;
}

export const screens = screensOf(STANDARD_SCREENS);
