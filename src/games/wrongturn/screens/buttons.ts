import type { Actor, SeatId } from "../../../engine/world.ts";
import type { Scene } from "../../../ui/game.ts";
import { type Block, type Button, button, buttons, control } from "../../../ui/screen.ts";
import { holderOf, npcsOf, roleOf, seatsOf } from "../rules/cast.ts";
import { distinct } from "../rules/entries.ts";
import { entriesOf } from "../rules/needs.ts";
import { DETAIL_LIMIT, MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, VisitsView } from "../rules/views.ts";

/** The board shows every button, and a sheet those that are for its owner. */
type Row = ({ button: Button; isFor(person: Actor): boolean } | false)[];

function onlyFor(seats: (SeatId | null)[], shown: Button): Row[number] {
  return { button: shown, isFor: ({ seat }) => seats.includes(seat) };
}

/** W16: an NPC is reminded of Close enough just after the guess, and again before the reveal. */
export function remindedOfCloseEnough({ stage, visits, canRuleClose }: VisitsView): SeatId[] {
  const lastChance = stage.is === "ready" || stage.is === "no-adventurer";
  return canRuleClose.filter((npc) => lastChance || npc === visits.at(-1)?.cardHolder);
}

/** The NPCs whose visits an early reveal would cut off. */
export function unfinishedVisits(view: VisitsView): SeatId[] {
  const open = view.visits.filter((visit) => !visit.settled || !visit.choice);
  return [...open.map((visit) => visit.cardHolder), ...view.unvisited];
}

function lobbyRow(view: LobbyView, { t }: Scene): Row {
  const ready = view.players.length >= MIN_PLAYERS;
  const join = button(t.plain("wrongturn-button-join"), control("join", "npc"), "primary");
  const begin = button(
    t.plain("wrongturn-button-begin"),
    control("begin", view.moment),
    ready ? "success" : "secondary",
  );
  const claim = (role: "adventurer" | "mayor") =>
    !holderOf(view, role) && {
      button: button(t.plain(`wrongturn-button-be-${role}`), control("join", role)),
      isFor: () => true,
    };
  return [
    { button: join, isFor: ({ seat }) => roleOf(view, seat) !== "npc" },
    claim("adventurer"),
    claim("mayor"),
    { button: begin, isFor: ({ host }) => host },
  ];
}

function villageRow(view: HatView | VisitsView, { t, pace }: Scene): Row {
  const detail = button(t.plain("wrongturn-button-detail"), control("detail"));
  const reroll = button(t.plain("wrongturn-button-reroll"), control("reroll", view.village.moment));
  const repeats = button(t.plain("wrongturn-button-repeats"), control("repeats"));
  return [
    pace !== "voice" && view.village.details.length < DETAIL_LIMIT && onlyFor(seatsOf(view), detail),
    view.settingUp && onlyFor([holderOf(view, "mayor")], reroll),
    view.repeats.length > 0 && onlyFor([holderOf(view, "adventurer")], repeats),
  ];
}

function hatRow(view: HatView, { t }: Scene): Row {
  const style = view.numbersAwaited ? "primary" : "secondary";
  const words = button(t.plain("wrongturn-button-words"), control("words", view.moment), "primary");
  const numbers = button(t.plain("wrongturn-button-numbers"), control("numbers", view.moment), style);
  const join = button(t.plain("wrongturn-button-join"), control("join", "npc"));
  return [
    onlyFor(npcsOf(view), words),
    view.setup.numbersBy === "mayor" && onlyFor([holderOf(view, "mayor")], numbers),
    view.players.length < MAX_PLAYERS && { button: join, isFor: ({ seat }) => !roleOf(view, seat) },
  ];
}

function adventurerRows(view: VisitsView, { t, name, pace }: Scene): Row[] {
  const { stage, moment } = view;
  const adventurer = holderOf(view, "adventurer");
  const row = (...all: Button[]) => all.map((one) => onlyFor([adventurer], one));
  if (stage.is === "choosing") {
    const visits = view.unvisited.map((npc) =>
      button(t.plain("wrongturn-button-visit", { npc: name(npc) }), control("visit", moment, npc), "primary"),
    );
    const plan = button(t.plain("wrongturn-button-plan"), control("plan", moment));
    const canPlan = pace !== "voice" || distinct(entriesOf(view.needs)).length > 1;
    return [canPlan ? row(...visits, plan) : row(...visits)];
  }
  if (stage.is === "visiting") {
    const guesses = row(
      button(t.plain("wrongturn-button-guess"), control("guess", moment), "primary"),
      button(t.plain("wrongturn-button-no-guess"), control("no-guess", moment)),
    );
    const choices = row(
      button(t.plain("wrongturn-button-accept"), control("accept", moment), "success"),
      button(t.plain("wrongturn-button-decline"), control("decline", moment), "danger"),
    );
    return [stage.visit.settled ? [] : guesses, stage.visit.choice ? [] : choices];
  }
  const label = unfinishedVisits(view).length > 0 ? "wrongturn-button-reveal-early" : "wrongturn-button-reveal";
  const reveal = button(t.plain(label), control("reveal", moment), "success");
  return [[{ button: reveal, isFor: ({ seat, host }) => host || seat === adventurer }]];
}

/** The board keeps to the latest visit. Earlier NPCs still have their buttons on their sheets. */
function npcRow(view: VisitsView, { t, pace }: Scene, onSheet: boolean): Row {
  const visits = onSheet ? view.visits : view.visits.slice(-1).filter((visit) => !visit.offer);
  const canOffer = visits.map((visit) => visit.npc).filter((npc) => npcsOf(view).includes(npc));
  const canRule = onSheet ? view.canRuleClose : remindedOfCloseEnough(view);
  const closeEnough = button(t.plain("wrongturn-button-close-enough"), control("close-enough"));
  const offer = button(t.plain("wrongturn-button-offer"), control("offer"));
  return [
    canRule.length > 0 && onlyFor(canRule, closeEnough),
    pace !== "voice" && canOffer.length > 0 && onlyFor(canOffer, offer),
  ];
}

function rowsFor(view: PublicView, scene: Scene, onSheet: boolean): Row[] {
  if (view.phase === "lobby") return [lobbyRow(view, scene)];
  if (view.phase === "hat") return [hatRow(view, scene), villageRow(view, scene)];
  if (view.phase === "over") return [];
  return [
    ...adventurerRows(view, scene),
    [...npcRow(view, scene, onSheet), ...(onSheet ? villageRow(view, scene) : [])],
  ];
}

/** The buttons for now: everybody's, or one person's. */
export function buttonRows(view: PublicView, scene: Scene, person?: Actor): Block[] {
  return rowsFor(view, scene, Boolean(person)).map((row) =>
    buttons(...row.map((one) => one && (!person || one.isFor(person)) && one.button)),
  );
}
