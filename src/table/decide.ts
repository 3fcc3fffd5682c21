import { createDraft, finishDraft } from "immer";
import { refuseLate } from "../engine/outcome.ts";
import type { Wait } from "../engine/rules.ts";
import { inLobby } from "../engine/rules.ts";
import type { SeatId } from "../engine/world.ts";
import { type Effects, endWithNobody, type TableChange, type TableWorld } from "./change.ts";
import { adjourn, sitOut } from "./chapters.ts";
import { setChat, syncSeated } from "./chat.ts";
import { meetDeadline, restartClocks, syncClocks } from "./clocks.ts";
import type { Command, CommandOf } from "./commands.ts";
import { addComputer, idleComputers, syncComputers, syncTurn, toggleComputer } from "./computers.ts";
import { claimHost, giveHost, stayHost } from "./host.ts";
import { hurry } from "./hurry.ts";
import { noteLearnt } from "./lessons.ts";
import { move, open, openAgain } from "./moves.ts";
import { pause, resume, setLanguage, setPace, xcard } from "./pauses.ts";
import { timesOfPlannedMoves } from "./planned-moves.ts";
import type { TableRefusal } from "./refusals.ts";
import { dmRefused, drop, erase, invite, leave, refuseSeat, takeSeat } from "./seats.ts";
import { addEpilogue, end, giveWay, removeLine, saveLine } from "./story.ts";
import { isComputer, type Seat, type Table } from "./table.ts";
import { setTitle } from "./titles.ts";
import { undo } from "./undo.ts";

export interface Sender {
  seat: SeatId;
  /** A moderator may do all that the host can. */
  moderator?: boolean;
  /** The computer that plays this seat, and not its person. */
  computer?: true;
  /** That computer is starting something, and not answering. */
  starts?: boolean;
  /** Names the drawing of a button, or a form with its words. The same one twice is one step, whatever the rules allow. */
  press?: string;
}

/** Timers, and whatever else the bot does in nobody's name. */
export const THE_BOT: Sender = { seat: "" };

export interface Decision extends Effects {
  table: Table;
  /** Whose step it is. Null for the bot's own, and for an anonymous one. */
  by: SeatId | null;
  /** False if the command asked for what is already so. Its secrets are then the reply, and nothing is stored. */
  changed: boolean;
}

// In live play, someone who moved this recently is looking at the channel, and needs no ping.
const WATCHING_MS = 60_000;

type Rule<Type extends Command["type"]> = (change: TableChange, command: CommandOf<Type>) => TableRefusal | undefined;

const RULES: { [Type in Command["type"]]: Rule<Type> } = {
  open,
  "open-again": openAgain,
  move,
  leave,
  "add-computer": addComputer,
  "toggle-computer": toggleComputer,
  "computers-idle": idleComputers,
  "sit-out": sitOut,
  adjourn,
  drop,
  invite,
  "take-seat": takeSeat,
  "refuse-seat": refuseSeat,
  "give-host": giveHost,
  "claim-host": claimHost,
  "stay-host": stayHost,
  "set-pace": setPace,
  "set-language": setLanguage,
  "give-way": giveWay,
  "channel-deleted": endWithNobody,
  hurry,
  pause,
  resume,
  xcard,
  undo,
  end,
  epilogue: addEpilogue,
  "set-chat": setChat,
  "set-title": setTitle,
  "save-line": saveLine,
  "remove-line": removeLine,
  deadline: meetDeadline,
  "restart-clocks": restartClocks,
  show: (change, { as }) => void Object.assign(change, { show: as }),
  "dm-refused": dmRefused,
  erase,
};

/** Whoever one list of waits names for something that the other did not. */
function newlyIn(now: Wait[], before: Wait[]): SeatId[] {
  const knew = (key: string, seat: SeatId) => before.some((old) => old.key === key && old.seats.includes(seat));
  return now.flatMap(({ key, seats }) => seats.filter((seat) => !knew(key, seat)));
}

function newlyAwaited({ meta, rules, state, afresh }: TableChange, before: Table): SeatId[] {
  const waits = meta.pause ? [] : rules.awaited(state);
  if (!afresh) return newlyIn(waits, rules.awaited(before.state));
  const pressing = waits.filter(({ background, seats }) => !background && seats.length > 0);
  return newlyIn(pressing.length > 0 ? pressing : waits, []);
}

/** The one way that a table changes, for people, timers and computer players alike. */
export function decide(table: Table, sender: Sender, command: Command, world: TableWorld): Decision | TableRefusal {
  const draft = createDraft({ meta: table.meta, seats: table.seats as Seat[] });
  const { meta } = draft;
  const change: TableChange = {
    rules: table.rules,
    state: table.state,
    meta,
    seats: draft.seats,
    actor: { seat: sender.seat, host: sender.moderator === true || sender.seat === meta.host },
    byComputer: sender.computer === true,
    world: {
      ...world,
      pace: meta.pace,
      pause: meta.pause?.why ?? null,
      isComputer: (seat) => isComputer(draft, seat),
      nextMoment: () => ++meta.moment,
    },
    events: [],
    secrets: [],
    calls: [],
  };
  meta.step += 1;
  const refusal = (RULES[command.type] as Rule<Command["type"]>)(change, command);
  if (refusal) return refusal;

  const { state, events, secrets, undo, show, anonymous, savedCharacters } = change;
  const by = sender === THE_BOT || anonymous ? null : sender.seat;
  if (change.silent) {
    // In play, Stop waiting tells the host how long the table has been quiet, which would give the move away.
    const isOnlooker = !change.actor.host && !table.rules.players(state).includes(sender.seat);
    const activeAt = (inLobby(state) || meta.pause) && !isOnlooker ? world.now : meta.activeAt;
    const planned = timesOfPlannedMoves({ ...table, state }, world);
    const active = { ...table, state, meta: { ...table.meta, activeAt, planned } };
    return { table: active, by, changed: true, events, secrets, calls: [], savedCharacters };
  }
  if (sender !== THE_BOT && events.length === 0) return { table, by, changed: false, events, secrets, calls: [] };
  if (by !== null && !sender.computer) {
    if (sender.press && meta.presses[by] === sender.press) return refuseLate({ why: "press-counted" });
    if (sender.press) meta.presses[by] = sender.press;
    else delete meta.presses[by];
    meta.activeAt = world.now;
    meta.movedAt[by] = world.now;
    if (command.type === "move") noteLearnt(change, table, by);
  }
  const awaited = newlyAwaited(change, table);
  syncClocks(change, awaited);

  syncComputers(change);
  if (by !== null) syncTurn(change, table, sender.starts === true);
  syncSeated(change);
  meta.planned = timesOfPlannedMoves(change, world);
  const isWatching = (seat: SeatId) => meta.pace === "live" && world.now - (meta.movedAt[seat] ?? 0) < WATCHING_MS;
  const calls = [...new Set([...awaited.filter((seat) => !isWatching(seat)), ...change.calls])].filter(
    (seat) => seat !== by && !isComputer(change, seat),
  );
  const next = { rules: table.rules, state, ...finishDraft(draft) };
  return { table: next, by, changed: true, events, secrets, calls, undo, show, anonymous, savedCharacters };
}
