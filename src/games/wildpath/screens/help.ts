import type { HelpTopic } from "../../../ui/game.ts";
import type { Words } from "../../../ui/words.ts";
import type { PublicView } from "../rules/views.ts";

const TOPICS = ["adventures", "dice", "actions", "follow-ups", "away", "campaigns", "directing"] as const;

export function help(t: Words): HelpTopic[] {
  const topic = (key: string, name: "start" | (typeof TOPICS)[number]) => ({
    key,
    title: t.plain(`wildpath-help-${name}.title`),
    body: t(`wildpath-help-${name}`),
  });
  return [topic("wildpath", "start"), ...TOPICS.map((name) => topic(`wildpath-${name}`, name))];
}

/** Null before and after play, unless there is an adventure. */
export function helpTopic({ phase, adventure }: PublicView): string | null {
  const isOpen = phase.name === "playing" && phase.actions.length + phase.blows.length + phase.successes.length > 0;
  if (adventure && phase.name !== "rolling" && !isOpen) return "wildpath-adventures";
  if (phase.name === "rolling") return "wildpath-dice";
  if (phase.name !== "playing") return null;
  const isFollowingUp = phase.blows.length > 0 || (phase.successes.length > 0 && phase.actions.length === 0);
  return isFollowingUp ? "wildpath-follow-ups" : "wildpath-actions";
}
