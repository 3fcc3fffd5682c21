import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Action, Deed, DmChannel, Place, Result, Uploaded, View } from "../protocol.ts";

export const DM_CHANNEL: DmChannel = "dm";

const RECONNECT_MS = 1000;

export interface Session {
  view: View;
  /** Acts as the chosen seat. Opening a form and showing an error are taken care of. */
  act(deed: Deed): Promise<Result>;
  go(to: Partial<Place>): void;
  showError(error: string): void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no session outside the app");
  return session;
}

/** The channel that a link to Discord names. */
export function linkedChannel(url: string | undefined): string | undefined {
  return url?.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/)?.[1];
}

export function send(action: Action): Promise<Result> {
  return post("/act", JSON.stringify(action));
}

/** Sends the files chosen in a form, and gives them by the name of their input. */
export async function uploadFiles(
  form: HTMLFormElement,
): Promise<{ files: Record<string, Uploaded[]>; error?: string }> {
  const files: Record<string, Uploaded[]> = {};
  for (const [field, file] of new FormData(form)) {
    if (typeof file === "string" || !file.name) continue;
    const { upload, error } = await post(`/upload?${new URLSearchParams({ name: file.name })}`, file);
    if (!upload) return { files, error };
    files[field] = [...(files[field] ?? []), { upload }];
  }
  return { files };
}

async function post(path: string, body: BodyInit): Promise<Result> {
  try {
    const response = await fetch(path, { method: "POST", body });
    return await response.json();
  } catch {
    return { error: "The practice table is not answering. Is it still running?" };
  }
}

/** Goes by the address and not the view, which lags behind it. */
export function moveTo(to: Partial<Place>): void {
  location.hash = String(new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(address())), ...to }));
}

function address(): string {
  return location.hash.slice(1);
}

/** The live view from the seat and channel that the address names. */
export function useView() {
  const [view, setView] = useState<View>();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let socket: WebSocket | undefined;
    let retry: number | undefined;
    function connect() {
      clearTimeout(retry);
      socket?.close();
      const asked = address();
      const opened = new WebSocket(`ws://${location.host}/view?${new URLSearchParams(asked)}`);
      socket = opened;
      opened.onmessage = ({ data }) => {
        const sent: View = JSON.parse(data);
        const reached = String(new URLSearchParams({ seat: sent.seat, channel: sent.channel }));
        if (address() === asked && reached !== asked) history.replaceState(null, "", `#${reached}`);
        setView(sent);
        setConnected(true);
      };
      opened.onclose = () => {
        if (socket !== opened) return;
        setConnected(false);
        retry = setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    addEventListener("hashchange", connect);
  }, []);

  return { view, connected };
}
