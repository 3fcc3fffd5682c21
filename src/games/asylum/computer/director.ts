import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import { answerAction, attack, FULL_PRICE, type Stage } from "../../wildpath/computer/directing.ts";
import { freshLine, unheard } from "../../wildpath/computer/lines.ts";
import { checkNameIsFree, checkRoomInCast, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import { type Idea, narratedIdea } from "../../wildpath/rules/model/content.ts";
import type { Figure } from "../../wildpath/rules/model/state.ts";
import type { Command } from "../rules/commands.ts";
import { PLACES, WEAPONS } from "../rules/content.ts";
import { hasGrudge } from "../rules/grudges.ts";
import { unusedKillers } from "../rules/killers.ts";
import type { PublicView } from "../rules/views.ts";
import { toWound } from "./targets.ts";
import { grudgeId, sharedLines, voiceOf } from "./voices.ts";

const CONVICTS_TO_AN_NPC = 3;

function setScene(world: ComputerWorld): Command {
  const places = PLACES.map((place) => ({ ...place.name, place }));
  return { type: "narrate", text: narratedIdea(freshLine(world, places).place) };
}

/** A killer with a grudge goes first, and then one that has something new to say. */
function nextKiller(table: PublicView, world: ComputerWorld, npcs: Figure[]): Figure | undefined {
  const aggrieved = npcs.filter((npc) => mainCharacters(table).some((convict) => hasGrudge(table, npc, convict)));
  const unspent = npcs.filter((npc) => unheard(world, voiceOf(npc).acts).length > 0);
  const first = [aggrieved, unspent, npcs].find((some) => some.length > 0);
  return first && pick(world, first);
}

function bringIn(world: ComputerWorld, kind: "npc" | "prop", ideas: Idea[]): Command | null {
  return ideas.length > 0 ? { type: "bring-in", kind, ...pick(world, ideas) } : null;
}

function makeTrouble(table: PublicView, stage: Stage): Command | null {
  const { play, world } = stage;
  const lookup = { state: table, world };
  const npcs = table.cast.filter(({ kind }) => kind === "npc");
  const convicts = mainCharacters(table);
  const mayBringIn = play.difficulties > 0 && !checkRoomInCast(table);
  const wantsNpc = npcs.length < Math.min(play.number, convicts.length / CONVICTS_TO_AN_NPC);
  const newcomer = mayBringIn && wantsNpc ? bringIn(world, "npc", unusedKillers(lookup)) : null;
  if (newcomer) return newcomer;

  const killer = play.difficulties >= FULL_PRICE ? nextKiller(table, world, npcs) : undefined;
  const victim = killer && toWound(table, world, killer);
  if (killer && victim) {
    const more = grudgeId(table, world, killer, victim);
    return attack(stage, { npcs: [killer], victim, wounds: true, spare: sharedLines(killer, "acts"), more });
  }
  const weapons = table.cast.filter(({ kind }) => kind === "prop");
  if (!mayBringIn || weapons.length >= convicts.length / 2) return null;
  return bringIn(
    world,
    "prop",
    WEAPONS.filter(({ name }) => !checkNameIsFree(lookup, name)),
  );
}

/** The island directs itself. It is shown who holds each piece, as any Director is, and takes only the public view. */
export function direct(table: PublicView, world: ComputerWorld): Command | null {
  const { phase, director, requests, growthRequests } = table;
  if (requests[0]) return { type: "rule", allow: false, request: requests[0].id };
  if (growthRequests[0]) return { type: "rule-growth", allow: false, character: growthRequests[0].owner.id };
  if (!("number" in phase)) return null;
  // Once the boat is in, the mountain sets the scene.
  const owesScene = phase.number <= table.boat && !table.moved.includes(director.seat);
  if (owesScene && (!world.holdsBack || phase.name === "playing")) return setScene(world);
  if (owesScene) return null;
  if (director.watching) return { type: "watch", on: false };
  if (phase.name === "rolling") return null;

  const stage = { table, play: phase, world, voiceOf };
  const answer = answerAction(stage, ({ target }) => target?.kind === "npc");
  if (answer) return answer;
  if (world.holdsBack || phase.actions.length + phase.blows.length > 0 || phase.done.includes(director.seat))
    return null;
  return makeTrouble(table, stage) ?? { type: "done" };
}
