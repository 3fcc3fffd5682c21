import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { spellings } from "../../../src/app/languages.ts";
import { isRefusal } from "../../../src/engine/outcome.ts";
import { isOver } from "../../../src/engine/rules.ts";
import { md } from "../../../src/ui/markup.ts";
import { twin, wrongturnSimulations } from "./simulated.ts";
import { t } from "./village.ts";

const SEATS = ["s1", "s2", "s3", "s4", "s5", "s6"];
const scene = {
  t,
  name: (seat) => seat,
  credit: (seat) => seat,
  isComputer: (seat) => seat === "s6",
  pace: "live",
  host: "s1",
  explains: () => true,
  awaited: (seats) => md`${seats.join()}`,
};
const OUTCOME_WORDS = /succeeds|fails|is defeated|wins|Total:/;

function worldFrom(seed) {
  let bits = seed;
  let moment = 0;
  const randomInt = (below) => {
    bits = (bits * 48271) % 2147483647;
    return bits % below;
  };
  return {
    now: 0,
    pace: "live",
    randomInt,
    nextMoment: () => ++moment,
    serverList: () => [],
    isComputer: (seat) => seat === "s6",
    spellings: (id) => spellings(id, "en"),
  };
}

test.each(wrongturnSimulations)(
  "$name: random play breaks no rule, and shows no outcome or secret early",
  (simulation) => {
    const { rules, screens } = simulation.game;
    const phases = new Set();
    const play = (seed) => {
      const world = worldFrom(seed);
      const random = world.randomInt;
      const anyone = () => SEATS[random(SEATS.length)];
      const host = { seat: "s1", host: true };
      const make = (state, { seat, command }) => rules.move(state, { seat, host: seat === "s1" }, command, world);
      let { state } = rules.start(simulation.setup(random), "s1", world);

      for (let step = 0; step < 40 && !isOver(state); step++) {
        const luck = random(20);
        let outcome;
        if (luck === 0) outcome = rules.unseat(state, host, anyone(), world);
        else if (luck === 1) outcome = rules.handOver(state, host, anyone(), anyone(), world);
        else outcome = make(state, simulation.randomMove(state, SEATS, random));
        if (isRefusal(outcome)) {
          expect(screens.refusal(outcome.refused, scene).source).not.toMatch(/undefined|null|^$/);
          continue;
        }
        state = outcome.state;
        simulation.check(state);
        phases.add(state.phase.name);
        const view = rules.publicView(state);
        const told = outcome.events.map((event) => [screens.tell(event, scene), screens.recapEntry(event, scene)]);
        const shown = JSON.stringify([told, screens.overview(view, scene), screens.board(view, scene)]);
        const other = step % 5 === 0 && twin(state, random);
        if (other) {
          simulation.check(other.state);
          const differs = (seat) => !isDeepStrictEqual(rules.seatView(state, seat), rules.seatView(other.state, seat));
          expect([isDeepStrictEqual(state, other.state), other.revealed(state, other.state)]).toEqual([false, false]);
          expect(other.knows(state)).toEqual(expect.arrayContaining(SEATS.filter(differs)));
          expect(rules.publicView(other.state)).toEqual(view);
        }
        expect(OUTCOME_WORDS.test(shown)).toBe(state.phase.name === "over");
      }

      for (let next = simulation.nextMove(state, "s1"); next; next = simulation.nextMove(state, "s1")) {
        const outcome = make(state, next);
        expect(outcome.refused).toBeUndefined();
        state = outcome.state;
      }
      expect(state.phase.name).toBe(state.players.length < 3 && state.phase.name === "lobby" ? "lobby" : "over");
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 2147483646 }), play), { seed: 2019, numRuns: 150 });
    expect([...phases].sort()).toEqual(["hat", "lobby", "over", "visits"]);
  },
);
