import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSession } from "./session.ts";

export function Spoiler({ children }: { children: ComponentChildren }) {
  const { words } = useSession().view;
  const [shown, setShown] = useState(false);
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    setShown(true);
  }
  // Not a button element, which cannot wrap with the text around it. It stays focusable once open, to keep the focus.
  const hidden = {
    role: "button",
    "aria-label": words["practice-spoiler"],
    tabIndex: 0,
    onKeyDown,
    onClick: () => setShown(true),
  } as const;
  return (
    <span class="spoiler" {...(shown ? { tabIndex: -1 } : hidden)}>
      <span>{children}</span>
    </span>
  );
}
