import { BUILT_IN_KEYS } from "../../../src/app/adventures/built-in.ts";
import { mapAuthored } from "../../../src/engine/text.ts";
import { characters } from "../../../src/games/wildpath/rules/model/cast.ts";
import { wildpathSimulation } from "./simulated.ts";

function adventureMove(state, seats, random) {
  const any = (items) => items[random(items.length || 1)];
  const figure = () => any(state.adventure.entered)?.figure ?? 9999;
  const player = any(characters(state));
  const line = () => ({ npc: figure(), line: random(3), target: player?.id });
  const goal = any(state.adventure.scene?.goals ?? [])?.figure;
  const byAnyone = [
    { type: "join-ready-made", index: random(7) },
    { type: "answer", text: any(["My *brother", ""]) },
  ];
  const byPlayer = [{ type: "act", target: random(2) ? goal : figure(), plan: "complication" }];
  const byDirector = [
    { type: "tell-secret", target: figure() },
    { type: "npc-act", ...line() },
    { type: "npc-react", ...line() },
    { type: "narrate-line", ...line() },
    { type: "recall-answer", seat: any(seats) },
    random(2) ? { type: "tell-omen" } : { type: "next-scene", goal: random(2) ? goal : undefined },
  ];
  const [seat, commands] = any([
    [any(seats), byAnyone],
    [player?.seat ?? any(seats), byPlayer],
    [random(8) ? state.director.seat : any(seats), byDirector],
  ]);
  return { seat, command: any(commands) };
}

const otherwise = (written) => mapAuthored(written, (one) => ({ ...one, text: one.text && `Not ${one.text}` }));

/** The same game, but for all that its adventure has yet to tell, and one more scene and ending than it has. */
function adventureTwin(state, _random, adventure) {
  const progress = state.adventure;
  if (!progress || state.phase.name === "over") return null;
  const from = (first, all) => all.map((one, at) => (at < first ? one : otherwise(one)));
  const reached = ({ adventure: { scene, omens, entered, ending } }) =>
    JSON.stringify([scene?.index, omens.told, entered.map(({ told }) => told), ending]);
  const cast = adventure.cast.map((entry, at) => {
    const entered = progress.entered.find((one) => one.entry === at);
    return entered ? { ...entry, secrets: from(entered.told, entry.secrets) } : otherwise(entry);
  });
  return {
    state,
    adventure: {
      ...adventure,
      cast,
      scenes: from((progress.scene?.index ?? -1) + 1, [...adventure.scenes, adventure.scenes.at(-1)]),
      omens: from(progress.omens.told, adventure.omens),
      endings: from(0, [...adventure.endings, adventure.endings[0]]),
    },
    knows: (now) => [now.director.seat],
    revealed: (...both) => both.some((now) => reached(now) !== reached(state)),
  };
}

/** The same game, but for an answer that Begin has yet to tell. */
function answerTwin(original) {
  const state = structuredClone(original);
  const question = state.phase.name === "lobby" && state.adventure?.questions.find(({ answer }) => answer);
  if (!question) return null;
  question.answer.text = "My sister";
  return { state, knows: () => [question.seat], revealed: (now) => now.phase.name !== "lobby" };
}

const twin = (state, random, adventure) =>
  (random(3) === 0 && answerTwin(state)) || adventureTwin(state, random, adventure);

const simulationOf = (name, director) => ({
  ...wildpathSimulation,
  name,
  startOptions: (random) => ({ adventure: BUILT_IN_KEYS[random(BUILT_IN_KEYS.length)], director }),
  randomMove: (state, seats, random) =>
    (state.adventure && random(3) === 0 ? adventureMove : wildpathSimulation.randomMove)(state, seats, random),
  nextMove(state, host, isComputer) {
    const next = wildpathSimulation.nextMove(state);
    return next?.command.type === "begin" && isComputer(next.seat) ? { ...next, seat: host } : next;
  },
  twin,
});

export const adventureSimulations = [
  simulationOf("an adventure that a person directs", "me"),
  simulationOf("an adventure that the computer directs", "computer"),
];
