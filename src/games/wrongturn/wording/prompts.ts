import type { SeatId } from "../../../engine/world.ts";
import type { Scene } from "../../../ui/game.ts";
import { lines, type Markup, md, plural } from "../../../ui/markup.ts";
import { holderOf } from "../rules/cast.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, PublicVisit, VisitsView } from "../rules/views.ts";
import { castList } from "./story.ts";
import { entryNames, LABELS, names, RATING_NOTES } from "./terms.ts";

function lobby(view: LobbyView, scene: Scene): Markup {
  const { rating, numbersBy } = view.setup;
  const short = MIN_PLAYERS - view.players.length;
  const unclaimed = !holderOf(view, "adventurer") || !holderOf(view, "mayor");
  return lines(
    md`**Lobby: ${view.players.length} seated**, room for ${MAX_PLAYERS}`,
    castList(view.players, scene),
    short > 0
      ? md`Waiting for ${plural(short, "more player")}: press **${LABELS.join}**. Then ${scene.name(scene.host)} presses **${LABELS.begin}**.`
      : md`Waiting for ${scene.awaited([scene.host])} to press **${LABELS.begin}** once everyone is in.`,
    md`-# Rating: ${rating} (${RATING_NOTES[rating]}). The Mayor is an NPC with a few chores${numbersBy === "mayor" && ", and writes the cards"}.${unclaimed && " Unclaimed roles are drawn at random."}`,
  );
}

function setupNote(view: HatView | VisitsView): Markup | false {
  const swap = view.repeats.length > 0 && ", and the Adventurer may swap a repeated Need";
  return view.settingUp && md`-# Until the first visit, the Mayor may roll a new village${swap}.`;
}

function hat(view: HatView, scene: Scene): Markup {
  const mayor = holderOf(view, "mayor");
  return lines(
    md`**Fill the hat**`,
    view.wordsAwaited.length > 0 &&
      md`Waiting for ${scene.awaited(view.wordsAwaited)}: press **${LABELS.words}** and give 2 or 3 secret words. Each NPC will draw one to sneak into their sales pitch.`,
    view.numbersAwaited &&
      mayor &&
      md`Waiting for ${scene.awaited([mayor])}: press **${LABELS.numbers}** to make the cards.`,
    setupNote(view),
  );
}

function forgiveNote(view: VisitsView, scene: Scene, when: string): Markup | false {
  return (
    view.canForgive.length > 0 &&
    md`-# ${names(view.canForgive, scene)}: if the guess at your word was nearly right, press **${LABELS.close}** ${when}.`
  );
}

function choosing(view: VisitsView, scene: Scene): Markup {
  const [next, ...later] = view.needs.map((need) => need.entry);
  const first = view.visits.length === 0;
  return lines(
    md`**${first ? "Where to first?" : "Where next?"}** ${plural(view.unvisited.length, "shop")} to go`,
    md`Waiting for ${scene.awaited([view.adventurer])}: pick an NPC to ask for ${entryNames(next ? [next] : [])}.`,
    later.length > 0 && md`-# Also on the list: ${entryNames(later)}.`,
    setupNote(view),
    forgiveNote(view, scene, "before the reveal"),
  );
}

function visiting(view: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  const hero = scene.name(view.adventurer);
  const npc = scene.name(visit.npc);
  const judging = visit.settled || visit.choice;
  const awaited: SeatId[] = judging || visit.offer ? [view.adventurer] : [view.adventurer, visit.npc];
  const where = scene.pace === "voice" ? "out loud" : "here in chat";
  return lines(
    md`**In ${npc}'s shop**`,
    judging
      ? md`Waiting for ${scene.awaited(awaited)} to make one more choice:`
      : md`Waiting for ${scene.awaited(awaited)}: play the scene ${where}.`,
    !judging && !visit.offer && md`${npc}, **${LABELS.peek}** has your secret word and how to pitch.`,
    !judging && md`${hero}, when you have heard enough, make both choices:`,
    !visit.settled &&
      md`- Which word came out of the hat? **${LABELS.guess}** (+1 if right, -1 if wrong), or **${LABELS.noGuess}**.`,
    !visit.choice &&
      md`- **${LABELS.accept}** the offer and its hidden card, good or bad, or **${LABELS.decline}** it.`,
    forgiveNote(view, scene, "before the reveal"),
  );
}

function visits(view: VisitsView, scene: Scene): Markup {
  switch (view.step.is) {
    case "choosing":
      return choosing(view, scene);
    case "visiting":
      return visiting(view, view.step.visit, scene);
    case "ready":
      return lines(
        md`**The shopping is done**`,
        md`Waiting for ${scene.awaited([view.adventurer])}: press **${LABELS.reveal}** to turn the cards up and learn the fate of the world.`,
        forgiveNote(view, scene, "now: it is your last chance"),
      );
    case "no-adventurer":
      return lines(
        md`**The Adventurer has gone**`,
        md`Waiting for ${scene.awaited([scene.host])}: give the seat to someone who has seen no card, or press **${LABELS.reveal}** to finish with what is in the bag.`,
        forgiveNote(view, scene, "before the reveal"),
      );
  }
}

export function promptText(view: PublicView, scene: Scene): Markup {
  switch (view.phase) {
    case "lobby":
      return lobby(view, scene);
    case "hat":
      return hat(view, scene);
    case "visits":
      return visits(view, scene);
    case "revealed":
      return md`**The end**\nEveryone: tell what happened next, and keep the best lines with **Add epilogue**. **Play again** makes someone else the Adventurer.`;
    case "stopped":
      return md`**Closed**\nThis game ended before the reveal. \`/wrongturn start\` opens a new one.`;
  }
}
