import Sqlite from "better-sqlite3";
import { createApp } from "../../src/app/app.ts";
import { recapOf } from "../../src/app/books/recap.ts";
import { meetDeadline } from "../../src/app/clocks/scheduler.ts";
import { drawDm, settleDm } from "../../src/app/outbox/dms.ts";
import { Outbox } from "../../src/app/outbox/outbox.ts";
import { continueErasing } from "../../src/app/privacy/erasure.ts";
import { handle } from "../../src/app/requests/handle.ts";
import { sceneOf } from "../../src/app/screens/scene.ts";
import { tableById, tableIn } from "../../src/app/tables/load.ts";
import { modal, privateMessages, publicMessage, suggestions } from "../../src/discord/render.ts";
import { games as allGames } from "../../src/games/index.ts";
import { parseForm } from "../../src/practice/stand-in/shapes/basics.ts";
import { flatten, modal as modalShape } from "../../src/practice/stand-in/shapes/components.ts";
import { checkContents, messageBody } from "../../src/practice/stand-in/shapes/message.ts";
import { nextDeadline } from "../../src/table/clocks.ts";
import { plannedMoveDue } from "../../src/table/planned-moves.ts";
import { NO_GAME } from "../../src/ui/control-id.ts";
import { memoryStore, seeded, storeOn } from "../table/direct.ts";

const EVERYONE = "everyone";
const CHANNEL = "1";
const NO_ACCESS = { hidden: [], visible: [], withHistory: [], ageRestricted: [] };

const raise = ({ err }, message) => {
  throw err ?? new Error(message);
};
const log = { debug() {}, info() {}, warn: raise, error: raise };

// No bytes are needed, and a file's name is all that the others could tell from it.
const images = { face: ({ token }) => ({ name: `${token}.png` }), picture: (id) => ({ name: `${id}.webp` }) };
const bodyOf = ({ body }) => body;

/** Holds a message to Discord's limits, and gives the controls on it. */
function controlsOn(body) {
  const { content, components = [], flags } = parseForm(messageBody, body);
  const attachments = (body.attachments ?? []).map(({ filename }) => ({ filename, name: filename }));
  checkContents({ content: content ?? "", embeds: [], attachments, components, flags });
  return flatten(components).filter(({ custom_id }) => custom_id);
}

/** All that a book is made from, where there is no chat. */
function storyOf(app, table) {
  return ["story", "record"].flatMap((telling) => {
    const work = recapOf(app, table, sceneOf(table).t, [], { telling });
    for (let next = work.next(); ; next = work.next())
      if (next.done) return next.value.story.flatMap((passage) => passage());
  });
}

/** What the person who asked is sent. */
function drawReply(app, reply) {
  if (reply.kind === "form") return { form: parseForm(modalShape, modal(reply.form, reply.submits, reply.stamp, 1)) };
  if (reply.kind === "file") return { lines: [...reply.lines] };
  if (reply.kind === "download") return { lines: [reply.text] };
  if (reply.kind === "choices") return { choices: suggestions(reply.choices) };
  if (reply.kind === "book") return { book: storyOf(app, tableById(app, reply.gameId)) };
  const shown = reply.kind === "step" ? [reply.receipt(), reply.afterwards ?? []].flat() : [reply];
  return { messages: shown.flatMap((one) => privateMessages(one, "reply", images).map(bodyOf)) };
}

/** The real app on a store in memory, which draws all that it sends as Discord would be given it. */
export class SimulatedTable {
  #now = Date.UTC(2026, 0, 1);
  #messages = 0;
  #draw;
  #outbox;
  #table;

  constructor(game, { db, store } = memoryStore()) {
    this.db = db;
    const games = [game, ...allGames.filter(({ key }) => key !== game.key)];
    this.app = createApp({ store, games, log, now: () => this.#now, randomInt: (below) => this.#draw(below) });
    this.#outbox = new Outbox(this.app);
  }

  /** As it was stored after the last action. */
  get table() {
    this.#table ??= tableIn(this.app, CHANNEL);
    return this.#table;
  }

  /** A copy that differs only in the game's state, or in its adventure. */
  fork({ state, adventure }) {
    const copy = new SimulatedTable(this.app.games[0], storeOn(new Sqlite(this.db.serialize())));
    copy.#now = this.#now;
    copy.#messages = this.#messages;
    copy.app.drafts.load(this.app.drafts.dump());
    copy.app.store.games.save({ ...this.table.row, state: JSON.stringify(state) });
    if (adventure) copy.app.store.adventures.rewrite(this.table.row.id, JSON.stringify(adventure));
    return copy;
  }

  storeSeats(people) {
    const gameId = this.table.row.id;
    for (const [seat, { id, name }] of people) this.app.store.games.saveSeat(gameId, { seat, userId: id, name });
    this.#table = undefined;
  }

  /**
   * An action is a seat's `ask`, or time passing until `waitUntil`. Its `seed` decides every draw. Gives what was
   * `received`, each piece with whom it went `to`, whether a `step` was made, and the `planned` move if it was one.
   */
  play({ id, seed, dmsClosed = false, seat, person, ask, waitUntil }) {
    this.#draw = seeded(seed);
    const stepBefore = this.table?.meta.step;
    this.#now = Math.max(waitUntil ?? 0, this.#now);
    const planned = ask ? undefined : plannedMoveDue(this.table, this.#now);
    const reply = ask ? this.#ask(id, person, ask) : this.#meetDeadline();
    // Whether the interaction's own response carries the post shows everyone who used which command.
    const carried = reply?.publicMove ? [{ to: EVERYONE, carriedBy: seat }] : [];
    const own = reply ? [{ to: seat, ...drawReply(this.app, reply) }] : [];
    const received = [...own, ...carried, ...this.#sendDms(dmsClosed), ...this.#sendPosts()];
    this.#table = undefined;
    const step = this.table.meta.step !== stepBefore;
    const controls = received.flatMap(({ to, messages = [] }) =>
      messages.flatMap(controlsOn).map((control) => ({ onPrivateScreen: to !== EVERYONE, ...control })),
    );
    const why = reply?.screen?.privateBlocks[0]?.markup?.source;
    return { received, controls, step, planned, refused: reply?.refused, why, form: own[0]?.form };
  }

  #ask(id, person, ask) {
    const rights = { moderator: false, managesServer: false, missingPermissions: [] };
    const request = { id, guildId: "1", channelId: CHANNEL, person, ...rights, ask };
    let reply = handle(this.app, request, () => 0);
    if (reply.kind === "needs-access") reply = handle(this.app, { ...request, access: NO_ACCESS }, () => 0);
    continueErasing(this.app);
    return reply;
  }

  #meetDeadline() {
    const { app, table } = this;
    if ((nextDeadline(table.meta) ?? Infinity) > this.#now) return;
    app.store.atomically(() => meetDeadline(app, table, this.#now));
  }

  #sendDms(closed) {
    const { unsent } = this.app.store;
    return unsent.dmsAfter(0).flatMap(({ id }) => {
      const { seat } = unsent.dm(id);
      const dm = drawDm(this.app, id);
      settleDm(this.app, id, closed);
      return dm
        ? { to: seat, messages: privateMessages({ screen: dm.screen, stamp: NO_GAME }, "dm", images).map(bodyOf) }
        : [];
    });
  }

  #sendPosts() {
    const sent = [];
    for (let post = this.#outbox.next(CHANNEL); post; post = this.#outbox.next(CHANNEL)) {
      sent.push({
        to: EVERYONE,
        edits: post.edits,
        messages: post.pages.map((page) => publicMessage(page, post, images).body),
      });
      const oldBoards = this.#outbox.sent(
        CHANNEL,
        post,
        post.pages.map(() => post.edits ?? String(++this.#messages)),
      );
      for (const old of oldBoards) {
        const page = old.grown && this.#outbox.drawOld(old);
        if (page) sent.push({ to: EVERYONE, edits: old.messageId, messages: [publicMessage(page, post, images).body] });
        this.#outbox.tidied(old.messageId);
      }
      this.#outbox.record();
    }
    return sent;
  }
}
