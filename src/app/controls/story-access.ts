// Who may see a game from outside its channel, and how much of it.
import type { GameRow } from "../../store/games.ts";
import { playersAt, seatOfUser } from "../../table/table.ts";
import type { ChannelAccess } from "../request.ts";
import type { StoredTable } from "../tables/load.ts";
import type { Context } from "./context.ts";

/** Those that Discord says this person can see, and those that they played in unless it says that they cannot. */
export function visibleGames(
  { app, request }: Context,
  access: ChannelAccess,
  fromId: number,
  limit: number,
): GameRow[] {
  // Wherever they are asking from, they can see.
  const visible = [...access.visible, request.channelId, request.parentId ?? []].flat();
  return app.store.games.visibleTo(request.person.id, request.guildId, { ...access, visible }, fromId, limit);
}

/** For one of `visibleGames`: whether Discord says that this person can see it now. One who played is old enough. */
function isInSight({ request }: Context, access: ChannelAccess, row: GameRow): boolean {
  const channelId = row.parentId ?? row.channelId;
  const mayView = [...access.visible, ...access.ageRestricted, request.channelId, request.parentId].includes(channelId);
  return row.channelId === request.channelId || (mayView && (!row.inPrivateThread || access.asked === "member"));
}

function isStillPlaying({ request }: Context, table: StoredTable): boolean {
  return playersAt(table).includes(seatOfUser(table, request.person.id) ?? "");
}

/** Whether the list of stories may show how this game stands. */
export function mayFollow(context: Context, access: ChannelAccess, table: StoredTable): boolean {
  return isInSight(context, access, table.row) || isStillPlaying(context, table);
}

/** The time after which this person may know nothing of a game, if there is one. */
export function sightEndsAt(context: Context, access: ChannelAccess, table: StoredTable): number | undefined {
  if (isInSight(context, access, table.row)) return undefined;
  const seat = seatOfUser(table, context.request.person.id) ?? "";
  const { movedAt, seated } = table.meta;
  // They may have been shut out while they still had a seat. Only a move shows that they were there.
  if (access.asked !== "deleted") return movedAt[seat] ?? 0;
  return isStillPlaying(context, table) ? undefined : (seated[seat]?.at(-1)?.to ?? 0);
}

/** Unless Discord says otherwise, a story may be one for adults, and a showcase open to all. */
export function mayShowIn(access: ChannelAccess, { channelId, parentId }: GameRow, showcaseId: string): boolean {
  return access.ageRestricted.includes(showcaseId) || access.visible.includes(parentId ?? channelId);
}

/** Whether a story is from a spoiler channel, and so would be given away in this other one. */
export function isSpoilerIn(
  { spoilers = [] }: ChannelAccess,
  { channelId, parentId }: GameRow,
  shownIn: string,
): boolean {
  const toldIn = parentId ?? channelId;
  return toldIn !== shownIn && spoilers.includes(toldIn);
}
