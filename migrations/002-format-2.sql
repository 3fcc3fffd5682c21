-- Tells apart two people with one name. Null once the person is erased.
ALTER TABLE seats ADD COLUMN username TEXT;
-- Whether the person has played, and not just moderated or been invited. Format 1 did not record the difference.
ALTER TABLE seats ADD COLUMN played INTEGER NOT NULL DEFAULT 1;

ALTER TABLE whispers ADD COLUMN format INTEGER NOT NULL DEFAULT 1;

-- Steps that their channel has not yet heard of, in the order that it should.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL,
  game_id INTEGER NOT NULL,
  step INTEGER NOT NULL,
  at INTEGER NOT NULL,
  weight TEXT NOT NULL,
  -- Seat ids, separated by spaces.
  pings TEXT NOT NULL,
  -- It must not go as anyone's reply, since a reply names the person behind it.
  anonymous INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_channel ON outbox (channel_id);
INSERT INTO outbox (channel_id, game_id, step, at, weight, pings, anonymous)
SELECT channel_id, old_outbox.game_id, step, coalesce(at, 0), weight, pings,
  coalesce(instr(events, '{"table":{"type":"xcard"}}'), 0) > 0
FROM old_outbox LEFT JOIN steps ON steps.game_id = old_outbox.game_id AND steps.number = step
ORDER BY old_outbox.game_id, step;
DROP TABLE old_outbox;

-- One row: the last time at which players are known to have been able to reach the bot.
CREATE TABLE hearing (at INTEGER) STRICT;
INSERT INTO hearing SELECT max(meta ->> 'activeAt') FROM games WHERE live AND json_valid(meta);

-- Times in which they could not. One that ends before it starts is the system clock being set back.
CREATE TABLE outages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  started_at INTEGER NOT NULL,
  ended_at INTEGER NOT NULL
) STRICT;

-- Servers with stored data that the bot is no longer in.
CREATE TABLE absent_servers (
  guild_id TEXT PRIMARY KEY,
  since INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What erasures have still to do. The highest id is done first.
CREATE TABLE unerased (
  id INTEGER PRIMARY KEY,
  -- 0 for the part "record".
  game_id INTEGER NOT NULL,
  -- A seat, a list's author or, for the part "record", a user id.
  author TEXT NOT NULL,
  part TEXT NOT NULL,
  after_step INTEGER NOT NULL DEFAULT 0,
  retry_at INTEGER NOT NULL DEFAULT 0,
  UNIQUE (game_id, author, part)
) STRICT;

-- The newest entry in the record of erasures that this database has obeyed. A backup carries it.
CREATE TABLE last_erasure (at INTEGER NOT NULL) STRICT;
INSERT INTO last_erasure VALUES (0);
