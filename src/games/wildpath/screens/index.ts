import type { Screens } from "../../../ui/game.ts";
import { characterOf } from "../rules/cast.ts";
import type { Wildpath } from "../rules/model.ts";
import { helpTopic } from "../wording/help.ts";
import { refusal } from "../wording/refusals.ts";
import { VOICES } from "../wording/voice.ts";
import { whisper } from "../wording/whispers.ts";
import { desk } from "./desk.ts";
import { prompt } from "./prompt.ts";
import { recapCast, recapEntry } from "./recap.ts";
import { sheet } from "./sheet.ts";
import { table } from "./table.ts";
import { tell, weight } from "./telling.ts";

export const screens: Screens<Wildpath> = {
  title: (view) => VOICES[view.setting].title,
  colour: (view) => VOICES[view.setting].colour,
  meLabel: "My sheet",
  weight,
  tell,
  table,
  prompt,
  me: (viewer) => (viewer.view.role === "director" ? desk(viewer) : sheet(viewer)),
  whisper,
  refusal,
  part: (view, seat) =>
    seat === view.director.seat ? "the Director" : (characterOf(view, seat)?.name.text ?? "a player"),
  helpTopic,
  recapCast,
  recapEntry,
};
