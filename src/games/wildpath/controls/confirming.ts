import { isRefusal, refuseLate } from "../../../engine/outcome.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import { type Control, confirmation, control } from "../../../ui/screen.ts";
import { characters, findStanding, freeAbilities, playerAt } from "../rules/cast.ts";
import type { Command, CommandOf, Named } from "../rules/commands.ts";
import { type Character, type Figure, LIMITS } from "../rules/state.ts";
import type { ActionView, PublicView } from "../rules/views.ts";
import { bold } from "../wording/phrases.ts";
import { checkDirects, type Me, move, type Wish } from "./arguments.ts";

// A risk goes by public facts alone, so that being asked, or not, shows nobody a hand.

/** What a move would do for good. */
interface Risk {
  /** Changes whenever the question would, so that an answer fits only the question that was asked. */
  key: string;
  question: Markup;
  label: string;
}

/** Makes the move, or asks first if it has a risk. The confirming button is `again`, with one more argument: `answer`. */
export function askFirst(me: Me, risk: Risk | undefined, command: Command, again: Control, answer?: string): Wish {
  const moment = risk && `${me.view.table.moment}.${risk.key}`;
  if (answer !== undefined) return answer === moment ? move(command) : refuseLate("question-over");
  if (!risk || !moment) return move(command);
  return { show: confirmation(risk.question, risk.label, control(again.name, ...again.args, moment)) };
}

/** Only in Asylum is defeat final. */
function isConvict({ setting, phase }: PublicView, figure: Figure | undefined): figure is Character {
  return setting === "asylum" && "number" in phase && figure?.kind === "character";
}

export function defeatWarning(table: PublicView, victim: Character): Markup {
  if (table.setting !== "asylum") return md`${bold(victim.name)} falls, and leaves the story.`;
  const endsGame = characters(table).length === 2;
  return md`${bold(victim.name)} is out for good${endsGame && ", and that ends the game"}. It can't be undone.`;
}

function defeatRisk(table: PublicView, victim: Character, cause: Markup, label: string): Risk {
  return {
    key: `${victim.id}.${characters(table).length}`,
    question: md`${cause} ${defeatWarning(table, victim)}`,
    label,
  };
}

/** A convict who holds an asset is not at risk yet: they can still block the blow. */
function wouldFallForGood(table: PublicView, target: Figure | undefined, complications = 1): target is Character {
  return isConvict(table, target) && target.assets.length === 0 && freeAbilities(target).length < complications;
}

export function complicationRisk(table: PublicView, target: Figure | undefined, count = 1): Risk | undefined {
  if (!wouldFallForGood(table, target, count)) return undefined;
  return defeatRisk(table, target, md`That is one complication too many.`, "Defeat for good");
}

/** The risk in letting an open action through, when it has declared a convict's last complication. */
export function actionRisk(table: PublicView, action: ActionView | undefined, label: string): Risk | undefined {
  if (action?.plan !== "complication" || !wouldFallForGood(table, action.target)) return undefined;
  return defeatRisk(
    table,
    action.target,
    md`If ${bold(action.actor.name)} lands the complication that follows,`,
    label,
  );
}

function boatRisk({ phase, boat }: PublicView): Risk | undefined {
  if (!("number" in phase) || phase.number !== boat) return undefined;
  const unplayed = phase.name === "rolling" && " It has not been played yet.";
  return {
    key: `boat-${phase.name}`,
    question: md`This is the last round.${unplayed} When it ends the boat lands, and that ends the game. It can't be undone.`,
    label: "Land the boat",
  };
}

function skipRisk(table: PublicView): Risk | undefined {
  const { phase } = table;
  if (phase.name === "rolling") {
    const question = md`Round ${phase.number} has not been played: the dice are still being rolled. Skipping it can't be undone. To play it, press **Roll for the rest**.`;
    return { key: "rolling", question, label: `Skip round ${phase.number}` };
  }
  const standing = characters(table);
  if (phase.name !== "playing" || !standing[0] || !standing.every(({ seat }) => playerAt(table, seat)?.away))
    return undefined;
  const question = md`Every player is away, so round ${phase.number} would pass without them. Skipping it can't be undone.`;
  return { key: "away", question, label: `Skip round ${phase.number}` };
}

/** A typed command names no round, and means the present one. */
export function nextRound(me: Me, round = me.view.table.moment, answer?: string): Wish {
  const { table } = me.view;
  const { phase } = table;
  const isHeldUp = phase.name === "playing" && phase.actions.length + phase.blows.length > 0;
  const couldEnd = !checkDirects(me) && round === table.moment && !isHeldUp;
  const risk = couldEnd ? (boatRisk(table) ?? skipRisk(table)) : undefined;
  return askFirst(me, risk, { type: "next-round", round }, control("next-round", round), answer);
}

export function done(me: Me, round = me.view.table.moment, answer?: string): Wish {
  const { table } = me.view;
  const unfinished = table.phase.name === "playing" && round === table.moment ? table.phase.unfinished : [];
  const isLast = unfinished.length === 1 && unfinished[0] === me.seat;
  const risk = isLast ? boatRisk(table) : undefined;
  const asked = risk && { ...risk, question: md`Everyone else is done. ${risk.question}` };
  return askFirst(me, asked, { type: "done", round }, control("done", round), answer);
}

/** The convict whom the Director has named, if that is what they have done. */
function convictNamed(me: Me, named: Named | undefined): Character | undefined {
  const figure = named === undefined ? undefined : (checkDirects(me) ?? findStanding(me.view.table, named));
  return !isRefusal(figure) && isConvict(me.view.table, figure) ? figure : undefined;
}

export function remove(me: Me, target: Named, answer?: string): Wish {
  const convict = convictNamed(me, target);
  const risk = convict && defeatRisk(me.view.table, convict, md`Removing a convict defeats them.`, "Remove for good");
  return askFirst(me, risk, { type: "remove", target }, control("remove", convict?.id ?? ""), answer);
}

function overruleRisk(table: PublicView, convict: Character, { what, by }: CommandOf<"overrule">): Risk | undefined {
  if (Math.abs(by) > LIMITS.overrule) return undefined;
  if (what === "complications") return complicationRisk(table, convict, by);
  const isUnderBlow =
    table.phase.name === "playing" && table.phase.blows.some(({ victim }) => victim.id === convict.id);
  if (what !== "assets" || !isUnderBlow || convict.assets.length + by > 0) return undefined;
  return defeatRisk(table, convict, md`With no asset to block it, the killing blow lands.`, "Defeat for good");
}

export function overrule(me: Me, command: CommandOf<"overrule">, answer?: string): Wish {
  const { table } = me.view;
  const convict = convictNamed(me, command.target);
  const isCurrent = (command.round ?? table.moment) === table.moment;
  const risk = convict && isCurrent ? overruleRisk(table, convict, command) : undefined;
  const again = control("overrule", table.moment, convict?.id ?? "", `${command.what}.${command.by}`);
  return askFirst(me, risk, command, again, answer);
}
