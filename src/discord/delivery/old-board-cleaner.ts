import { setImmediate as breathe } from "node:timers/promises";
import { RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { App } from "../../app/app.ts";
import { imagesIn } from "../../app/images.ts";
import type { Outbox } from "../../app/outbox/outbox.ts";
import { DamagedGame } from "../../app/tables/load.ts";
import type { OldBoard } from "../../store/boards.ts";
import { NO_GAME } from "../../ui/control-id.ts";
import { type Message, publicMessage } from "../render.ts";
import { hasCode, wasRefused } from "../rest/failures.ts";
import { BackOff } from "./back-off.ts";
import type { BoardEditor } from "./board-editor.ts";
import type { PressedBoard } from "./sent-message.ts";

// Those that need the bot's own token wait here, where they cannot crowd out new posts.
const AT_ONCE_BY_CHANNEL = 8;
const LONGEST_WAIT_MS = 1000;

interface Tidying {
  channelId: string;
  messageId: string;
  /** What the message keeps. With nothing, it is deleted. */
  draw(): Message | undefined;
  /** Missing for a board that the bot has no record of. */
  old?: OldBoard;
  backOff: BackOff;
  underWay: Promise<void> | null;
}

/** Takes the board off each message that a newer one has replaced, and adds what its exchange has gained. No move waits for this. */
export class OldBoardCleaner {
  readonly #app: App;
  readonly #outbox: Outbox;
  readonly #boards: BoardEditor;
  readonly #pending = new Map<string, Tidying>();
  /** A press or a form can still come from a message that was tidied a while ago. */
  readonly #lately = new LRUCache<string, "edited" | "deleted">({ max: 5000 });
  readonly #inTurn = pLimit(AT_ONCE_BY_CHANNEL);
  readonly #oneAtATime = pLimit(1);
  #stopped = false;

  constructor(app: App, outbox: Outbox, boards: BoardEditor) {
    this.#app = app;
    this.#outbox = outbox;
    this.#boards = boards;
  }

  add(all: OldBoard[]): void {
    for (const old of all) {
      const draw = () => {
        const page = this.#outbox.drawOld(old);
        return page && publicMessage(page, { stamp: NO_GAME, colour: 0, pingedUsers: [] }, imagesIn(this.#app.store));
      };
      this.#add({ channelId: old.channelId, messageId: old.messageId, draw, old }, old.step === null);
    }
  }

  /**
   * Tidies a board that the bot has no record of, such as the first copy of a post that a crash doubled. One that is
   * newer than the channel's is left alone, since its id may still be on its way from Discord.
   */
  addIfStray(channelId: string, { messageId, story }: PressedBoard): void {
    const current = this.#outbox.board(channelId);
    if (!current || BigInt(messageId) >= BigInt(current.messageId) || this.#lately.has(messageId)) return;
    if (!current.extras.some((extra) => extra.messageId === messageId))
      this.#add({ channelId, messageId, draw: () => story }, !story);
  }

  /** Whether tidying deletes that message, or has deleted it. */
  deletes(channelId: string, { messageId, story }: PressedBoard): boolean {
    if (!story || this.#lately.get(messageId) === "deleted") return true;
    const current = this.#outbox.board(channelId);
    return current?.messageId === messageId && current.step === null;
  }

  #add(what: Omit<Tidying, "backOff" | "underWay">, deletes: boolean): void {
    const earlier = this.#pending.get(what.messageId)?.underWay;
    const tidying: Tidying = { ...what, backOff: new BackOff(), underWay: null };
    this.#lately.set(what.messageId, deletes ? "deleted" : "edited");
    this.#pending.set(what.messageId, tidying);
    this.#start(tidying, earlier);
  }

  tick(): void {
    for (const tidying of this.#pending.values())
      if (tidying.backOff.notBefore <= performance.now()) this.#start(tidying);
  }

  /** One for each turn of the event loop. Turns are long while people wait for answers, so those go first. */
  #turn(): Promise<void> {
    const until = performance.now() + LONGEST_WAIT_MS;
    return this.#oneAtATime(() => (performance.now() < until ? breathe() : undefined));
  }

  /** It waits for an `earlier` edit of the same message, which could otherwise arrive last. */
  #start(tidying: Tidying, earlier?: Promise<void> | null): void {
    const tidy = () => this.#turn().then(() => this.#tidy(tidying));
    const begin = () => (this.#boards.tokenFor(tidying.messageId) ? tidy() : this.#inTurn(tidy));
    tidying.underWay ??= (earlier ? earlier.then(begin) : begin()).then(() => {
      tidying.underWay = null;
    });
  }

  async #tidy(tidying: Tidying): Promise<void> {
    const { channelId, messageId, old } = tidying;
    const isLatest = () => this.#pending.get(messageId) === tidying;
    if (this.#stopped || !isLatest()) return;
    let mayGrow = false;
    try {
      mayGrow = old !== undefined && this.#outbox.mayGrow(old);
      const result = await this.#edit(tidying, tidying.draw());
      if (result === "try-again" || !isLatest()) return;
      if (result === "failed" && old) this.#outbox.couldNotEdit(old);
    } catch (err) {
      if (!(err instanceof DamagedGame))
        this.#app.log.error({ channel: channelId, err }, "an old board's story could not be drawn");
    }
    this.#pending.delete(messageId);
    if (!mayGrow) this.#boards.forget(messageId);
    this.#outbox.tidied(messageId);
  }

  async #edit(
    { channelId, messageId, backOff }: Tidying,
    story: Message | undefined,
  ): Promise<"done" | "failed" | "try-again"> {
    try {
      await this.#boards.edit(channelId, messageId, story);
      return "done";
    } catch (err) {
      if (hasCode(err, RESTJSONErrorCodes.UnknownMessage)) return "failed";
      this.#app.log.warn({ channel: channelId, err }, "an old board could not be tidied");
      backOff.failed(err, 0);
      if (!wasRefused(err) && backOff.notBefore < Infinity) return "try-again";
      // The next press on it brings another try.
      this.#lately.delete(messageId);
      return "failed";
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#pending.values()].map(({ underWay }) => underWay));
  }
}
