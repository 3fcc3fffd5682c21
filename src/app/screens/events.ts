import type { StepEvent, TableEvent } from "../../table/events.ts";
import type { Meta } from "../../table/meta.ts";
import type { Game, Reader } from "../../ui/game.ts";
import { lines, type Markup, md } from "../../ui/markup.ts";
import { type Block, narration, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { languageName } from "../languages.ts";

export function paceInWords(t: Words, { pace, window }: Pick<Meta, "pace" | "window">): Markup {
  const name = t(`pace-name-${pace}`);
  return window === "off"
    ? t("pace-without-clock", { name })
    : t("pace-with-clock", { name, window: t(`window-${window}`) });
}

function lineFor(event: TableEvent, { t, name }: Reader): Markup {
  switch (event.type) {
    case "unreachable":
      return t("event-unreachable", { name: name(event.seat), sheet: { id: "button-sheet" } });
    case "pace-set":
      return t("event-pace-set", { name: name(event.seat), pace: paceInWords(t, event) });
    case "hurried":
    case "paused":
    case "resumed":
    case "host-kept":
    case "computer-took-seat":
    case "computer-left-seat":
    case "host-changed":
      return t(`event-${event.type}`, { name: name(event.seat) });
    case "language-set":
      return t("event-language-set", { name: name(event.seat), language: languageName(event.language, t.language) });
    case "gave-way":
    case "xcard":
    case "deserted":
      return t(`event-${event.type}`);
    case "adjourned":
    case "chapter-opened":
      return t(`event-${event.type}`, { chapter: event.chapter });
    case "undone":
      return event.mover
        ? t("event-undone", { name: name(event.seat), mover: name(event.mover) })
        : t("event-undone-clock", { name: name(event.seat) });
    case "invited":
      return lines(
        event.to === event.from
          ? t("event-invited-back", { name: name(event.to) })
          : t("event-invited", { name: name(event.to), from: name(event.from) }),
        event.mayKnow && t("event-invited-risk"),
      );
    case "invitation-withdrawn":
      return t("event-invitation-withdrawn", { name: name(event.to) });
    case "host-claimed":
      return t("event-host-claimed", { name: name(event.seat), host: name(event.host) });
    case "ended":
      return event.seat ? t("event-ended", { name: name(event.seat) }) : t("event-all-left");
    case "chat-set":
      return t(event.on ? "event-chat-on" : "event-chat-off", { name: name(event.seat) });
    case "titled":
      return event.title ? t("event-titled", { chapter: event.chapter, title: event.title }) : t("event-untitled");
    case "epilogue":
      return t("event-epilogue", { name: name(event.line.by) });
    // A reminder is told by its call.
    case "reminded":
    case "opened":
    case "erased":
    case "line-saved":
    case "line-removed":
      return md``;
  }
}

export function tell(game: Game, events: StepEvent[], reader: Reader): Block[] {
  return events.flatMap((one) => {
    if ("game" in one) return game.screens.tell(one.game, reader);
    const line = text(lineFor(one.table, reader));
    return one.table.type === "epilogue" ? [line, narration(reader.t, one.table.line)] : [line];
  });
}
