import { setImmediate as breathe } from "node:timers/promises";
import pLimit from "p-limit";
import type { App } from "../app/app.ts";
import { imagesIn } from "../app/images.ts";
import { DamagedGame } from "../app/load.ts";
import type { Outbox } from "../app/outbox.ts";
import { storyLeft } from "../app/posts.ts";
import type { OldBoard } from "../store/boards.ts";
import { NO_GAME } from "../ui/control-id.ts";
import { BackOff } from "./back-off.ts";
import type { BoardEditor } from "./board-editor.ts";
import { wasRefused } from "./failures.ts";
import { publicMessage } from "./render.ts";

// Those that need the bot's own token wait here, where they cannot crowd out new posts.
const AT_ONCE_BY_CHANNEL = 8;
const LONGEST_WAIT_MS = 1000;

interface Tidying {
  old: OldBoard;
  backOff: BackOff;
  underWay: Promise<void> | null;
}

/** Takes the board off each message that a newer one has replaced. No move waits for this. */
export class OldBoards {
  readonly #app: App;
  readonly #outbox: Outbox;
  readonly #boards: BoardEditor;
  readonly #pending = new Set<Tidying>();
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
      const tidying = { old, backOff: new BackOff(), underWay: null };
      this.#pending.add(tidying);
      this.#start(tidying);
    }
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
    tidying.underWay ??= (this.#boards.tokenFor(tidying.old.messageId) ? tidy() : this.#inTurn(tidy)).then(() => {
      tidying.underWay = null;
    });
  }

  async #tidy(tidying: Tidying): Promise<void> {
    const { old, backOff } = tidying;
    const { channelId, messageId } = old;
    if (this.#stopped) return;
    try {
      const page = storyLeft(this.#app, old);
      const look = { stamp: NO_GAME, colour: 0, pingedUsers: [] };
      await this.#boards.edit(channelId, messageId, page && publicMessage(page, look, imagesIn(this.#app.store)));
    } catch (err) {
      this.#app.log.debug({ channel: channelId, err }, "an old board was left in place");
      if (!wasRefused(err) && !(err instanceof DamagedGame)) {
        backOff.failed(err, 0);
        if (backOff.notBefore < Infinity) return;
      }
    }
    this.#pending.delete(tidying);
    this.#boards.forget(messageId);
    this.#outbox.tidied(messageId);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all([...this.#pending].map(({ underWay }) => underWay));
  }
}
