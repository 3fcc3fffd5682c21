import type { SeatId } from "../../engine/world.ts";
import { md } from "../../ui/markup.ts";
import { type Choice, confirmation, control, menu, privately, text } from "../../ui/screen.ts";
import { type Call, Refused } from "../call.ts";
import type { TableEvent } from "../events.ts";
import type { Answer } from "../request.ts";
import { peopleAt, playersAt } from "../table.ts";
import type { Feature } from "./feature.ts";

export function requirePlaying(call: Call, seat: SeatId | undefined): asserts seat is SeatId {
  if (seat && playersAt(call.table).includes(seat)) return;
  throw new Refused(md`${seat ? call.name(seat) : "That person"} is not in this game. \`/game table\` shows who is.`);
}

function unseat(call: Call, seat: SeatId): Answer {
  const { table } = call;
  const move = call.unlessRefused(table.game.rules.unseat(table.state, call.actor, seat, call.venue.worldOf(table)));
  return call.step({ move });
}

function leave(call: Call): Answer {
  if (!playersAt(call.liveTable).includes(call.seat)) {
    throw new Refused(md`You are not in this game, so there is nothing to leave. \`/game table\` shows who is.`);
  }
  return unseat(call, call.seat);
}

function drop(call: Call, seat: SeatId | undefined): Answer {
  call.requireLive();
  call.requireHost("drop a player");
  requirePlaying(call, seat);
  return unseat(call, seat);
}

function offerSeat(call: Call, from: SeatId | undefined, to: SeatId | undefined): Answer {
  const { game, state, meta } = call.liveTable;
  call.requireHost("replace a player");
  const vacant = from !== undefined && game.rules.vacancies(state).includes(from);
  if (!vacant) requirePlaying(call, from);
  // Someone who left may be invited back to their own seat.
  if (!to || (to === from && !vacant)) throw new Refused(md`Name someone else to take over from ${call.name(from)}.`);
  // A rehearsal, so that the host hears at once if the rules would not have it.
  call.unlessRefused(game.rules.handOver(state, call.actor, from, to, call.venue.worldOf(call.table)));
  meta.offers = meta.offers.filter((offer) => offer.from !== from && offer.to !== to);
  meta.offers.push({ moment: ++meta.moment, by: call.seat, from, to });
  // An erased player cannot be recognised, so any stranger may be them.
  const { seats } = call.table;
  const stranger = !seats.some(({ seat, played }) => seat === to && played);
  const mayKnow = stranger && !game.rules.inLobby?.(state) && seats.some(({ userId, played }) => played && !userId);
  return call.step({ events: [{ type: "seat-offered", from, to, mayKnow }], calls: [to] });
}

function takeOffer(call: Call, moment: string | undefined) {
  const { meta } = call.liveTable;
  const offer = meta.offers.find((one) => String(one.moment) === moment);
  if (!offer) throw new Refused(md`That invitation is no longer open. Ask the host for a new one.`, "prompt");
  meta.offers = meta.offers.filter((one) => one !== offer);
  return offer;
}

function takeSeat(call: Call, moment: string | undefined): Answer {
  const { by, from, to } = takeOffer(call, moment);
  if (call.seat !== to) {
    throw new Refused(md`That seat is being kept for ${call.name(to)}. Ask the host if you would like one too.`);
  }
  const { game, state, meta } = call.table;
  const outcome = game.rules.handOver(state, { seat: by, host: true }, from, to, call.venue.worldOf(call.table));
  const move = call.unlessRefused(outcome);
  const events: TableEvent[] = [];
  if (meta.host === from) {
    Object.assign(meta, { host: to, claim: null });
    events.push({ type: "host-changed", seat: to });
  }
  return call.step({ move, events });
}

/** Someone who is playing gives up their own part for good, so they are asked first. */
function askToTakeSeat(call: Call, moment = ""): Answer {
  const { meta, game, state } = call.liveTable;
  const theirs = meta.offers.some((offer) => String(offer.moment) === moment && offer.to === call.seat);
  if (!theirs || !call.isPlayer || game.rules.inLobby?.(state)) return takeSeat(call, moment);
  const part = game.screens.part(game.rules.publicView(state), call.seat);
  const question = md`Give up your part as ${part} to take this seat? This can't be undone.`;
  return call.show(confirmation(question, "Change seats", control("game.change-seat", moment)));
}

function refuseSeat(call: Call, moment: string | undefined): Answer {
  const { to } = takeOffer(call, moment);
  if (call.seat !== to) call.requireHost("withdraw an invitation");
  return call.step({ events: [{ type: "offer-withdrawn", to }] });
}

function choicesOf(call: Call, seats: SeatId[]): Choice[] {
  const { game, state } = call.table;
  const view = game.rules.publicView(state);
  const { name } = peopleAt(call.table);
  return seats.map((seat) => ({ label: name(seat), value: seat, description: game.screens.part(view, seat) }));
}

/** Lists seats from the game's own record, since Discord cannot offer someone who has left the server. */
function seatsPanel(call: Call): Answer {
  const { game, state, meta } = call.liveTable;
  call.requireHost("change the seats");
  const players = playersAt(call.table);
  const others = players.filter((seat) => seat !== meta.host);
  return call.show(
    privately(
      text(md`### Seats\nA replacement takes over a part as it stands, secrets and all, once they accept.`),
      menu("Replace someone, or fill their empty seat", control("game.replace"), [
        ...choicesOf(call, [...game.rules.vacancies(state), ...players]),
      ]),
      menu("Drop someone from the game", control("game.ask-drop"), choicesOf(call, players)),
      menu("Make someone else the host", control("game.host"), choicesOf(call, others)),
    ),
  );
}

export const seats: Feature = {
  subcommands: {
    leave: { description: "Leave the game; it goes on without you", run: leave },
    drop: {
      description: "Host: take a player out of the game",
      options: [{ name: "player", description: "Who to drop", type: "person", required: true }],
      run: (call, input) => drop(call, input.seat("player")),
    },
    replace: {
      description: "Host: offer a player's seat, secrets and all, to someone else",
      options: [
        { name: "player", description: "Whose seat", type: "person", required: true },
        { name: "with", description: "Who takes it", type: "person", required: true },
      ],
      run: (call, input) => offerSeat(call, input.seat("player"), input.seat("with")),
    },
  },
  presses: {
    "game.seats": seatsPanel,
    "game.leave": (call) => {
      call.requireLive();
      call.requirePlayer();
      return call.show(
        confirmation(
          md`Leave the game? It goes on without you, and this can't be undone.`,
          "Leave the game",
          control("game.leave-now"),
        ),
      );
    },
    "game.leave-now": leave,
    "game.ask-drop": (call, [seat]) => {
      requirePlaying(call, seat);
      return call.show(
        confirmation(md`Drop ${call.name(seat)}? This can't be undone.`, "Drop", control("game.drop", seat)),
      );
    },
    "game.drop": (call, [seat]) => drop(call, seat),
    "game.replace": (call, [from = ""]) =>
      call.show(
        privately(text(md`Who should take over from ${call.name(from)}?`), {
          kind: "personMenu",
          placeholder: "Choose the newcomer",
          control: control("game.offer-seat", from),
        }),
      ),
    "game.offer-seat": (call, [from, to]) => offerSeat(call, from, to),
    "game.take-seat": (call, [moment]) => askToTakeSeat(call, moment),
    "game.change-seat": (call, [moment]) => takeSeat(call, moment),
    "game.refuse-seat": (call, [moment]) => refuseSeat(call, moment),
  },
};
