-- Tells apart two people with one name. Null once the person is erased.
ALTER TABLE seats ADD COLUMN username TEXT;
-- Whether the person has played, and not just moderated or been invited. Format 1 did not record the difference.
ALTER TABLE seats ADD COLUMN played INTEGER NOT NULL DEFAULT 1;

-- Set while a computer plays the seat. It numbers the name that the computer goes by.
ALTER TABLE seats ADD COLUMN computer INTEGER;

-- The language of the person's Discord, for their DMs. Null if we lack it.
ALTER TABLE seats ADD COLUMN language TEXT;
-- A copy of the game's, so that finding someone's tables does not read their history.
ALTER TABLE seats ADD COLUMN live INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET live = 1 WHERE game_id IN (SELECT id FROM games WHERE live);
CREATE INDEX live_seats_by_user ON seats (user_id) WHERE live;

-- The language that the person chose, in place of their Discord's.
ALTER TABLE preferences ADD COLUMN language TEXT;

CREATE TABLE server_settings (
  guild_id TEXT PRIMARY KEY,
  pace TEXT NOT NULL,
  threads INTEGER NOT NULL,
  language TEXT,
  showcase_id TEXT
) STRICT, WITHOUT ROWID;

-- For a game in a thread, the channel that the thread is in.
ALTER TABLE games ADD COLUMN parent_id TEXT;
ALTER TABLE games ADD COLUMN in_private_thread INTEGER NOT NULL DEFAULT 0;
-- It ended in its lobby, so it has no story.
ALTER TABLE games ADD COLUMN unplayed INTEGER NOT NULL DEFAULT 0;
-- Games by the channel whose readers can see them.
CREATE INDEX games_by_audience ON games (iif(in_private_thread, channel_id, coalesce(parent_id, channel_id)))
  WHERE NOT unplayed;
-- Its book has been posted to the server's showcase.
ALTER TABLE games ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
UPDATE games SET kind = 'asylum' WHERE title = 'Asylum';
ALTER TABLE games DROP COLUMN title;
ALTER TABLE games ADD COLUMN story_lines INTEGER NOT NULL DEFAULT 0;

ALTER TABLE whispers RENAME TO dms;
ALTER TABLE dms ADD COLUMN format INTEGER NOT NULL DEFAULT 1;

ALTER TABLE anchors RENAME TO boards;
ALTER TABLE boards RENAME COLUMN weight TO kind;
UPDATE boards SET kind = 'overview' WHERE kind = 'table';
-- The seats that its message mentions, separated by spaces.
ALTER TABLE boards ADD COLUMN pings TEXT NOT NULL DEFAULT '';
-- Messages that go when the board does, as JSON: its other pages, and calls with the seats that they name.
ALTER TABLE boards ADD COLUMN extras TEXT NOT NULL DEFAULT '[]';

-- Messages that still hold a board, though a newer one is out.
CREATE TABLE old_boards (
  message_id TEXT PRIMARY KEY,
  channel_id TEXT NOT NULL,
  game_id INTEGER NOT NULL,
  -- The step whose story it keeps. With none, it is deleted.
  step INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE pictures (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id INTEGER NOT NULL,
  user_id TEXT NOT NULL,
  webp BLOB NOT NULL
) STRICT;
CREATE INDEX pictures_by_game ON pictures (game_id);
CREATE INDEX pictures_by_user ON pictures (user_id);

-- A person as the writer of text that can outlive a game, or move between games. Such text is signed "author-<id>".
CREATE TABLE authors (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id TEXT NOT NULL
) STRICT;
CREATE INDEX authors_by_user ON authors (user_id);
INSERT INTO authors SELECT id, user_id FROM list_authors;
-- Erased text keeps its signature, so no id may be given twice.
DELETE FROM sqlite_sequence WHERE name = 'authors';
INSERT INTO sqlite_sequence SELECT 'authors', seq FROM sqlite_sequence WHERE name = 'list_authors';

CREATE TABLE saved_characters (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id TEXT NOT NULL,
  key TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  -- JSON. Its text is signed by authors, since seats mean nothing outside their game.
  character TEXT NOT NULL,
  UNIQUE (user_id, key)
) STRICT;

-- The games that may hold an author's text, so that erasure can find it.
CREATE TABLE writings (
  author_id INTEGER NOT NULL,
  game_id INTEGER NOT NULL,
  PRIMARY KEY (author_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX writings_by_game ON writings (game_id);
INSERT INTO writings SELECT list_authors.id, games.id FROM list_authors JOIN games USING (guild_id);
DROP TABLE list_authors;

-- Quotation marks inside a JSON string are escaped, so none of these can match within what someone typed.
UPDATE games SET
  meta = replace(replace(meta, '"offers":', '"invitations":'), '"epoch":', '"undos":'),
  state = replace(replace(state, '"by":"list-', '"by":"author-'), '"text":"(erased)"', '"text":""');
UPDATE snapshots SET state = replace(replace(state, '"by":"list-', '"by":"author-'), '"text":"(erased)"', '"text":""');
UPDATE dms SET secrets = replace(replace(secrets, '"by":"list-', '"by":"author-'), '"text":"(erased)"', '"text":""');
UPDATE steps SET events = replace(replace(replace(replace(events,
    '"by":"list-', '"by":"author-'),
    '"text":"(erased)"', '"text":""'),
    '{"table":{"type":"seat-offered"', '{"table":{"type":"invited"'),
    '{"table":{"type":"offer-withdrawn"', '{"table":{"type":"invitation-withdrawn"')
WHERE instr(events, '"by":"list-') OR instr(events, '"text":"(erased)"') OR instr(events, 'offer');

-- Steps that their channel has not yet heard of, in the order that it should.
ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL,
  game_id INTEGER NOT NULL,
  step INTEGER NOT NULL,
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  -- Seat ids, separated by spaces.
  pings TEXT NOT NULL,
  -- It must not go as anyone's reply, since a reply names the person behind it.
  anonymous INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_channel ON outbox (channel_id);
INSERT INTO outbox (channel_id, game_id, step, at, kind, pings, anonymous)
SELECT channel_id, old_outbox.game_id, step, coalesce(at, 0), replace(weight, 'table', 'overview'), pings,
  coalesce(instr(events, '{"table":{"type":"xcard"}}'), 0) > 0
FROM old_outbox LEFT JOIN steps ON steps.game_id = old_outbox.game_id AND steps.number = step
ORDER BY old_outbox.game_id, step;
DROP TABLE old_outbox;

-- These only drew the board again, which no longer leaves a record.
DELETE FROM steps WHERE events IN (
  '[{"table":{"type":"table-shown"}}]',
  '[{"table":{"type":"controls-moved"}}]',
  '[{"table":{"type":"clocks-restarted"}}]'
);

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
  -- A seat or an author. For the part "record", a user id or "server-<id>".
  author TEXT NOT NULL,
  part TEXT NOT NULL,
  after_step INTEGER NOT NULL DEFAULT 0,
  retry_at INTEGER NOT NULL DEFAULT 0,
  UNIQUE (game_id, author, part)
) STRICT;

-- The newest entry in the record of erasures that this database has obeyed. A backup carries it.
CREATE TABLE last_erasure (
  at INTEGER NOT NULL,
  -- The highest id or button number of any deleted game. New games count on from it, since old buttons stay in Discord.
  highest_game INTEGER NOT NULL
) STRICT;
INSERT INTO last_erasure VALUES (0, 0);
-- Added to the game's number on its buttons.
ALTER TABLE games ADD COLUMN button_offset INTEGER NOT NULL DEFAULT 0;
