import { useLayoutEffect, useRef } from "preact/hooks";
import { GameButtons } from "./games.tsx";
import { Message } from "./message.tsx";
import { useFollowing } from "./scrolling.ts";
import { DM_CHANNEL, useSession } from "./session.ts";
import { SkipLine } from "./skips.tsx";

export function Channel() {
  const { messages, skips, channel, title, words } = useSession().view;
  // The welcome is read from its top.
  const { scroller, onScroll, away, toFoot } = useFollowing(messages.length > 0);

  // A skip is made after any message of the same instant, and the sort is stable.
  const entries = [
    ...messages.map((message) => ({ at: message.at, drawn: <Message key={message.id} message={message} /> })),
    ...skips.map((skip) => ({ at: skip.at, drawn: <SkipLine key={skip.at} skip={skip} /> })),
  ].sort((a, b) => a.at - b.at);

  // Someone who does something wants to see what came of it. The first message also ends the welcome.
  const cue = messages.findLast(({ mine }) => mine)?.at ?? Math.min(messages.length, 1);
  const lastCue = useRef(cue);
  useLayoutEffect(() => {
    if (cue <= lastCue.current) return;
    lastCue.current = cue;
    toFoot();
  }, [cue]);

  return (
    <div class="scroller" ref={scroller} onScroll={onScroll}>
      <div>
        {channel === DM_CHANNEL ? <DmWelcome /> : <Welcome title={title} offerGames={messages.length === 0} />}
        <div role="log" aria-label="Messages" tabIndex={-1}>
          {entries.map(({ drawn }) => drawn)}
        </div>
      </div>
      <div class="jump">
        {away && messages.length > 0 && (
          <button type="button" class="button primary" onClick={toFoot}>
            {words["practice-jump"]} ↓
          </button>
        )}
      </div>
    </div>
  );
}

function Welcome({ title, offerGames }: { title: string; offerGames: boolean }) {
  return (
    <section class="welcome" lang="en">
      <h2>Welcome to {title}</h2>
      {offerGames && (
        <>
          <p>Pick a game. You play one seat, and computer players fill the others.</p>
          <GameButtons pitched withComputers />
          <p>To play every seat yourself, use Seat a table in the channel list, or type / for the commands.</p>
        </>
      )}
      <p>
        This is the real bot, in a pretend server. Nothing leaves this computer, and games last until you stop the
        program.
      </p>
    </section>
  );
}

function DmWelcome() {
  const { view, act } = useSession();
  const name = view.seats.find(({ id }) => id === view.seat)?.name;
  return (
    <section class="welcome" lang="en">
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
