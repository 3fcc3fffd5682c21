import { STANDARD_SCREENS, variantScreens } from "../../wildpath/screens/index.ts";
import { refusalText as wildpathRefusal } from "../../wildpath/screens/refusals.ts";
import type { ScreenVariant } from "../../wildpath/screens/variant.ts";
import { IDEAS } from "../rules/content.ts";
import { rollOfTheFallen } from "../rules/ending.ts";
import type { Asylum } from "../rules/model.ts";
import { isOwnReason } from "../rules/refusals.ts";
import { boardLines } from "./board.ts";
import { RISKS } from "./risks.ts";
import { secretText } from "./secrets.ts";
import { SHEET_AND_DESK } from "./sheet.ts";
import { rollCall, storyOf } from "./story.ts";

export const ASYLUM_SCREENS: ScreenVariant<Asylum> = {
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
    ...STANDARD_SCREENS.followUps,
    steal: {
      label: "asylum-button-steal",
      hint: "asylum-steal.hint",
      lesson: "asylum-steal.lesson",
      acting: "asylum-steal.acting",
      dropped: "asylum-steal.dropped",
      unpaid: "asylum-steal.unpaid",
    },
  },
  ideas: IDEAS,
  help: (t) => [{ key: "asylum", title: t.plain("asylum-title"), body: t("asylum-help") }],
  helpKey: "asylum",

  story: storyOf,
  secret: secretText,
  refusal: (reason, reader) =>
    isOwnReason(reason) ? reader.t(`asylum-refusal-${reason.why}`) : wildpathRefusal(reason, reader),

  roundNote: ({ boat }, round, t) =>
    t("asylum-boat-countdown", { boat, when: round < boat ? "later" : round === boat ? "now" : "landed" }),
  boardLines,
  outcome: ({ ending }, t) =>
    ending && (ending.winner ? t("asylum-sailed", { name: ending.winner }) : t("asylum-sailed-empty")),
  finalFallen: (view, t) => rollCall(t, rollOfTheFallen(view)),
  ...SHEET_AND_DESK,
  ...RISKS,
};

export const screens = variantScreens<Asylum>(ASYLUM_SCREENS);
