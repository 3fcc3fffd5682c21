import { chapters } from "./chapters.ts";
import { computers } from "./computers.ts";
import { ending } from "./ending.ts";
import type { Handlers } from "./handlers.ts";
import { help } from "./help.ts";
import { homeScreen } from "./home.ts";
import { lists } from "./lists.ts";
import { looking } from "./looking.ts";
import { pacing } from "./pacing.ts";
import { seats } from "./seats.ts";
import { server } from "./server.ts";
import { settings } from "./settings.ts";
import { shelf } from "./shelf.ts";
import { stories } from "./stories.ts";
import { story } from "./story.ts";
import { titles } from "./titles.ts";

const ALL = [
  looking,
  help,
  seats,
  computers,
  pacing,
  chapters,
  settings,
  ending,
  story,
  titles,
  lists,
  homeScreen,
  stories,
  server,
  shelf,
];

/** All of `/game` and `/byways`. */
export const TABLE_CONTROL_HANDLERS: Required<Handlers> = {
  subcommands: Object.assign({}, ...ALL.map(({ subcommands }) => subcommands)),
  presses: Object.assign({}, ...ALL.map(({ presses }) => presses)),
  forms: Object.assign({}, ...ALL.map(({ forms }) => forms)),
  anyGame: ALL.flatMap(({ anyGame }) => anyGame ?? []),
  opensLobby: ALL.flatMap(({ opensLobby }) => opensLobby ?? []),
};
