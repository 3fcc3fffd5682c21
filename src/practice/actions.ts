import type { Action, Game, Result } from "./protocol.ts";
import { freeChannel, seatingFor } from "./seating.ts";
import { requireOfClient } from "./stand-in/errors.ts";
import type { Channel, Interaction, User } from "./stand-in/model.ts";
import { FIRST_RESPONSE_MS } from "./stand-in/rest/interaction-routes.ts";
import type { Seating, Venue } from "./venue.ts";

const DOUBLE_PRESS_MS = 600;

/** Does what the page asks, as the seat it names. */
export async function perform(venue: Venue, { deed, ...place }: Action): Promise<Result> {
  const { client } = venue.standIn;
  const seat = venue.seat(place.seat);
  const channel = venue.channel(seat, place.channel);
  const message = (id: string) => venue.message(seat, channel, id);

  switch (deed.kind) {
    case "say":
      // A mistyped command may hold a secret.
      requireOfClient(
        !deed.text.trimStart().startsWith("/"),
        "There is no such command here, so nothing was sent. Type / to see the commands.",
      );
      client.say(seat, channel, deed.text);
      return {};
    case "command":
      return answerTo(venue, client.runCommand(seat, channel, deed.path, deed.options));
    case "autocomplete":
      return answerTo(venue, client.autocomplete(seat, channel, deed.path, deed.focused, deed.options));
    case "messageCommand":
      return answerTo(venue, client.runMessageCommand(seat, message(deed.messageId), deed.name));
    case "component": {
      const source = message(deed.messageId);
      const asSeen = venue.versionWith(source, deed.customId);
      return answerTo(venue, client.useComponent(seat, source, deed.customId, deed.values, { asSeen }));
    }
    case "submit":
      return answerTo(venue, client.submitModal(seat, venue.formOpener(deed.formId), deed.values));
    case "dismiss":
      requireOfClient(message(deed.messageId).onlyFor, "Only a private message can be dismissed.");
      venue.dismissed.add(message(deed.messageId));
      return {};
    case "allowDms":
      seat.dmsOpen = deed.allowed;
      return {};
    case "skipAhead":
      venue.skipAhead(deed.seconds);
      return {};
    case "seatTable":
      return seatTableOnce(venue, deed.game, seat, channel);
  }
}

/** A second tap, or Enter pressed twice, leads to the table that the first one seated. */
function seatTableOnce(venue: Venue, game: Game, host: User, inView: Channel): Promise<Result> {
  const { now } = venue.standIn.world;
  const last = venue.lastSeating;
  if (last?.host === host && last.game === game && now() - (last.endedAt ?? now()) < DOUBLE_PRESS_MS)
    return last.result;
  const seating: Seating = {
    host,
    game,
    result: seatTable(venue, game, host, inView).finally(() => {
      seating.endedAt = now();
    }),
  };
  venue.lastSeating = seating;
  return seating.result;
}

async function seatTable(venue: Venue, game: Game, host: User, inView: Channel): Promise<Result> {
  const table = freeChannel(venue, game, inView);
  for (const { seat, typed } of seatingFor(venue, game, host)) {
    await answerTo(venue, venue.standIn.client.runCommand(seat, table, ...typed));
  }
  return { channel: table.id };
}

async function answerTo(venue: Venue, interaction: Interaction): Promise<Result> {
  const answered = await venue.standIn.client.answered(interaction, FIRST_RESPONSE_MS);
  requireOfClient(answered, "The application did not respond.");
  const { id, modal, choices } = interaction;
  return { form: modal && { id, modal }, choices };
}
