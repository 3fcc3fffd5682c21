import { md } from "../../../ui/markup.ts";
import {
  blocks,
  button,
  buttons,
  type Choice,
  control,
  divider,
  menu,
  type PrivateScreen,
  privately,
  speech,
  TABLE_CONTROLS,
  text,
} from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { preparedAs } from "../rules/campaign/backstage.ts";
import { isMain, playerAt } from "../rules/model/cast.ts";
import type { Count } from "../rules/model/events.ts";
import { ABILITIES, type Figure } from "../rules/model/state.ts";
import { playIn } from "../rules/views.ts";
import { goalLine } from "./adventure.ts";
import { hasAnswers, openSummary } from "./answering.ts";
import { notesOn } from "./backstage.ts";
import { heading } from "./board.ts";
import { abilityChoices, figureChoices, holders, npcs, restorable, targetsFor } from "./choices.ts";
import { backstageButton, backToSheet, bringInMenu, inspireButton, previouslyButton, whispersButton } from "./links.ts";
import { castBlocks, figureLines } from "./overview.ts";
import { nextStep } from "./script.ts";
import { fatesToTell, watchButton } from "./sheet.ts";
import type { Viewer } from "./variant.ts";
import { rulingButton, rulingLine, sayButton } from "./waiting.ts";
import { latestWhisper } from "./whispers.ts";

export function desk(me: Viewer): PrivateScreen {
  const { scene, t } = me;
  const { table, script } = me.view;
  const { phase, moment } = table;
  const top = blocks(
    text(heading(table, scene)),

    goalLine(t, table),
    castBlocks(table, scene),
    scene.variant.blocksIn?.("desk-lines"),
    latestWhisper(me),
  );
  if (phase.name === "over") return privately(top, fatesToTell(me));
  const ruling = rulingLine(table, scene);
  const toRule = [...ruling, buttons(ruling.length > 0 && rulingButton(t))];

  if (scene.adjourned) {
    const rewards = button(t.plain("wildpath-button-rewards"), control("rewards"), "primary");
    const links = buttons(backstageButton(t), whispersButton(t), previouslyButton(t));
    return privately(top, divider, toRule, buttons(rewards, inspireButton(t)), links, fatesToTell(me));
  }
  const play = playIn(table);
  // Answers take the place of what could wait for them.
  const isFree = !hasAnswers(me);
  const advice = table.adventure && phase.name === "lobby" ? "adventure" : phase.name;
  // With a script, what the Director makes up is a level down.
  const aside = !script && (latestWhisper(me).length > 0 ? whispersButton(t) : backstageButton(t));
  return privately(
    top,
    divider,
    phase.name === "rolling" && text(t("wildpath-desk-not-rolled", { people: scene.awaited(phase.unrolled) })),
    play && openSummary(me, play),
    toRule,
    play && play.unfinished.length > 0 && text(t("wildpath-desk-not-done", { people: scene.awaited(play.unfinished) })),
    (script && nextStep(me, script)) ?? text(md`-# ${t(`wildpath-advice-${advice}`)}`),
    buttons(
      play && isFree && button(t.plain("wildpath-button-act"), control("act", moment), "primary"),
      (isFree || !script) && sayButton(scene),
      script ? button(t.plain("wildpath-script"), control("script")) : isFree && inspireButton(t),
    ),
    !script && bringInMenu(t, table),
    buttons(
      phase.name === "lobby" && button(t.plain("wildpath-button-begin"), control("begin"), "success"),
      phase.name === "rolling" && button(t.plain("wildpath-button-roll-rest"), control("roll-rest", moment), "success"),
      play && isFree && button(t.plain("wildpath-button-next-round"), control("next-round", moment), "success"),
      isFree && aside,
      button(t.plain("wildpath-button-tools"), control("tools")),
    ),
  );
}

/** A value is the count, a dot and the amount. */
function overruleChoices(t: Words, counts: Count[], amounts: number[]): Choice[] {
  return counts.flatMap((what) =>
    amounts.map((by) => ({
      label: `${by > 0 ? "+" : "-"}${t.plain(`wildpath-count-${what}`, { count: Math.abs(by) })}`,
      value: `${what}.${by}`,
    })),
  );
}

/** What a Director needs now and then, kept off the desk so that the desk fits on a phone. */
export function tools(me: Viewer): PrivateScreen {
  const { scene, t } = me;
  const { table } = me.view;
  const amounts = overruleChoices(t, ["difficulties"], [1, 2, 3, -1, -2, -3]);
  return privately(
    text(md`### ${t("wildpath-tools")}\n${heading(table, scene)}\n-# ${t("wildpath-tools.hint")}`),
    menu(t.plain("wildpath-menu-figure"), control("figure"), figureChoices(t, table, targetsFor(table, null))),
    menu(t.plain("wildpath-menu-restore"), control("restore"), figureChoices(t, table, restorable(table))),
    playIn(table) && menu(t.plain("wildpath-menu-difficulties"), control("overrule", table.moment, ""), amounts),
    scene.variant.blocksIn?.("tool-menus"),
    fatesToTell(me),
    buttons(backstageButton(t), whispersButton(t), table.phase.name !== "lobby" && previouslyButton(t)),
    buttons(watchButton(t, table.director.watching), backToSheet(t)),
  );
}

export function figurePanel(me: Viewer, figure: Figure): PrivateScreen {
  const { scene, t } = me;
  const { table } = me.view;
  const { id } = figure;
  const dice: Count[] = table.phase.name === "lobby" ? [] : ["actions", "reactions"];
  const assets: Count[] = isMain(figure) ? ["assets"] : [];
  const counts: Count[] = figure.kind === "character" ? [...dice, "complications", ...assets] : ["complications"];
  const about = figureLines(table, figure, scene);
  const lacking = ABILITIES.filter((ability) => !figure.abilities.includes(ability));
  return privately(
    figure.kind === "prop" ? text(about) : speech(t, figure, null, about),
    notesOn(t, preparedAs(me, me.view.backstage, figure.name)),
    npcs(table).includes(figure) &&
      buttons(
        scene.pace !== "voice" && button(t.plain("wildpath-button-say"), control("say", id)),
        button(t.plain("wildpath-button-portrait"), control("portrait", id)),
      ),
    menu(t.plain("wildpath-menu-grant"), control("grant", id), abilityChoices(t, lacking)),
    figure.kind === "prop" &&
      menu(
        t.plain("wildpath-menu-move-item"),
        control("move-item", id),
        figureChoices(t, table, holders(table, figure.holder)),
      ),
    menu(
      t.plain("wildpath-menu-overrule"),
      control("overrule", table.moment, id),
      overruleChoices(t, counts, [1, 2, -1, -2]),
    ),
    buttons(
      figure.kind === "prop" &&
        figure.holder !== null &&
        button(t.plain("wildpath-button-drop-item"), control("move-item", id)),
      figure.kind === "character" &&
        !playerAt(table, figure.seat)?.away &&
        button(t.plain("wildpath-button-sit-them-out"), control(TABLE_CONTROLS.sitOut.name, figure.seat)),
      ...(scene.variant.figureButtons?.(figure) ?? []),
      button(t.plain("wildpath-button-remove"), control("remove", id), "danger"),
      backToSheet(t),
    ),
  );
}
