import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Label, Modal } from "../stand-in/shapes/components.ts";
import { Avatar } from "./avatar.tsx";
import { optionsOf } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { useSession } from "./session.ts";

export function FormDialog({ id, modal, onClose }: { id: string; modal: Modal; onClose(): void }) {
  const { view, act } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState<string>();
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function submit(form: HTMLFormElement) {
    const entered = new FormData(form);
    const labels = modal.components.filter((it) => it.type === 18);
    const values = labels.map(({ component: { type, custom_id } }) => {
      const all = entered.getAll(custom_id).map(String);
      return [custom_id, type === 4 ? all.join("") : all.filter(Boolean)] as const;
    });
    setSending(true);
    const result = await act({ kind: "submit", formId: id, values: Object.fromEntries(values) });
    setSending(false);
    setError(result.error);
    if (!result.error) dialog.current?.close();
  }

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        <h2 id="form-title">
          <Avatar userId={view.bot.id} />
          {modal.title}
        </h2>
        {modal.components.map((it) =>
          it.type === 10 ? <Markdown key={it.id} source={it.content} /> : <Field key={it.id} label={it} />,
        )}
        {error && (
          <p class="notice" role="alert">
            {error}
          </p>
        )}
        <footer>
          <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary" disabled={sending}>
            Submit
          </button>
        </footer>
      </form>
    </dialog>
  );
}

function Field({ label: { label, description, component } }: { label: Label }) {
  const { seats } = useSession().view;
  const id = `field-${component.id}`;
  const required = component.required !== false;
  const common = { id, name: component.custom_id, required, "aria-describedby": description && `${id}-hint` };

  function input() {
    if (component.type === 4) {
      const { style, value, placeholder, min_length, max_length } = component;
      const text = { ...common, placeholder, defaultValue: value, minLength: min_length, maxLength: max_length };
      return style === 2 ? <textarea rows={4} {...text} /> : <input autocomplete="off" {...text} />;
    }
    const several = component.max_values > 1;
    return (
      <select {...common} multiple={several}>
        {!several && <option value="">{component.placeholder ?? "Make a selection"}</option>}
        {optionsOf(component, seats).map((option) => (
          <option key={option.value} value={option.value} selected={option.default}>
            {[option.label, option.description].filter(Boolean).join(" · ")}
          </option>
        ))}
      </select>
    );
  }

  return (
    <div class="field" data-required={required}>
      <label for={id}>{label}</label>
      {description && <small id={`${id}-hint`}>{description}</small>}
      {input()}
    </div>
  );
}
