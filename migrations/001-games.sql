CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  -- 1 for a channel's first game. Buttons carry it.
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  title TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  live INTEGER NOT NULL,
  -- The earliest of the deadlines in meta.
  due_at INTEGER,
  format INTEGER NOT NULL,
  -- What undo must not touch: host, pace, pause, clocks, counters.
  meta TEXT NOT NULL,
  state TEXT NOT NULL,
  UNIQUE (channel_id, number)
) STRICT;
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel_id) WHERE live;
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id);

CREATE TABLE seats (
  game_id INTEGER NOT NULL,
  seat TEXT NOT NULL,
  -- Both are null once the person is erased.
  user_id TEXT,
  name TEXT,
  PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE steps (
  game_id INTEGER NOT NULL,
  number INTEGER NOT NULL,
  interaction_id TEXT UNIQUE,
  seat TEXT,
  at INTEGER NOT NULL,
  undone INTEGER NOT NULL DEFAULT 0,
  format INTEGER NOT NULL,
  events TEXT NOT NULL,
  PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- The state before each step that can still be undone.
CREATE TABLE snapshots (
  game_id INTEGER NOT NULL,
  -- A ring: each slot is overwritten in place, which costs less than a delete and an insert.
  slot INTEGER NOT NULL,
  step INTEGER NOT NULL,
  format INTEGER NOT NULL,
  state TEXT NOT NULL,
  UNIQUE (game_id, slot)
) STRICT;

-- Steps that their channel has not yet heard of.
CREATE TABLE outbox (
  channel_id TEXT NOT NULL,
  game_id INTEGER NOT NULL,
  step INTEGER NOT NULL,
  weight TEXT NOT NULL,
  -- Seat ids, separated by spaces.
  pings TEXT NOT NULL,
  PRIMARY KEY (channel_id, game_id, step)
) STRICT, WITHOUT ROWID;

-- Each channel's latest message with a prompt, and what is needed to draw it again.
CREATE TABLE anchors (
  channel_id TEXT PRIMARY KEY,
  game_id INTEGER NOT NULL,
  message_id TEXT NOT NULL,
  -- Null if the message holds only the prompt.
  step INTEGER,
  weight TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- DMs not yet sent.
CREATE TABLE whispers (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  game_id INTEGER NOT NULL,
  seat TEXT NOT NULL,
  at INTEGER NOT NULL,
  -- Whether the table may hear that it could not be delivered.
  expected INTEGER NOT NULL,
  secrets TEXT NOT NULL
) STRICT;

CREATE TABLE preferences (
  user_id TEXT PRIMARY KEY,
  reminders INTEGER NOT NULL,
  dms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Outlives the entries, so that erasure can still find their copies in games.
CREATE TABLE list_authors (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  UNIQUE (user_id, guild_id)
) STRICT;

CREATE TABLE list_entries (
  guild_id TEXT NOT NULL,
  list TEXT NOT NULL,
  position INTEGER NOT NULL,
  author_id INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (guild_id, list, position)
) STRICT, WITHOUT ROWID;

-- Erasures that the file has not yet been rebuilt for.
CREATE TABLE unscrubbed (at INTEGER NOT NULL) STRICT;
