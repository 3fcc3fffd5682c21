import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Deed, Place, View } from "../protocol.ts";
import { Channel } from "./channel.tsx";
import { Composer } from "./composer.tsx";
import { focusConversation } from "./focus.ts";
import { OpenForm } from "./form.tsx";
import { Seats } from "./seats.tsx";
import { moveTo, SessionContext, send, useView } from "./session.ts";
import { Sidebar } from "./sidebar.tsx";
import { keepUnsent } from "./unsent.ts";

export function App() {
  const { view, connected } = useView();
  if (view) return <Table view={view} connected={connected} />;
  return connected ? null : <p class="notice">The practice table is not running.</p>;
}

function Table({ view, connected }: { view: View; connected: boolean }) {
  const [error, setError] = useState<string>();
  const [drawerOpen, setDrawerOpen] = useState(false);
  const drawerToggle = useRef<HTMLButtonElement>(null);
  const { seat, channel, dms, title, locale } = view;
  const seatName = view.seats.find(({ id }) => id === seat)?.name;

  useLayoutEffect(() => {
    document.title = `${seatName} in ${title} · Byways practice table`;
    setError(undefined);
    setDrawerOpen(false);
    focusConversation();
  }, [seat, channel]);

  useLayoutEffect(() => {
    function closeOnEscape({ key }: KeyboardEvent) {
      if (key !== "Escape" || !drawerOpen) return;
      drawerToggle.current?.focus();
      setDrawerOpen(false);
    }
    addEventListener("keydown", closeOnEscape);
    return () => removeEventListener("keydown", closeOnEscape);
  }, [drawerOpen]);

  function go(to: Partial<Place>) {
    moveTo(to);
    setDrawerOpen(false);
  }

  async function act(deed: Deed) {
    const result = await send({ seat, channel, deed });
    if (result.form) keepUnsent(view, { form: result.form });
    if (result.channel) go({ channel: result.channel });
    // A form shows its own error, and a failed autocomplete just offers nothing.
    if (deed.kind !== "submit" && deed.kind !== "autocomplete") setError(result.error);
    return result;
  }

  const notice = connected ? error : "The practice table has stopped. Start it again to play on.";
  return (
    <SessionContext.Provider value={{ view, act, go, showError: setError }}>
      <div class="app" data-drawer-open={drawerOpen}>
        <header class="top">
          <button
            type="button"
            ref={drawerToggle}
            class="drawer-toggle"
            aria-label="Channels and games"
            aria-expanded={drawerOpen}
            onClick={() => setDrawerOpen(!drawerOpen)}
          >
            ☰{dms.unread > 0 && <span class="badge">{dms.unread}</span>}
          </button>
          <h2>
            <span class="sigil">{title[0]}</span>
            <span class="name">{title.slice(1)}</span>
          </h2>
          <p>
            You are <b>{seatName}</b>
          </p>
        </header>
        <Sidebar onSkip={() => setDrawerOpen(false)} />
        <button type="button" class="shade" aria-label="Back to the channel" onClick={() => setDrawerOpen(false)} />
        <Seats />
        {/* Keyed, so that nothing typed or opened in one seat is left for the next. */}
        <main key={`${seat} ${channel}`} lang={locale}>
          <Channel />
          {notice && (
            <p class="notice" role="alert">
              {notice}
            </p>
          )}
          <Composer />
          <OpenForm />
        </main>
      </div>
    </SessionContext.Provider>
  );
}
