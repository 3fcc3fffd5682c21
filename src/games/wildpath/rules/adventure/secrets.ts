import type { Adventure, CastEntry } from "../../../../engine/adventure.ts";
import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Authored } from "../../../../engine/text.ts";
import type { Entered } from "../model/adventure-state.ts";
import { fallenFigures, findStanding, freeAbilities, knownFigures } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import { findNamed } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import type { Figure } from "../model/state.ts";
import { enteredAs, entryOf, inScene, type Playing } from "./progress.ts";

// P35: secrets are earned by the players, and told by the Director.

/** A secret that its writer kept for the fall still waits for it when the figure has grown. */
function secretsBeforeFall({ abilities, secrets }: CastEntry): number {
  return Math.min(secrets.length, Math.max(abilities.length, secrets.length - 1));
}

/** Whether one more complication on this figure, or taking it, would earn a secret. */
export function hasSecretToShow({ adventure, progress }: Playing, figure: Figure | undefined): boolean {
  const entered = enteredAs(progress, figure);
  if (!figure || !entered) return false;
  const entry = entryOf(adventure, entered);
  const wouldFall = figure.kind === "prop" || freeAbilities(figure).length === 0;
  return entered.earned < (wouldFall ? entry.secrets.length : secretsBeforeFall(entry));
}

export function earnSecrets(
  change: Change,
  { adventure, progress }: Playing,
  figure: Figure,
  by: "complication" | "fall",
): void {
  const entered = enteredAs(progress, figure);
  if (!entered) return;
  const entry = entryOf(adventure, entered);
  const earned = by === "fall" ? entry.secrets.length : Math.min(entered.earned + 1, secretsBeforeFall(entry));
  if (earned > entered.earned) Object.assign(entered, { earned, exchange: change.currentExchange() });
}

/** Those that have been earned and not yet told. */
export function secretsDue(adventure: Adventure, entered: Entered): Authored[] {
  return entered.earned > entered.told ? entryOf(adventure, entered).secrets.slice(entered.told, entered.earned) : [];
}

function tell(change: Change, entered: Entered, { name, face }: Figure, secrets: Authored[]): void {
  change.inExchange(entered.earned > entered.told ? entered.exchange : undefined, () => {
    for (const text of secrets) change.announce({ type: "secret-told", name, face, text });
  });
  entered.told += secrets.length;
  entered.earned = Math.max(entered.earned, entered.told);
  change.forbidUndo("secret");
}

export function tellSecretsDue(change: Change, { adventure, progress }: Playing): void {
  for (const entered of progress.entered) {
    const due = secretsDue(adventure, entered);
    const figure = due.length > 0 && knownFigures(change.state).find(({ id }) => id === entered.figure);
    if (figure) tell(change, entered, figure, due);
  }
}

/** The Director may tell a secret before it is earned, or after its keeper has fallen. */
export function tellSecret(change: Change, { target, told }: CommandOf<"tell-secret">): Verdict {
  const found = inScene(change);
  if (isRefusal(found)) return found;
  const figure = findNamed(change.world, fallenFigures(change.state), target) ?? findStanding(change, target);
  if (isRefusal(figure)) return figure;
  const entered = enteredAs(found.progress, figure);
  if (entered && told !== undefined && told !== entered.told) return refuseLate({ why: "already-told" });
  const untold = entered ? entryOf(found.adventure, entered).secrets.slice(entered.told) : [];
  if (!entered || untold.length === 0) return refuse({ why: "no-secret-left", name: figure.name });
  tell(change, entered, figure, untold.slice(0, Math.max(1, entered.earned - entered.told)));
  return undefined;
}
