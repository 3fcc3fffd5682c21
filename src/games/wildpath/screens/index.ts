import type { Screens, Viewer as TableViewer } from "../../../ui/game.ts";
import { SEQUEL } from "../rules/campaign/lobby.ts";
import { characterOf, knownFigures, seatOf } from "../rules/model/cast.ts";
import { IDEA_SETS } from "../rules/model/content.ts";
import type { ModelOf, OwnTypes, Wildpath, WildpathTypes } from "../rules/types.ts";
import { whereItStands } from "./adventure.ts";
import { board } from "./board.ts";
import { awaiting } from "./calls.ts";
import { desk } from "./desk.ts";
import { exchanges } from "./exchanges.ts";
import { help, helpTopic } from "./help.ts";
import { lessonText } from "./lessons.ts";
import { overview } from "./overview.ts";
import { intermission } from "./previously.ts";
import { recapCast, recapEntry } from "./recap.ts";
import { recapLinks, recapStory } from "./recap-story.ts";
import { refusalText } from "./refusals.ts";
import { secretNow, secretScreen } from "./secrets.ts";
import { sheet } from "./sheet.ts";
import { postKind, tell } from "./telling.ts";
import { type FollowUpTexts, type ScreenVariant, type Theme, withVariant } from "./variant.ts";

const textsOf = (name: "complication" | "asset"): FollowUpTexts => ({
  label: `wildpath-follow-up-${name}`,
  hint: `wildpath-follow-up-${name}.hint`,
  lesson: `wildpath-follow-up-${name}.lesson`,
  acting: `wildpath-follow-up-${name}.acting`,
  dropped: `wildpath-follow-up-${name}.dropped`,
  unpaid: `wildpath-follow-up-${name}.unpaid`,
});

/** Wildpath itself. */
export const STANDARD_THEME: Theme = {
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
  ideas: IDEA_SETS,
  help,
  helpKey: "wildpath",
};

/** A game words its own events and secrets, so those members are left to it. */
export function screensOf<Own extends OwnTypes>(
  theme: Theme,
  forTable: (view: Own["publicView"]) => ScreenVariant,
  forSeat: (viewer: TableViewer<ModelOf<Own>>) => ScreenVariant,
): Omit<
  Screens<ModelOf<Own>>,
  "postKind" | "exchanges" | "tell" | "secret" | "secretNow" | "recapEntry" | "recapStory" | "recapLinks"
> {
  return {
    title: theme.texts.title,
    summary: theme.texts.summary,

    colour: () => theme.colour,
    overview: (view, scene) => overview(view, { ...scene, variant: forTable(view) }),
    board: (view, scene) => board(view, { ...scene, variant: forTable(view) }),
    awaiting,
    intermission: (view, scene) => intermission(view, { ...scene, variant: forTable(view) }),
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
      const reached = whereItStands(t, view);
      if (reached) return reached;
      if (phase.name === "over") return forTable(view).outcome?.(t) ?? t("wildpath-ran-for", { rounds: phase.rounds });
      return phase.name === "lobby" ? t("wildpath-phase-lobby") : t("wildpath-round", { round: phase.number });
    },
    defaultTitle: ({ adventure }) => adventure?.title,
    sheet: (viewer) => (viewer.view.role === "director" ? desk : sheet)(withVariant(viewer, forSeat(viewer))),
    lesson: (key, view, scene) => lessonText(key, view, { ...scene, variant: theme }),
    refusal: refusalText,
    part(view, seat, t) {
      if (seat === view.director.seat) return t.plain("wildpath-part-director");
      return t.plainOf(characterOf(view, seat)?.name ?? { id: "wildpath-part-player" });
    },
    help: theme.help,
    helpTopic: (view) => helpTopic(view) ?? theme.helpKey,
    speakers: (view) =>
      knownFigures(view)
        .filter(({ kind }) => kind === "character" || kind === "npc")
        .map((one) => ({ seat: seatOf(view, one), name: one.name, face: one.face })),
    recapCast: (view, reader, telling) => recapCast(view, { ...reader, variant: theme }, telling),
  };
}

const variant = STANDARD_THEME;

export const screens: Screens<Wildpath> = {
  ...screensOf<WildpathTypes>(
    variant,
    () => variant,
    () => variant,
  ),
  postKind,
  exchanges,
  tell: (event, reader) => tell(event, { ...reader, variant }),
  secretNow,
  secret: (secret, reader) => secretScreen(secret, { ...reader, variant }),
  recapEntry: (event, reader) => recapEntry(event, { ...reader, variant }),
  recapStory: (event, reader, exchange) => recapStory(event, { ...reader, variant }, exchange),
  recapLinks,
};
