import { inLobby } from "../../engine/rules.ts";
import { awaitedAt, isComputer, playersAt, seatOfUser } from "../../table/table.ts";
import { channelLink } from "../../ui/markup.ts";
import { type Block, text } from "../../ui/screen.ts";
import { loadTable, type StoredTable, unlessDamaged } from "../tables/load.ts";
import type { Context } from "./context.ts";

const MOST_TABLES = 100;
const IN_ORDER = ["yours", "playing", "lobby", "paused", "adjourned"] as const;

/** A host who has taken no part, and someone who is invited to one, belong to the table too. */
function isAt(table: StoredTable, seat: string): boolean {
  const { host, invitations } = table.meta;
  return playersAt(table).includes(seat) || host === seat || invitations.some(({ to }) => to === seat);
}

function statusOf(table: StoredTable, seat: string): (typeof IN_ORDER)[number] {
  if (table.meta.adjourned) return "adjourned";
  if (awaitedAt(table).includes(seat) && !isComputer(table, seat)) return "yours";
  if (table.meta.pause) return "paused";
  return inLobby(table.state) ? "lobby" : "playing";
}

/** Each game that this person is in, in any server, those that await them first. Null if there is none. */
export function myTables({ app, request, t }: Context, exceptIn?: string): Block[] | null {
  const tables = app.store.games.liveOf(request.person.id, MOST_TABLES).flatMap((row) => {
    if (row.channelId === exceptIn) return [];
    const table = unlessDamaged(() => loadTable(app, row));
    const seat = table && seatOfUser(table, request.person.id);
    return table && seat && isAt(table, seat) ? { table, status: statusOf(table, seat) } : [];
  });
  const rows = tables
    .sort((one, other) => IN_ORDER.indexOf(one.status) - IN_ORDER.indexOf(other.status))
    .map(({ table, status }) =>
      text(
        t("home-table", { status, game: { id: table.game.screens.title }, channel: channelLink(table.row.channelId) }),
      ),
    );
  return rows.length > 0 ? [text(t("home-tables")), ...rows] : null;
}
