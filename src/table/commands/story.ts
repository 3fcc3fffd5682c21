import { nameKey } from "../../engine/text.ts";
import type { GameListing } from "../../store/games.ts";
import { Markup, md } from "../../ui/markup.ts";
import { dateOf } from "../../ui/runs.ts";
import { type Call, Refused, startCommands } from "../call.ts";
import { recapOf } from "../recap.ts";
import type { Answer, Ask } from "../request.ts";
import { seatOfUser, type Table } from "../table.ts";
import { checkedProse } from "./ending.ts";
import type { Feature } from "./feature.ts";

/** Shown by each reader's Discord in their own time zone. */
function dateAndTime(at: number): Markup {
  return new Markup(`<t:${Math.floor(at / 1000)}:f>`);
}

function labelOf({ number, title, startedAt }: GameListing): string {
  return `${number}: ${title}, ${dateOf(startedAt)}`;
}

function recap(call: Call, wanted: string | undefined): Answer {
  const { venue, request } = call;
  const games = venue.store.games.listIn(request.channelId);
  if (games.length === 0) {
    throw new Refused(md`No game has been played here yet. Start one with ${startCommands(venue.games)}.`);
  }
  if (venue.store.erasures.next(venue.now(), request.channelId)) {
    throw new Refused(md`I'm still tidying this channel's stored games. Ask again in a minute.`);
  }
  const key = nameKey((wanted ?? "").replace(/^\s*(game)?\s*#?(?=\d)/i, ""));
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
    name: `${found.title.toLowerCase().replace(/\W+/g, "-")}-${found.number}`,
    paragraphs: recapOf(venue, venue.tableById(found.id)),
    note: md`📖 The story of this channel's game ${found.number}, ${found.title}, begun on ${dateAndTime(found.startedAt)}, to keep or to share.`
      .source,
  };
}

export function saveLine(call: Call, ask: Extract<Ask, { kind: "save-line" }>): Answer {
  const { venue } = call;
  const openedAt = ({ id }: Table) => venue.store.steps.get(id, 1)?.at ?? 0;
  if (ask.saidAt < openedAt(call.table)) call.sitAt(call.gameBeforeLobby ?? call.table);
  const { table } = call;
  call.requireHasPlayed();
  // Only a seat can be erased later, so only the words of someone with a seat may be kept.
  const by = seatOfUser(table, ask.author.id);
  if (!by) throw new Refused(md`Only a player's own chat lines can go in the story. Choose one of those.`);
  if (ask.saidAt < openedAt(table) - 60_000) {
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
