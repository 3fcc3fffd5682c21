-- The channel of each person's DMs, which Discord opens slowly.
CREATE TABLE dm_channels (
  user_id TEXT PRIMARY KEY,
  channel_id TEXT NOT NULL
) STRICT, WITHOUT ROWID;
-- It goes with the person's last seat, whether they or their servers are erased, and so also after a restore.
CREATE TRIGGER dm_channel_of_erased_seat AFTER UPDATE OF user_id ON seats WHEN new.user_id IS NOT old.user_id BEGIN
  DELETE FROM dm_channels WHERE user_id = old.user_id AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = old.user_id);
END;
CREATE TRIGGER dm_channel_of_deleted_seat AFTER DELETE ON seats BEGIN
  DELETE FROM dm_channels WHERE user_id = old.user_id AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = old.user_id);
END;

-- The saved characters that may hold an author's text, so that erasure can find it.
CREATE TABLE character_writings (
  author_id INTEGER NOT NULL,
  character_id INTEGER NOT NULL,
  PRIMARY KEY (author_id, character_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX character_writings_by_character ON character_writings (character_id);
INSERT OR IGNORE INTO character_writings
  SELECT CAST(substr(atom, 8) AS INTEGER), saved_characters.id
  FROM saved_characters, json_tree(iif(json_valid(character), character, '{}')) node
  WHERE node.key = 'by' AND atom LIKE 'author-%';
CREATE INDEX list_entries_by_author ON list_entries (author_id);

-- A server's erasure now deletes its authors as it goes.
DELETE FROM unerased WHERE part = 'authors';
DELETE FROM authors WHERE id NOT IN (
  SELECT author_id FROM writings UNION SELECT author_id FROM list_entries UNION SELECT author_id FROM character_writings);

ALTER TABLE saved_characters ADD COLUMN picture_id INTEGER
  AS (iif(json_valid(character), character ->> '$.face.picture.id', NULL));
CREATE INDEX saved_characters_by_picture ON saved_characters (picture_id) WHERE picture_id IS NOT NULL;

ALTER TABLE pictures ADD COLUMN uploaded_at INTEGER NOT NULL DEFAULT 0;
DROP INDEX pictures_by_game;
DROP INDEX pictures_by_user;
CREATE INDEX pictures_by_user ON pictures (user_id, uploaded_at);

-- The games that show a picture. One that no game shows and no saved character wears is deleted.
CREATE TABLE picture_uses (
  picture_id INTEGER NOT NULL,
  game_id INTEGER NOT NULL,
  -- The first step of the story that shows it. With none, it lasts as long as the state or a snapshot holds it.
  step INTEGER,
  PRIMARY KEY (picture_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_uses_by_game ON picture_uses (game_id, step);
INSERT INTO picture_uses
  SELECT node.value ->> 'id', game_id, min(step) FROM (
    SELECT id game_id, NULL step, state stored FROM games
    UNION ALL SELECT game_id, NULL, state FROM snapshots
    UNION ALL SELECT game_id, number, events FROM steps WHERE NOT undone AND events NOT LIKE '[{"game":{"type":"portrayed"%'
  ), json_tree(iif(instr(stored, '"picture":{') AND json_valid(stored), stored, '{}')) node
  WHERE node.key = 'picture' AND node.type = 'object' AND node.value ->> 'id' IN (SELECT id FROM pictures)
  GROUP BY 1, 2;
-- The rest go at their game's next move. A game that cannot be read keeps its own.
INSERT OR IGNORE INTO picture_uses SELECT pictures.id, game_id, NULL FROM pictures JOIN games ON games.id = game_id;

CREATE VIEW unused_pictures AS SELECT id FROM pictures
  WHERE NOT EXISTS (SELECT 1 FROM picture_uses WHERE picture_id = pictures.id)
  AND NOT EXISTS (SELECT 1 FROM saved_characters WHERE picture_id = pictures.id);

-- Triggers, so that no statement can leave a picture or a record of writings behind.
CREATE TRIGGER picture_use_deleted AFTER DELETE ON picture_uses BEGIN
  DELETE FROM pictures WHERE id IN (SELECT id FROM unused_pictures WHERE id = old.picture_id);
END;
CREATE TRIGGER character_changed AFTER UPDATE OF character ON saved_characters BEGIN
  DELETE FROM pictures WHERE id IN (SELECT id FROM unused_pictures WHERE id = old.picture_id);
END;
CREATE TRIGGER character_deleted AFTER DELETE ON saved_characters BEGIN
  DELETE FROM character_writings WHERE character_id = old.id;
  DELETE FROM pictures WHERE id IN (SELECT id FROM unused_pictures WHERE id = old.picture_id);
END;

-- It holds work that its players can take up again, even if it ended in its lobby.
ALTER TABLE games ADD COLUMN prepared INTEGER NOT NULL DEFAULT 0;
UPDATE games SET prepared = 1 WHERE unplayed AND json_valid(state) AND json_array_length(state, '$.backstage.items') > 0;

-- One row. VACUUM may renumber implicit rowids, so nothing may rely on one.
CREATE TABLE rebuild (
  -- The time of the first erasure that the file has not been rebuilt for.
  owed_since INTEGER,
  -- When the last rebuild that finished began.
  last_at INTEGER NOT NULL,
  -- Why the last try failed.
  failure TEXT
) STRICT;
INSERT INTO rebuild SELECT min(at), 0, NULL FROM unscrubbed;
DROP TABLE unscrubbed;

-- The steps that tell part of each exchange. All of it is drawn in the message of one step, its `home`.
CREATE TABLE exchange_steps (
  game_id INTEGER NOT NULL,
  step INTEGER NOT NULL,
  exchange INTEGER NOT NULL,
  home INTEGER NOT NULL,
  PRIMARY KEY (game_id, step, exchange)
) STRICT, WITHOUT ROWID;
CREATE INDEX exchange_steps_by_exchange ON exchange_steps (game_id, exchange);

-- The message of each step that is home to an exchange.
CREATE TABLE exchange_messages (
  game_id INTEGER NOT NULL,
  step INTEGER NOT NULL,
  -- One for each page, separated by spaces. Empty until it is posted.
  message_ids TEXT NOT NULL,
  -- The last step that changed it, and the last that it shows or that a row of `old_boards` will bring to it.
  changed_at INTEGER NOT NULL,
  drawn_at INTEGER NOT NULL,
  PRIMARY KEY (game_id, step)
) STRICT, WITHOUT ROWID;
CREATE INDEX exchange_messages_behind ON exchange_messages (game_id, step) WHERE changed_at > drawn_at;

-- An action that is open, or can be followed up, is at home in the last step in which its actor acted.
INSERT OR IGNORE INTO exchange_steps
  WITH live AS MATERIALIZED (SELECT id, state FROM games WHERE live AND json_valid(state)),
  unsettled AS (
    SELECT live.id game_id, action.value ->> 'id' exchange, figure.value -> 'name' name
    FROM live, json_each('["actions", "successes", "offers"]') list,
      json_each(state, '$.phase.' || list.value) action, json_each(state, '$.cast') figure
    WHERE action.type = 'object' AND figure.type = 'object' AND figure.value ->> 'id' = action.value ->> 'actor')
  SELECT game_id, max(number), exchange, max(number)
  FROM unsettled JOIN steps USING (game_id), json_each(iif(instr(events, '"acted"') AND json_valid(events), events, '[]')) event
  WHERE NOT undone AND event.type = 'object' AND event.value ->> '$.game.type' = 'acted'
    AND coalesce(event.value ->> '$.game.actor.text', event.value -> '$.game.actor') = coalesce(name ->> 'text', name)
  GROUP BY game_id, exchange;
INSERT INTO exchange_messages
  SELECT DISTINCT game_id, step, coalesce(message_id, ''), step, step FROM exchange_steps LEFT JOIN boards USING (game_id, step);

-- The board repeats the latest outcome, from this step on, that was told in an older message.
ALTER TABLE boards ADD COLUMN outcomes_from INTEGER NOT NULL DEFAULT 0;
-- Its exchange has gone on, and must be posted anew if the message cannot be edited.
ALTER TABLE old_boards ADD COLUMN grown INTEGER NOT NULL DEFAULT 0;

-- The adventure that a game was started with, as JSON. It is apart from `games`, whose row every move rewrites.
CREATE TABLE game_adventures (
  game_id INTEGER PRIMARY KEY,
  -- The key of one that comes with the bot.
  built_in TEXT,
  adventure TEXT NOT NULL
) STRICT;

-- The adventures that a server keeps. Buttons carry the id, so none is given twice.
CREATE TABLE shelf (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  guild_id TEXT NOT NULL,
  author_id INTEGER NOT NULL,
  title TEXT NOT NULL,
  -- What a menu says under the title.
  blurb TEXT NOT NULL,
  -- As JSON, and as it was uploaded. They come last, so that a listing need not read them.
  adventure TEXT NOT NULL,
  file TEXT NOT NULL
) STRICT;
CREATE INDEX shelf_by_guild ON shelf (guild_id);
CREATE INDEX shelf_by_author ON shelf (author_id);
