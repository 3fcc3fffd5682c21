import type { Actor, SeatId } from "../../../engine/world.ts";
import type { Scene } from "../../../ui/game.ts";
import { lines, type Markup, md } from "../../../ui/markup.ts";
import {
  type Block,
  type Button,
  blocks,
  button,
  buttons,
  control,
  countControls,
  menu,
  text,
  textWithButton,
} from "../../../ui/screen.ts";
import { holderOf, npcsOf, roleOf } from "../rules/cast.ts";
import { distinct } from "../rules/entries.ts";
import { entriesOf } from "../rules/needs.ts";
import { CLUES } from "../rules/shops.ts";
import { DETAIL_LIMIT, MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, PublicVisit, VisitsView } from "../rules/views.ts";
import { alongRow, crowdNotice } from "./audience.ts";
import { boardLesson } from "./lessons.ts";
import { names } from "./names.ts";

/** With My sheet and More, these make the 7 controls of an ordinary board. */
const ROOM = 5;

/** A button that only these people can use. On the board it stands beside a line that names them. */
interface Chore {
  id: "numbers" | "reroll" | "repeats" | "offer" | "close-enough";
  seats: SeatId[];
  args?: number[];
}

function choreButton({ id, args = [] }: Chore, { t }: Scene): Button {
  return button(t.plain(`wrongturn-button-${id}`), control(id, ...args), id === "offer" ? "primary" : "secondary");
}

/** The NPCs whose visits an early reveal would cut off. */
export function unfinishedVisits(view: VisitsView): SeatId[] {
  const open = view.visits.filter((visit) => !visit.settled || !visit.choice);
  return [...open.map((visit) => visit.cardHolder), ...view.unvisited];
}

/** Until a computer player has pitched, the Adventurer has nothing to go on. */
export function awaitsPitch(visit: PublicVisit, { isComputer }: Scene): boolean {
  return isComputer(visit.npc) && !visit.played;
}

/** Joining edits the board, so there a claimed role keeps its button, and no other slides into its place. */
function lobbyButtons(view: LobbyView, { t }: Scene, person?: Actor): Block {
  const claim = (role: "adventurer" | "mayor") =>
    (!person || !holderOf(view, role)) && button(t.plain(`wrongturn-button-be-${role}`), control("join", role));
  const style = view.players.length >= MIN_PLAYERS ? "success" : "secondary";
  return buttons(
    (!person || roleOf(view, person.seat) !== "npc") &&
      button(t.plain("wrongturn-button-join"), control("join", "npc"), "primary"),
    claim("adventurer"),
    claim("mayor"),
    (!person || person.host) && button(t.plain("wrongturn-button-begin"), control("begin", view.moment), style),
  );
}

function wordsButton(view: HatView, { t }: Scene): Button {
  return button(t.plain("wrongturn-button-words"), control("words", view.moment), "primary");
}

function joinButton(view: HatView, { t }: Scene): Button | false {
  return view.players.length < MAX_PLAYERS && button(t.plain("wrongturn-button-join"), control("join", "npc"));
}

function detailButton(view: HatView | VisitsView, { t, pace }: Scene): Button | false {
  const open = pace !== "voice" && view.village.details.length < DETAIL_LIMIT;
  return open && button(t.plain("wrongturn-button-detail"), control("detail"));
}

/** W4, W5, W9. */
function setupChores(view: HatView | VisitsView): Chore[] {
  const holder = (role: "mayor" | "adventurer", when: boolean) =>
    view.players.filter((player) => when && player.role === role).map((player) => player.seat);
  const writesNumbers = view.phase === "hat" && view.setup.numbersBy === "mayor";
  return [
    { id: "numbers", seats: holder("mayor", writesNumbers), args: [view.moment] },
    { id: "reroll", seats: holder("mayor", view.settingUp), args: [view.village.moment] },
    { id: "repeats", seats: holder("adventurer", view.repeats.length > 0) },
  ];
}

/** W16, W18: what the NPCs of these visits can still do. Only a sheet offers to change a recorded offer. */
function npcChores(view: VisitsView, visits: PublicVisit[], { pace }: Scene, onSheet: boolean): Chore[] {
  const mayOffer = pace !== "voice" && view.stage.is !== "revealing";
  const offering = visits.filter((visit) => mayOffer && (onSheet || !visit.offer)).map((visit) => visit.npc);
  return [
    { id: "close-enough", seats: view.canRuleClose.filter((npc) => visits.some((visit) => visit.cardHolder === npc)) },
    { id: "offer", seats: offering.filter((npc) => npcsOf(view).includes(npc)) },
  ];
}

function adventurerRows(view: VisitsView, scene: Scene, onSheet: boolean): Block[] {
  const { t, name, pace } = scene;
  const { stage, moment } = view;
  if (stage.is === "choosing") {
    const visits = view.unvisited.map((npc) => ({
      label: t.plain("wrongturn-button-visit", { npc: name(npc) }),
      value: npc,
    }));
    const canPlan = pace !== "voice" || distinct(entriesOf(view.needs)).length > 1;
    const plan = canPlan && button(t.plain("wrongturn-button-plan"), control("plan", moment));
    if (visits.length > ROOM)
      return [menu(t.plain("wrongturn-button-visit", { npc: "…" }), control("visit", moment), visits), buttons(plan)];
    const each = visits.map(({ label, value }) => button(label, control("visit", moment, value), "primary"));
    // After the first visit, the board needs the room for the last NPC's chores.
    const hasRoom = view.visits.length === 0 && visits.length < ROOM;
    return [buttons(...each, (onSheet || hasRoom) && plan)];
  }
  if (stage.is === "visiting") {
    const clue = stage.visit.shop && CLUES[stage.visit.shop.clues];
    // The board has no room for all three, and a clue is free, so passing can wait.
    const crowded = !onSheet && clue && alongRow(view, scene).length > 0;
    const guesses = buttons(
      button(t.plain("wrongturn-button-guess"), control("guess", moment), "primary"),
      !crowded && button(t.plain("wrongturn-button-no-guess"), control("no-guess", moment)),
      clue && button(t.plain("wrongturn-button-clue", { clue }), control("clue", moment, clue)),
    );
    const choices = buttons(
      button(t.plain("wrongturn-button-accept"), control("accept", moment), "success"),
      button(t.plain("wrongturn-button-decline"), control("decline", moment), "danger"),
    );
    return blocks(!stage.visit.settled && guesses, !stage.visit.choice && choices);
  }
  const first = unfinishedVisits(view).length > 0 ? "wrongturn-button-reveal-early" : "wrongturn-button-reveal";
  const label = t.plain(stage.is === "revealing" ? "wrongturn-button-next-card" : first);
  return [buttons(button(label, control("reveal", moment), "success"))];
}

/** Whose the buttons of a visit are, and the first time, what they do. */
function choicesCaption(view: VisitsView, visit: PublicVisit, scene: Scene): Markup {
  const { t } = scene;
  const { adventurer } = view;
  return lines(
    visit.played &&
      t("wrongturn-board-choices", { adventurer: scene.awaited([adventurer]), both: !visit.settled && !visit.choice }),
    boardLesson(view, scene),
  );
}

/** An NPC is reminded of their chores just after their visit, and again before the reveal. */
export function boardButtons(view: PublicView, scene: Scene): Block[] {
  const named = (chores: Chore[], beside: Block[]) =>
    chores
      .map((chore) => ({ ...chore, seats: chore.seats.filter((seat) => !scene.isComputer(seat)) }))
      .filter(({ seats }) => seats.length > 0)
      .map((chore, at) => {
        const line = scene.t(`wrongturn-chore-${chore.id}`, { names: md`**${names(chore.seats, scene)}**` });
        return countControls(beside) + at < ROOM
          ? textWithButton(line, choreButton(chore, scene))
          : text(md`${line} → **${scene.t("button-sheet")}**`);
      });
  if (view.phase === "over") return [];
  if (view.phase === "lobby") return blocks(crowdNotice(view, scene), lobbyButtons(view, scene));
  if (view.phase === "hat") {
    const row = buttons(
      !npcsOf(view).every(scene.isComputer) && wordsButton(view, scene),
      detailButton(view, scene),
      joinButton(view, scene),
    );
    return [...named(setupChores(view), [row]), row];
  }
  const { stage } = view;
  if (stage.is === "visiting" && awaitsPitch(stage.visit, scene)) return [];
  const rows = adventurerRows(view, scene, false);
  if (stage.is === "revealing") return [...rows, ...named(npcChores(view, view.visits, scene, false), rows)];
  const lastChance = stage.is === "ready" || stage.is === "no-adventurer";
  const chores = npcChores(view, lastChance ? view.visits : view.visits.slice(-1), scene, false);
  if (stage.is === "visiting") {
    // During a visit, Record offer is beside the NPC's word, on their sheet.
    const pressing = chores.filter(({ id }) => id !== "offer");
    return blocks(named(pressing, rows), text(choicesCaption(view, stage.visit, scene)), rows, alongRow(view, scene));
  }
  return [...rows, ...named([...chores, ...setupChores(view)], rows)];
}

/** All that this person can do now. */
export function sheetButtons(view: PublicView, scene: Scene, person: Actor): Block[] {
  if (view.phase === "over") return [];
  if (view.phase === "lobby") return [lobbyButtons(view, scene, person)];
  const role = roleOf(view, person.seat);
  const own = (chores: Chore[]) =>
    chores.filter(({ seats }) => seats.includes(person.seat)).map((chore) => choreButton(chore, scene));
  const village = [role && detailButton(view, scene), ...own(setupChores(view))];
  if (view.phase === "hat") {
    return [buttons(role ? role !== "adventurer" && wordsButton(view, scene) : joinButton(view, scene), ...village)];
  }
  const shopping = view.stage.is === "choosing" || view.stage.is === "visiting";
  return blocks(
    (role === "adventurer" || (person.host && !shopping)) && adventurerRows(view, scene, true),
    buttons(...own(npcChores(view, view.visits, scene, true)), ...(view.stage.is === "revealing" ? [] : village)),
  );
}
