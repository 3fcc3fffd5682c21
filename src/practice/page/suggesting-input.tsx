import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Suggestion {
  label: string;
  description?: string;
  pick(): void;
}

interface Props {
  label: string;
  placeholder: string;
  value: string;
  suggestions: Suggestion[];
  /** Whether Enter takes the first suggestion without an arrow key being pressed. */
  preselect: boolean;
  focusAtFirst?: boolean;
  onType(text: string): void;
  onFocus?(): void;
}

/** A text box with a list above it. Enter submits the surrounding form unless a suggestion is highlighted. */
export function SuggestingInput(props: Props) {
  const { label, placeholder, value, preselect, focusAtFirst, onType, onFocus } = props;
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [open, setOpen] = useState(false);
  const [moved, setMoved] = useState<number>();
  const suggestions = open ? props.suggestions : [];
  const active = moved ?? (preselect ? 0 : -1);

  useLayoutEffect(() => {
    if (focusAtFirst) input.current?.focus();
  }, []);
  useLayoutEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  function show(visible: boolean) {
    setOpen(visible);
    setMoved(undefined);
  }

  function pick(suggestion: Suggestion) {
    show(false);
    suggestion.pick();
  }

  function onKeyDown(event: KeyboardEvent) {
    const count = props.suggestions.length;
    const highlighted = suggestions[active];
    if (event.key === "ArrowDown" && count) setMoved((active + 1) % count);
    else if (event.key === "ArrowUp" && count) setMoved((Math.max(active, 0) + count - 1) % count);
    else if (event.key === "Enter" && highlighted) pick(highlighted);
    else if (event.key === "Escape" && suggestions.length) show(false);
    else return;
    if (event.key.startsWith("Arrow")) setOpen(true);
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      <input
        ref={input}
        role="combobox"
        autocomplete="off"
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={suggestions.length > 0}
        aria-activedescendant={suggestions[active] && `${listId}-${active}`}
        placeholder={placeholder}
        value={value}
        onKeyDown={onKeyDown}
        onBlur={() => show(false)}
        onFocus={() => {
          show(true);
          onFocus?.();
        }}
        onInput={({ currentTarget }) => {
          show(true);
          onType(currentTarget.value);
        }}
      />
      {suggestions.length > 0 && (
        <div class="options suggestions" id={listId} role="listbox" tabIndex={-1} aria-label="Suggestions">
          {suggestions.map((suggestion, place) => (
            <button
              key={place}
              id={`${listId}-${place}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={place === active}
              // The box must keep the focus, or the list would close before the click.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => pick(suggestion)}
            >
              <b>{suggestion.label}</b>
              {suggestion.description && <small>{suggestion.description}</small>}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
