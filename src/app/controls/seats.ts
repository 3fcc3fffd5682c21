import { inLobby } from "../../engine/rules.ts";
import type { SeatId } from "../../engine/world.ts";
import { unlessHost, unlessLive, unlessPlayer } from "../../table/change.ts";
import { peopleAt, playersAt, userInSeat } from "../../table/table.ts";
import { type Choice, confirmation, control, menu, privately, text } from "../../ui/screen.ts";
import type { Reply } from "../request.ts";
import type { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { dryRun, perform } from "./perform.ts";

function partOf({ table, t }: Context, seat: SeatId): string {
  return table.game.screens.part(table.rules.publicView(table.state), seat, t);
}

/** Lists seats from the game's own record, since Discord cannot offer someone who has left the server. */
function panel(context: Context): Reply {
  const { actor, table, scene, t } = context;
  context.require(unlessLive(table) ?? unlessHost(actor, "seats"));
  const choices = (seats: SeatId[]): Choice[] =>
    seats.map((seat) => ({ label: scene.name(seat), value: seat, description: partOf(context, seat) }));
  const players = playersAt(table);
  return context.show(
    privately(
      text(t("seats-heading")),
      menu(
        t.plain("seats-replace"),
        control("game.replace"),
        choices([...table.rules.vacancies(table.state), ...players]),
      ),
      table.game.computer &&
        menu(
          t.plain("seats-computer"),
          control("game.computer"),
          choices([...table.rules.vacancies(table.state), ...players.filter((seat) => userInSeat(table, seat))]),
        ),
      menu(t.plain("seats-drop"), control("game.ask-drop"), choices(players)),
      menu(
        t.plain("seats-host"),
        control("game.host"),
        choices(peopleAt(table).filter((seat) => seat !== table.meta.host)),
      ),
    ),
  );
}

function askWhoReplaces(context: Context, [from = ""]: string[]): Reply {
  const { t, scene } = context;
  const placeholder = t.plain("seats-newcomer");
  return context.show(
    privately(text(t("seats-who-replaces", { name: scene.name(from) })), {
      kind: "personMenu",
      placeholder,
      control: control("game.offer-seat", from),
    }),
  );
}

function askToLeave(context: Context): Reply {
  const { seat, table, t } = context;
  context.require(unlessLive(table) ?? unlessPlayer(table, seat));
  return context.show(confirmation(t, t("ask-leave"), t.plain("button-leave-now"), control("game.leave-now")));
}

function askToDrop(context: Context, [seat = ""]: string[]): Reply {
  dryRun(context, { type: "drop", seat });
  const { t, scene } = context;
  return context.show(
    confirmation(t, t("ask-drop", { name: scene.name(seat) }), t.plain("button-drop"), control("game.drop", seat)),
  );
}

/** A board has one pair of buttons for all its invitations. Of those, this is the presser's, or else the first. */
function invitationMeant({ table, seat }: Context, moments: string[]): number {
  const own = table.meta.invitations.find(({ to, moment }) => to === seat && moments.includes(String(moment)));
  return own?.moment ?? Number(moments[0]);
}

function takeSeat(context: Context, [moment]: string[]): Reply {
  return perform(context, { type: "take-seat", moment: Number(moment) });
}

/** Someone who is playing gives up their own part for good, so they are asked first. */
function askToTakeSeat(context: Context, moments: string[]): Reply {
  const moment = String(invitationMeant(context, moments));
  if (!context.isPlayer || inLobby(context.table.state)) return takeSeat(context, [moment]);
  dryRun(context, { type: "take-seat", moment: Number(moment) });
  const { t, seat } = context;
  const question = t("ask-change-seat", { part: partOf(context, seat) });
  return context.show(confirmation(t, question, t.plain("button-change-seat"), control("game.change-seat", moment)));
}

export const seats: Handlers = {
  subcommands: {
    leave: { run: (context) => perform(context, { type: "leave" }) },
    drop: {
      options: [{ name: "player", type: "person", required: true }],
      run: (context, input) => perform(context, { type: "drop", seat: input.seat("player") ?? "" }),
    },
    replace: {
      options: [
        { name: "player", type: "person", required: true },
        { name: "with", type: "person", required: true },
      ],
      run: (context, input) =>
        perform(context, { type: "invite", from: input.seat("player") ?? "", to: input.seat("with") ?? "" }),
    },
    host: {
      options: [{ name: "player", type: "person" }],
      run(context, input) {
        const seat = input.seat("player");
        return perform(context, seat && seat !== context.seat ? { type: "give-host", seat } : { type: "claim-host" });
      },
    },
  },
  presses: {
    "game.seats": panel,
    "game.leave": askToLeave,
    "game.leave-now": (context) => perform(context, { type: "leave" }),
    "game.ask-drop": askToDrop,
    "game.drop": (context, [seat = ""]) => perform(context, { type: "drop", seat }),
    "game.replace": askWhoReplaces,
    "game.offer-seat": (context, [from = "", to = ""]) => perform(context, { type: "invite", from, to }),
    "game.take-seat": askToTakeSeat,
    "game.change-seat": takeSeat,
    "game.refuse-seat": (context, moments) =>
      perform(context, { type: "refuse-seat", moment: invitationMeant(context, moments) }),
    "game.host": (context, [seat = ""]) => perform(context, { type: "give-host", seat }),
    "game.claim": (context) => perform(context, { type: "claim-host" }),
    "game.stay-host": (context, [moment]) => perform(context, { type: "stay-host", moment: Number(moment) }),
  },
};
