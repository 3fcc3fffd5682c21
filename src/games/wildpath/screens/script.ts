import { TARGET_MARK } from "../../../engine/adventure.ts";
import type { Authored, Text } from "../../../engine/text.ts";
import { excerpt } from "../../../ui/excerpt.ts";
import { lines, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  type Button,
  button,
  buttons,
  type Choice,
  type Control,
  control,
  menu,
  narration,
  type PrivateScreen,
  privately,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { withTarget } from "../rules/adventure/lines.ts";
import type { ScriptFigure, ScriptView } from "../rules/adventure/views.ts";
import { characters } from "../rules/model/cast.ts";
import { lineKey } from "../rules/model/memory.ts";
import type { Figure } from "../rules/model/state.ts";
import { playIn } from "../rules/views.ts";
import { whereItStands } from "./adventure.ts";
import { idleNpcs, onStage } from "./choices.ts";
import { backToSheet, bringInMenu, inspireButton } from "./links.ts";
import type { Viewer } from "./variant.ts";

// The present scene of an adventure, as only the Director sees it.

/** Within the 100 characters of a choice. */
const LINE_EXCERPT = 90;

/** One of a figure's lines, ready to play. */
interface Cue {
  figure: Figure;
  line: Authored;
  /** With the name of whom it is aimed at. */
  words: Text;
  /** The arguments of the press that plays it. */
  args: number[];
}

function cuesOf({ figure }: ScriptFigure, written: Authored[], target: Figure, last: number): Cue[] {
  return written.map((line, index) => ({
    figure,
    line,
    words: line.text.includes(TARGET_MARK) ? withTarget(line, target.name) : line,
    args: [figure.id, index, last],
  }));
}

/** What has not been heard comes first, and then what was heard longest ago. */
function freshestFirst({ view }: Viewer, cues: Cue[]): Cue[] {
  const heardAt = ({ line }: Cue) => view.table.memory.heard.indexOf(lineKey(line));
  return cues.toSorted((one, other) => heardAt(one) - heardAt(other));
}

function opponents({ figures }: ScriptView): ScriptFigure[] {
  return figures.filter(({ figure, isStanding }) => isStanding && !(figure.kind === "npc" && figure.ally));
}

/** Aimed at whoever has been left alone longest. A challenge cannot act, so its lines are narrated. */
function actingCues(me: Viewer, script: ScriptView): Cue[] {
  const { table } = me.view;
  const play = playIn(table);
  const attackedAt = ({ seat }: { seat: string }) => table.memory.attacked.indexOf(seat);
  const [target] = characters({ cast: onStage(table, null) }).sort((one, other) => attackedAt(one) - attackedAt(other));
  if (!play || !target) return [];
  const idle = play.difficulties > 0 ? idleNpcs(me) : [];
  const able = opponents(script).filter(
    ({ figure }) => figure.kind !== "npc" || idle.some(({ id }) => id === figure.id),
  );
  return freshestFirst(
    me,
    able.flatMap((one) => cuesOf(one, one.acts, target, target.id)),
  );
}

/** For the oldest action that awaits the Director. The lines of its target come first. */
function reactingCues(me: Viewer, script: ScriptView): Cue[] {
  const play = playIn(me.view.table);
  const action = play?.actions.find(({ actor, awaiting }) => actor.kind === "character" && awaiting.includes(me.seat));
  if (!action || !play?.difficulties) return [];
  const able = opponents(script).filter(({ figure }) => figure.kind !== "prop");
  const cues = freshestFirst(
    me,
    able.flatMap((one) => cuesOf(one, one.reacts, action.actor, action.id)),
  );
  const isTarget = ({ figure }: Cue) => figure.id === action.target?.id;
  return [...cues.filter(isTarget), ...cues.filter((one) => !isTarget(one))];
}

function omenButton(t: Words, { omen }: ScriptView, style?: Button["style"]): Button {
  return button(t.plain("wildpath-button-tell-omen", { last: omen.isLast }), control("tell-omen", omen.told), style);
}

/** Where the scene leads if the Director names no goal. */
function wayOn({ view: { table } }: Viewer, { goals }: ScriptView): ScriptView["goals"][number] | undefined {
  return goals.find(({ figure }) => figure.id === table.adventure?.scene?.won?.id) ?? goals[0];
}

/** The one thing that the adventure calls for now or, failing that, a line that could be played. */
export function nextStep(me: Viewer, script: ScriptView): Block | undefined {
  const { t } = me;
  const { table } = me.view;
  const { next } = script;
  const play = playIn(table);
  const step = (title: Markup, words: Text[], does: Button) =>
    textWithButton(lines(md`▶️ ${title}`, ...words.map(t.of)), does);
  const go = (label: string, does: Control) => button(label, does, "success");

  const keeper = script.figures.find(({ due }) => due > 0);
  if (keeper) {
    const tell = go(
      t.plain("wildpath-button-tell-secret"),
      control("tell-secret", `${keeper.figure.id}.${keeper.told}`),
    );
    return step(t("wildpath-next-secret", { name: keeper.figure.name }), keeper.secrets.slice(0, keeper.due), tell);
  }
  const isQuiet = !play || play.actions.length + play.blows.length === 0;
  const way = wayOn(me, script);
  if (next?.type === "next-scene" && way && isQuiet) {
    const label = t.plain("wildpath-button-next-scene", { ending: way.isEnding });
    return step(t("wildpath-next-way", { title: way.leadsTo }), [], go(label, control("next-scene", table.moment, "")));
  }
  if (next?.type === "tell-omen")
    return step(t("wildpath-next-omen"), [script.omen.text], omenButton(t, script, "success"));

  const [reaction] = reactingCues(me, script);
  if (reaction) {
    const react = button(t.plain("wildpath-button-react-line"), control("react-line", reaction.args.join(".")));
    return step(t("wildpath-next-reaction", { name: reaction.figure.name }), [reaction.words], react);
  }
  const [action] = isQuiet ? actingCues(me, script) : [];
  if (!action) return undefined;
  const label = t.plain("wildpath-button-act-line", { free: action.figure.kind !== "npc" });
  const act = go(label, control("act-line", table.moment, action.args.join(".")));
  return step(t("wildpath-next-action", { name: action.figure.name }), [action.words], act);
}

function cueChoices(t: Words, cues: Cue[]): Choice[] {
  return cues.map(({ figure, words, args }) => ({
    label: excerpt(t.of(words), LINE_EXCERPT),
    description: t.plainOf(figure.name),
    value: args.join("."),
  }));
}

function secretsOf(t: Words, { figure, secrets }: ScriptFigure): Block[] {
  const title = text(md`🔎 **${t.of(figure.name)}**`);
  return secrets.length > 0 ? [title, ...secrets.map((secret) => text(md`- ${t.of(secret)}`))] : [];
}

/** All of the scene, a level below the desk. */
export function scriptScreen(me: Viewer, script: ScriptView): PrivateScreen {
  const { t } = me;
  const { table } = me.view;
  const secrets = script.figures.flatMap(({ figure, secrets: [first], told }) =>
    first
      ? {
          label: t.plainOf(figure.name),
          description: excerpt(t.of(first), LINE_EXCERPT),
          value: `${figure.id}.${told}`,
        }
      : [],
  );
  const ways = script.goals.map(({ figure, leadsTo }) => ({
    label: excerpt(t.of(leadsTo), LINE_EXCERPT),
    description: t.plainOf(figure.name),
    value: String(figure.id),
  }));
  const answers = script.answers
    .filter(({ recalled }) => !recalled)
    .map(({ seat, name, text: answer }) => ({
      label: t.plainOf(name),
      description: excerpt(t.of(answer), LINE_EXCERPT),
      value: seat,
    }));
  return privately(
    text(md`### 🔒 ${whereItStands(t, table)}`),
    script.text && narration(t, script.text),
    script.goals.map(({ figure, leadsTo }) => text(md`🚩 **${t.of(figure.name)}** → ${t.of(leadsTo)}`)),
    script.figures.flatMap((one) => secretsOf(t, one)),
    textWithButton(md`⏳ ${t.of(script.omen.text)}`, omenButton(t, script)),
    text(md`-# ${t("wildpath-script.hint")}`),
    menu(t.plain("wildpath-menu-secret"), control("tell-secret"), secrets),
    menu(t.plain("wildpath-menu-act-line"), control("act-line", table.moment), cueChoices(t, actingCues(me, script))),
    menu(t.plain("wildpath-menu-react-line"), control("react-line"), cueChoices(t, reactingCues(me, script))),
    menu(t.plain("wildpath-menu-recall"), control("recall-answer"), answers),
    menu(t.plain("wildpath-menu-next-scene"), control("next-scene", table.moment), ways),
    bringInMenu(t, table),
    buttons(inspireButton(t), backToSheet(t)),
  );
}
