import type { Action, Result } from "./protocol.ts";
import { freeChannel, seatingFor } from "./seating.ts";
import { requireOfClient } from "./stand-in/errors.ts";
import type { Interaction } from "./stand-in/model.ts";
import { FIRST_RESPONSE_MS } from "./stand-in/rest/interaction-routes.ts";
import type { Venue } from "./venue.ts";

/** Does what the page asks, as the seat it names. */
export async function perform(venue: Venue, { deed, ...place }: Action): Promise<Result> {
  const { client } = venue.standIn;
  const seat = venue.seat(place.seat);
  const channel = venue.channel(seat, place.channel);
  const message = (id: string) => venue.message(seat, channel, id);

  switch (deed.kind) {
    case "say":
      client.say(seat, channel, deed.text);
      return {};
    case "command":
      return answerTo(venue, client.runCommand(seat, channel, deed.path, deed.options));
    case "autocomplete":
      return answerTo(venue, client.autocomplete(seat, channel, deed.path, deed.focused, deed.options));
    case "messageCommand":
      return answerTo(venue, client.runMessageCommand(seat, message(deed.messageId), deed.name));
    case "component":
      return answerTo(venue, client.useComponent(seat, message(deed.messageId), deed.customId, deed.values));
    case "submit": {
      const opener = venue.openForms.get(seat);
      requireOfClient(opener?.id === deed.formId, "That form is no longer open.");
      return answerTo(venue, client.submitModal(seat, opener, deed.values));
    }
    case "dismiss":
      requireOfClient(message(deed.messageId).onlyFor, "Only a private message can be dismissed.");
      venue.dismissed.add(message(deed.messageId));
      return {};
    case "allowDms":
      seat.dmsOpen = deed.allowed;
      return {};
    case "skipAhead":
      venue.clock.skippedMs += deed.seconds * 1000;
      return {};
    case "seatTable": {
      const table = freeChannel(venue, deed.game, channel);
      for (const { seat: player, typed } of seatingFor(venue, deed.game, seat)) {
        await answerTo(venue, client.runCommand(player, table, ...typed));
      }
      return { channel: table.id };
    }
  }
}

async function answerTo(venue: Venue, interaction: Interaction): Promise<Result> {
  const answered = await venue.standIn.client.answered(interaction, FIRST_RESPONSE_MS);
  requireOfClient(answered, "The application did not respond.");
  const { id, user, modal, choices } = interaction;
  if (modal) venue.openForms.set(user, interaction);
  return { form: modal && { id, modal }, choices };
}
