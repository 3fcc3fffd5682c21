import { isRefusal } from "../engine/outcome.ts";
import { blankWritings } from "../engine/text.ts";
import type { SeatId } from "../engine/world.ts";
import { commit, saveTable, sealUndo } from "./commit.ts";
import { isOver, playersAt, type Table } from "./table.ts";
import { DamagedGame, type Venue } from "./venue.ts";

/** How a `Typed` names its author once it is stored. */
function signature(author: string): string {
  return `"by":"${author}"`;
}

/** Works on the text itself, so that it also reaches a row that no longer parses. */
function blankJson(json: string, author: string): string {
  try {
    return JSON.stringify(blankWritings(JSON.parse(json), author));
  } catch {
    const written = new RegExp(`(${signature(author)},"text":")(?:[^"\\\\]|\\\\.)*`, "g");
    return json.replace(written, "$1");
  }
}

function vacate(venue: Venue, table: Table, seat: SeatId): void {
  const { meta, game } = table;
  meta.offers = meta.offers.filter(({ to }) => to !== seat);
  delete meta.presses[seat];
  if (isOver(table) || !playersAt(table).includes(seat)) return;
  const move = game.rules.unseat(table.state, { seat, host: false }, seat, venue.worldOf(table));
  if (isRefusal(move)) throw new Error(`${game.key} refused to let a player leave`);
  commit(venue, table, { by: null, move });
}

function blankState(venue: Venue, gameId: number, author: string): void {
  const { games } = venue.store;
  try {
    const table = venue.tableById(gameId);
    vacate(venue, table, author);
    venue.adopt(table, table.game.rules.mendErased(blankWritings(table.state, author)));
    if (isOver(table)) saveTable(venue, table);
    else {
      sealUndo(venue, table, "erasure");
      commit(venue, table, { by: null, events: [{ type: "erased" }] });
    }
  } catch (error) {
    if (!(error instanceof DamagedGame)) throw error;
    // The one case in which a damaged row is touched: erasure outranks keeping it as evidence.
    const { format, meta, state } = error.row;
    games.save(gameId, format, meta, blankJson(state, author));
    venue.store.steps.dropSnapshots(gameId);
  }
}

function eraseFromGame(venue: Venue, gameId: number, author: string): void {
  const { steps, unsent } = venue.store;
  blankState(venue, gameId, author);
  for (const step of steps.containing(gameId, signature(author))) {
    steps.rewrite(gameId, step.number, blankJson(step.events, author));
  }
  for (const { id, seat, secrets } of unsent.whispersOf(gameId)) {
    if (seat === author) unsent.removeWhisper(id);
    else unsent.rewriteWhisper(id, blankJson(secrets, author));
  }
}

/** Removes a person's id, name and words from the whole store. Returns how many games they had a seat in. */
export function erase(venue: Venue, userId: string): number {
  const { games, steps, people, scrubber } = venue.store;
  const seats = games.seatsOf(userId);
  const known = seats.length > 0 || people.knows(userId);
  for (const { gameId, seat } of seats) {
    games.saveSeat(gameId, { seat, userId: null, name: null });
    eraseFromGame(venue, gameId, seat);
  }
  for (const { guildId, author } of people.erase(userId)) {
    for (const gameId of games.idsInGuild(guildId)) {
      const inState = games.byId(gameId)?.state.includes(signature(author));
      if (inState || steps.containing(gameId, signature(author)).length > 0) eraseFromGame(venue, gameId, author);
    }
  }
  if (known) scrubber.noteErasure(venue.now());
  return seats.length;
}
