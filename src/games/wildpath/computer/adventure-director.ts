import { shuffled } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import { isAuthored } from "../../../engine/text.ts";
import type { SceneView, ScriptView } from "../rules/adventure/views.ts";
import {
  characters,
  checkNameIsFree,
  checkRoomInCast,
  equipmentOf,
  freeAbilities,
  isOffStage,
  playerAt,
} from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import { type Character, type Figure, LIMITS } from "../rules/model/state.ts";
import { blowOver, type PublicView, playIn, type SeatView } from "../rules/views.ts";
import { answerAction, attack, FULL_PRICE, type Stage } from "./directing.ts";
import { EIGHT, fresh, line, TWENTY_FOUR } from "./lines.ts";

// P37: the computer directs an adventure, with the commands that a person would use.

/** Difficulties kept for stopping actions, for each player who is not yet done. */
const KEPT_FOR_EACH_PLAYER = 0.6;
/** It asks about one in this many of the successes that have no secret to show. */
const SUCCESSES_TO_A_QUESTION = 2;

const SPARE_ATTACKS = EIGHT.map((n) => ({ id: `wildpath-line-trouble-${n}` }) as const);

function isOpponent(figure: Figure): boolean {
  return figure.kind === "challenge" || (figure.kind === "npc" && !figure.ally);
}

/** The rules refuse growth from another story if none of it fits. */
function hasRoomFor(
  table: PublicView,
  world: ComputerWorld,
  { owner, growth }: PublicView["growthRequests"][number],
): boolean {
  const hasFreeHand = equipmentOf(table, owner).length < LIMITS.items && !checkRoomInCast(table);
  return (
    growth.abilities.some((ability) => !owner.abilities.includes(ability)) ||
    (hasFreeHand && growth.items.some(({ name }) => !checkNameIsFree({ state: table, world }, name)))
  );
}

/** It cannot read a request, so it allows them all. Players settle among themselves what is fair. */
function allowRequests(table: PublicView, world: ComputerWorld): Command | null {
  const request = table.requests.find(({ character }) =>
    characters(table).some((one) => one.id === character && !blowOver(table, one)),
  );
  if (request) return { type: "rule", allow: true, request: request.id };
  const [asked] = table.growthRequests;
  return asked ? { type: "rule-growth", allow: hasRoomFor(table, world, asked), character: asked.owner.id } : null;
}

function tellOfFall({ fallen }: PublicView, { seat }: ComputerWorld): Command | null {
  const untold = fallen.find(({ teller, figure }) => teller === seat && figure.kind === "character");
  return untold ? { type: "tell-fate", target: untold.figure.id, text: line("wildpath-line-down") } : null;
}

/** From the second scene on, an answer that has not come back goes before any new question. */
function askAboutSuccess(
  { plainSuccess, answers }: ScriptView,
  scene: SceneView,
  world: ComputerWorld,
): Command | null {
  if (!plainSuccess) return null;
  const waiting = scene.number > 1 ? answers.filter(({ recalled }) => !recalled) : [];
  const own = waiting.find(({ seat }) => seat === plainSuccess.character.seat);
  if (!own && plainSuccess.count < SUCCESSES_TO_A_QUESTION) return null;
  if (own) return { type: "recall-answer", seat: own.seat };
  return { type: "ask-about-success", text: line(fresh(world, TWENTY_FOUR, (n) => `wildpath-line-question-${n}`)) };
}

function isPresent(table: PublicView, { seat }: Character): boolean {
  return playerAt(table, seat)?.away === false;
}

/** Whoever has gone longest without being attacked. Those who are away are left alone. */
function nextVictim({ table, world }: Stage): Character | undefined {
  const { attacked } = table.memory;
  const party = characters(table).filter((one) => isPresent(table, one) && !isOffStage(table, one));
  return shuffled(world, party).sort((a, b) => attacked.indexOf(a.seat) - attacked.indexOf(b.seat))[0];
}

/** The last person standing keeps an ability, and so always has something to pay with. */
function isFairToWound({ table, world }: Stage, victim: Character): boolean {
  const isOtherPerson = (one: Character) => one !== victim && isPresent(table, one) && !world.isComputer(one.seat);
  return freeAbilities(victim).length > 1 || characters(table).some(isOtherPerson);
}

/** Attacks with what it need not keep, and with all the rest once the players are done. */
function spendOrFinish(stage: Stage): Command | null {
  const { table, play, world } = stage;
  const npcs = table.cast.filter((figure) => figure.kind === "npc" && isOpponent(figure));
  const victim = nextVictim(stage);
  if (!victim || npcs.length === 0 || play.difficulties === 0)
    return play.done.includes(world.seat) ? null : { type: "done" };
  const yetToFinish = play.unfinished.filter((seat) => seat !== world.seat).length;
  const free = play.difficulties - Math.round(yetToFinish * KEPT_FOR_EACH_PLAYER);
  if (yetToFinish > 0 && free < FULL_PRICE) return null;
  const wounds = free >= FULL_PRICE && isFairToWound(stage, victim);
  // A line in the wrong tone is worse than one heard twice.
  const hasOwnLines = npcs.some((npc) => stage.voiceOf(npc).acts.length > 0);
  return attack(stage, { npcs, victim, wounds, spare: hasOwnLines ? [] : SPARE_ATTACKS });
}

function nextCommand({ table, script }: SeatView, world: ComputerWorld): Command | null {
  const scene = table.adventure?.scene;
  const allowed = table.phase.name === "over" ? null : allowRequests(table, world);
  if (allowed || !script || !scene) return allowed;
  if (script.next && script.next.type !== "next-scene") return script.next;
  const fate = tellOfFall(table, world);
  const play = playIn(table);
  if (fate || !play) return fate ?? (world.holdsBack ? null : script.next);

  const voiceOf = ({ id }: Figure) => script.figures.find(({ figure }) => figure.id === id) ?? { acts: [], reacts: [] };
  const stage = { table, play, world, voiceOf };
  const answer = answerAction(stage, ({ target }) => !scene.isOver && (!target || isOpponent(target)));
  if (answer) return answer;
  const question = scene.isOver ? null : askAboutSuccess(script, scene, world);
  if (question) return question;
  const unwanted = play.successes.find(({ seat }) => seat === world.seat);
  if (unwanted) return { type: "decline", success: unwanted.id };
  // Holding back is also what gives a victor time to say how.
  if (world.holdsBack || play.actions.length + play.blows.length > 0) return null;
  return script.next ?? spendOrFinish(stage);
}

/** The story opens by saying who directs, so its own lines need no more of a mark than the adventure's have. */
export function directAdventure(view: SeatView, world: ComputerWorld): Command | null {
  const command = nextCommand(view, world);
  switch (command?.type) {
    case "npc-act":
    case "npc-react":
    case "ask-about-success":
    case "tell-fate": {
      const { text } = command;
      const isMarked = typeof text === "object" && !isAuthored(text) && text.id === "wildpath-line";
      return isMarked ? { ...command, text: { ...text, id: "wildpath-line.unmarked" } } : command;
    }
    default:
      return command;
  }
}
