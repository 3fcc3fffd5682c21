import { refuse } from "../engine/outcome.ts";
import { announce, type TableChange, unlessHost } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import { UNDO_LIMIT } from "./meta.ts";
import type { TableRefusal } from "./refusals.ts";

export function undo(change: TableChange, { drawnAtStep }: CommandOf<"undo">): TableRefusal | undefined {
  const { meta, actor } = change;
  const refusal = change.rules.director(change.state) === actor.seat ? undefined : unlessHost(actor, "undo");
  if (refusal) return refusal;
  if (meta.undo.depth === 0) return refuse({ why: "cannot-undo", floor: meta.undo.floor });
  if (drawnAtStep !== undefined && drawnAtStep < meta.undo.lastChange) return refuse({ why: "undo-late" });

  const { state, step, mover } = change.world.snapshot(meta.undo.slot);
  Object.assign(change, { state: change.rules.afterUndo(state, change.state), undo: { undone: step }, afresh: true });
  meta.undo.depth -= 1;
  meta.undo.slot = (meta.undo.slot + UNDO_LIMIT - 1) % UNDO_LIMIT;
  meta.undo.lastChange = meta.step;
  meta.undos += 1;
  if (meta.pause?.why === "deserted") meta.pause = null;
  announce(change, { type: "undone", seat: actor.seat, mover });
}
