/** On a touch screen the messages take the focus, as the message box would raise the keyboard over them. */
export function focusConversation(): void {
  const target = matchMedia("(pointer: coarse)").matches ? "[role=log]" : ".composer input";
  document.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
}

/** The control in use often goes away, as when the bot edits its message. The focus would then fall to the page. */
export function catchLostFocus(): void {
  let last: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    last = target as Element;
  });
  // Someone who clicks on plain text has left the control on purpose, and may be selecting.
  addEventListener("pointerdown", ({ target }) => {
    if (!last?.contains(target as Node)) last = undefined;
  });
  new MutationObserver(() => {
    if (last && (last.matches(":disabled") || !last.getClientRects().length)) focusConversation();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled", "data-drawer-open"] });
}
