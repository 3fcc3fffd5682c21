import { mapAuthored } from "../../engine/text.ts";
import type { GameRow } from "../../store/games.ts";
import { playersAt } from "../../table/table.ts";
import type { App } from "../app.ts";
import { loadTable, seatViewAt, unlessDamaged } from "../tables/load.ts";

const STEPS_AT_A_TIME = 200;

/** One damaged row must not cost a person the rest of their copy. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return "damaged";
  }
}

/** Sorted, since where a text lies can be someone else's secret: who drew which word, for one. */
function textsBy(signatures: string[], stored: string[]): string[] {
  const texts = new Set<string>();
  for (const json of stored.filter((one) => signatures.some((by) => one.includes(`"${by}"`)))) {
    mapAuthored(parsed(json), (typed) => {
      if (signatures.includes(typed.by) && typed.text) texts.add(typed.text);
      return typed;
    });
  }
  return [...texts].sort();
}

function* inGame(app: App, row: GameRow, userId: string, authors: string[]): Generator<object | null> {
  const { games, adventures, steps, unsent } = app.store;
  const own = games.seats(row.id).find((one) => one.userId === userId);
  const signatures = own ? [own.seat, ...authors] : authors;
  const table = unlessDamaged(() => loadTable(app, row));
  const game = { game: row.kind, server: row.guildId, channel: row.channelId, number: row.number };
  const dms = unsent.dmsOf(row.id);
  const states = [row, ...steps.snapshotsOf(row.id)].map(({ state }) => state);
  yield {
    ...game,
    ...own,
    host: table && table.meta.host === own?.seat,
    written: textsBy(signatures, [...states, adventures.of(row.id) ?? "", ...dms.map(({ secrets }) => secrets)]),
    // Someone who has left the game may no longer be allowed to see it.
    yourView: own && table && playersAt(table).includes(own.seat) ? seatViewAt(table, own.seat) : null,
    yourChoices: own && table?.rules.privateChoices(table.state, own.seat),
    unsentDms: dms.filter(({ seat }) => seat === own?.seat).map(({ secrets }) => parsed(secrets)),
  };
  for (let after = 0; ; yield null) {
    const some = steps.after(row.id, after, STEPS_AT_A_TIME);
    for (const step of some) {
      after = step.number;
      const written = textsBy(signatures, [step.events]);
      if (step.seat === own?.seat) yield { ...game, at: new Date(step.at), yourMove: parsed(step.events) };
      else if (written.length > 0) yield { ...game, at: new Date(step.at), written };
    }
    if (some.length < STEPS_AT_A_TIME) return;
  }
}

function* records(app: App, userId: string): Generator<object | null> {
  const { people, characters, pictures, games, shelf } = app.store;
  yield { userId, dmChannel: app.store.dmChannels.of(userId), settings: people.preferences(userId) };
  for (const entry of people.entriesBy(userId)) yield { listEntry: entry };
  for (const id of shelf.idsUploadedBy(userId)) {
    const entry = shelf.get(id);
    if (entry) yield { server: entry.guildId, shelvedAdventure: entry.file };
  }
  for (const { character } of characters.of(userId)) yield { savedCharacter: parsed(character) };
  const authors = people.signaturesOf(userId);
  const quoting = characters.quoting(userId).map(({ character }) => character);
  for (const text of textsBy(authors, quoting)) yield { writtenInSavedCharacter: text };
  for (const id of new Set([...games.seatsOf(userId).map(({ gameId }) => gameId), ...people.gamesQuoting(userId)])) {
    const row = games.byId(id);
    if (row) yield* inGame(app, row, userId, authors);
    yield null;
  }
  for (const id of pictures.idsOf(userId)) {
    const webp = pictures.get(id);
    if (webp) yield { picture: `data:image/webp;base64,${webp.toString("base64")}` };
    yield null;
  }
}

/** All that is stored about a person, as lines of JSON. It holds their own secrets, and nobody else's. */
export function* personalData(app: App, userId: string): Generator<string | null> {
  for (const record of records(app, userId)) yield record && JSON.stringify(record);
}
