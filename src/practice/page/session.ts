import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Action, Deed, DmChannel, Result, View } from "../protocol.ts";

export const DM_CHANNEL: DmChannel = "dm";

export interface Place {
  seat: string;
  channel: string;
}

export interface Session {
  view: View;
  /** Acts as the chosen seat. Opening a form and showing an error are taken care of. */
  act(deed: Deed): Promise<Result>;
  go(to: Partial<Place>): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no session outside the app");
  return session;
}

export async function send(action: Action): Promise<Result> {
  try {
    const response = await fetch("/act", { method: "POST", body: JSON.stringify(action) });
    return await response.json();
  } catch {
    return { error: "The practice table is not answering. Is it still running?" };
  }
}

/** The live view from a place. The place is kept in the address, so that a reload or a second tab can use it. */
export function useView() {
  const [place, setPlace] = useState(location.hash.slice(1));
  const [view, setView] = useState<View>();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    const events = new EventSource(`/view?${place}`);
    events.onmessage = ({ data }) => {
      setView(JSON.parse(data));
      setConnected(true);
    };
    events.onerror = () => setConnected(false);
    history.replaceState(null, "", `#${place}`);
    return () => events.close();
  }, [place]);

  const moveTo = ({ seat, channel }: Place) => setPlace(String(new URLSearchParams({ seat, channel })));
  return { view, connected, moveTo };
}
