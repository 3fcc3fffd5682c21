import { pick } from "../../../engine/chance.ts";
import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor, SeatId, World } from "../../../engine/world.ts";
import { holderOf, npcsOf, roleOf, seatingOf, withRole } from "./cast.ts";
import { withCast } from "./hat.ts";
import { type CommandOf, isLate, type Move, moved, type Outcome, unchanged } from "./model.ts";
import { type Hat, MAX_PLAYERS, MIN_PLAYERS, type Player, type Setup, type State, type Unfinished } from "./state.ts";
import { extraNeed, rollNeed, rollVillage } from "./village.ts";

function lobbyOf(setup: Setup, players: Player[], host: SeatId, world: World): Move {
  const lobby: State = { phase: "lobby", setup, players, former: [], moment: world.nextMoment() };
  return moved(lobby, [{ type: "opened", host, setup, nextAdventurer: holderOf(lobby, "adventurer") }], "seat");
}

export function start(setup: Setup, host: SeatId, world: World): Move {
  return lobbyOf(setup, [{ seat: host, role: "npc" }], host, world);
}

export function again(finished: State, host: SeatId, present: SeatId[], world: World): Move {
  const seating = seatingOf(finished);
  const before = seating.map((player) => player.seat);
  const seats = [...new Set([...before, ...present])].filter((seat) => present.includes(seat));
  const last = seating.findIndex((player) => player.role === "adventurer");
  const next = before.slice(last + 1).find((seat) => seats.includes(seat)) ?? seats[0];
  const players = seats.map((seat): Player => ({ seat, role: seat === next ? "adventurer" : "npc" }));
  return lobbyOf(finished.setup, players, host, world);
}

export function join(state: Unfinished, seat: SeatId, command: CommandOf<"join">, world: World): Outcome {
  const held = roleOf(state, seat);
  const role = command.role ?? held ?? "npc";
  if (role === held) return unchanged(state, seat, { type: "already-seated", role });
  if (state.phase === "visits") return refuse({ why: held ? "roles-fixed" : "too-late-to-join" });
  if (!held && state.players.length >= MAX_PLAYERS) return refuse({ why: "table-full" });
  if (state.phase === "hat" && held) return refuse({ why: "roles-fixed" });

  const holder = role === "npc" ? null : holderOf(state, role);
  if (holder) return refuse({ why: "role-taken", role, holder });

  const players = withRole(state.players, seat, role);
  const seated = state.phase === "hat" ? withCast(state, players, world) : { ...state, players };
  return moved(seated, [{ type: "seated", seat, role, need: extraNeed(seated, state) }], "seat");
}

function drawIfUnclaimed(players: Player[], role: "mayor" | "adventurer", world: World): Player[] {
  if (holderOf({ players }, role)) return players;
  const free = players.filter((player) => player.role === "npc");
  return withRole(players, pick(world, free).seat, role);
}

export function begin(state: Unfinished, actor: Actor, command: CommandOf<"begin">, world: World): Outcome {
  if (state.phase !== "lobby") return refuseLate({ why: "already-begun" });
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });
  if (!actor.host) return refuse({ why: "host-only" });
  if (state.players.length < MIN_PLAYERS) return refuse({ why: "too-few-players", seated: state.players.length });

  const players = drawIfUnclaimed(drawIfUnclaimed(state.players, "adventurer", world), "mayor", world);
  const moment = world.nextMoment();
  const hat: Hat = {
    phase: "hat",
    setup: state.setup,
    players,
    former: state.former,
    moment,
    village: { moment, entry: rollVillage(world), details: [] },
    needs: npcsOf({ players }).map(() => rollNeed(world)),
    words: [],
    numbers: null,
    numbersMoment: moment,
  };
  const needs = hat.needs.map((need) => need.entry);
  return moved(hat, [{ type: "begun", players, village: hat.village.entry, needs }], "roll");
}
