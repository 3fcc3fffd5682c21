import { setTimeout as sleep } from "node:timers/promises";
import { MessageFlags } from "discord.js";
import type { App } from "../../app/app.ts";
import type { Images } from "../../app/images.ts";
import type { Panel, Request, Shown } from "../../app/request.ts";
import type { Responder } from "../delivery/responder.ts";
import { privateMessages } from "../render.ts";
import { wasRefused } from "../rest/failures.ts";
import { showPrivately } from "./private-replies.ts";

// A press must be answered within three seconds, whatever has become of a redraw.
const WAIT_FOR_REDRAW_MS = 1000;
const REDRAWS_A_TICK = 25;

interface Open {
  key: string;
  messageId: string;
  panel: Panel;
  responder: Responder;
  /** How many presses on it are being answered. */
  presses: number;
  redrawing?: Promise<void>;
}

/** Keeps each person's newest sheet and dice in a channel true, for as long as Discord lets them be edited. */
export class OpenPanels {
  readonly #app: App;
  readonly #images: Images;
  readonly #byMessage = new Map<string, Open>();
  readonly #byOwner = new Map<string, Open>();
  readonly #changedGames = new Set<number | null>();
  readonly #toCheck = new Set<Open>();
  readonly #toClose = new Set<Open>();

  constructor(app: App, images: Images) {
    this.#app = app;
    this.#images = images;
    app.store.rowWatcher.listen((gameId) => this.#changedGames.add(gameId));
  }

  /** Shows a private screen. If it is a panel, it takes over from this person's last of its kind. */
  async show(responder: Responder, { channelId, person }: Request, shown: Shown, replaces = false): Promise<void> {
    const messageId = await showPrivately(responder, shown, this.#images, replaces);
    const { panel } = shown;
    if (!panel || !messageId) return;
    const key = `${channelId} ${person.id} ${panel.kind}`;
    const older = this.#byOwner.get(key);
    for (const replaced of [older, this.#byMessage.get(messageId)]) if (replaced) this.#forget(replaced);
    if (older && older.messageId !== messageId && older.presses === 0) this.#toClose.add(older);
    const open = { key, messageId, panel, responder, presses: 0 };
    this.#byOwner.set(key, open);
    this.#byMessage.set(messageId, open);
    // The game may have moved on while it was being sent.
    this.#toCheck.add(open);
  }

  /** Leaves a pressed panel alone while the press is answered, and for good if that turns it into something else. */
  async whilePressed(messageId: string | undefined, responder: Responder, answer: () => Promise<void>): Promise<void> {
    const open = this.#byMessage.get(messageId ?? "");
    if (!open) return answer();
    open.presses += 1;
    try {
      if (open.redrawing) await Promise.race([open.redrawing, sleep(WAIT_FOR_REDRAW_MS)]);
      await answer();
    } finally {
      open.presses -= 1;
      if (responder.replacedPressed) this.#forget(open);
    }
  }

  /** Steps that fall within one tick share a redraw. */
  async tick(): Promise<void> {
    const changed = this.#changedGames;
    for (const open of this.#byMessage.values()) {
      if (!open.responder.usable) this.#forget(open);
      else if (changed.has(null) || changed.has(open.panel.gameId)) this.#toCheck.add(open);
    }
    changed.clear();
    const isFree = ({ presses, redrawing }: Open) => presses === 0 && !redrawing;
    const start = (queue: Set<Open>, work: (open: Open) => Promise<void>) =>
      [...queue]
        .filter(isFree)
        .slice(0, REDRAWS_A_TICK)
        .map((open) => {
          queue.delete(open);
          open.redrawing = work(open)
            .catch((err) => this.#giveUp(open, err))
            .finally(() => {
              open.redrawing = undefined;
            });
          return open.redrawing;
        });
    await Promise.all([
      ...start(this.#toClose, (open) => this.#close(open)),
      ...start(this.#toCheck, (open) => this.#redraw(open)),
    ]);
  }

  #forget(open: Open): void {
    if (this.#byOwner.get(open.key) === open) this.#byOwner.delete(open.key);
    if (this.#byMessage.get(open.messageId) === open) this.#byMessage.delete(open.messageId);
    this.#toCheck.delete(open);
  }

  /** Its last line says how old it is. Discord refuses the edit of one that its owner has dismissed. */
  #giveUp(open: Open, err: unknown): void {
    this.#forget(open);
    if (!wasRefused(err)) this.#app.log.warn({ game: open.panel.gameId, err }, "a panel could not be redrawn");
  }

  async #redraw(open: Open): Promise<void> {
    const shown = open.panel.redraw();
    if (shown === undefined) return;
    if (shown && (await this.#edit(open, shown))) return;
    this.#forget(open);
    if (!shown) await this.#close(open);
  }

  /** Takes away the numbers, and keeps whatever else its message told them. */
  async #close(open: Open): Promise<void> {
    const { responder, messageId, panel } = open;
    if (!responder.usable) return;
    if (panel.rest) await this.#edit(open, panel.rest);
    else await responder.delete(messageId);
  }

  /** False if it no longer fits in one message. */
  async #edit({ responder, messageId }: Open, shown: Shown): Promise<boolean> {
    const [message, more] = privateMessages(shown, "reply", this.#images);
    if (!message || more) return false;
    await responder.edit(messageId, { ...message, body: { ...message.body, flags: MessageFlags.IsComponentsV2 } });
    return true;
  }
}
