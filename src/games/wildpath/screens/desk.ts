import type { Viewer } from "../../../ui/game.ts";
import { join, md, plural, signed } from "../../../ui/markup.ts";
import {
  type Block,
  blocks,
  button,
  buttons,
  type Choice,
  control,
  divider,
  menu,
  narration,
  type PrivateScreen,
  privately,
  TABLE_CONTROLS,
  text,
} from "../../../ui/screen.ts";
import type { Count } from "../rules/events.ts";
import type { Wildpath } from "../rules/model.ts";
import { ABILITIES, type Figure } from "../rules/state.ts";
import type { PlayView, PublicView, SeatView } from "../rules/views.ts";
import { bold } from "../wording/phrases.ts";
import { abilityChoices, figureChoices, holders, idleNpcs, MOST_CHOICES, restorable, targetsFor } from "./choices.ts";
import { heading } from "./prompt.ts";
import { fatesToTell, watchButton } from "./sheet.ts";
import { castBlocks, figureLines } from "./table.ts";
import { actionLine, blowLine, offerBlocks, passButton, reactButton, requestBlocks } from "./waiting.ts";

type Director = Viewer<Wildpath>;

const BACK = button("Back to the desk", control("desk"));

const ADVICE = {
  lobby: md`Setting the scene is free until you press **Begin**. No plan? Press **Inspire me**.`,
  rolling: md`The players' blanks will be your difficulties. Narrating is always free.`,
  playing: md`An NPC's move, or anything new, costs 1 difficulty. All else is free.`,
};

function amuletLine({ amulet }: SeatView): Block | null {
  if (!amulet) return null;
  const places = [...new Set(amulet)].map((holder) => {
    const pieces = plural(amulet.filter((other) => other === holder).length, "piece");
    return holder ? md`${bold(holder.name)} has ${pieces}` : md`${pieces} on the island`;
  });
  return text(md`\n🪙 For your eyes only: ${join(places, " · ")}`);
}

function waiting({ seat, view, scene }: Director, play: PlayView): Block[] {
  const resolve = (id: number) => button("Resolve", control("resolve", id));
  return blocks(
    play.blows.flatMap((blow) => [blowLine(blow, scene), buttons(resolve(blow.id))]),
    play.actions.flatMap((action) => {
      const byPlayer = action.actor.kind === "character";
      const answers = buttons(
        byPlayer && reactButton(action),
        action.awaiting.includes(seat) && passButton(action),
        byPlayer && button("React as…", control("react-how", action.id)),
        action.awaiting.length > 0 && resolve(action.id),
      );
      return [actionLine(action, scene), answers];
    }),
    play.offers.filter((offer) => offer.seat === seat).flatMap((offer) => offerBlocks(view.table, offer, scene)),
    play.unfinished.length > 0 && text(md`Not yet done: ${scene.awaited(play.unfinished)}.`),
  );
}

export function npcMenu(table: PublicView): Block {
  return menu("Have an NPC act…", control("act", table.moment), figureChoices(table, idleNpcs(table)));
}

export function desk(director: Director): PrivateScreen {
  const { seat, view, scene } = director;
  const { table } = view;
  const { phase, moment } = table;
  const top = blocks(text(md`### Director's desk\n${heading(table)}`), castBlocks(table, scene), amuletLine(view));
  if (phase.name === "over") return privately(top, fatesToTell(director));
  const isPlaying = phase.name === "playing";
  return privately(
    top,
    divider,
    phase.name === "rolling" && text(md`Yet to roll: ${scene.awaited(phase.unrolled)}.`),
    isPlaying && waiting(director, phase),
    table.requests.flatMap((one) => blocks(one.text && narration(one.text), requestBlocks(table, one, scene))),
    text(md`-# ${ADVICE[phase.name]}`),
    isPlaying && npcMenu(table),
    buttons(
      button("Inspire me", control("inspire"), "primary"),
      scene.pace !== "voice" && button("Narrate", control("narrate")),
      phase.name !== "rolling" && button("New NPC", control("bring-in", "npc")),
      phase.name !== "rolling" && button("New challenge", control("bring-in", "challenge")),
      phase.name !== "rolling" && button("New prop", control("bring-in", "prop")),
    ),
    menu("Grant, give, remove or overrule…", control("figure"), figureChoices(table, targetsFor(table, null))),
    buttons(
      phase.name === "lobby" && button("Begin", control("begin"), "success"),
      phase.name === "rolling" && button("Roll for the rest", control("roll-rest", moment), "success"),
      isPlaying && !phase.done.includes(seat) && button("Done", control("done", moment)),
      isPlaying && button("Next round", control("next-round", moment), "success"),
      button("More tools", control("tools")),
    ),
  );
}

const SINGULAR: Record<Count, string> = {
  actions: "action",
  reactions: "reaction",
  difficulties: "difficulty",
  complications: "complication",
  assets: "asset",
};

/** A value is the count, a dot and the amount. */
function overruleChoices(counts: Count[], amounts: number[]): Choice[] {
  return counts.flatMap((what) =>
    amounts.map((by) => ({
      label: `${signed(by)} ${Math.abs(by) === 1 ? SINGULAR[what] : what}`,
      value: `${what}.${by}`,
    })),
  );
}

function boatChoices({ phase }: PublicView): Choice[] {
  const first = "number" in phase ? phase.number : 1;
  return Array.from({ length: MOST_CHOICES }, (_, at) => ({
    label: `After round ${first + at}`,
    value: `${first + at}`,
  }));
}

/** What a Director needs now and then, kept off the desk so that the desk fits on a phone. */
export function tools(director: Director): PrivateScreen {
  const { table } = director.view;
  const amounts = [1, 2, 3, -1, -2, -3];
  return privately(
    text(md`### Director's tools\n${heading(table)}\n-# These are all free, and the table is told of each.`),
    menu("Restore something…", control("restore"), figureChoices(table, restorable(table))),
    table.phase.name === "playing" &&
      menu(
        "Overrule the difficulties…",
        control("overrule", table.moment, ""),
        overruleChoices(["difficulties"], amounts),
      ),
    table.setting === "asylum" && menu("Move the boat…", control("boat"), boatChoices(table)),
    fatesToTell(director),
    buttons(
      watchButton(table.director.watching),
      button("Undo", TABLE_CONTROLS.undo),
      button("End the story", TABLE_CONTROLS.end, "danger"),
      BACK,
    ),
  );
}

export function figurePanel({ view, scene }: Director, figure: Figure): PrivateScreen {
  const { table } = view;
  const { id } = figure;
  const isCharacter = figure.kind === "character";
  const dice: Count[] = table.phase.name === "lobby" ? [] : ["actions", "reactions"];
  const counts: Count[] = isCharacter ? [...dice, "complications", "assets"] : ["complications"];
  const isConvict = isCharacter && view.amulet !== null;
  return privately(
    text(figureLines(table, figure, scene)),
    menu(
      "Grant an ability…",
      control("grant", id),
      abilityChoices(ABILITIES.filter((ability) => !figure.abilities.includes(ability))),
    ),
    figure.kind === "prop" &&
      menu("Hand it to…", control("move-item", id), figureChoices(table, holders(table, figure.holder))),
    menu("Overrule a count…", control("overrule", table.moment, id), overruleChoices(counts, [1, 2, -1, -2])),
    buttons(
      figure.kind === "prop" && figure.holder !== null && button("Drop it in the scene", control("move-item", id)),
      isConvict && button("Place a piece", control("place-piece", id)),
      button("Remove", control("remove", id), "danger"),
      BACK,
    ),
  );
}
