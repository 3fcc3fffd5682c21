// A new lobby from a finished game: in its own channel or, from Stories, anywhere in its server.
import { isOver } from "../../engine/rules.ts";
import { unlessPlayer } from "../../table/change.ts";
import { playersAt, seatOfUser } from "../../table/table.ts";
import { button, control, privately, text, textWithButton } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { ChosenAdventure } from "../adventures/offers.ts";
import type { Reply } from "../request.ts";
import { loadTable, type StoredTable } from "../tables/load.ts";
import { adventureMenu, anyAdventure, namedAdventure } from "./adventures.ts";
import { type Context, RefusalError } from "./context.ts";
import { emptyTable, needsThread, openInThread, openLobby, usuallyInThread } from "./start.ts";

export function againChoices({ game, rules, state }: StoredTable, t: Words) {
  return game.screens.againChoices?.(rules.publicView(state), t) ?? [];
}

/** They were its host or its Director when it ended. */
export function ranIt(table: StoredTable, userId: string): boolean {
  const seat = seatOfUser(table, userId);
  return seat === table.meta.host || seat === table.rules.director(table.state);
}

/** The Director's seat is a computer's own, and not one that it stood in for. */
function computerDirected({ rules, state, seats }: StoredTable): boolean {
  return seats.some(({ seat, userId, computer }) => seat === rules.director(state) && !userId && computer !== null);
}

/** A lobby that never began keeps its adventure, and the computer cannot direct without one. */
function nextAdventure(context: Context, finished: StoredTable, name: string | undefined): ChosenAdventure | undefined {
  const { adventure, meta, row } = finished;
  if (!adventure) return undefined;
  if (name) return namedAdventure(context, meta.language, name);
  if (row.unplayed) return { adventure, builtIn: context.app.store.adventures.builtInKeyOf(row.id) };
  return computerDirected(finished) ? anyAdventure(context, meta.language) : undefined;
}

function reopen(
  context: Context,
  finished: StoredTable,
  [how, adventureName]: (string | undefined)[],
  open = openLobby,
): Reply {
  const { language, pace, window, chat } = finished.meta;
  const kept = [...playersAt(finished), ...finished.rules.remembered(finished.state)];
  // Whoever asks keeps their seat even if they had left, or they might be given that of someone else's words.
  const present = finished.seats
    .filter(({ seat, userId, computer }) =>
      kept.includes(seat) ? userId || computer !== null : userId === context.request.person.id,
    )
    .map((one) => ({ ...one, played: false, computer: one.userId ? null : one.computer }));
  const empty = emptyTable(context, finished.game, { language, pace, window, chatOff: chat === "off" }, present);
  // A seat that is not kept may go to a newcomer.
  const learnt = Object.fromEntries(present.map(({ seat }) => [seat, finished.meta.learnt[seat] ?? []]));
  return open(
    context,
    { ...empty, meta: { ...empty.meta, learnt } },
    {
      command: { type: "open-again", finished: finished.state, how },
      chosen: nextAdventure(context, finished, adventureName),
      earlier: finished.seats,
    },
  );
}

export function playAgain(context: Context, args: string[]): Reply {
  const { seat, table, request, t } = context;
  if (!isOver(table.state)) throw new RefusalError(t("refusal-still-going"), "board");
  if (!ranIt(table, request.person.id)) context.require(unlessPlayer(table, seat));
  const choices = againChoices(table, t);
  if (args.length > 0) return reopen(context, table, args);
  if (choices.length < 2 && !table.adventure) return reopen(context, table, [choices[0]?.key]);
  const rows = choices.map(({ key, label, keeps }) =>
    textWithButton(keeps, button(label, control("game.again", key), "primary")),
  );
  if (!table.adventure) return context.show(privately(text(t("ask-again")), rows));
  const byComputer = computerDirected(table);
  const another = adventureMenu(context, table.meta.language, control("game.again", ""));
  return context.show(privately(text(t("ask-another-adventure", { byComputer })), another, !byComputer && rows));
}

export function continueStory(context: Context, [gameId, how]: string[]): Reply {
  const { app, request, t } = context;
  const row = app.store.games.byId(Number(gameId));
  const finished = row?.guildId === request.guildId && !row.live ? loadTable(app, row) : undefined;
  if (!finished || !ranIt(finished, request.person.id)) throw new RefusalError(t("refusal-story-hidden"));
  if (app.store.erasures.next(app.now(), finished.row.channelId)) throw new RefusalError(t("refusal-erasing"));
  const inThread = usuallyInThread(context) || needsThread(context);
  const reply = reopen(context, finished, [how], inThread ? openInThread : openLobby);
  return reply.kind === "needs-thread" ? reply : context.say(t("home-started"));
}
