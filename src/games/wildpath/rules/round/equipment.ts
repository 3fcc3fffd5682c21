import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { checkCanHold, findItem, findStanding } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import {
  type Action,
  type Character,
  type Figure,
  type Prop,
  playOf,
  type State,
  type Success,
} from "../model/state.ts";
import { isTargeted } from "./successes.ts";

/** A new holder must have the chance to react: open actions wait for them, and earlier successes lose their aim. */
export function changeHands(state: State, item: Prop, holder: Figure | null): void {
  item.holder = holder?.id ?? null;
  const play = playOf(state);
  if (!play || !holder) return;
  const isAimedAtThem = ({ actor, target }: Action | Success) => target === item.id && actor !== holder.id;
  for (const action of play.actions.filter(isAimedAtThem)) action.ready = false;
  for (const success of play.successes.filter(isAimedAtThem)) success.target = null;
}

function handTo(change: Change, from: Character | null, item: Prop, named: Named | undefined): Verdict {
  const to = named === undefined ? null : findStanding(change, named);
  if (isRefusal(to)) return to;
  if (item.holder === (to?.id ?? null)) return refuse({ why: "already-there", name: item.name });
  const refused = to && checkCanHold(change.state, to);
  if (refused) return refused;
  changeHands(change.state, item, to);
  change.announce({ type: "gave", from: from?.name ?? null, item: item.name, to: to?.name ?? null });
  return undefined;
}

/** P13: a targeted item cannot be given away. */
export function give(change: Change, giver: Character, command: CommandOf<"give">): Verdict {
  const item = findItem(change, command.item);
  if (isRefusal(item)) return item;
  if (item.holder !== giver.id) return refuse({ why: "not-yours", name: item.name });
  const play = playOf(change.state);
  if (play && isTargeted(play, item, giver)) return refuse({ why: "item-targeted", name: item.name });
  return handTo(change, giver, item, command.to);
}

/** P18: the Director hands any prop to anyone, or drops it into the scene. */
export function moveItem(change: Change, command: CommandOf<"move-item">): Verdict {
  const item = findItem(change, command.item);
  if (isRefusal(item)) return item;
  const isUnderAttack = playOf(change.state)?.actions.some((action) => action.target === item.id);
  return isUnderAttack ? refuse({ why: "item-targeted", name: item.name }) : handTo(change, null, item, command.to);
}
