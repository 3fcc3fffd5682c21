import { md } from "../../ui/markup.ts";
import { button, buttons, TABLE_CONTROLS } from "../../ui/screen.ts";
import { type Call, Refused } from "../call.ts";
import { type Meta, UNDO_LIMIT } from "../meta.ts";
import type { Answer } from "../request.ts";
import { readState } from "../venue.ts";
import type { Feature } from "./feature.ts";

const WHY_NOT: Record<Meta["undo"]["floor"], string> = {
  start: "There is no move to undo yet.",
  limit: `Undo goes back ${UNDO_LIMIT} moves at most.`,
  roll: "The last move rolled dice, and undo can't unroll them.",
  draw: "The last move drew something in secret, and undo can't put it back or make anyone unsee it.",
  secret: "The last move showed a secret, or may have, and undo can't make anyone unsee it.",
  seat: "The last move changed a seat, and undo can't cross that.",
  ending: "The game has ended, and undo can't cross an ending.",
  erasure: "Someone's data was erased after the last move, and undo can't cross that.",
};

function undo(call: Call, drawnAtStep = Number.POSITIVE_INFINITY): Answer {
  const { table, venue } = call;
  const { meta, game } = table;
  if (!call.isDirector) call.requireHost("undo");
  if (meta.undo.depth === 0) throw new Refused(md`${WHY_NOT[meta.undo.floor]} Play on from here.`);
  if (drawnAtStep < meta.undo.lastChange) {
    throw new Refused(
      md`The game has changed since that button was drawn. To take back the latest move, use this one.`,
      [buttons(button("Undo", TABLE_CONTROLS.undo, "danger"))],
    );
  }
  const snapshot = venue.store.steps.snapshot(table.id, meta.undo.slot);
  if (!snapshot) throw new RangeError(`Game ${table.id} lacks the snapshot in slot ${meta.undo.slot}`);
  const mover = venue.store.steps.get(table.id, snapshot.step)?.seat ?? null;
  venue.store.steps.markUndone(table.id, snapshot.step);
  meta.undo.depth -= 1;
  meta.undo.slot = (meta.undo.slot + UNDO_LIMIT - 1) % UNDO_LIMIT;
  meta.undo.lastChange = meta.step + 1;
  meta.epoch += 1;
  if (meta.pause?.why === "deserted") meta.pause = null;
  return call.step({
    events: [{ type: "undone", seat: call.seat, mover }],
    restores: readState(game, snapshot),
    afresh: true,
  });
}

export const undoing: Feature = {
  subcommands: {
    undo: { description: "Host or Director: take back the last move", run: (call) => undo(call) },
  },
  presses: { "game.undo": (call, _args, stamp) => undo(call, stamp.step) },
};
