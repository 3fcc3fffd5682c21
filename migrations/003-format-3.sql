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
