import { lengthOf, NAME_LIMIT } from "../engine/text.ts";
import { isStoreUnavailable } from "../store/failures.ts";
import { NO_GAME, parseControlId } from "../ui/control-id.ts";
import { copyable, md } from "../ui/markup.ts";
import { type Block, blocks, button, buttons, control, divider, privately, text } from "../ui/screen.ts";
import { Call, Refused } from "./call.ts";
import { promptOf, sceneOf } from "./prompt.ts";
import type { Answer, Request } from "./request.ts";
import { EDIT_AGAIN, route } from "./routing.ts";
import { markPresent } from "./servers.ts";
import { stampOf } from "./table.ts";
import { DAMAGED_NOTICE } from "./telling.ts";
import { DamagedGame, type Venue } from "./venue.ts";

const DRAFTS_KEPT = 10;

function refusalFor(venue: Venue, { channelId }: Request, error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof DamagedGame) {
    venue.log.warn({ channel: channelId, game: error.row.id }, "a stored game cannot be read");
    return new Refused(DAMAGED_NOTICE);
  }
  if (isStoreUnavailable(error)) {
    venue.log.warn({ channel: channelId, err: error }, "the database cannot be written");
    return new Refused(
      md`I couldn't save that, because my disk is full or my database is locked. Nothing has changed. Try again in a moment, and tell whoever runs this bot if it goes on.`,
    );
  }
  venue.log.error({ channel: channelId, err: error }, "a request failed");
  return new Refused(
    md`Something went wrong on my side, and nothing has changed. Try again, and tell whoever runs this bot if it goes on.`,
  );
}

/** Nothing that someone typed is lost: prose is given back, and a form is kept behind Edit again. */
function typedTextBack(venue: Venue, { id, ask, person }: Request): Block[] {
  if (ask.kind !== "form" && ask.kind !== "command") return [];
  const prose = Object.entries(ask.values).flatMap(([name, value]) =>
    typeof value === "string" && value.trim() && (name === "text" || lengthOf(value) > NAME_LIMIT) ? [value] : [],
  );
  const form = ask.kind === "form" && parseControlId(ask.controlId);
  // Enough of the interaction's id to tell one person's drafts apart, and short enough for a button.
  const draft = { id: id.slice(-10), values: ask.values };
  if (form) venue.drafts.set(person.id, [...(venue.drafts.get(person.id) ?? []), draft].slice(-DRAFTS_KEPT));
  return blocks(
    prose.length > 0 && [text(md`-# What you wrote:`), ...prose.map((typed) => text(copyable(typed)))],
    form && buttons(button("Edit again", control(EDIT_AGAIN, draft.id, form.name, ...form.args), "primary")),
  );
}

function refusal(venue: Venue, request: Request, { reason, instead }: Refused): Answer {
  let stamp = NO_GAME;
  let controls = instead === "prompt" ? [] : instead;
  try {
    // Loaded afresh, since the refused request may have scribbled on its own copy.
    const table = venue.tableIn(request.channelId);
    if (table) stamp = stampOf(table);
    if (table && instead === "prompt") {
      controls = [divider, ...promptOf(table, table.game.rules.publicView(table.state), sceneOf(table))];
    }
  } catch {
    // The refusal has already said why the game cannot be shown.
  }
  const screen = privately(text(md`⚠️ ${reason}`), typedTextBack(venue, request), controls);
  return { kind: "private", refused: true, replaces: false, screen, stamp };
}

/** Load, rule and write, as one transaction. Whatever goes wrong, the person gets an answer and no table is harmed. */
export function answer(venue: Venue, request: Request, isFlooded: () => boolean): Answer {
  const call = new Call(venue, request, isFlooded);
  try {
    if (request.ask.kind === "suggest") return route(call);
    markPresent(venue, request.guildId);
    return venue.store.atomically(() => {
      if (venue.store.steps.has(request.id)) throw new Refused(md`That has already been counted. Play on.`, "prompt");
      return route(call);
    });
  } catch (error) {
    const refused = refusalFor(venue, request, error);
    return request.ask.kind === "suggest" ? { kind: "choices", choices: [] } : refusal(venue, request, refused);
  }
}
