import { useEffect, useState } from "preact/hooks";
import type { Deed, Result } from "../protocol.ts";
import { Channel } from "./channel.tsx";
import { Composer } from "./composer.tsx";
import { FormDialog } from "./form.tsx";
import { Seats } from "./seats.tsx";
import { DM_CHANNEL, type Place, SessionContext, send, useView } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";

export function App() {
  const { view, connected, moveTo } = useView();
  const [form, setForm] = useState<Result["form"]>();
  const [error, setError] = useState<string>();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [dmsRead, setDmsRead] = useState<Record<string, number>>({});

  useEffect(() => {
    if (view?.channel === DM_CHANNEL) setDmsRead((read) => ({ ...read, [view.seat]: view.dms.count }));
  }, [view]);

  if (!view) return connected ? null : <p class="notice">The practice table is not running.</p>;
  const { seat, channel } = view;
  const unreadDms = Math.max(0, view.dms.count - (dmsRead[seat] ?? 0));

  function go(to: Partial<Place>) {
    moveTo({ seat, channel, ...to });
    setError(undefined);
    setDrawerOpen(false);
  }

  async function act(deed: Deed) {
    const result = await send({ seat, channel, deed });
    if (result.form) setForm(result.form);
    if (result.channel) go({ channel: result.channel });
    // A form shows its own error, and a failed autocomplete just offers nothing.
    if (deed.kind !== "submit" && deed.kind !== "autocomplete") setError(result.error);
    return result;
  }

  const channelName = view.channels.find(({ id }) => id === channel)?.name;
  const title = channelName ? `#${channelName}` : `@${view.bot.name}`;
  const notice = connected ? error : "The practice table has stopped. Start it again to play on.";
  return (
    <SessionContext.Provider value={{ view, act, go }}>
      <div class="app" data-drawer-open={drawerOpen}>
        <header class="top">
          <button
            type="button"
            class="drawer-toggle"
            aria-label="Channels and games"
            aria-expanded={drawerOpen}
            onClick={() => setDrawerOpen(!drawerOpen)}
          >
            ☰{unreadDms > 0 && <span class="badge">{unreadDms}</span>}
          </button>
          <h2>
            <span class="sigil">{title[0]}</span>
            {title.slice(1)}
          </h2>
          <p>
            You are <b>{view.seats.find(({ id }) => id === seat)?.name}</b>
          </p>
        </header>
        <Sidebar unreadDms={unreadDms} />
        <button type="button" class="shade" aria-label="Back to the channel" onClick={() => setDrawerOpen(false)} />
        <Seats />
        {/* Keyed, so that nothing typed or opened in one seat is left for the next. */}
        <main key={`${seat} ${channel}`}>
          <Channel title={title} />
          {notice && (
            <p class="notice" role="alert">
              {notice}
            </p>
          )}
          <Composer title={title} />
        </main>
        {form && <FormDialog key={form.id} {...form} onClose={() => setForm(undefined)} />}
      </div>
    </SessionContext.Provider>
  );
}
