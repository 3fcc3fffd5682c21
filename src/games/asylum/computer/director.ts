import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import { answerAction, attack, FULL_PRICE, type Stage, type Voice } from "../../wildpath/computer/directing.ts";
import { EIGHT, fresh, oneIn, SIXTEEN } from "../../wildpath/computer/lines.ts";
import { checkNameIsFree, checkRoomInCast, knownFigures, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Idea } from "../../wildpath/rules/model/content.ts";
import { ABILITIES } from "../../wildpath/rules/model/state.ts";
import type { Command } from "../rules/commands.ts";
import { PLACES, WEAPONS } from "../rules/content.ts";
import { unusedKillers } from "../rules/killers.ts";
import type { PublicView } from "../rules/views.ts";
import { toWound } from "./targets.ts";

const CONVICTS_TO_AN_NPC = 3;

const KILLERS_ACT = SIXTEEN.map((n) => ({ id: `asylum-line-killer-${n}` }) as const);
const KILLERS_VOICE: Voice = { acts: KILLERS_ACT, reacts: EIGHT.map((n) => ({ id: `asylum-line-shrug-${n}` })) };

/** It remembers nothing, so the convicts' abilities choose the first place, and each round has the next. */
function setScene(table: PublicView, round: number): Command | null {
  const abilities = mainCharacters({ cast: knownFigures(table) }).flatMap((convict) => convict.abilities);
  const first = abilities.reduce((sum, ability) => sum + ABILITIES.indexOf(ability), 0);
  const place = PLACES[(first + round) % PLACES.length];
  return place
    ? { type: "narrate", text: { id: "wildpath-narrated-idea", args: { name: place.name, text: place.text } } }
    : null;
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

  const target = toWound(table, world);
  if (target && npcs.length > 0 && play.difficulties >= FULL_PRICE) {
    const more = oneIn(world, 2) && fresh(world, EIGHT, (n) => `asylum-line-menace-${n}`);
    return attack(stage, { npcs, victim: target, wounds: true, spare: KILLERS_ACT, more });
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
  if (owesScene && (!world.holdsBack || phase.name === "playing")) return setScene(table, phase.number);
  if (owesScene) return null;
  if (director.watching) return { type: "watch", on: false };
  if (phase.name === "rolling") return null;

  const stage = { table, play: phase, world, voiceOf: () => KILLERS_VOICE };
  const answer = answerAction(stage, ({ target }) => target?.kind === "npc");
  if (answer) return answer;
  if (world.holdsBack || phase.actions.length + phase.blows.length > 0 || phase.done.includes(director.seat))
    return null;
  return makeTrouble(table, stage) ?? { type: "done" };
}
