import type { SeatId } from "../../../engine/world.ts";
import type { Scene } from "../../../ui/game.ts";
import { type Block, type Button, button, buttons, control } from "../../../ui/screen.ts";
import { holderOf, npcsOf } from "../rules/cast.ts";
import { DETAIL_LIMIT, MAX_PLAYERS, MIN_PLAYERS } from "../rules/state.ts";
import type { HatView, LobbyView, PublicView, VisitsView } from "../rules/views.ts";
import { distinct } from "../rules/village.ts";
import { askedToForgive, revealLabel } from "../wording/prompts.ts";
import { LABELS } from "../wording/terms.ts";

interface Person {
  seat: SeatId;
  host: boolean;
}

/** The prompt shows every button on offer, and Peek shows a person theirs. */
interface OnOffer {
  button: Button;
  isFor(person: Person): boolean;
}

type Row = (OnOffer | false)[];

function offered(to: (SeatId | null)[], what: Button): OnOffer {
  return { button: what, isFor: ({ seat }) => to.includes(seat) };
}

function everyone(view: PublicView): SeatId[] {
  return view.players.map((player) => player.seat);
}

function lobbyRows(view: LobbyView): Row[] {
  const ready = view.players.length >= MIN_PLAYERS;
  const plainNpcs = view.players.filter((player) => player.role === "npc").map((player) => player.seat);
  const claim = (role: "adventurer" | "mayor") =>
    !holderOf(view, role) && { button: button(LABELS[role], control("join", role)), isFor: () => true };
  return [
    [
      {
        button: button(LABELS.join, control("join", "npc"), "primary"),
        isFor: ({ seat }) => !plainNpcs.includes(seat),
      },
      claim("adventurer"),
      claim("mayor"),
      {
        button: button(LABELS.begin, control("begin", view.moment), ready ? "success" : "secondary"),
        isFor: ({ host }) => host,
      },
    ],
  ];
}

function villageRow(view: HatView | VisitsView, scene: Scene): Row {
  const roomForDetail = scene.pace !== "voice" && view.village.details.length < DETAIL_LIMIT;
  return [
    roomForDetail && offered(everyone(view), button(LABELS.detail, control("detail"))),
    view.settingUp && offered([holderOf(view, "mayor")], button(LABELS.reroll, control("reroll", view.village.moment))),
    view.repeats.length > 0 && offered([holderOf(view, "adventurer")], button(LABELS.repeats, control("repeats"))),
  ];
}

function hatRows(view: HatView, scene: Scene): Row[] {
  const numbers = button(
    LABELS.numbers,
    control("numbers", view.moment),
    view.numbersAwaited ? "primary" : "secondary",
  );
  return [
    [
      offered(npcsOf(view), button(LABELS.words, control("words", view.moment), "primary")),
      view.setup.numbersBy === "mayor" && offered([holderOf(view, "mayor")], numbers),
      view.players.length < MAX_PLAYERS && {
        button: button(LABELS.join, control("join", "npc")),
        isFor: ({ seat }) => !everyone(view).includes(seat),
      },
    ],
    villageRow(view, scene),
  ];
}

function adventurerRows(view: VisitsView, scene: Scene): Row[] {
  const { step, moment } = view;
  const hero = (what: Button) => offered([holderOf(view, "adventurer")], what);
  if (step.is === "choosing") {
    const doors = view.unvisited.map((npc) =>
      button(LABELS.visit(scene.name(npc)), control("visit", moment, npc), "primary"),
    );
    const canPlan = scene.pace !== "voice" || distinct(view.needs, (need) => need.entry).length > 1;
    return [[...doors.map(hero), canPlan && hero(button(LABELS.plan, control("plan", moment)))]];
  }
  if (step.is === "visiting") {
    const guesses = [
      button(LABELS.guess, control("guess", moment), "primary"),
      button(LABELS.noGuess, control("no-guess", moment)),
    ];
    const choices = [
      button(LABELS.accept, control("accept", moment), "success"),
      button(LABELS.decline, control("decline", moment), "danger"),
    ];
    return [step.visit.settled ? [] : guesses.map(hero), step.visit.choice ? [] : choices.map(hero)];
  }
  const reveal = button(revealLabel(view), control("reveal", moment), "success");
  return [[{ button: reveal, isFor: ({ seat, host }) => host || seat === holderOf(view, "adventurer") }]];
}

function visitsRows(view: VisitsView, scene: Scene, person: Person | null): Row[] {
  // The prompt keeps to the latest visit. Earlier NPCs still have their buttons under Peek.
  const latest = view.visits.slice(-1).filter((visit) => !visit.offer);
  const sellers = (person ? view.visits : latest).map((visit) => visit.npc).filter((npc) => npcsOf(view).includes(npc));
  const forgivers = person ? view.canForgive : askedToForgive(view);
  return [
    ...adventurerRows(view, scene),
    [
      forgivers.length > 0 && offered(forgivers, button(LABELS.close, control("close-enough"))),
      scene.pace !== "voice" && sellers.length > 0 && offered(sellers, button(LABELS.offer, control("offer"))),
      ...(person ? villageRow(view, scene) : []),
    ],
  ];
}

function rowsFor(view: PublicView, scene: Scene, person: Person | null): Row[] {
  if (view.phase === "lobby") return lobbyRows(view);
  if (view.phase === "hat") return hatRows(view, scene);
  return view.phase === "visits" ? visitsRows(view, scene, person) : [];
}

/** The buttons for now: everybody's, or one person's. */
export function controls(view: PublicView, scene: Scene, person: Person | null = null): Block[] {
  return rowsFor(view, scene, person).map((row) =>
    buttons(...row.map((one) => one && (!person || one.isFor(person)) && one.button)),
  );
}
