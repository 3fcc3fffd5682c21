import { isRefusal, refuse } from "../../../engine/outcome.ts";
import type { Intent as GameIntent } from "../../../ui/game.ts";
import { control } from "../../../ui/screen.ts";
import { lookupFor, meansIn, myCharacter, type Presses } from "../../wildpath/controls/arguments.ts";
import { onMySuccess } from "../../wildpath/controls/following-up.ts";
import type { Named } from "../../wildpath/rules/model/commands.ts";
import { blowOver, playIn } from "../../wildpath/rules/views.ts";
import type { VariantViewer } from "../../wildpath/screens/variant.ts";
import { findConvict } from "../rules/amulet.ts";
import { checkIsConvict } from "../rules/killers.ts";
import type { Asylum } from "../rules/model.ts";
import { ownRefusal } from "../rules/refusals.ts";
import { slipPicker } from "../screens/sheet.ts";

export type Viewer = VariantViewer<Asylum>;
export type Intent = GameIntent<Asylum>;

/** A3: whether the gift is real is asked in private. These checks only spare someone a question that could come to nothing. */
export function askHowToSlip(me: Viewer, to: Named): Intent {
  const { table } = me.view;
  const giver = myCharacter(me);
  if (isRefusal(giver)) return giver;
  if (table.phase.name === "lobby") return refuse({ why: "not-begun" });
  const taker = checkIsConvict(giver) ?? findConvict(lookupFor(me), to);
  if (isRefusal(taker)) return taker;
  if (taker.id === giver.id) return ownRefusal("own-gift");
  if (blowOver(table, giver)) return refuse({ why: "blow-first" });
  const play = playIn(table);
  const isUnderAttack = play && [...play.actions, ...play.successes].some(({ target }) => target?.id === giver.id);
  return isUnderAttack ? ownRefusal("targeted") : { show: slipPicker(me, taker) };
}

export const presses: Presses<Viewer, Intent> = {
  show: ([moment]) => ({ move: { type: "show", moment: Number(moment) } }),
  slip: ([to, how, moment], me) =>
    how
      ? { move: { type: "slip", to: Number(to), real: how === "real", moment: Number(moment) } }
      : askHowToSlip(me, Number(to)),
  steal: onMySuccess<Intent>(({ id }, [using]) => ({ move: { type: "steal", success: id, using: meansIn(using) } })),
  hunt: ([setting]) => ({ move: { type: "hunt", on: setting === "on" } }),
  "place-piece": ([id]) => ({ move: { type: "place-piece", to: Number(id) } }),
  boat: ([round]) => ({ move: { type: "move-boat", to: Number(round) }, redraw: control("tools") }),
};
