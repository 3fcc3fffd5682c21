import { mapTyped, type Typed } from "../engine/text.ts";
import type { App } from "./app.ts";
import { loadTable, unlessDamaged } from "./load.ts";

const STEPS_AT_A_TIME = 200;

function textsBy(signatures: string[], json: string): string[] {
  const texts: string[] = [];
  const collect = (typed: Typed) => {
    if (signatures.includes(typed.by) && typed.text) texts.push(typed.text);
    return typed;
  };
  if (signatures.some((by) => json.includes(`"${by}"`))) mapTyped(JSON.parse(json), collect);
  return texts;
}

function* inGame(app: App, gameId: number, seat: string, authors: string[]): Generator<object | null> {
  const { games, steps } = app.store;
  const row = games.byId(gameId);
  const table = row && unlessDamaged(() => loadTable(app, row));
  if (!table) return;
  const own = table.seats.find((one) => one.seat === seat);
  const signatures = [seat, ...authors];
  const game = { game: row.kind, server: row.guildId, channel: row.channelId, number: row.number };
  yield {
    ...game,
    ...own,
    writtenInState: textsBy(signatures, row.state),
    yourView: table.rules.seatView(table.state, seat),
  };
  for (let after = 0; ; yield null) {
    const some = steps.after(gameId, after, STEPS_AT_A_TIME);
    for (const step of some) {
      after = step.number;
      const written = textsBy(signatures, step.events);
      if (step.seat === seat) yield { ...game, at: new Date(step.at), yourMove: JSON.parse(step.events) };
      else if (written.length > 0) yield { ...game, at: new Date(step.at), written };
    }
    if (some.length < STEPS_AT_A_TIME) return;
  }
}

function* records(app: App, userId: string): Generator<object | null> {
  const { people, characters, pictures, games } = app.store;
  yield { userId, settings: people.preferences(userId) };
  for (const entry of people.entriesBy(userId)) yield { listEntry: entry };
  for (const { character } of characters.of(userId)) yield { savedCharacter: JSON.parse(character) };
  const authors = people.signaturesOf(userId);
  for (const { gameId, seat } of games.seatsOf(userId)) {
    yield* inGame(app, gameId, seat, authors);
    yield null;
  }
  for (const id of pictures.idsOf(userId))
    yield* [{ picture: `data:image/webp;base64,${pictures.get(id)?.toString("base64")}` }, null];
}

/** All that is stored about a person, as lines of JSON. It holds their own secrets, and nobody else's. */
export function* personalData(app: App, userId: string): Generator<string | null> {
  for (const record of records(app, userId)) yield record && JSON.stringify(record);
}
