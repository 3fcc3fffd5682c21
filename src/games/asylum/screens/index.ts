import type { Reader, Screens } from "../../../ui/game.ts";
import { exchanges } from "../../wildpath/screens/exchanges.ts";
import { STANDARD_THEME, screensOf } from "../../wildpath/screens/index.ts";
import { postKind, storyBlocks, tell } from "../../wildpath/screens/telling.ts";
import type { ScreenVariant, Theme } from "../../wildpath/screens/variant.ts";
import { IDEAS } from "../rules/content.ts";
import { rollOfTheFallen } from "../rules/ending.ts";
import type { Asylum, AsylumTypes } from "../rules/model.ts";
import type { PublicView } from "../rules/views.ts";
import { boardLines, lastWords } from "./board.ts";
import { recapEntry, recapLinks, recapStory } from "./recap.ts";
import { riskOf } from "./risks.ts";
import { secretNow, secretScreen } from "./secrets.ts";
import { sheetAndDesk, type Viewer } from "./sheet.ts";
import { isToldHere, rollCall, storyOf } from "./story.ts";

const THEME: Theme = {
  colour: 0xb5432a,
  texts: {
    title: "asylum-title",
    summary: "asylum-summary",
    invitation: "asylum-invitation",
    opening: "asylum-opening",
    stopped: "asylum-stopped",
    cast: "asylum-cast",
    fallen: "asylum-fallen",
    exampleName: "asylum-example-name",
    exampleDescription: "asylum-example-description",
  },
  followUps: {
    ...STANDARD_THEME.followUps,
    steal: {
      label: "asylum-button-steal",
      hint: "asylum-steal.hint",
      lesson: "asylum-steal.lesson",
      acting: "asylum-steal.acting",
      dropped: "asylum-steal.dropped",
      unpaid: "asylum-steal.unpaid",
    },
  },
  ideas: [{ lists: IDEAS }],
  help: (t) => [{ key: "asylum", title: t.plain("asylum-title"), body: t("asylum-help") }],
  helpKey: "asylum",
};

function forTable(view: PublicView): ScreenVariant {
  const { boat, ending } = view;
  return {
    ...THEME,
    roundNote: (round, t) =>
      t("asylum-boat-countdown", { boat, when: round < boat ? "later" : round === boat ? "now" : "landed" }),
    boardLines: (scene) => boardLines(view, scene),
    boardQuestion: (scene) => lastWords(view, scene),
    outcome: (t) => ending && (ending.winner ? t("asylum-sailed", { name: ending.winner }) : t("asylum-sailed-empty")),
    finalFallen: (t) => rollCall(t, rollOfTheFallen(view)),
  };
}

export function forSeat(me: Viewer): ScreenVariant {
  return { ...forTable(me.view.table), ...sheetAndDesk(me), risk: (step) => riskOf(me, step) };
}

const themed = (reader: Reader) => ({ ...reader, variant: THEME });

export const screens: Screens<Asylum> = {
  ...screensOf<AsylumTypes>(THEME, forTable, forSeat),
  helpTopic: () => THEME.helpKey,
  postKind: (event) => (isToldHere(event) ? "post" : postKind(event)),
  exchanges,
  tell: (event, reader) =>
    isToldHere(event) ? storyBlocks(reader.t, storyOf(event, themed(reader))) : tell(event, themed(reader)),
  secretNow,
  secret: (secret, reader) => secretScreen(secret, themed(reader)),
  recapEntry: (event, reader) => recapEntry(event, themed(reader)),
  recapStory: (event, reader, exchange) => recapStory(event, themed(reader), exchange),
  recapLinks,
};
