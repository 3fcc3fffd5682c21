import { LOCALES, type Locale } from "../stand-in/shapes/locales.ts";
import { Avatar } from "./avatar.tsx";
import { GameButtons } from "./games.tsx";
import { DM_CHANNEL, useSession } from "./session.ts";
import { SkipButtons } from "./skips.tsx";

export function Sidebar({ onSkip }: { onSkip(): void }) {
  const { view, go } = useSession();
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
      <h3 lang={view.locale}>{view.words["practice-text-channels"]}</h3>
      {view.channels.map(({ id, name, thread }) => (
        <button key={id} type="button" data-thread={thread} {...link(id)}>
          <span class="sigil">{thread ? "└" : "#"}</span>
          {name}
        </button>
      ))}
      <h3 lang={view.locale}>{view.words["practice-direct-messages"]}</h3>
      <button type="button" {...link(DM_CHANNEL)}>
        <Avatar userId={view.bot.id} />
        {view.bot.name}
        {view.dms.unread > 0 && <span class="badge">{view.dms.unread} new</span>}
      </button>
      <h3>Play with computers</h3>
      <GameButtons withComputers />
      <h3>Seat a table</h3>
      <GameButtons />
      <SkipButtons onSkip={onSkip} />
      <Language />
    </nav>
  );
}

function Language() {
  const { view, act } = useSession();
  return (
    <>
      <h3 id="language">{view.seats.find(({ id }) => id === view.seat)?.name}'s language</h3>
      <select
        aria-labelledby="language"
        value={view.locale}
        onChange={({ currentTarget }) => act({ kind: "setLocale", locale: currentTarget.value as Locale })}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale}>
            {new Intl.DisplayNames(locale, { type: "language" }).of(locale)}
          </option>
        ))}
      </select>
    </>
  );
}
