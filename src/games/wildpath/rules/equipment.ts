import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { checkCanHold, findItem, findStanding } from "./cast.ts";
import type { CommandOf, Named } from "./commands.ts";
import { announce, type Draft } from "./draft.ts";
import { isTargeted } from "./offers.ts";
import type { Verdict } from "./reasons.ts";
import { type Action, type Character, type Figure, type Offer, type Prop, playOf, type State } from "./state.ts";

/** A new holder must have the chance to react: open actions wait for them, and earlier successes lose their aim. */
export function changeHands(state: State, item: Prop, holder: Figure | null): void {
  item.holder = holder?.id ?? null;
  const play = playOf(state);
  if (!play || !holder) return;
  const isAimedAtThem = ({ actor, target }: Action | Offer) => target === item.id && actor !== holder.id;
  for (const action of play.actions.filter(isAimedAtThem)) action.ready = false;
  for (const offer of play.offers.filter(isAimedAtThem)) offer.target = null;
}

function handTo(draft: Draft, from: Character | null, item: Prop, named: Named | undefined): Verdict {
  const to = named === undefined ? null : findStanding(draft.state, named);
  if (isRefusal(to)) return to;
  if (item.holder === (to?.id ?? null)) return refuse({ why: "already-there", name: item.name });
  const refused = to && checkCanHold(draft.state, to);
  if (refused) return refused;
  changeHands(draft.state, item, to);
  announce(draft, { type: "gave", from: from?.name ?? null, item: item.name, to: to?.name ?? null });
  return undefined;
}

/** A targeted item cannot be given away. */
export function give(draft: Draft, giver: Character, command: CommandOf<"give">): Verdict {
  const item = findItem(draft.state, command.item);
  if (isRefusal(item)) return item;
  if (item.holder !== giver.id) return refuse({ why: "not-yours", name: item.name });
  const play = playOf(draft.state);
  if (play && isTargeted(play, item, giver)) return refuse({ why: "item-targeted", name: item.name });
  return handTo(draft, giver, item, command.to);
}

/** The Director hands any prop to anyone, or drops it into the scene. */
export function moveItem(draft: Draft, command: CommandOf<"move-item">): Verdict {
  const item = findItem(draft.state, command.item);
  if (isRefusal(item)) return item;
  const isUnderAttack = playOf(draft.state)?.actions.some((action) => action.target === item.id);
  return isUnderAttack ? refuse({ why: "item-targeted", name: item.name }) : handTo(draft, null, item, command.to);
}
