import { setImmediate as breathe } from "node:timers/promises";
import { RESTJSONErrorCodes } from "discord.js";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { App } from "../../app/app.ts";
import { imagesIn } from "../../app/images.ts";
import type { Outbox } from "../../app/outbox/outbox.ts";
import { storyLeft } from "../../app/outbox/posts.ts";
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
  backOff: BackOff;
  underWay: Promise<void> | null;
}

/** Takes the board off each message that a newer one has replaced. No move waits for this. */
export class OldBoardCleaner {
  readonly #app: App;
  readonly #outbox: Outbox;
  readonly #boards: BoardEditor;
  readonly #pending = new Set<Tidying>();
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
      this.#add(old.channelId, old.messageId, old.step === null, () => {
        const page = storyLeft(this.#app, old);
        return page && publicMessage(page, { stamp: NO_GAME, colour: 0, pingedUsers: [] }, imagesIn(this.#app.store));
      });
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
      this.#add(channelId, messageId, !story, () => story);
  }

  /** Whether tidying deletes that message, or has deleted it. */
  deletes(channelId: string, { messageId, story }: PressedBoard): boolean {
    if (!story || this.#lately.get(messageId) === "deleted") return true;
    const current = this.#outbox.board(channelId);
    return current?.messageId === messageId && current.step === null;
  }

  #add(channelId: string, messageId: string, deletes: boolean, draw: Tidying["draw"]): void {
    const tidying = { channelId, messageId, draw, backOff: new BackOff(), underWay: null };
    this.#lately.set(messageId, deletes ? "deleted" : "edited");
    this.#pending.add(tidying);
    this.#start(tidying);
  }

  tick(): void {
    for (const tidying of this.#pending) if (tidying.backOff.notBefore <= performance.now()) this.#start(tidying);
  }

  /** One for each turn of the event loop. Turns are long while people wait for answers, so those go first. */
  #turn(): Promise<void> {
    const until = performance.now() + LONGEST_WAIT_MS;
    return this.#oneAtATime(() => (performance.now() < until ? breathe() : undefined));
  }

  #start(tidying: Tidying): void {
    const tidy = () => this.#turn().then(() => this.#tidy(tidying));
    tidying.underWay ??= (this.#boards.tokenFor(tidying.messageId) ? tidy() : this.#inTurn(tidy)).then(() => {
      tidying.underWay = null;
    });
  }

  async #tidy(tidying: Tidying): Promise<void> {
    const { channelId, messageId } = tidying;
    if (this.#stopped) return;
    try {
      if (!(await this.#edit(tidying, tidying.draw()))) return;
    } catch (err) {
      if (!(err instanceof DamagedGame))
        this.#app.log.error({ channel: channelId, err }, "an old board's story could not be drawn");
    }
    this.#pending.delete(tidying);
    this.#boards.forget(messageId);
    this.#outbox.tidied(messageId);
  }

  /** Resolves to false if it is to be tried again. */
  async #edit({ channelId, messageId, backOff }: Tidying, story: Message | undefined): Promise<boolean> {
    try {
      await this.#boards.edit(channelId, messageId, story);
      return true;
    } catch (err) {
      if (hasCode(err, RESTJSONErrorCodes.UnknownMessage)) return true;
      this.#app.log.warn({ channel: channelId, err }, "an old board could not be tidied");
      backOff.failed(err, 0);
      if (!wasRefused(err) && backOff.notBefore < Infinity) return false;
      // The next press on it brings another try.
      this.#lately.delete(messageId);
      return true;
    }
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#pending].map(({ underWay }) => underWay));
  }
}
