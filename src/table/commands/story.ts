import { nameKey } from "../../engine/text.ts";
import type { GameListing } from "../../store/games.ts";
import { md } from "../../ui/markup.ts";
import { type Call, Refused, startCommands } from "../call.ts";
import { dateOf, recapOf } from "../recap.ts";
import type { Answer, Ask } from "../request.ts";
import { seatOfUser } from "../table.ts";
import { checkedProse } from "./ending.ts";
import type { Feature } from "./feature.ts";

function labelOf({ number, title, startedAt }: GameListing): string {
  return `${number}: ${title}, ${dateOf(startedAt)}`;
}

function recap(call: Call, wanted: string | undefined): Answer {
  const { venue, request } = call;
  const games = venue.store.games.listIn(request.channelId);
  if (games.length === 0) {
    throw new Refused(md`No game has been played here yet. Start one with ${startCommands(venue.games)}.`);
  }
  const key = nameKey(wanted ?? "").replace(/^(game )?#?/, "");
  const found = games.find(
    (game) => !key || [String(game.number), game.title, labelOf(game)].map(nameKey).includes(key),
  );
  if (!found) {
    throw new Refused(
      md`This channel has no such game. Pick one from the list, or give a number from 1 to ${games.length}.`,
    );
  }
  return {
    kind: "file",
    name: `${found.title.toLowerCase().replace(/\W+/g, "-")}-${found.number}.md`,
    content: recapOf(venue, venue.tableById(found.id)),
    note: md`📖 The story of this channel's game ${found.number}, ${found.title}, to keep or to share.`.source,
  };
}

export function saveLine(call: Call, ask: Extract<Ask, { kind: "save-line" }>): Answer {
  const { table, venue } = call;
  call.requirePlayer();
  // Only a seat can be erased later, so only the words of someone with a seat may be kept.
  const by = seatOfUser(table, ask.author.id);
  if (!by) throw new Refused(md`Only a player's own chat lines can go in the story. Choose one of those.`);
  if (ask.saidAt < (venue.store.steps.get(table.id, 1)?.at ?? 0) - 60_000) {
    throw new Refused(md`That line is from before this game began. Choose a later one.`);
  }
  const line = { by, text: checkedProse(ask.text) };
  if (venue.store.steps.containing(table.id, `"messageId":"${ask.messageId}"`).length > 0) {
    return call.say(md`That line is already in the story.`);
  }
  return call.step({ events: [{ type: "line-saved", line, messageId: ask.messageId, saidAt: ask.saidAt }] });
}

export const story: Feature = {
  subcommands: {
    recap: {
      description: "The story of a game in this channel, as a file",
      options: [
        {
          name: "game",
          description: "Which game; the latest by default",
          type: "name",
          suggest: ({ venue, request }) =>
            venue.store.games
              .listIn(request.channelId)
              .map((game) => ({ label: labelOf(game), value: String(game.number) })),
        },
      ],
      run: (call, input) => recap(call, input.text("game")),
    },
  },
  presses: { "game.recap": (call, _args, stamp) => recap(call, String(stamp.game)) },
  timeless: ["game.recap"],
};
