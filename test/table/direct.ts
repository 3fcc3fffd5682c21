import assert from "node:assert/strict";
import Sqlite from "better-sqlite3";
import { createApp } from "../../src/app/app.ts";
import { bookFiles } from "../../src/app/books/book-files.ts";
import { Books } from "../../src/app/books/books.ts";
import { meetDeadline } from "../../src/app/clocks/scheduler.ts";
import { imagesIn } from "../../src/app/images.ts";
import { Outbox } from "../../src/app/outbox/outbox.ts";
import { continueErasing } from "../../src/app/privacy/erasure.ts";
import { handle } from "../../src/app/requests/handle.ts";
import { DamagedGame, stampOf, tableIn } from "../../src/app/tables/load.ts";
import { games as allGames } from "../../src/games/index.ts";
import { migrate, shippedMigrations } from "../../src/store/migrate.ts";
import { Store } from "../../src/store/store.ts";
import { nextDeadline } from "../../src/table/clocks.ts";
import { controlId, NO_GAME } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";

export const [ana, bo, cy, di, ed] = ["Ana", "Bo", "Cy", "Di", "Ed"].map((name, at) => ({
  id: String(at + 1).padStart(18, "70"),
  name,
  username: name.toLowerCase(),
}));

/** A small seeded generator (mulberry32), as `randomInt`. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (below) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

export const storeOn = (db) => ({ db, store: new Store(db, () => db.close()) });

export function memoryStore() {
  const db = new Sqlite(":memory:");
  migrate(db, shippedMigrations());
  return storeOn(db);
}

/** The real tables on a real store with no Discord in front, for work that needs very many moves. */
export function directTables({
  store = memoryStore().store,
  games = allGames,
  privacyUrl = undefined,
  log = undefined,
  randomInt = seeded(1),
  now = Date.UTC(2026, 0, 1),
} = {}) {
  const clock = { now };
  const quiet = () => {};
  const raise = ({ err }, message) => {
    throw err ?? new Error(message);
  };
  // Whoever damages a game on purpose is told of that by the reply.
  const warn = (about, message) => about.err instanceof DamagedGame || raise(about, message);
  log ??= { debug: quiet, info: quiet, warn, error: raise };
  const app = createApp({ store, games, log, privacyUrl, now: () => clock.now, randomInt });
  let requests = 0;

  function ask(person, what, { channelId = "1", guildId = "1", moderator = false, ...others } = {}) {
    const rights = { moderator, managesServer: moderator, missingPermissions: [] };
    const request = { id: `${now}-${++requests}`, guildId, channelId, person, ...rights, ...others, ask: what };
    const reply = handle(app, request, () => 0);
    continueErasing(app);
    return reply;
  }

  function run(person, line, values = {}, where = {}) {
    const [command, subcommand] = line.split(" ");
    return ask(person, { kind: "command", command, subcommand, values }, where);
  }

  /** One channel. `where` adds to each request, as with `guildId` or `access`. */
  function channel(channelId, where = {}) {
    const table = () => tableIn(app, channelId);
    const send = (person, does, more) =>
      ask(
        person,
        { ...more, controlId: controlId(table() ? stampOf(table()) : NO_GAME, does) },
        { channelId, ...where },
      );
    return {
      table,
      run: (person, line, values, more) => run(person, line, values, { channelId, ...where, ...more }),
      /** Presses a control as if it had just been drawn. */
      press: (person, ...does) => send(person, control(...does), { kind: "press" }),
      /** Presses the button with this label on a private answer. */
      tap(person, answer, label) {
        const found = buttonsOf(answer).find((one) => one.label === label);
        assert.ok(found, `There is no ${label} in: ${textOf(answer)}`);
        return send(person, found.control, { kind: "press", onPrivateScreen: true });
      },
      /** Sends a form back as it was filled in, apart from `changes`. */
      submit(person, { form, submits }, changes = {}) {
        const values = Object.fromEntries(form.fields.map(({ id, value = "" }) => [id, value]));
        return send(person, submits, { kind: "form", values: { ...values, ...changes } });
      },
    };
  }

  /** Lets time pass until the channel's next deadline, and meets it. False if it has none. */
  function wait(channelId = "1") {
    const table = tableIn(app, channelId);
    const due = nextDeadline(table.meta);
    if (due === null) return false;
    clock.now = Math.max(clock.now, due);
    store.atomically(() => meetDeadline(app, table, clock.now));
    return true;
  }

  const outbox = new Outbox(app);
  /** What the channel has not yet heard, as markdown. */
  function posts(channelId = "1") {
    const all = [];
    for (let post = outbox.next(channelId); post; post = outbox.next(channelId)) {
      const blocks = post.pages.flatMap(({ story, board, call }) =>
        call ? [{ markup: call.words, button: call.button }] : [...story, ...board],
      );
      all.push({ ...post, blocks, text: textOf({ screen: { privateBlocks: blocks } }) });
      const oldBoards = outbox.sent(
        channelId,
        post,
        post.pages.map((_, at) => post.edits ?? `${post.row.id}-${at}`),
      );
      for (const old of oldBoards) {
        const blocks = old.grown && outbox.drawOld(old).story;
        if (blocks) all.push({ edits: old.messageId, blocks, text: textOf({ screen: { privateBlocks: blocks } }) });
        outbox.tidied(old.messageId);
      }
      outbox.record();
    }
    return all;
  }

  /** The Markdown file that the answer to a recap leads to, where no chat can be read. */
  async function fileText({ gameId, reader }) {
    const book = await new Books(app, { isOn: async () => false }).of(gameId, reader);
    return String((await bookFiles(book, imagesIn(store), Infinity).next()).value.data);
  }

  return {
    app,
    clock,
    ask,
    run,
    channel,
    press: channel("1").press,
    wait,
    posts,
    fileText,
    tableIn: (channelId = "1") => tableIn(app, channelId),
  };
}

/** What Discord says of the channels that someone can and cannot see. */
export const seeing = (visible, hidden = [], more = {}) => ({
  access: { visible, hidden, withHistory: visible, ageRestricted: [], ...more },
});

/** What a request brings when it has a picture. */
export const uploading = (bytes) => ({ uploads: { picture: { face: Buffer.from(bytes), scene: Buffer.from(bytes) } } });

/** What a request brings when it has an adventure file. */
export const attaching = (text) => ({ file: { bytes: Buffer.from(text) } });

export function buttonsOf({ screen }) {
  return screen.privateBlocks.flatMap((block) => [block.button ?? [], block.buttons ?? []].flat());
}

/** The markdown and button labels of a private answer. */
export function textOf({ screen }) {
  const labels = (block) => [block.button ?? [], block.buttons ?? []].flat().map(({ label }) => `[${label}]`);
  return screen.privateBlocks
    .flatMap((block) => [block.heading?.source ?? [], block.markup?.source ?? [], labels(block)].flat())
    .join("\n");
}

/** A Wrongturn just after the deal, with the first of `people` as host and Adventurer. */
export function dealt(tables, people = [ana, bo, cy, di]) {
  const [host, ...npcs] = people;
  tables.run(host, "wrongturn start");
  tables.run(host, "wrongturn join", { role: "adventurer" });
  for (const npc of npcs) tables.run(npc, "wrongturn join");
  tables.run(host, "wrongturn begin");
  for (const npc of npcs) tables.run(npc, "wrongturn words", { word1: "coal", word2: "teapot" });
  return tables;
}
