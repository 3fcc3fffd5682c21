import type { SeatId } from "../../../engine/world.ts";
import type { People, Scene } from "../../../ui/game.ts";
import { lines, type Markup, md, plural } from "../../../ui/markup.ts";
import { holderOf, npcsOf } from "../rules/cast.ts";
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
    castList(view.players, [], scene),
    short > 0
      ? md`Waiting for ${plural(short, "more player")}: press **${LABELS.join}**. Then ${scene.name(scene.host)} presses **${LABELS.begin}**.`
      : md`Waiting for ${scene.awaited([scene.host])} to press **${LABELS.begin}** once everyone is in.`,
    md`-# Rating: ${rating} (${RATING_NOTES[rating]}). The Mayor is an NPC with a few chores${numbersBy === "mayor" && ", and writes the cards"}.${unclaimed && " Unclaimed roles are drawn at random."}`,
  );
}

function setupNote(view: HatView | VisitsView): Markup | false {
  const swap = view.repeats.length > 0 && ", and the Adventurer may swap a repeated Need";
  const where = view.phase === "visits" && md`, under **${LABELS.peek}**`;
  return view.settingUp && md`-# Until the first visit, the Mayor may roll a new village${swap}${where}.`;
}

function hat(view: HatView, scene: Scene): Markup {
  const mayor = holderOf(view, "mayor");
  const ready = npcsOf(view).filter((npc) => !view.wordsAwaited.includes(npc));
  return lines(
    md`**Fill the hat**`,
    ready.length > 0 && md`Words are in from ${names(ready, scene)}.`,
    view.wordsAwaited.length > 0 &&
      md`Waiting for ${scene.awaited(view.wordsAwaited)}: press **${LABELS.words}** and give 2 or 3 secret words. Each NPC will draw one to sneak into their sales pitch.`,
    view.numbersAwaited &&
      mayor &&
      md`Waiting for ${scene.awaited([mayor])}: press **${LABELS.numbers}** to make the cards.`,
    setupNote(view),
  );
}

/** An NPC is told that they can forgive a guess when it is fresh, and again at the last chance, but not nagged. */
export function askedToForgive({ step, visits, canForgive }: VisitsView): SeatId[] {
  const lastChance = step.is === "ready" || step.is === "no-adventurer";
  return canForgive.filter((npc) => lastChance || npc === visits.at(-1)?.keeper);
}

function forgiveNote(view: VisitsView, scene: Scene, when: string): Markup | false {
  const asked = askedToForgive(view);
  return (
    asked.length > 0 &&
    md`-# ${names(asked, scene)}: if the guess at your word was nearly right, press **${LABELS.close}** ${when}.`
  );
}

function choosing(view: VisitsView, scene: Scene): Markup {
  const [next, ...later] = view.needs.map((need) => need.entry);
  const first = view.visits.length === 0;
  return lines(
    md`**${first ? "Where to first?" : "Where next?"}** ${plural(view.unvisited.length, "shop")} to go`,
    md`Waiting for ${scene.awaited([view.adventurer])}: pick an NPC to ask for ${entryNames(next ? [next] : [])}.`,
    later.length > 0 && md`-# Still to find after that: ${entryNames(later)}.`,
    setupNote(view),
    forgiveNote(view, scene, "before the reveal"),
  );
}

function sceneDirections(view: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  const hero = scene.awaited([view.adventurer]);
  if (visit.settled || visit.choice) return md`Waiting for ${hero} to make one more choice:`;
  if (visit.offer) return md`Waiting for ${hero}: ask all the questions you like, then make both choices:`;
  const spoken = scene.pace === "voice";
  return lines(
    md`Waiting for ${scene.awaited([view.adventurer, visit.npc])}: play the scene ${spoken ? "out loud" : "here in chat"}.`,
    md`-# ${scene.name(visit.npc)}: your word and your pitch are under **${LABELS.peek}**.`,
    md`Then ${scene.name(view.adventurer)} makes two choices:`,
  );
}

function visiting(view: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  return lines(
    md`**In ${scene.name(visit.keeper)}'s shop**`,
    sceneDirections(view, visit, scene),
    !visit.settled &&
      md`- **${LABELS.guess}** that was slipped in (+1 if right, -1 if wrong), or make **${LABELS.noGuess}**.`,
    !visit.choice &&
      md`- **${LABELS.accept}** the offer and its hidden card, good or bad, or **${LABELS.decline}** it.`,
    forgiveNote(view, scene, "before the reveal"),
  );
}

/** Without an Adventurer the reveal may come early, and the visits that it cuts off are never played. */
export function shopsLeft(view: VisitsView): SeatId[] {
  const open = view.visits.filter((visit) => !visit.settled || !visit.choice);
  return [...open.map((visit) => visit.keeper), ...view.unvisited];
}

export function revealLabel(view: VisitsView): string {
  return shopsLeft(view).length > 0 ? LABELS.revealEarly : LABELS.reveal;
}

export function earlyRevealQuestion(view: VisitsView, people: People): Markup {
  const left = shopsLeft(view);
  return md`End the game now, with ${plural(left.length, "visit")} to go (${names(left, people)})? Every card is turned up, and this can't be undone.`;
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
        md`Waiting for ${scene.awaited([scene.host])}: give the seat to someone who has seen no card, or press **${revealLabel(view)}** to finish with what is in the bag.`,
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
      return md`**The end**\nEveryone: tell what happened next, and keep the best lines with ${scene.pace === "voice" ? md`\`/game epilogue\`` : md`**Add epilogue**`}. **Play again** makes someone else the Adventurer.`;
    case "stopped":
      return md`**Closed**\nThis game ended before the reveal. \`/wrongturn start\` opens a new one.`;
  }
}
