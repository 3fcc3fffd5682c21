import { ending } from "./ending.ts";
import type { Feature } from "./feature.ts";
import { forget } from "./forget.ts";
import { helping } from "./help.ts";
import { host } from "./host.ts";
import { lists } from "./lists.ts";
import { looking } from "./looking.ts";
import { pacing } from "./pacing.ts";
import { seats } from "./seats.ts";
import { story } from "./story.ts";
import { undoing } from "./undo.ts";

const FEATURES = [looking, helping, seats, host, pacing, undoing, ending, story, forget, lists];

/** All of `/game`. */
export const TABLE: Required<Feature> = {
  subcommands: Object.assign({}, ...FEATURES.map((feature) => feature.subcommands)),
  presses: Object.assign({}, ...FEATURES.map((feature) => feature.presses)),
  forms: Object.assign({}, ...FEATURES.map((feature) => feature.forms)),
  timeless: FEATURES.flatMap((feature) => feature.timeless ?? []),
};
