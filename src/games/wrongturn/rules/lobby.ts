import { pick } from "../../../engine/chance.ts";
import { apply } from "../../../engine/change.ts";
import { newFace } from "../../../engine/faces.ts";
import { type Move, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor, SeatId, World } from "../../../engine/world.ts";
import { emptyAudience } from "./audience-state.ts";
import { faceOf, holderOf, npcsOf, roleOf, seatingOf, seatsOf, setRole } from "./cast.ts";
import { type Command, type CommandOf, isLate } from "./commands.ts";
import { eveningOf } from "./evening.ts";
import { dropNumbers, fitToNpcs } from "./hat.ts";
import type { Change, MaybeRefusal, Wrongturn } from "./model.ts";
import { entriesOf, needChangedSince, recentNeeds, rollNeed, shoppingList } from "./needs.ts";
import { MAX_PLAYERS, MIN_PLAYERS, type Player, type Setup, type State } from "./state.ts";
import { rollVillage } from "./village.ts";

function openLobby(
  kept: Omit<State, "former" | "audience" | "phase">,
  host: SeatId,
  world: World,
  sameAdventurer = false,
): Move<Wrongturn> {
  const lobby: State = {
    ...kept,
    former: [],
    audience: emptyAudience(),
    phase: { name: "lobby", moment: world.nextMoment(), details: [] },
  };
  return apply<Wrongturn>(lobby, world, (change) => {
    const nextAdventurer = holderOf(lobby, "adventurer");
    change.announce({ type: "opened", host, setup: lobby.setup, nextAdventurer, sameAdventurer });
    change.forbidUndo("seat");
  });
}

/** W2, W3, W26. */
export function start(setup: Setup, host: SeatId, world: World, earlier?: State): Move<Wrongturn> {
  const players: Player[] = [{ seat: host, role: "npc" }];
  const { shops = [], pitches = 0 } = earlier?.seen ?? {};
  const seen = { villages: [], needs: [], tellings: {}, shops, pitches };
  const evening = { games: 0, standings: [] };
  return openLobby(
    { setup, players, faces: { [host]: newFace([]) }, shopkeepers: {}, seen, evening, audienceClosed: false },
    host,
    world,
  );
}

/** W21, W25, W28. */
export function again(finished: State, host: SeatId, present: SeatId[], world: World): Move<Wrongturn> {
  const seating = seatingOf(finished);
  const before = seating.map((player) => player.seat);
  const playing = seatsOf(finished).filter((seat) => present.includes(seat));
  const seats = [...new Set([...before, ...playing])].filter((seat) => playing.includes(seat));
  const last = seating.findIndex((player) => player.role === "adventurer");
  const people = seats.filter((seat) => !world.isComputer(seat));
  const next = before.slice(last + 1).find((seat) => people.includes(seat)) ?? people[0];
  const players = seats.map((seat): Player => ({ seat, role: seat === next ? "adventurer" : "npc" }));
  const faces = Object.fromEntries(seats.map((seat) => [seat, faceOf(finished, seat)]));
  const shopkeepers = Object.fromEntries(Object.entries(finished.shopkeepers).filter(([seat]) => seats.includes(seat)));
  const seen = { ...finished.seen, needs: recentNeeds(finished) };
  const { setup, audienceClosed } = finished;
  const evening = eveningOf(finished, seats);
  evening.honours &&= evening.honours.filter(({ seat }) => present.includes(seat));
  const kept = { setup, players, faces, shopkeepers, seen, evening, audienceClosed };
  return openLobby(kept, host, world, next === seating[last]?.seat);
}

/** W1, W2, W22. */
export function join(change: Change, seat: SeatId, command: CommandOf<"join">): MaybeRefusal {
  const { state } = change;
  const held = roleOf(state, seat);
  const role = command.role ?? held ?? "npc";
  if (role === held) return void change.confide(seat, "reply", { type: "already-seated", role });
  if (held && state.phase.name !== "lobby") return refuse({ why: "roles-fixed" });
  if (state.phase.name === "visits") return refuse({ why: "too-late-to-join" });
  if (!held && state.players.length >= MAX_PLAYERS) return refuse({ why: "table-full" });
  const holder = role === "npc" ? null : holderOf(state, role);
  if (holder) return refuse({ why: "role-taken", role, holder });

  const list = shoppingList(state);
  setRole(state, seat, role);
  if (state.phase.name === "hat") fitToNpcs(change, state.phase);
  change.announce({ type: "seated", seat, role, need: needChangedSince(list, state) });
  if (state.phase.name === "hat") dropNumbers(change, state.phase, "card-count");
  change.forbidUndo("seat");
  return undefined;
}

/** W1, W2, W4, W5, W25. */
export function begin(change: Change, actor: Actor, command: Command): MaybeRefusal {
  const { state, world } = change;
  const { players } = state;
  if (state.phase.name !== "lobby") return refuseLate({ why: "already-begun" });
  if (isLate(command, state.phase.moment)) return refuseLate({ why: "moment-passed" });
  if (!actor.host) return refuse({ why: "host-only" });
  if (players.length < MIN_PLAYERS) return refuse({ why: "too-few-players", seated: players.length });

  const people = players.filter(({ seat }) => !world.isComputer(seat));
  if (people.length === 0) return refuse({ why: "only-computers" });
  const unclaimed = (among: Player[]) => among.filter((player) => player.role === "npc");
  for (const role of ["adventurer", "mayor"] as const) {
    // With no person free, the only person gives up being Mayor to be the Adventurer, and a computer is Mayor.
    const lastResort = role === "adventurer" ? people : unclaimed(players);
    if (!holderOf(state, role)) pick(world, unclaimed(people).length > 0 ? unclaimed(people) : lastResort).role = role;
  }
  const moment = world.nextMoment();
  const village = { moment, entry: rollVillage(change), details: state.phase.details };
  const needs = npcsOf(state).map(() => rollNeed(change));
  state.phase = { name: "hat", moment, village, needs, words: [], numbers: null, numbersMoment: moment };
  change.announce({ type: "begun", players, village: village.entry, needs: entriesOf(needs) });
  change.forbidUndo("roll");
  return undefined;
}
