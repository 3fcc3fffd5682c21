// Several tables on two servers, with restarts. A ledger of what people made and earned is held against the store.
import assert from "node:assert/strict";
import Sqlite from "better-sqlite3";
import { continueErasing } from "../../src/app/privacy/erasure.ts";
import { games as allGames } from "../../src/games/index.ts";
import { ABILITIES } from "../../src/games/wildpath/rules/model/abilities.ts";
import { buttonsOf, directTables, memoryStore, seeded, seeing, storeOn, uploading } from "../table/direct.ts";
import { everythingIn } from "./invariants.ts";

const SERVER_OF = { 1: "1", 2: "1", 3: "2" };
const CHANNELS = Object.keys(SERVER_OF);
// Few, so that there are namesakes. A character is known to the ledger by a description that no other has.
const NAMES = ["Brak", "brak", "Lark", "Wren"];

class Season {
  tally = {};
  #marks = 0;
  #starts = 0;
  #people = [];
  /** By description: `owner`, and whether they have been `played`, `deleted` or seen `saved`. */
  #characters = new Map();
  /** What characters gained and lost, each with its game and step. One counts unless that step has been undone. */
  #changes = [];
  /** Backstage notes and chapter summaries, each with its writer and server. */
  #writings = [];
  /** The owner of each picture, by its id. */
  #pictures = new Map();

  constructor(seed, games) {
    this.random = seeded(seed);
    this.games = games;
    this.#open(memoryStore(), Date.UTC(2026, 0, 1));
    for (let count = 0; count < 3; count++) this.#addPerson();
  }

  #open({ db, store }, now) {
    this.db = db;
    // Requests are numbered from the time of the start.
    this.tables = directTables({ store, games: this.games, randomInt: this.random, now: now + ++this.#starts });
  }

  #mark(kind) {
    return `${kind}-${++this.#marks}-x`;
  }

  #addPerson() {
    const name = this.#mark("Person");
    this.#people.push({ id: String(this.#marks).padStart(18, "80"), name });
  }

  any(items) {
    return items[this.random(items.length)];
  }

  #savedBy({ id }) {
    return this.tables.app.store.characters.of(id).map((row) => ({ id: row.id, ...JSON.parse(row.character) }));
  }

  #restart() {
    const copy = new Sqlite(this.db.serialize());
    this.db.close();
    this.#open(storeOn(copy), this.tables.clock.now);
    return {};
  }

  #finishErasing() {
    while (continueErasing(this.tables.app));
  }

  #erase(person, at) {
    const answer = at.press(person, "game.erase");
    this.#finishErasing();
    const own = (one) => one.owner === person || one.by === person;
    const marks = [
      ...[...this.#characters].filter(([, one]) => own(one)).map(([mark]) => mark),
      ...[...this.#changes, ...this.#writings].filter(own).flatMap(({ mark }) => mark ?? []),
    ];
    const stored = everythingIn(this.db);
    for (const mark of [person.id, person.name, ...marks]) assert.ok(!stored.includes(mark), `${mark} is erased`);
    for (const all of [this.#characters, this.#pictures]) for (const [key, one] of all) if (own(one)) all.delete(key);
    this.#changes = this.#changes.filter((one) => !(one.mark && own(one)));
    this.#writings = this.#writings.filter((one) => !own(one));
    this.#people.splice(this.#people.indexOf(person), 1);
    this.#addPerson();
    return answer;
  }

  #eraseServer(person, channelId) {
    const guildId = SERVER_OF[channelId];
    this.#settleChanges();
    const answer = this.tables.channel("9", { guildId, moderator: true }).press(person, "home.erase-server");
    this.#finishErasing();
    this.#writings = this.#writings.filter((one) => one.guildId !== guildId);
    return answer;
  }

  #settleChanges() {
    const undone = this.db.prepare("SELECT undone FROM steps WHERE game_id = ? AND number = ?").pluck();
    for (const one of this.#changes) one.undone ||= undone.get(one.gameId, one.step) === 1;
  }

  /** What can be done in a channel just now, each with its weight. */
  #choices(channelId) {
    const guildId = SERVER_OF[channelId];
    const at = this.tables.channel(channelId, { guildId, ...seeing(CHANNELS) });
    const table = at.table();
    const anyone = this.any(this.#people);
    const personIn = (seat) =>
      this.#people.find(({ id }) => id === table?.seats.find((one) => one.seat === seat)?.userId) ?? anyone;
    const [director, host] = [personIn(table?.state.director.seat), personIn(table?.meta.host)];
    const figure = this.any(table?.state.cast.filter(({ kind }) => kind === "character") ?? []);
    const [target, player] = [figure?.name.text ?? "Nobody", personIn(figure?.seat)];
    const held = this.any(table?.state.cast.filter(({ holder }) => figure && holder === figure.id) ?? []);
    const saved = this.any(this.#savedBy(anyone));

    const changing = (what, answer) => {
      const { row, meta } = at.table();
      const character = figure?.description?.text;
      if (!answer.refused) this.#changes.push({ character, gameId: row.id, step: meta.step, ...what });
      return answer;
    };
    const writing = (kind, by, write) => {
      const mark = this.#mark(kind);
      const answer = write(mark);
      if (!answer.refused) this.#writings.push({ kind, mark, by, guildId, gameId: table.row.id });
      return answer;
    };
    const join = () => {
      const [description, first] = [this.#mark("Look"), this.random(ABILITIES.length)];
      const abilities = { ability1: ABILITIES[first], ability2: ABILITIES.at(first - 1) };
      // An edit would give a character a second description.
      if (table.state.cast.some(({ seat }) => seat && personIn(seat) === anyone)) return { refused: true };
      this.#characters.set(description, { owner: anyone });
      return at.run(anyone, "wildpath join", { name: this.any(NAMES), ...abilities, description });
    };
    const grant = (ability = this.any(ABILITIES)) =>
      changing({ ability }, at.run(director, "director grant", { target, ability }));
    const give = (mark = this.#mark("Item")) =>
      changing({ mark, by: director, item: mark }, at.run(director, "director prop", { name: mark, holder: target }));
    const portray = (mark = this.#mark("Face")) => {
      const answer = at.run(player, "wildpath portrait", {}, uploading(mark));
      if (!answer.refused)
        this.#pictures.set(Math.max(...this.tables.app.store.pictures.idsOf(player.id)), { owner: player });
      return changing({ mark, by: player, face: mark }, answer);
    };
    const forget = () => {
      if (!saved) return { refused: true };
      const answer = at.press(anyone, "forget-character", saved.id, "yes");
      if (!answer.refused) this.#characters.get(saved.description.text).deleted = true;
      return answer;
    };
    const sequel = () => {
      const offered = buttonsOf(at.press(anyone, "home.stories")).filter(
        ({ control }) => control.name === "home.again",
      );
      return offered[0] ? at.press(anyone, "home.again", ...this.any(offered).control.args) : { refused: true };
    };
    const sleep = () => {
      this.tables.clock.now += this.any([2, 8 * 24]) * 3_600_000;
      return {};
    };

    const always = {
      start: [table?.row.live ? 2 : 20, () => at.run(anyone, `${this.any(["wildpath", "wildpath", "asylum"])} start`)],
      sequel: [table?.row.live ? 1 : 20, sequel],
      restart: [2, () => this.#restart()],
      sleep: [2, sleep],
    };
    if (!table) return always;
    return {
      ...always,
      join: [14, join],
      "play as": [14, () => at.press(anyone, "play-as", saved?.id ?? 0)],
      begin: [8, () => at.run(director, "director begin")],
      roll: [6, () => at.run(director, "director roll-rest")],
      round: [2, () => at.run(director, "director next-round")],
      difficulties: [3, () => at.run(director, "director adjust", { what: "difficulties", by: 3 })],
      grant: [10, grant],
      give: [8, give],
      take: [
        2,
        () => changing({ loses: held?.name.text }, at.run(director, "director give", { item: held?.name.text })),
      ],
      portray: [4, portray],
      rule: [6, () => at.run(director, "director rule", { verdict: this.any(["allow", "allow", "refuse"]) })],
      defeat: [1, () => at.run(director, "director remove", { target })],
      undo: [8, () => at.run(host, "game undo")],
      prepare: [
        4,
        () => writing("Note", director, (name) => at.run(director, "director prepare", { kind: "note", name })),
      ],
      adjourn: [3, () => writing("Summary", host, (summary) => at.run(host, "game adjourn", { summary }))],
      resume: [table.meta.pause ? 30 : 0, () => at.run(anyone, "game resume")],
      leave: [3, () => at.run(anyone, "game leave")],
      drop: [1, () => at.run(host, "game drop", { player })],
      end: [3, () => at.press(anyone, "game.end-now")],
      again: [table.row.live ? 0 : 10, () => at.press(anyone, "game.again", this.any(["sequel", "fresh"]))],
      forget: [1, forget],
      erase: [0.5, () => this.#erase(anyone, at)],
      "erase a server": [0.3, () => this.#eraseServer(anyone, channelId)],
    };
  }

  doSomething() {
    const channelId = this.any(CHANNELS);
    const choices = Object.entries(this.#choices(channelId));
    let roll = this.random(Math.round(10 * choices.reduce((sum, [, [weight]]) => sum + weight, 0))) / 10;
    const [kind, [, act]] =
      choices.find(([, [weight]]) => {
        roll -= weight;
        return roll < 0;
      }) ?? choices[0];
    const before = this.tables.tableIn(channelId);
    if (!act().refused) this.tally[kind] = (this.tally[kind] ?? 0) + 1;
    const after = before && this.tables.app.store.games.byId(before.row.id);
    const isCampaign = before?.row.live && before.row.kind === "wildpath" && before.state.phase.name !== "lobby";
    if (isCampaign && after && !after.live) assert.ok(["end", "erase"].includes(kind), `${kind} ends no campaign`);
    this.#check();
  }

  #check() {
    this.#settleChanges();
    const states = this.db.prepare("SELECT state FROM games").pluck().all();
    for (const state of states.map(JSON.parse).filter(({ phase }) => phase.name !== "lobby"))
      for (const { description } of state.cast)
        Object.assign(this.#characters.get(description?.text) ?? {}, { played: true });
    for (const [mark, character] of this.#characters) this.#checkCharacter(mark, character);
    for (const [, id] of states.join().matchAll(/"picture":\{"id":(\d+),/g))
      assert.ok(
        !this.#pictures.has(Number(id)) || this.tables.app.store.pictures.get(Number(id)),
        "a picture in use is kept",
      );
    for (const writing of this.#writings) this.#checkWriting(writing);
  }

  #checkCharacter(mark, character) {
    const all = this.#savedBy(character.owner);
    const found = all.filter(({ description }) => description.text === mark);
    if (character.deleted) return assert.equal(found.length, 0, "a deleted character stays deleted");
    const [saved] = found;
    character.full ||= !saved && all.length === 25;
    assert.ok(saved || character.full || !(character.played || character.saved), `${mark} is saved`);
    if (!saved || found.length > 1) return;
    character.saved = true;

    const changes = this.#changes.filter((one) => one.character === mark);
    const standing = changes.filter(({ undone }) => !undone);
    const granted = standing.flatMap(({ ability }) => ability ?? []);
    assert.deepEqual(new Set(saved.growth.abilities), new Set(granted), `${mark} has the abilities that they earned`);
    const items = saved.growth.items.map(({ name }) => name.text);
    for (const { item } of standing.filter((one) => one.item)) {
      const wasTaken = standing.some(({ loses }) => loses === item);
      assert.ok(wasTaken || items.includes(item), `${mark} keeps ${item}`);
    }
    // Undoing a portrait brings back the face that its own table showed.
    const faces = changes.filter(({ face }) => face);
    if (faces.length > 0 && !faces.some(({ undone }) => undone)) {
      const worn = String(this.tables.app.store.pictures.get(saved.face.picture?.id ?? 0));
      assert.equal(worn, faces.at(-1).face, `${mark} has their latest face`);
    }
  }

  #checkWriting({ kind, mark, gameId }) {
    const { store } = this.tables.app;
    if (kind === "Summary") return assert.ok(store.steps.containing(gameId, mark)[0], `${mark} is in its story`);
    const row = store.games.byId(gameId);
    assert.ok(row.state.includes(mark), `${mark} is backstage`);
    const meta = JSON.parse(row.meta);
    const host = this.#people.find(
      ({ id }) => id === store.games.seats(gameId).find(({ seat }) => seat === meta.host)?.userId,
    );
    if (row.live || !host) return;
    const stories = this.tables
      .channel("9", { guildId: row.guildId, ...seeing(CHANNELS) })
      .press(host, "home.stories", gameId);
    const isOffered = buttonsOf(stories).some(
      ({ control }) => control.name === "home.again" && control.args[0] === gameId,
    );
    assert.ok(isOffered, `the game that holds ${mark} can be taken up again`);
  }
}

/** Plays one seeded season, and returns how often each kind of thing was accepted. A failure names the seed. */
export function simulateCampaigns(seed, { moves = 400, games = allGames } = {}) {
  const season = new Season(seed, games);
  try {
    for (let move = 0; move < moves; move++) season.doSomething();
    return season.tally;
  } catch (error) {
    throw new Error(`Campaigns failed with seed ${seed}: ${error.message}`, { cause: error });
  } finally {
    season.db.close();
  }
}
