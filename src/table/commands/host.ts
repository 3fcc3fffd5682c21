import type { SeatId } from "../../engine/world.ts";
import { countdown, md } from "../../ui/markup.ts";
import { type Call, Refused } from "../call.ts";
import { claimDelay } from "../deadlines.ts";
import type { Answer } from "../request.ts";
import type { Feature } from "./feature.ts";
import { requirePlaying } from "./seats.ts";

function stayHost(call: Call, moment: string | undefined): Answer {
  const { meta } = call.liveTable;
  if (String(meta.claim?.moment) !== moment) throw new Refused(md`That claim has been settled.`, "prompt");
  call.requireHost("object");
  meta.claim = null;
  return call.step({ events: [{ type: "host-kept", seat: meta.host }] });
}

function handOver(call: Call, seat: SeatId | undefined): Answer {
  const { meta } = call.liveTable;
  call.requireHost("hand the table over");
  requirePlaying(call, seat);
  if (seat === meta.host) {
    if (meta.claim) return stayHost(call, String(meta.claim.moment));
    throw new Refused(md`${call.name(seat)} is already the host. To hand over, name another player.`);
  }
  Object.assign(meta, { host: seat, claim: null });
  return call.step({ events: [{ type: "host-changed", seat }] });
}

function claim(call: Call): Answer {
  const { meta } = call.liveTable;
  call.requirePlayer();
  if (call.actor.host) return handOver(call, call.seat);
  if (meta.claim) {
    throw new Refused(
      md`${call.name(meta.claim.seat)} has already asked, and becomes host ${countdown(meta.claim.due)}. Wait for that.`,
    );
  }
  meta.claim = { moment: ++meta.moment, seat: call.seat, due: call.venue.now() + claimDelay(meta) };
  return call.step({ events: [{ type: "host-claimed", seat: call.seat, host: meta.host }], calls: [meta.host] });
}

export const host: Feature = {
  subcommands: {
    host: {
      description: "Hand the table to a player or, with no name, take over from a host who has gone",
      options: [{ name: "player", description: "The new host", type: "person" }],
      run(call, input) {
        const named = input.seat("player");
        return named && named !== call.seat ? handOver(call, named) : claim(call);
      },
    },
  },
  presses: {
    "game.host": (call, [seat]) => handOver(call, seat),
    "game.claim": claim,
    "game.stay-host": (call, [moment]) => stayHost(call, moment),
  },
};
