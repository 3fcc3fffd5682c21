import { isRefusal, refuseLate } from "../../../engine/outcome.ts";
import { type Control, confirmation, control } from "../../../ui/screen.ts";
import { characters, findStanding, playerAt } from "../rules/model/cast.ts";
import type { Command, CommandOf, Named } from "../rules/model/commands.ts";
import { type Figure, LIMITS } from "../rules/model/state.ts";
import { blowOver, isShielded, playIn } from "../rules/views.ts";
import type { Risk, Viewer } from "../screens/variant.ts";
import { checkDirects, type Intent, lookupFor, move } from "./arguments.ts";

/** Makes the move, or asks first if it has a risk. The confirming button is `again`, with one more argument: `answer`. */
export function askFirst(
  me: Viewer,
  risk: Risk | undefined,
  command: Command,
  again: Control,
  answer?: string,
): Intent {
  const asked = risk && `${me.view.table.moment}.${risk.key}`;
  if (answer !== undefined) return answer === asked ? move(command) : refuseLate({ why: "question-over" });
  if (!risk || !asked) return move(command);
  return { show: confirmation(me.t, risk.question, risk.label, control(again.name, ...again.args, asked)) };
}

export function complicationRisk(me: Viewer, target: Figure | undefined): Risk | undefined {
  return target && !isShielded(me.view.table, target)
    ? me.scene.variant.risk?.({ of: "complication", target, count: 1 })
    : undefined;
}

function skipRisk({ view: { table }, t }: Viewer): Risk | undefined {
  const { phase } = table;
  if (!("number" in phase)) return undefined;
  const standing = characters(table);
  const areAllAway = standing.length > 0 && standing.every(({ seat }) => playerAt(table, seat)?.away);
  if (phase.name === "playing" && !areAllAway) return undefined;
  const key = phase.name === "rolling" ? "rolling" : "away";
  const round = phase.number;
  return {
    key,
    question: t(`wildpath-confirm-skip-${key}`, { round }),
    label: t.plain("wildpath-button-skip", { round }),
  };
}

/** A typed command names no round, and means the present one. */
export function askNextRound(me: Viewer, moment = me.view.table.moment, answer?: string): Intent {
  const { table } = me.view;
  const play = playIn(table);
  const isHeldUp = play && play.actions.length + play.blows.length > 0;
  const couldEnd = !checkDirects(me) && moment === table.moment && !isHeldUp;
  const risk = couldEnd ? (me.scene.variant.risk?.({ of: "round-end", by: "director" }) ?? skipRisk(me)) : undefined;
  return askFirst(me, risk, { type: "next-round", moment }, control("next-round", moment), answer);
}

export function askDone(me: Viewer, moment = me.view.table.moment, answer?: string): Intent {
  const { table } = me.view;
  const unfinished = playIn(table)?.unfinished ?? [];
  const isLast = moment === table.moment && unfinished.length === 1 && unfinished[0] === me.seat;
  const risk = isLast ? me.scene.variant.risk?.({ of: "round-end", by: "done" }) : undefined;
  return askFirst(me, risk, { type: "done", moment }, control("done", moment), answer);
}

/** What the Director has named, if it is the Director who asks and it is standing. */
function namedByDirector(me: Viewer, named: Named | undefined): Figure | undefined {
  const figure = named === undefined ? undefined : (checkDirects(me) ?? findStanding(lookupFor(me), named));
  return isRefusal(figure) ? undefined : figure;
}

export function askRemove(me: Viewer, target: Named, answer?: string): Intent {
  const figure = namedByDirector(me, target);
  const risk = figure && me.scene.variant.risk?.({ of: "removal", target: figure });
  return askFirst(me, risk, { type: "remove", target }, control("remove", figure?.id ?? ""), answer);
}

function overruleRisk(me: Viewer, target: Figure, { what, by }: CommandOf<"overrule">): Risk | undefined {
  if (Math.abs(by) > LIMITS.overrule) return undefined;
  if (what === "complications") return me.scene.variant.risk?.({ of: "complication", target, count: by });
  const victim = blowOver(me.view.table, target)?.victim;
  const letsBlowLand = what === "assets" && victim && victim.assets.length + by <= 0;
  return letsBlowLand ? me.scene.variant.risk?.({ of: "last-asset", target }) : undefined;
}

export function askOverrule(me: Viewer, command: CommandOf<"overrule">, answer?: string): Intent {
  const { moment } = me.view.table;
  const target = namedByDirector(me, command.target);
  const risk = target && (command.moment ?? moment) === moment ? overruleRisk(me, target, command) : undefined;
  const again = control("overrule", moment, target?.id ?? "", `${command.what}.${command.by}`);
  return askFirst(me, risk, command, again, answer);
}
