import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../protocol.ts";
import type { Button, Select } from "../stand-in/shapes/components.ts";
import { linkedChannel, useSession } from "./session.ts";

const STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];
const LEAVING_EVENTS = ["click", "keyup"];

export function Control({ messageId, control }: { messageId: string; control: Button | Select }) {
  const { act, go } = useSession();
  const use = (values?: string[]) => act({ kind: "component", messageId, customId: control.custom_id ?? "", values });
  if (control.type !== 2) return <Menu select={control} onChoose={use} />;

  const { emoji } = control;
  const face = [emoji?.id ? `:${emoji.name}:` : emoji?.name, control.label].filter(Boolean).join(" ");
  const look = `button ${STYLES[control.style]}`;
  const channel = linkedChannel(control.url);
  if (channel) {
    return (
      <button type="button" class={look} onClick={() => go({ channel })}>
        {face} ↗
      </button>
    );
  }
  return control.url ? (
    <a class={look} href={control.url} target="_blank" rel="noreferrer">
      {face} ↗
    </a>
  ) : (
    <button type="button" class={look} disabled={control.disabled} onClick={() => use()}>
      {face}
    </button>
  );
}

type Option = { label: string; value: string; description?: string; default?: boolean };

export function optionsOf(select: Select, { seats, channels }: View): Option[] {
  if (select.type === 3) return select.options;
  const offered =
    select.type === 5
      ? seats
      : channels.filter(({ type }) => !select.channel_types?.length || select.channel_types.includes(type));
  return offered.map(({ id, name }) => ({
    label: name,
    value: id,
    default: select.default_values?.some((it) => it.id === id),
  }));
}

/** Not a native select: there, an arrow key would make the move instead of looking at the next choice. */
function Menu({ select, onChoose }: { select: Select; onChoose(values: string[]): void }) {
  const { view } = useSession();
  const options = optionsOf(select, view);
  const [open, setOpen] = useState(false);
  const [ticked, setTicked] = useState<string[]>([]);
  const opener = useRef<HTMLButtonElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const several = select.max_values > 1;

  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
    list.current?.querySelector("button")?.focus();
    if (!open) return undefined;
    function closeIfOutside({ target }: Event) {
      if (!opener.current?.parentElement?.contains(target as Node)) setOpen(false);
    }
    // Not on pointerdown: closing moves the page, and the click would land on something else.
    for (const type of LEAVING_EVENTS) addEventListener(type, closeIfOutside);
    return () => {
      for (const type of LEAVING_EVENTS) removeEventListener(type, closeIfOutside);
    };
  }, [open]);

  function close(values?: string[]) {
    opener.current?.focus();
    setOpen(false);
    setTicked([]);
    if (values) onChoose(values);
  }

  function pick(value: string) {
    if (!several) close([value]);
    else setTicked(ticked.includes(value) ? ticked.filter((other) => other !== value) : [...ticked, value]);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { nextElementSibling, previousElementSibling } = event.target as Element;
    if (event.key === "Escape") close();
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    ((event.key === "ArrowDown" ? nextElementSibling : previousElementSibling) as HTMLElement | null)?.focus();
  }

  const placeholder = select.placeholder ?? view.words["practice-select"];
  return (
    <div class="menu">
      <button
        type="button"
        ref={opener}
        aria-haspopup="listbox"
        aria-expanded={open}
        disabled={select.disabled}
        onClick={() => setOpen(!open)}
      >
        {options.find((option) => option.default)?.label ?? placeholder}
      </button>
      {open && (
        <div class="options" role="listbox" aria-label={placeholder} ref={list} onKeyDown={onKeyDown}>
          {options.map(({ label, value, description }) => (
            <button
              key={value}
              type="button"
              role="option"
              aria-selected={ticked.includes(value)}
              onClick={() => pick(value)}
            >
              <b>{label}</b>
              {description && <small>{description}</small>}
            </button>
          ))}
          {several && (
            <button type="button" onClick={() => close(ticked)}>
              {view.words["practice-send-chosen"]} ({ticked.length})
            </button>
          )}
        </div>
      )}
    </div>
  );
}
