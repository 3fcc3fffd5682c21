// What one seat has half done in one channel of this tab, such as a line or a form. It outlasts a reload or a visit
// elsewhere, and a request that finishes after its component has gone can still change it.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Form, FormValues, Place } from "../protocol.ts";
import type { Draft } from "./draft.ts";

interface Unsent {
  line?: string;
  /** The name that lines are sent under, while its box is open. */
  character?: string;
  draft?: Draft;
  form?: Form & { values?: FormValues };
}

const changes = new EventTarget();
const keyOf = ({ seat, channel }: Place) => `unsent ${seat} ${channel}`;

export function unsentAt(place: Place): Unsent {
  return JSON.parse(sessionStorage.getItem(keyOf(place)) ?? "{}");
}

export function keepUnsent(place: Place, change: Unsent): void {
  sessionStorage.setItem(keyOf(place), JSON.stringify({ ...unsentAt(place), ...change }));
  changes.dispatchEvent(new Event("change"));
}

export function useUnsent(place: Place): Unsent {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const redraw = () => setChanges((count) => count + 1);
    changes.addEventListener("change", redraw);
    return () => changes.removeEventListener("change", redraw);
  }, []);
  return unsentAt(place);
}
