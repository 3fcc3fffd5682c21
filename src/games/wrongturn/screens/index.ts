import type { Screens, Viewer, Weight } from "../../../ui/game.ts";
import { type PrivateScreen, privately, text } from "../../../ui/screen.ts";
import { roleOf } from "../rules/cast.ts";
import type { Event } from "../rules/events.ts";
import type { Wrongturn } from "../rules/model.ts";
import { MAX_PLAYERS } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";
import { TOPIC_FOR } from "../wording/help.ts";
import { promptText } from "../wording/prompts.ts";
import { refusalText } from "../wording/refusals.ts";
import { NOTHING_HIDDEN, onlookerNote, ROLE_NOTES, secretText } from "../wording/secrets.ts";
import { castList, recapEntry, tell } from "../wording/story.ts";
import { LABELS, PARTS } from "../wording/terms.ts";
import { controls } from "./controls.ts";
import { table } from "./table.ts";

const COLOURS = { amber: 0xe8a33d, green: 0x3ba55d, red: 0xd84040, grey: 0x8a8f98 };

function colour(view: PublicView): number {
  if (view.phase === "stopped") return COLOURS.grey;
  if (view.phase !== "revealed") return COLOURS.amber;
  return view.result.total > 0 ? COLOURS.green : view.result.total < 0 ? COLOURS.red : COLOURS.grey;
}

function weight(event: Event): Weight {
  if (event.type === "seated") return event.need ? "post" : "edit";
  return event.type === "words-in" || event.type === "numbers-in" ? "edit" : "post";
}

function me(viewer: Viewer<Wrongturn>): PrivateScreen {
  const { table: view, role, secrets } = viewer.view;
  if (view.phase === "revealed" || view.phase === "stopped") return privately(text(NOTHING_HIDDEN));
  const canJoin = (view.phase === "lobby" || view.phase === "hat") && view.players.length < MAX_PLAYERS;
  const inScene = secrets.some((secret) => secret.type === "scene");
  return privately(
    !inScene && text(role ? ROLE_NOTES[role] : onlookerNote(canJoin)),
    secrets.map((secret) => text(secretText(secret))),
    controls(view, viewer.scene, viewer),
  );
}

export const screens: Screens<Wrongturn> = {
  title: () => "Wrongturn",
  colour,
  meLabel: LABELS.peek,
  weight,
  tell,
  table,
  prompt: (view, scene) => [text(promptText(view, scene)), ...controls(view, scene)],
  me,
  whisper: (secret) => privately(text(secretText(secret))),
  refusal: refusalText,
  part: (view, seat) =>
    PARTS[roleOf(view, seat) ?? (view.phase === "visits" && view.adventurer === seat ? "adventurer" : "npc")],
  helpTopic: (view) => TOPIC_FOR[view.phase],
  recapCast: (view, people) => [text(castList(view.players, view.former, people))],
  recapEntry,
};
