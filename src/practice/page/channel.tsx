import { useLayoutEffect, useRef } from "preact/hooks";
import { GameButtons } from "./games.tsx";
import { Message } from "./message.tsx";
import { DM_CHANNEL, useSession } from "./session.ts";
import { SkipLine } from "./skips.tsx";

export function Channel({ title }: { title: string }) {
  const { messages, skips, channel } = useSession().view;
  const scroller = useRef<HTMLDivElement>(null);

  // A skip is made after any message of the same instant, and the sort is stable.
  const entries = [
    ...messages.map((message) => ({ at: message.at, drawn: <Message key={message.id} message={message} /> })),
    ...skips.map((skip) => ({ at: skip.at, drawn: <SkipLine key={skip.at} skip={skip} /> })),
  ].sort((a, b) => a.at - b.at);

  // The scroller is laid out in reverse, so its top is its foot and it stays there as messages grow.
  const newest = entries.at(-1)?.drawn.key;
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [newest]);

  return (
    <div class="scroller" ref={scroller}>
      <div>
        {channel === DM_CHANNEL ? <DmWelcome /> : <Welcome title={title} offerGames={messages.length === 0} />}
        <div role="log" aria-label="Messages" tabIndex={-1}>
          {entries.map(({ drawn }) => drawn)}
        </div>
      </div>
    </div>
  );
}

function Welcome({ title, offerGames }: { title: string; offerGames: boolean }) {
  return (
    <section class="welcome">
      <h2>Welcome to {title}</h2>
      <p>This is the real bot, in a pretend server. Nothing leaves this computer.</p>
      {offerGames && (
        <>
          <p>Pick a game. You play one seat, and computer players fill the others.</p>
          <GameButtons pitched withComputers />
          <p>To play every seat yourself, use Seat a table in the channel list, or type / for the commands.</p>
        </>
      )}
    </section>
  );
}

function DmWelcome() {
  const { view, act } = useSession();
  const name = view.seats.find(({ id }) => id === view.seat)?.name;
  return (
    <section class="welcome">
      <h2>{view.bot.name}</h2>
      <p>These are {name}'s direct messages. No other seat sees them.</p>
      <label>
        <input
          type="checkbox"
          checked={view.dms.allowed}
          onChange={({ currentTarget }) => act({ kind: "allowDms", allowed: currentTarget.checked })}
        />{" "}
        Allow direct messages
      </label>
    </section>
  );
}
