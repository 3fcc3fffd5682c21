// Holds the dice and amulet pieces that players were shown against the stored games. It replays no rules.

const ROUND = /round (\d+)/i;
const OWN_DICE = /🎲 (?:[^`\n]* round \d+: )?`((?:\[.\]){4})`/;
const OWN_PIECES = /Amulet pieces: \*\*(\d+)/;
const PIECES = 4;

/** A name is typed or, like a killer's, built in. */
const keyOf = (name) => name?.text ?? JSON.stringify(name);

/** A stored game, with the events of its rules in order, each under the number of its step. */
function readGame(db, id) {
  const state = JSON.parse(db.prepare("SELECT state FROM games WHERE id = ?").pluck().get(id));
  const steps = db
    .prepare("SELECT number, interaction_id, events FROM steps WHERE game_id = ? ORDER BY number")
    .all(id);
  const events = steps.flatMap(({ number, events }) =>
    JSON.parse(events).flatMap(({ game }) => (game ? { ...game, step: number } : [])),
  );
  const characters = [
    ...events.filter(({ type }) => type === "joined"),
    ...[...state.cast, ...state.fallen.map(({ figure }) => figure)].filter(({ kind }) => kind === "character"),
  ];
  const seats = new Map(characters.map(({ name, seat }) => [keyOf(name), seat]));
  const users = new Map(db.prepare("SELECT seat, user_id FROM seats WHERE game_id = ?").raw().all(id));
  return { id, state, steps, events, userOf: (name) => users.get(seats.get(keyOf(name))) };
}

/** By game, each private screen with the latest step that its table had made. A table makes one move at a time. */
function screensByGame(db, attempts) {
  const stepOf = db.prepare("SELECT game_id AS game, number AS step FROM steps WHERE interaction_id = ?");
  const latest = new Map();
  const screens = new Map();
  for (const { id, channelId, userId, privateTexts } of attempts) {
    const own = stepOf.get(id);
    if (own) latest.set(channelId, own);
    const { game, step } = latest.get(channelId) ?? {};
    if (!game || !privateTexts) continue;
    if (!screens.has(game)) screens.set(game, []);
    screens.get(game).push(...privateTexts().map((text) => ({ text, userId, step, madeIt: own !== undefined })));
  }
  return screens;
}

function rollFaults({ id, state, events, userOf }, screens) {
  const faults = [];
  const rollOf = (userId, round) => `the roll of ${userId} in round ${round} of game ${id}`;
  // A game that ends in mid-round keeps who rolled, but not their dice.
  const stored = new Map();
  const keep = (hands, round) => {
    for (const { name, dice } of hands) stored.set(rollOf(userOf(name), round), dice);
  };
  let round = 0;
  for (const event of events) {
    if (event.type === "round-began") round = event.round;
    if (event.type === "round-ended") keep(event.rolls, round);
    for (const name of { rolled: [event.name], "rolled-for": event.names }[event.type] ?? []) {
      const roll = rollOf(userOf(name), round);
      if (stored.has(roll)) faults.push(`${roll} was made twice`);
      stored.set(roll, undefined);
    }
  }
  keep(state.phase.hands ?? [], state.phase.number);

  for (const { text, userId } of screens) {
    const roll = rollOf(userId, text.match(ROUND)?.[1]);
    const dice = text.match(OWN_DICE)[1].replace(/\[(.)\]/g, (_, face) => face.trim() || "0");
    const kept = stored.get(roll) ?? dice;
    if (!stored.has(roll)) faults.push(`${roll} was answered, and is lost`);
    else if (kept !== dice) faults.push(`${roll} changed: shown as ${dice}, and also ${kept}`);
    else stored.set(roll, dice);
  }
  return faults;
}

/** The most that an event can take from and give to a player. Whether a piece really moved is stored nowhere. */
function leeway(event, isTheirs) {
  if (event.type === "began" || event.type === "found") return [0, 1];
  if (event.type === "slipped") return [Number(isTheirs(event.from)), Number(isTheirs(event.to))];
  if (event.type === "stole") return [Number(isTheirs(event.target)), Number(isTheirs(event.thief))];
  if (event.type === "defeated") return [PIECES * isTheirs(event.name), PIECES * isTheirs(event.victor)];
  return [0, 0];
}

/** Each count that a player was shown must follow from the one before, and the stored count from the last. */
function pieceFaults({ id, state, steps, events, userOf }, screens) {
  if (!state.island) return [];
  const holders = state.island.pieces.map((holder) => userOf(state.cast.find((it) => it.id === holder)?.name));
  // A look that a clock's step follows may have come before that step or after it.
  const placed = screens.filter(
    ({ step, madeIt }) => madeIt || steps.find(({ number }) => number > step)?.interaction_id !== null,
  );
  return [...new Set(placed.map(({ userId }) => userId))].flatMap((userId) => {
    const counts = [
      { step: 0, held: 0 },
      ...placed.flatMap((it) => (it.userId === userId ? { ...it, held: Number(it.text.match(OWN_PIECES)[1]) } : [])),
      { step: Number.POSITIVE_INFINITY, held: holders.filter((holder) => holder === userId).length },
    ];
    // One step may show several counts, such as a theft's and then a defeat's. The last is what it left.
    const settled = counts.filter((it, index) => !(counts[index + 1]?.madeIt && counts[index + 1].step === it.step));
    return settled.slice(1).flatMap((later, index) => {
      const earlier = settled[index];
      let [least, most] = [earlier.held, earlier.held];
      for (const event of events.filter(({ step }) => step > earlier.step && step <= later.step)) {
        const [taken, given] = leeway(event, (name) => userOf(name) === userId);
        [least, most] = [least - taken, most + given];
      }
      const change = `${userId} went from ${earlier.held} to ${later.held} in game ${id}`;
      if (later.held < least) return `a piece is lost: ${change}`;
      return later.held > most ? `a piece is doubled: ${change}` : [];
    });
  });
}

export function auditSecrets(db, attempts) {
  const result = { faults: [], rollsShown: 0, pieceCountsShown: 0 };
  for (const [id, screens] of screensByGame(db, attempts)) {
    const rolls = screens.filter(({ text }) => OWN_DICE.test(text));
    const pieces = screens.filter(({ text }) => OWN_PIECES.test(text));
    if (rolls.length + pieces.length === 0) continue;
    const game = readGame(db, id);
    result.faults.push(...rollFaults(game, rolls), ...pieceFaults(game, pieces));
    result.rollsShown += rolls.length;
    result.pieceCountsShown += pieces.length;
  }
  return result;
}
