import { Queries } from "./queries.ts";

/** The channel of each person's DMs. A row lasts only while its person has a seat: triggers delete it with their last. */
export class DmChannels extends Queries {
  of(userId: string): string | undefined {
    return this.one<{ id: string }>("SELECT channel_id id FROM dm_channels WHERE user_id = ?", userId)?.id;
  }

  /** It stores nothing of someone who was erased while their DM was being opened. */
  save(userId: string, channelId: string): void {
    this.run(
      "REPLACE INTO dm_channels SELECT @userId, @channelId WHERE EXISTS (SELECT 1 FROM seats WHERE user_id = @userId)",
      { userId, channelId },
    );
  }
}
