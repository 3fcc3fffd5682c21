import { Avatar } from "./avatar.tsx";
import { GameButtons } from "./games.tsx";
import { DM_CHANNEL, useSession } from "./session.ts";

const SKIPS = { "30 s": 30, "2 min": 120, "12 h": 12 * 3600, "7 days": 7 * 86_400 };

export function Sidebar({ unreadDms }: { unreadDms: number }) {
  const { view, act, go } = useSession();
  const link = (channel: string) => ({
    class: "link",
    "aria-current": channel === view.channel,
    onClick: () => go({ channel }),
  });

  return (
    <nav class="sidebar" aria-label="Channels and games">
      <h1>
        Byways <small>practice table</small>
      </h1>
      <h3>Text channels</h3>
      {view.channels.map(({ id, name }) => (
        <button key={id} type="button" {...link(id)}>
          <span class="sigil">#</span>
          {name}
        </button>
      ))}
      <h3>Direct messages</h3>
      <button type="button" {...link(DM_CHANNEL)}>
        <Avatar userId={view.bot.id} />
        {view.bot.name}
        {unreadDms > 0 && <span class="badge">{unreadDms} new</span>}
      </button>
      <h3>Seat a table</h3>
      <GameButtons />
      <fieldset class="skips">
        <legend>Skip ahead</legend>
        {Object.entries(SKIPS).map(([label, seconds]) => (
          <button key={label} type="button" class="skip" onClick={() => act({ kind: "skipAhead", seconds })}>
            {label}
          </button>
        ))}
      </fieldset>
    </nav>
  );
}
