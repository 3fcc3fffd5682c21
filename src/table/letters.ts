import { z } from "zod";
import { channelLink, md } from "../ui/markup.ts";
import { type Block, type PrivateScreen, privately, text } from "../ui/screen.ts";
import { commit } from "./commit.ts";
import { isOver, peopleAt, playersAt, userInSeat } from "./table.ts";
import type { Venue } from "./venue.ts";

/** A stored whisper, ready to go by DM. */
export interface Letter {
  screen: PrivateScreen;
  nonce: string;
}

function withoutControls(block: Block): Block[] {
  if (block.kind === "textWithButton") return [text(block.markup)];
  return "markup" in block || block.kind === "divider" ? [block] : [];
}

/** Null if it is no longer to be sent: its reader has since been erased, or turned DMs off. */
export function letterFor(venue: Venue, whisperId: number): Letter | null {
  const whisper = venue.store.unsent.whisper(whisperId);
  if (!whisper) return null;
  const table = venue.tableById(whisper.gameId);
  const userId = userInSeat(table, whisper.seat);
  if (!userId || !venue.store.people.preferences(userId).dms) return null;
  const { screens, rules } = table.game;
  const told = z
    .array(z.unknown())
    .parse(JSON.parse(whisper.secrets))
    .flatMap((secret) => screens.whisper(rules.stored.secret.parse(secret), peopleAt(table)).privateBlocks);
  const from = md`-# ${screens.title(rules.publicView(table.state))}, in ${channelLink(table.channelId)}`;
  return {
    screen: privately(told.flatMap(withoutControls), text(from)),
    nonce: `${whisper.at.toString(36)}-${whisper.id.toString(36)}`,
  };
}

/** The table hears of a failure once a game, and only if it knew that this seat was being told something. */
export function settleLetter(venue: Venue, whisperId: number, failed: boolean): void {
  const { unsent } = venue.store;
  venue.store.atomically(() => {
    const whisper = unsent.whisper(whisperId);
    unsent.removeWhisper(whisperId);
    if (!failed || !whisper?.expected) return;
    const { seat, gameId } = whisper;
    const table = venue.tableById(gameId);
    if (isOver(table) || !playersAt(table).includes(seat) || table.meta.unreachable.includes(seat)) return;
    table.meta.unreachable.push(seat);
    commit(venue, table, { by: null, events: [{ type: "unreachable", seat }] });
  });
}
