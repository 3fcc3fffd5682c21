import { z } from "zod";
import { channelLink, md } from "../ui/markup.ts";
import { type Block, type PrivateScreen, privately, text } from "../ui/screen.ts";
import { commit } from "./commit.ts";
import { isOver, peopleAt, playersAt, userInSeat } from "./table.ts";
import { readable, type Venue } from "./venue.ts";

/** A stored whisper, ready to go by DM. */
export interface Letter {
  screen: PrivateScreen;
  nonce: string;
}

function withoutControls(block: Block): Block[] {
  if (block.kind === "textWithButton") return [text(block.markup)];
  return "markup" in block || block.kind === "divider" ? [block] : [];
}

/** Null if it is no longer to be sent: its reader has since been erased or turned DMs off, or its game is damaged. */
export function letterFor(venue: Venue, whisperId: number): Letter | null {
  const whisper = venue.store.unsent.whisper(whisperId);
  if (!whisper) return null;
  const table = readable(() => venue.tableById(whisper.gameId));
  const userId = table && userInSeat(table, whisper.seat);
  if (!table || !userId || !venue.store.people.preferences(userId).dms) return null;
  const { screens, rules } = table.game;
  const upgrades = rules.stored.upgrades.slice(whisper.format - 1);
  const told = z
    .array(z.unknown())
    .parse(JSON.parse(whisper.secrets))
    .map((stored) => rules.stored.secret.parse(upgrades.reduce((old, upgrade) => upgrade.secret(old), stored)))
    .flatMap((secret) => screens.whisper(secret, peopleAt(table)).privateBlocks);
  const from = md`-# ${screens.title(rules.publicView(table.state))}, in ${channelLink(table.channelId)}. To stop these DMs, use \`/game notify\` there.`;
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
