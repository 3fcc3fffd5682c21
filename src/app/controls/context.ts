import { isRefusal, type Refusal } from "../../engine/outcome.ts";
import { inLobby } from "../../engine/rules.ts";
import type { Actor, Model, SeatId } from "../../engine/world.ts";
import { gameRefusal } from "../../table/change.ts";
import { lessonsFor } from "../../table/lessons.ts";
import type { TableRefusal } from "../../table/refusals.ts";
import { type Person, playersAt, seatOfUser, withSeatFor } from "../../table/table.ts";
import { NO_GAME } from "../../ui/control-id.ts";
import type { Input, Scene, Viewer } from "../../ui/game.ts";
import type { Markup } from "../../ui/markup.ts";
import { type Block, type PrivateScreen, privately, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { App } from "../app.ts";
import { DEFAULT_LANGUAGE, languageFor, spellings, wordsIn } from "../languages.ts";
import { PICTURE_LIMITS, type PrivateReply, type Request, type Shown, type Values } from "../request.ts";
import { explainRefusal, startCommands } from "../screens/refusals.ts";
import { sceneOf } from "../screens/scene.ts";
import { loadTable, type StoredTable, seatViewAt, stampOf, tableIn, unlessDamaged } from "../tables/load.ts";
import { asPanel, type PanelPart } from "./panels.ts";

/** For each person, counting only those that something still shows. */
const PICTURE_ALLOWANCE = { pictures: 200, days: 30 };

/** Ends a request with a private refusal, and rolls back its transaction. */
export class RefusalError extends Error {
  readonly explanation: Markup;
  /** What to press instead: the current board, or these. */
  readonly instead: "board" | Block[];

  constructor(explanation: Markup, instead: "board" | Block[] = []) {
    super("Refused");
    this.explanation = explanation;
    this.instead = instead;
  }
}

/** One request being handled: who asks, at which table, and in which language. */
export class Context {
  readonly app: App;
  readonly request: Request;
  /** How many of this channel's steps are waiting to be posted. */
  readonly backlog: () => number;
  #table: StoredTable | undefined;
  #chosenLanguage: string | undefined;
  readonly #panelParts: PanelPart[] = [];

  constructor(app: App, request: Request, backlog: () => number) {
    this.app = app;
    this.request = request;
    this.backlog = backlog;
  }

  get anyTable(): StoredTable | undefined {
    this.#table ??= tableIn(this.app, this.request.channelId);
    return this.#table;
  }

  /** For what must work even in a channel whose game is damaged. */
  get readableTable(): StoredTable | undefined {
    return unlessDamaged(() => this.anyTable);
  }

  /** The channel's latest game, unless another has been set. */
  get table(): StoredTable {
    const table = this.anyTable;
    if (!table) throw new RefusalError(this.t("refusal-no-game", { commands: startCommands(this.t, this.app.games) }));
    return table;
  }

  set table(table: StoredTable) {
    this.#table = table;
  }

  /** The game that ended last, if the channel's next is still in its lobby. */
  get gameBeforeLobby(): StoredTable | undefined {
    const { state, row } = this.table;
    const before = inLobby(state) ? this.app.store.games.numbered(row.channelId, row.number - 1) : undefined;
    return before && loadTable(this.app, before);
  }

  /** The language that they chose, or else their Discord's, if we have it. */
  get language(): string | undefined {
    const { person } = this.request;
    this.#chosenLanguage ??= this.app.store.people.preferences(person.id).language ?? "";
    return languageFor(this.#chosenLanguage) ?? person.language ?? undefined;
  }

  /** For what only this person reads. */
  get t(): Words {
    try {
      const ofTable = this.readableTable?.meta.language;
      const language =
        this.language ?? ofTable ?? this.app.store.servers.settings(this.request.guildId).language ?? DEFAULT_LANGUAGE;
      return wordsIn(language, ofTable ?? language);
    } catch (err) {
      // A refusal needs words whatever has failed.
      this.app.log.warn({ channel: this.request.channelId, err }, "a reader's language could not be looked up");
      return wordsIn(this.request.person.language ?? DEFAULT_LANGUAGE);
    }
  }

  get scene(): Scene {
    return sceneOf(this.table, this.t);
  }

  /** Anyone gets a seat, which is stored only if this request makes a step. */
  #seatFor(person: Person): SeatId {
    const [seats, seat] = withSeatFor(this.table.seats, person);
    if (seats !== this.table.seats) this.table = { ...this.table, seats };
    return seat;
  }

  get seat(): SeatId {
    return this.#seatFor(this.request.person);
  }

  get actor(): Actor {
    const { seat } = this;
    return { seat, host: this.request.moderator || seat === this.table.meta.host };
  }

  /** What was pressed, or what opened this form, is on a private screen. */
  get onPrivateScreen(): boolean {
    const { ask } = this.request;
    return "onPrivateScreen" in ask && ask.onPrivateScreen === true;
  }

  get isPlayer(): boolean {
    return playersAt(this.table).includes(this.seat);
  }

  /** All that a game's controls are given. */
  get viewer(): Viewer<Model> {
    const { actor, table, scene, app } = this;
    return {
      ...actor,
      view: seatViewAt(table, actor.seat),
      scene: { ...scene, explains: (lesson) => lessonsFor(table, actor.seat).includes(lesson) },
      t: scene.t,
      randomInt: app.randomInt,
      serverList: (key) => app.store.people.list(table.row.guildId, key),
      savedCharacters: () =>
        app.store.characters
          .of(this.request.person.id)
          .map(({ id, character }) => ({ id, character: JSON.parse(character) })),
      spellings: (id) => spellings(id, table.meta.language),
    };
  }

  #storePicture(name: string, use: "face" | "scene"): ReturnType<Input["picture"]> {
    const upload = this.request.uploads?.[name];
    if (!upload) return undefined;
    this.requireMayWrite();
    const { pictures } = this.app.store;
    const { id } = this.table.row;
    if ("problem" in upload) throw new RefusalError(this.t(`refusal-picture-${upload.problem}`, PICTURE_LIMITS));
    const [userId, now] = [this.request.person.id, this.app.now()];
    if (pictures.countUploaded(userId, now - PICTURE_ALLOWANCE.days * 86_400_000) >= PICTURE_ALLOWANCE.pictures)
      throw new RefusalError(this.t("refusal-picture-count", PICTURE_ALLOWANCE));
    return { id: pictures.add(id, userId, upload[use], now), ...(upload.spoiler && { spoiler: true }) };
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
        if (value.bot) throw new RefusalError(this.t("refusal-bot", { name: value.name }));
        return seatOfUser(this.table, value.id) ?? this.#seatFor(value);
      },
      picture: (name, use) => this.#storePicture(name, use),
    };
  }

  /** Passes on whatever is not one of the table's refusals, and throws one that is. */
  require<T>(result: T | TableRefusal, alsoShow?: Block[]): T {
    if (!isRefusal(result)) return result as T;
    const { explanation, instead } = explainRefusal(result as TableRefusal, this.table, this.scene, this.app.games);
    throw new RefusalError(explanation, alsoShow ?? instead);
  }

  /** The same, for one of the game's. */
  requireOfGame<T>(result: T | Refusal<Model["reason"]>): T {
    return this.require<T>(isRefusal(result) ? gameRefusal(result as Refusal<Model["reason"]>) : (result as T));
  }

  /** The bot would publish their words, which is more than Discord lets them do here. */
  requireMayWrite(): void {
    if (this.request.muted) throw new RefusalError(this.t("refusal-muted"));
  }

  /** Makes contexts for the same person and channel, which load the table afresh. */
  later(): () => Context {
    const { app, backlog } = this;
    const request = { ...this.request, uploads: undefined, file: undefined };
    return () => new Context(app, request, backlog);
  }

  /** Makes a panel of whichever screen these blocks are then shown on. */
  keepFresh(part: PanelPart): Block[] {
    this.#panelParts.push(part);
    return part.blocks;
  }

  shown(screen: PrivateScreen): Shown {
    return asPanel(this, { screen, stamp: this.#table ? stampOf(this.#table) : NO_GAME }, this.#panelParts);
  }

  show(screen: PrivateScreen): PrivateReply {
    return { kind: "private", replaces: this.onPrivateScreen, ...this.shown(screen) };
  }

  say(line: Markup): PrivateReply {
    return this.show(privately(text(line)));
  }
}
