import { type Face, TOKENS, tokenFace } from "../../../engine/faces.ts";
import { inLobby, type Upgrade } from "../../../engine/rules.ts";
import { newCampaign } from "./model/campaign-state.ts";
import { characters, fallenFigures, knownFigures } from "./model/cast.ts";
import { standInName } from "./model/names.ts";
import type { State } from "./model/state.ts";
import { dropLapsedSuccesses } from "./round/successes.ts";

type Stored = Record<string, unknown>;

const RENAMED: Record<string, string> = { wings: "arriving", offers: "successes", beat: "moveCount", purse: "budget" };
const STAND_INS = { Stranger: "character", Figure: "npc", Object: "prop", Obstacle: "challenge" } as const;

/** Format 1 had other names for some fields, and wrote its stand-in names in English, by nobody. */
function renamed<T>(old: unknown): T {
  return JSON.parse(JSON.stringify(old), (_key, value) => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const [word, number] = value.by === "" ? value.text.split(" ") : [];
    if (Object.hasOwn(STAND_INS, word)) return standInName({ kind: STAND_INS[word as keyof typeof STAND_INS], number });
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [RENAMED[key] ?? key, field]));
  });
}

/** An event is upgraded without its game, so only a name can lead it to the same token as its speaker. */
function faceFor(name: unknown): Face {
  const { text, args } = name as { text?: string; args?: { number: string } };
  return tokenFace(
    [...(text ?? args?.number ?? "")].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0),
  );
}

/** The schemas drop the face, the picture and the cast from events that have none. */
function eventFromFormat1(old: unknown): Stored {
  const event = renamed<Stored>(old);
  const speaker = [event.name, event.type === "reacted" ? event.reactor : event.actor, event.by].find(
    (name) => typeof name === "object",
  );
  return { ...event, face: speaker ? faceFor(speaker) : null, picture: null, cast: [] };
}

/** Format 1 had no credits or faces, and kept a follow-up after it should have lapsed. */
function stateFromFormat1(old: unknown): Stored {
  const state = renamed<State>(old);
  const figures = [...state.cast, ...state.arriving, ...fallenFigures(state)];
  for (const character of characters({ cast: figures })) character.playedBy = inLobby(state) ? [] : [character.seat];
  const tokens = new Set<number>();
  for (const figure of figures) {
    figure.face = faceFor(figure.name);
    while (tokens.size < TOKENS && tokens.has(figure.face.token)) figure.face = tokenFace(figure.face.token + 1);
    tokens.add(figure.face.token);
  }
  state.directors = [state.director.seat];
  state.retired = [];
  Object.assign(state, newCampaign());
  dropLapsedSuccesses(state);
  return JSON.parse(JSON.stringify(state), (key, value) => {
    const isName = value && ["name", "victor", "winner"].includes(key);
    const figure = isName && figures.find(({ name }) => JSON.stringify(name) === JSON.stringify(value));
    return figure ? { ...value, standIn: { kind: figure.kind, number: String(figure.id) } } : value;
  });
}

/** Fields that only a variant reads pass through, for its own upgrade. Wildpath's schemas drop them. */
export const fromFormat1: Upgrade = { state: stateFromFormat1, event: eventFromFormat1, secret: renamed };

/** Format 2 knew a saved character by name alone. */
export const fromFormat2: Upgrade = {
  state(old) {
    const state = old as State;
    for (const character of characters({ cast: knownFigures(state) })) character.origin = null;
    return state;
  },
  event: (old) => old,
  secret: (old) => old,
};
