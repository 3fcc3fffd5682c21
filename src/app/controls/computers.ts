import { nextSeat, withSeatFor } from "../../table/table.ts";
import { computerWorld } from "../clocks/computers.ts";
import type { Reply } from "../request.ts";
import { seatViewAt } from "../tables/load.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { perform } from "./perform.ts";
import { sheetOf } from "./sheet.ts";

function computer(context: Context, seat: string | undefined): Reply {
  const { app, table, request, t } = context;
  const player = table.game.computer;
  if (!player) throw new RefusalError(t("refusal-no-computer"));
  if (seat)
    return perform(
      context,
      { type: "toggle-computer", seat },
      { redraw: () => (seat === context.seat ? sheetOf(context) : undefined) },
    );
  const next = nextSeat(withSeatFor(table.seats, request.person)[0]);
  return perform(context, {
    type: "add-computer",
    join: player.join(seatViewAt(table, next), computerWorld(app, table, next)),
  });
}

export const computers: Handlers = {
  subcommands: {
    computer: {
      options: [{ name: "player", type: "person" }],
      run: (context, input) => computer(context, input.seat("player")),
    },
  },
  presses: { "game.computer": (context, [seat]) => computer(context, seat) },
};
