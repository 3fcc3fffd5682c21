import { answerTo } from "./answers.ts";
import type { PracticeServer } from "./practice-server.ts";
import type { Action, Result, Uploaded } from "./protocol.ts";
import { seatTableOnce } from "./seating.ts";
import { requireOfClient } from "./stand-in/errors.ts";

/** Does what the page asks, as the seat it names. */
export async function perform(practice: PracticeServer, { deed, ...place }: Action): Promise<Result> {
  const { client } = practice.standIn;
  const seat = practice.seat(place.seat);
  const channel = practice.channel(seat, place.channel);
  const message = (id: string) => practice.message(seat, channel, id);
  const file = ({ upload }: Uploaded) => practice.upload(upload);
  const options = (given: Record<string, string | number | boolean | Uploaded>) =>
    mapValues(given, (value) => (typeof value === "object" ? file(value) : value));

  switch (deed.kind) {
    case "say":
      // A mistyped command may hold a secret. Two slashes begin an aside.
      requireOfClient(
        !/^\s*\/(?!\/)/.test(deed.text),
        "There is no such command here, so nothing was sent. Type / to see the commands.",
      );
      if (deed.character) client.sayAs(seat, channel, deed.character, deed.text);
      else client.say(seat, channel, deed.text);
      return {};
    case "command":
      return answerTo(practice, client.runCommand(seat, channel, deed.path, options(deed.options)));
    case "autocomplete":
      return answerTo(practice, client.autocomplete(seat, channel, deed.path, deed.focused, options(deed.options)));
    case "messageCommand":
      return answerTo(practice, client.runMessageCommand(seat, message(deed.messageId), deed.name));
    case "component": {
      const source = practice.pressedMessage(seat, channel, deed.messageId);
      const asSeen = practice.versionWith(source, deed.customId);
      return answerTo(practice, client.useComponent(seat, source, deed.customId, deed.values, { asSeen }));
    }
    case "submit": {
      const values = mapValues(deed.values, (value) =>
        typeof value === "string" || value.every((it) => typeof it === "string") ? value : value.map(file),
      );
      return answerTo(practice, client.submitModal(seat, practice.formOpener(deed.formId), values));
    }
    case "dismiss":
      requireOfClient(message(deed.messageId).onlyFor, "Only a private message can be dismissed.");
      practice.dismissed.add(message(deed.messageId));
      return {};
    case "allowDms":
      seat.dmsOpen = deed.allowed;
      return {};
    case "setLocale":
      seat.locale = deed.locale;
      return {};
    case "skipAhead":
      practice.skipAhead(deed.seconds);
      return {};
    case "seatTable":
      return seatTableOnce(practice, practice.game(deed.game), seat, channel, deed.withComputers);
  }
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
