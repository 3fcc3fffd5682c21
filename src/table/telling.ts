import type { Pace } from "../engine/world.ts";
import type { Game, People } from "../ui/game.ts";
import { listed, type Markup, md } from "../ui/markup.ts";
import { type Block, narration, text } from "../ui/screen.ts";
import type { StepEvent, TableEvent } from "./events.ts";
import { WINDOWS, type WindowLength } from "./meta.ts";

export const PACE_NAMES: Record<Pace, string> = { live: "Live", voice: "Voice", post: "By post" };

export function paceInWords(pace: Pace, window: WindowLength): Markup {
  return md`${PACE_NAMES[pace]}, ${window === "off" ? "with no clock" : `${WINDOWS[window].words} to answer`}`;
}

const MAY_KNOW = md`\n**A risk:** someone who played earlier in this game has had their data erased, so I can't tell whether this is the same person. If it is, they may know a secret, and the host should press **No thanks**.`;

function lineFor(event: TableEvent, people: People): Markup {
  const name = (seat: string) => md`**${people.name(seat)}**`;
  switch (event.type) {
    case "reminded":
      return md`⏰ A gentle nudge for ${listed(event.seats.map(name))}: the story is waiting for you.`;
    case "unreachable":
      return md`📪 ${name(event.seat)}, I can't send you DMs.`;
    case "pace-set":
      return md`⏱️ ${name(event.seat)} set the pace: ${paceInWords(event.pace, event.window)}.`;
    case "paused":
      return md`${name(event.seat)} paused the game.`;
    case "xcard":
      return md`### ✖️ X-card\nSomeone asked to change the content. Nobody needs to say who, or why. Rewind, skip ahead or steer somewhere else.`;
    case "deserted":
      return md`Nobody is answering, so the game is paused.`;
    case "resumed":
      return md`▶️ ${name(event.seat)} resumed the game.`;
    case "undone":
      return md`↩️ ${name(event.seat)} took back ${event.mover ? md`the last move, made by ${name(event.mover)}` : "what the clock last decided"}. Use the buttons below; older ones no longer work.`;
    case "seat-offered":
      return md`🪑 ${name(event.to)} is invited ${event.to === event.from ? "back" : md`to take over from ${name(event.from)}`}.${event.mayKnow && MAY_KNOW}`;
    case "offer-withdrawn":
      return md`The invitation to ${name(event.to)} is off.`;
    case "host-claimed":
      return md`${name(event.seat)} offers to take over as host from ${name(event.host)}.`;
    case "host-kept":
      return md`${name(event.seat)} stays on as host.`;
    case "host-changed":
      return md`🔑 ${name(event.seat)} is now the host.`;
    case "ended":
      return event.seat ? md`${name(event.seat)} ended the game.` : md`Everyone has left, so the game is over.`;
    case "epilogue":
      return md`📖 ${name(event.line.by)} adds to the ending:`;
    case "line-saved":
      return md`📖 That line of ${name(event.line.by)}'s is now part of the story, and will be in the recap.`;
    case "opened":
    case "table-shown":
    case "controls-moved":
    case "clocks-restarted":
    case "erased":
      return md``;
  }
}

function tellOne(game: Game, one: StepEvent, people: People): Block[] {
  if ("game" in one) return game.screens.tell(one.game, people);
  const event = one.table;
  const line = lineFor(event, people);
  if (event.type === "epilogue") return [text(line), narration(event.line)];
  if (event.type === "unreachable") {
    return [text(md`${line} No harm done: press **${game.screens.meLabel}** to see your secrets, for your eyes only.`)];
  }
  return [text(line)];
}

export function tell(game: Game, events: StepEvent[], people: People): Block[] {
  return events.flatMap((one) => tellOne(game, one, people));
}

export const DAMAGED_NOTICE = md`The saved record of this game is damaged, so it can't go on. I have left it as it is for whoever runs this bot to restore. A moderator can free the channel with \`/game end\`.`;
