import { describe, expect, test } from "vitest";
import { personalData } from "../../../src/app/privacy/personal-data.ts";
import { handle } from "../../../src/app/requests/handle.ts";
import { everythingIn } from "../../simulation/invariants.ts";
import { en } from "../../support/english.ts";
import { ana, bo, cy, di, directTables, memoryStore, textOf } from "../../table/direct.ts";

const crowd = (count, name = (at) => `Fan${at}`) =>
  Array.from({ length: count }, (_, at) => ({
    id: `8${String(at).padStart(17, "0")}`,
    name: name(at),
    username: `fan${at}`,
  }));
const [fan, fan1, fan2] = crowd(3);

/** Ana is the Adventurer, and has just called on the first NPC. Every word in the hat is "coal". */
function party({ npcs = [bo, cy, di], cards = "-2, +2, 0", ...options } = {}) {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  const here = tables.channel("1");
  const run = (...command) => {
    const answer = here.run(...command);
    expect(answer.refused, answer.screen && textOf(answer)).toBeFalsy();
    return answer;
  };
  run(ana, "wrongturn start", { numbers: "mayor", ...options });
  run(ana, "wrongturn join", { role: "adventurer" });
  for (const npc of npcs) run(npc, "wrongturn join", npc === npcs[0] ? { role: "mayor" } : {});
  run(ana, "wrongturn begin");
  for (const npc of npcs) run(npc, "wrongturn words", { word1: "coal", word2: "Coal!" });
  // With every draw the first, cards fall in the order written and the first NPC's words leave the hat first.
  tables.app.randomInt = () => 0;
  run(npcs[0], "wrongturn numbers", { cards });
  run(ana, "wrongturn visit", { npc: npcs[0] });
  const heard = () =>
    tables
      .posts()
      .map(({ text }) => text)
      .join("\n");
  heard();
  const judge = (word = undefined) => [run(ana, "wrongturn guess", { word }), run(ana, "wrongturn accept")];
  const finish = () => {
    judge();
    for (const npc of npcs.slice(1)) [run(ana, "wrongturn visit", { npc }), judge()];
    run(ana, "wrongturn reveal");
  };
  const seat = (person) => here.table().seats.find(({ userId }) => userId === person.id).seat;
  const bet = (person, word, goods = undefined) => here.run(person, "wrongturn bet", { word, goods });
  const vote = (person, npc) => here.press(person, "vote", seat(npc));
  return { ...tables, ...here, db, run, heard, judge, finish, bet, vote };
}

describe("a bet", () => {
  test("is answered in private, the same whether it is right or wrong, and the channel hears nothing", () => {
    const { bet, heard, table } = party();
    const { meta } = table();
    const [right, wrong] = [bet(fan, "coal", "bad"), bet(cy, "goat", "good")];
    expect(right).toMatchObject({ kind: "private", discreet: true });
    expect(textOf(right).replace("coal", "goat").replace("Bad", "Good")).toBe(textOf(wrong));
    expect([heard(), table().meta]).toEqual(["", meta]);
  });

  test("is not for the Adventurer or the seller, and closes when the word is shown, undo or no undo", () => {
    const { bet, run, press } = party();
    expect(textOf(bet(ana, "coal"))).toContain("Your guess is the one that counts");
    expect(textOf(bet(bo, "coal"))).toContain("your own shop");
    expect(textOf(bet(fan, "two words"))).toContain("single word");
    run(ana, "wrongturn guess");
    run(ana, "wrongturn accept");
    run(ana, "game undo");
    expect(press(ana, "game.undo").refused).toBe(true);
    expect(textOf(bet(fan, "coal"))).toContain("bets on that shop are closed");
  });

  test("can be changed, survives an undo, and is shown with the word, but its call only with the card", () => {
    const { bet, run, heard, press, table, judge } = party();
    run(bo, "wrongturn offer", { text: "A smoky hat" });
    bet(fan, "soot", "good");
    bet(fan, "COAL");
    bet(fan, undefined, "bad");
    bet(fan1, "**ash", "useless");
    bet(cy, "**ash");
    run(ana, "game undo");
    judge();
    const withWord = heard();
    expect(withWord).toContain("sidelines: **Fan0**");
    expect(withWord).toContain("“\\*\\*ash” (Fan1 and Cy)");
    expect(withWord).not.toMatch(/soot|Bad|Useless/);

    for (const npc of [cy, di]) [run(ana, "wrongturn visit", { npc }), bet(fan2, undefined, "good"), judge()];
    heard();
    press(ana, "reveal", table().state.phase.moment);
    const firstCard = heard();
    expect(firstCard).toContain("Bets: Bad 1 · Useless 1. Not fooled: Fan0");
    expect(firstCard).not.toContain("Fan2");
    run(ana, "wrongturn reveal");
    expect(heard()).toMatch(/Not fooled: Fan2.*Everyone was fooled.*Total: 0.*Sharpest ear: \*\*Fan0\*\*, with 2/s);
  });

  test("on a word of one's own scores nothing, and one on a guess that is ruled close enough scores", () => {
    const { bet, run, heard, judge } = party();
    judge();
    run(ana, "wrongturn visit", { npc: cy });
    bet(bo, "coal");
    bet(fan, "charcoal");
    judge("charcoal");
    expect(heard()).toContain("No point for Bo");
    run(cy, "wrongturn close-enough");
    run(ana, "wrongturn visit", { npc: di });
    judge();
    run(ana, "wrongturn reveal");
    expect(heard()).toContain("Sharpest ear: **Fan0**, with 1 right answer");
  });

  test("is a form, or in voice three buttons that need no right to write", () => {
    const live = party();
    const form = live.press(fan, "along", live.table().state.phase.moment);
    expect(textOf(live.submit(fan, form))).toContain("That bet was empty");
    expect(textOf(live.submit(fan, form, { goods: "bad" }))).toContain("Goods: **Bad**");

    const voice = party({ pace: "voice" });
    const muted = voice.channel("1", { muted: true });
    const taps = muted.press(fan, "along", voice.table().state.phase.moment);
    const called = muted.tap(fan, taps, en("wrongturn-call-useless"));
    expect(textOf(called)).toMatch(/^[^\n]*Goods: \*\*Useless\*\*\n[^\n]*\n\[Good]\n\[Bad]\n\[Useless]/);
    expect(muted.run(fan, "wrongturn bet", { word: "coal" }).refused).toBe(true);
    expect(muted.run(fan, "wrongturn bet", { goods: "good" }).refused).toBeFalsy();
  });

  test("is taken while the channel is too far behind for any other move", () => {
    const { app } = party();
    const ask = (person, subcommand, values) => {
      const request = { id: subcommand, guildId: "1", channelId: "1", person };
      return handle(app, { ...request, ask: { kind: "command", command: "wrongturn", subcommand, values } }, () => 30);
    };
    expect(ask(ana, "accept", {}).refused).toBe(true);
    expect(ask(fan, "bet", { word: "coal" }).refused).toBeFalsy();
  });

  test("does not keep a paused game from falling idle", () => {
    const { run, bet, clock, table } = party();
    run(ana, "game pause");
    const { activeAt } = table().meta;
    clock.now += 60_000;
    expect([bet(fan, "coal").refused, table().meta.activeAt]).toEqual([undefined, activeAt]);
  });
});

describe("onlookers", () => {
  test("number up to 100, whose guesses fit one short message, in every one of 11 visits", () => {
    const everyone = crowd(112, (at) => `${at}`.padEnd(32, "*"));
    const npcs = everyone.splice(101);
    const { bet, run, judge, posts, table } = party({ npcs, cards: Array(11).fill(0).join() });
    const late = everyone.pop();
    for (const npc of npcs) {
      if (npc !== npcs[0]) run(ana, "wrongturn visit", { npc });
      posts();
      for (const [at, one] of everyone.entries()) bet(one, at % 2 ? "coal" : `${at}`.padEnd(32, "x"), "useless");
      expect(textOf(bet(late, "coal"))).toContain("full house");
      judge();
      const [shown] = posts();
      expect([shown.pages.length, shown.text.match(/xxx”/g).length]).toEqual([1, 6]);
      expect(shown.text).toMatch(/and 45 more.*· 44 more/s);
    }
    expect(table().row.state.length).toBeLessThan(20_000);
  });

  test("are no players, and can still be given a seat, which ends a bet on that seat's shop", () => {
    const { bet, run, press, table, heard, judge, channel } = party();
    bet(fan, "soot");
    expect(channel("1").run(fan, "game host").refused).toBe(true);
    run(ana, "game replace", { player: bo, with: fan });
    press(fan, "game.change-seat", table().meta.invitations[0].moment);
    expect(textOf(run(fan, "game me"))).toContain("coal");
    judge();
    expect(heard()).not.toContain("soot");
  });

  test("can be turned off by the host alone, along with what they have typed", () => {
    const { bet, press, heard, judge } = party();
    bet(fan, "rude");
    expect(press(bo, "audience", "off").refused).toBe(true);
    press(ana, "audience", "off");
    expect(textOf(bet(fan1, "coal"))).toContain("turned the audience off");
    bet(cy, "soot");
    judge();
    expect(heard()).toMatch(/theories: “soot” \(Cy\)\n/);
  });

  test("get a copy of their guesses, shown or not, and are erased with them", () => {
    const { bet, run, judge, press, app, db } = party();
    bet(fan, "marzipan");
    judge();
    run(ana, "wrongturn visit", { npc: cy });
    bet(fan, "trombone");
    expect([...personalData(app, fan.id)].join()).toMatch(/trombone.*marzipan/);
    press(fan, "game.erase");
    expect(everythingIn(db)).not.toMatch(/marzipan|trombone|Fan0/);
  });

  test("get a copy of their own calls and their vote, and of nobody else's", () => {
    const { bet, run, judge, vote, app, table } = party();
    const choicesOf = ({ id }) =>
      [...personalData(app, id)].flatMap((line) => JSON.parse(line)?.yourChoices ?? []).at(0);
    bet(fan, undefined, "useless");
    bet(fan1, undefined, "good");
    judge();
    run(ana, "wrongturn visit", { npc: cy });
    bet(fan, undefined, "bad");
    expect(choicesOf(fan)).toEqual({ calls: ["useless", "bad"], vote: null });
    expect(choicesOf(fan1)).toEqual({ calls: ["good"], vote: null });

    judge();
    run(ana, "wrongturn visit", { npc: di });
    judge();
    run(ana, "wrongturn reveal");
    vote(fan1, cy);
    vote(fan, cy);
    expect(choicesOf(fan).vote).toBe(table().seats.find(({ userId }) => userId === cy.id).seat);
    expect(choicesOf(bo).vote).toBeNull();
  });

  test("are offered their place by a lobby of more than seven, which says how long it will take", () => {
    const { run, posts, press, tableIn } = directTables();
    const others = crowd(7);
    run(ana, "wrongturn start");
    for (const one of others.slice(1)) run(one, "wrongturn join");
    expect(posts().at(-1).text).not.toContain("minutes");
    run(fan, "wrongturn join");
    expect(posts().at(-1).text).toMatch(/7 visits: about 30 minutes.*\[Join the audience]/s);
    press(fan, "watch");
    expect(tableIn().state.players).toHaveLength(7);
    expect(posts().at(-1).text).toContain("Fan0 takes a place in the audience");
  });
});

describe("the honours", () => {
  test("are not given where nobody bet or voted", () => {
    const { finish, heard } = party();
    finish();
    expect(heard()).not.toMatch(/Best pitch|Sharpest ear/);
  });

  test("go to whoever leads the vote, never by their own, and reach the book and the evening's tally", async () => {
    const { bet, finish, heard, vote, press, run, fileText, table } = party();
    bet(fan1, "coal");
    bet(fan2, "soot");
    finish();
    heard();
    expect(textOf(vote(bo, bo))).toContain("cannot vote for your own");
    vote(fan, cy);
    vote(ana, bo);
    expect(heard()).toContain("Best pitch: **Bo and Cy**");
    vote(ana, cy);
    expect(heard()).toContain("Best pitch: **Cy**");
    expect([vote(bo, cy).refused, heard()]).toEqual([undefined, ""]);
    for (const as of ["story", "record"]) {
      const book = await fileText({ gameId: table().row.id, reader: { ...run(ana, "game recap", { as }).reader } });
      expect(book).toMatch(/Best pitch: \*\*Cy.*Sharpest ear: \*\*Fan1.*“soot” \(Fan2\)/s);
    }

    press(ana, "game.again");
    run(fan, "wrongturn join");
    expect(heard()).toMatch(/Best pitch: \*\*Cy\*\*\n- 👂 Sharpest ear: \*\*Fan1\*\*.*Lobby: 5 seated/s);
  });
});
