import { md, plural } from "../../ui/markup.ts";
import { confirmation, control } from "../../ui/screen.ts";
import type { Call } from "../call.ts";
import { erase } from "../erasure.ts";
import type { Answer } from "../request.ts";
import type { Feature } from "./feature.ts";

const MESSAGES_REMAIN = md`Messages already posted in Discord remain: delete your own, and ask a moderator about mine.`;

function askToErase(call: Call): Answer {
  return call.show(
    confirmation(
      md`### Erase your data?\nI will forget your Discord id, your name, your settings and everything you wrote, in every game in every server. You leave any game you are in, and it plays on. This can't be undone.\n${MESSAGES_REMAIN}`,
      "Erase",
      control("game.erase"),
    ),
  );
}

export const forget: Feature = {
  subcommands: { forget: { description: "Erase everything that is stored about you", run: askToErase } },
  presses: {
    "game.forget": askToErase,
    "game.erase": (call) => {
      const games = erase(call.venue, call.request.person.id);
      call.venue.drafts.delete(call.request.person.id);
      return call.say(md`You are erased, from ${plural(games, "game")} and from my settings. ${MESSAGES_REMAIN}`);
    },
  },
  timeless: ["game.forget", "game.erase"],
};
