import { emojiOf } from "../../../engine/faces.ts";
import type { Text } from "../../../engine/text.ts";
import { join, type Markup, md, quoted } from "../../../ui/markup.ts";
import { type Block, blocks, button, buttons, control, menu, narration, outcome, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { freeAbilities } from "../rules/model/cast.ts";
import type { EventOf } from "../rules/model/events.ts";
import type { Figure } from "../rules/model/state.ts";
import type { PublicView } from "../rules/views.ts";
import { abilityList } from "./phrases.ts";
import type { Viewer } from "./variant.ts";

// What everyone sees of an adventure. The Director's part is in script.ts.

/** Whether overcoming it ends the scene, or weakens what does. */
export function roleOf({ adventure }: PublicView, { id }: Figure): "goal" | "lead" | undefined {
  if (adventure?.scene?.goals.some((goal) => goal.id === id)) return "goal";
  return adventure?.scene?.leads.some((lead) => lead.id === id) ? "lead" : undefined;
}

/** The goal that is nearest to falling. */
export function nearestGoal({ adventure }: PublicView): Figure | undefined {
  const scene = adventure?.scene;
  if (!scene || scene.isOver) return undefined;
  return scene.goals.toSorted((one, other) => freeAbilities(one).length - freeAbilities(other).length)[0];
}

/** A goal can have nine hearts, so they are counted here. A prop is taken, and has none to lose. */
function goalName(t: Words, goal: Figure): Markup {
  return join([md`**${t.of(goal.name)}**`, goal.kind !== "prop" && `❤️×${freeAbilities(goal).length + 1}`], "\u00a0");
}

/** One line for the board, the sheets and the desk. */
export function goalLine(t: Words, { adventure, phase }: PublicView): Block[] {
  if (!adventure?.scene || phase.name === "over") return [];
  const { goals, isOver, won } = adventure.scene;
  if (isOver) return [text(md`🚩 ${t("wildpath-scene-over", { won: won !== null, name: won?.name ?? "" })}`)];
  const names = goals.map((goal) => goalName(t, goal));
  const omens = t("wildpath-omens-left", { count: adventure.omensLeft });
  return [text(md`🚩 ${t("wildpath-goals", { goals: t.list(names, "or") })} · ⏳ ${omens}`)];
}

/** Which ending was reached, or else which scene. */
export function whereItStands(t: Words, { adventure }: PublicView): Markup | undefined {
  if (adventure?.ending) return t("wildpath-ending-was", { title: adventure.ending });
  const scene = adventure?.scene;
  return scene ? t("wildpath-scene-is", { number: scene.number, title: scene.title }) : undefined;
}

/** Nothing, once they are all taken. */
export function readyMadeMenu(t: Words, { adventure }: PublicView): Block[] {
  const choices = (adventure?.readyMade ?? [])
    .filter(({ isTaken }) => !isTaken)
    .map(({ index, emoji, name, abilities }) => ({
      label: [emoji, t.plainOf(name)].filter(Boolean).join(" "),
      value: String(index),
      description: abilityList(t, abilities),
    }));
  return blocks(choices.length > 0 && menu(t.plain("wildpath-menu-ready-made"), control("ready-made"), choices));
}

export function questionBlocks(t: Words, question: Text): Block[] {
  return [narration(t, question), buttons(button(t.plain("wildpath-button-answer"), control("answer"), "primary"))];
}

/** For a sheet, for as long as it can be answered. In the lobby an answer can still be changed. */
export function myQuestion({ view: { question }, t }: Viewer): Block[] {
  if (!question?.mayAnswer) return [];
  const intro = question.answer ? t("wildpath-answer-noted") : t("wildpath-your-question");
  return [text(md`💭 ${intro}`), ...questionBlocks(t, question.text)];
}

/** A line each, with no abilities, so that a whole scene opens in one short message. */
export function entrance(t: Words, { name, face, text: about, role }: EventOf<"brought-in">): Markup {
  const title = role === "goal" ? t("wildpath-enters-as-goal", { name }) : md`**${t.of(name)}**`;
  return join([md`${emojiOf(face)} ${title}`, about && t.of(about)], " · ");
}

/** Narration after a sign that says what kind it is. */
export function marked(t: Words, sign: string, prose: Text): Block {
  return { kind: "narration", markup: quoted(t.plainOf(prose), md`${sign} `) };
}

/** The small print is what the board repeats when the exchange is further up. */
export function secretBlocks(t: Words, { face, text: secret }: EventOf<"secret-told">): Block[] {
  return [outcome(md`🔎 ${t("wildpath-secret-comes-out")}`), marked(t, emojiOf(face), secret)];
}
