import { createHash } from "node:crypto";
import { isRefusal, type Move, type Outcome, type Route, type Whisper } from "../engine/outcome.ts";
import type { Actor, Model, SeatId } from "../engine/world.ts";
import { NO_GAME } from "../ui/control-id.ts";
import type { Input, Viewer } from "../ui/game.ts";
import { listed, type Markup, md } from "../ui/markup.ts";
import { type Block, type PrivateScreen, privately, text } from "../ui/screen.ts";
import { type Change, commit } from "./commit.ts";
import type { Answer, Request, Shown, Values } from "./request.ts";
import { isOver, peopleAt, playersAt, seatFor, seatOfUser, stampOf, type Table } from "./table.ts";
import { tell } from "./telling.ts";
import type { Venue } from "./venue.ts";
import { SeatViewer } from "./viewer.ts";

export const BACKLOG_LIMIT = 30;
const STORY_LIMIT = 50_000;

/** Thrown, so that it rolls back whatever the request had begun. */
export class Refused extends Error {
  readonly reason: Markup;
  /** What to press instead: the table's current prompt, or these. */
  readonly instead: "prompt" | Block[];

  constructor(reason: Markup, instead: "prompt" | Block[] = []) {
    super("Refused");
    this.reason = reason;
    this.instead = instead;
  }
}

export function startCommands(games: Venue["games"]): Markup {
  const all = games.flatMap((game) => Object.entries(game.commands));
  const starting = all.filter(([, command]) => "start" in command.subcommands);
  return listed(
    starting.map(([name]) => md`\`/${name} start\``),
    "or",
  );
}

function digest(values: Values): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("base64url").slice(0, 6);
}

/** One person's request, being answered inside one transaction. */
export class Call {
  readonly venue: Venue;
  readonly request: Request;
  /** Whether too many of this channel's moves are waiting to be posted. */
  readonly #isFlooded: () => boolean;
  #table: Table | undefined;

  constructor(venue: Venue, request: Request, isFlooded: () => boolean) {
    this.#isFlooded = isFlooded;
    this.venue = venue;
    this.request = request;
  }

  get anyTable(): Table | undefined {
    this.#table ??= this.venue.tableIn(this.request.channelId);
    return this.#table;
  }

  get readableTable(): Table | undefined {
    this.#table ??= this.venue.readableTableIn(this.request.channelId);
    return this.#table;
  }

  get table(): Table {
    const table = this.anyTable;
    if (!table) throw new Refused(md`There is no game here yet. Start one with ${startCommands(this.venue.games)}.`);
    return table;
  }

  requireLive(): void {
    if (!isOver(this.table)) return;
    throw new Refused(md`This game is over. Start another with ${startCommands(this.venue.games)}.`, "prompt");
  }

  get liveTable(): Table {
    this.requireLive();
    return this.table;
  }

  /** The game that ended last, if the channel's next is still in its lobby. */
  get gameBeforeLobby(): Table | undefined {
    const { game, state, channelId, number } = this.table;
    const row = game.rules.inLobby?.(state) ? this.venue.store.games.numbered(channelId, number - 1) : undefined;
    return row && this.venue.tableById(row.id);
  }

  /** Makes another game than the channel's latest the one this call is about. */
  sitAt(table: Table): void {
    this.#table = table;
  }

  get seat(): SeatId {
    return seatFor(this.table, this.request.person);
  }

  get actor(): Actor {
    return { seat: this.seat, host: this.request.moderator || this.seat === this.table.meta.host };
  }

  get isPlayer(): boolean {
    return playersAt(this.table).includes(this.seat);
  }

  get isDirector(): boolean {
    return this.table.game.rules.director(this.table.state) === this.seat;
  }

  get viewer(): Viewer<Model> {
    return new SeatViewer(this.venue, this.table, this.actor);
  }

  name(seat: SeatId): Markup {
    return md`**${peopleAt(this.table).name(seat)}**`;
  }

  /** Now or earlier in this game. */
  requireHasPlayed(): void {
    const { seat } = this;
    if (!this.table.seats.some((one) => one.seat === seat && one.played)) this.requirePlayer();
  }

  /** The bot would publish their words, which is more than Discord lets them do here. */
  requireMayWrite(): void {
    if (!this.request.muted) return;
    throw new Refused(
      md`You can't send messages in this channel, so I can't take anything that you type here. Ask a moderator for **Send Messages**. Buttons that need no words still work.`,
    );
  }

  requirePlayer(): void {
    if (this.isPlayer) return;
    const { table } = this;
    throw new Refused(
      isOver(table)
        ? md`Only those who played this game can do that. Join the next one: start it with ${startCommands(this.venue.games)}.`
        : md`You are not in this game. Join with \`/${table.game.key} join\` or, if it is too late for that, ask the host, ${this.name(table.meta.host)}, for a seat.`,
    );
  }

  requireHost(toDo: string): void {
    if (this.actor.host) return;
    throw new Refused(
      md`Only the host, ${this.name(this.table.meta.host)}, or a moderator can ${toDo}. If the host has gone, a player can take over with \`/game host\`.`,
    );
  }

  input(values: Values): Input {
    return {
      text: (name) => {
        const value = values[name];
        return typeof value === "string" && value.trim() ? value : undefined;
      },
      integer: (name) => {
        const value = values[name];
        return typeof value === "number" ? value : undefined;
      },
      seat: (name) => {
        const value = values[name];
        if (typeof value !== "object") return undefined;
        if (value.bot) throw new Refused(md`**${value.name}** is a bot, and can't press buttons. Choose a person.`);
        return seatOfUser(this.table, value.id) ?? seatFor(this.table, value);
      },
    };
  }

  /** Passes on whatever is not a refusal, and refuses in the game's own words. */
  unlessRefused<T>(result: T): Exclude<T, { refused: unknown }> {
    if (!isRefusal(result)) return result as Exclude<T, { refused: unknown }>;
    const reason = this.table.game.screens.refusal(result.refused, peopleAt(this.table));
    throw new Refused(reason, result.late ? "prompt" : []);
  }

  shown(screen: PrivateScreen): Shown {
    return { screen, stamp: this.#table ? stampOf(this.#table) : NO_GAME };
  }

  show(screen: PrivateScreen): Extract<Answer, { kind: "private" }> {
    const { ask } = this.request;
    return { kind: "private", replaces: ask.kind === "press" && ask.onPrivateScreen, ...this.shown(screen) };
  }

  say(line: Markup): Answer {
    return this.show(privately(text(line)));
  }

  #heard(whispers: Whisper<unknown>[], routes: Route[]): Block[] {
    const { game } = this.table;
    return whispers
      .filter(({ seat, via }) => seat === this.seat && routes.includes(via))
      .flatMap(({ secret }) => game.screens.whisper(secret, peopleAt(this.table)).privateBlocks);
  }

  /** The same drawing of a button, or the same form with the same words, is one move even where the rules allow two. */
  #countOnce(): void {
    const { ask } = this.request;
    const { presses } = this.table.meta;
    if (ask.kind !== "form" && (ask.kind !== "press" || ask.chosen !== undefined)) {
      delete presses[this.seat];
      return;
    }
    const press = ask.kind === "form" ? `${ask.controlId} ${digest(ask.values)}` : ask.controlId;
    if (presses[this.seat] === press) {
      throw new Refused(md`That has already been counted. To do it again, use a newer button.`, "prompt");
    }
    presses[this.seat] = press;
  }

  /** At the limit, people can still leave, and the game can still be ended. */
  #requireRoomInStory({ move }: Omit<Change, "by">): void {
    const { meta, game } = this.table;
    if (meta.storyLines < STORY_LIMIT || (move && (move.seal === "seat" || game.rules.isOver(move.state)))) return;
    throw new Refused(
      md`This story has reached its limit of ${STORY_LIMIT.toLocaleString("en")} lines. Keep it with \`/game recap\`, end it with \`/game end\`, and start another.`,
    );
  }

  /** Makes a step in this person's name, or in nobody's, and works out how to answer them. */
  step(change: Omit<Change, "by">, { secretOptions = false, signed = true } = {}): Answer {
    const { table, request } = this;
    if (this.#isFlooded()) {
      throw new Refused(
        md`This table has ${BACKLOG_LIMIT} moves waiting to be posted, which is the limit. Give me a moment to catch up, then try again.`,
      );
    }
    if (signed) this.#countOnce();
    if (signed && !change.events?.some(({ type }) => type === "epilogue")) this.#requireRoomInStory(change);
    const by = signed ? { seat: this.seat, interactionId: request.id } : null;
    const { number, weight, events, replies } = commit(this.venue, table, { ...change, by });

    const receipt = () => {
      const told = weight === "edit" && !replies.some(({ via }) => via === "answer");
      const all = privately(
        told && tell(table.game, events, peopleAt(table)),
        this.#heard(replies, ["answer", "aside", "note"]),
      );
      const said = all.privateBlocks.some((block) => !("markup" in block) || block.markup.source);
      return this.shown(said ? all : privately(text(md`✅ Done.`)));
    };
    const publicMove = !secretOptions && (change.move !== undefined || weight !== "edit");
    if (secretOptions || replies.some(({ via }) => via === "answer")) {
      return { ...this.show(receipt().screen), discreet: secretOptions, publicMove };
    }
    const afterwards = this.#heard(replies, request.ask.kind === "command" ? ["aside", "note"] : ["note"]);
    return {
      kind: "step",
      gameId: table.id,
      step: number,
      quiet: weight === "edit",
      publicMove,
      receipt,
      afterwards: afterwards.length > 0 ? this.shown(privately(afterwards)) : null,
    };
  }

  /** Makes a move of the game, if the rules and any pause allow it. */
  play(outcome: Outcome<Model>, { secretOptions = false } = {}): Answer {
    const move: Move<Model> = this.unlessRefused(outcome);
    if (move.events.length === 0) {
      const heard = this.#heard(move.whispers, ["answer", "aside", "note", "dm"]);
      const screen = privately(heard.length > 0 ? heard : text(md`That is already so. Nothing has changed.`));
      return { ...this.show(screen), discreet: secretOptions };
    }
    const { meta } = this.table;
    const wakes = meta.pause?.why === "deserted";
    if (wakes) meta.pause = null;
    if (meta.pause && move.seal !== "seat") {
      const who = meta.pause.why === "xcard" ? md`The host, ${this.name(meta.host)},` : "Any player";
      throw new Refused(md`The game is paused. ${who} can carry on with \`/game resume\`.`, "prompt");
    }
    return this.step({ move, events: wakes ? [{ type: "resumed", seat: this.seat }] : [] }, { secretOptions });
  }
}
