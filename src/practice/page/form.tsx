import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Form, FormValues } from "../protocol.ts";
import type { Label } from "../stand-in/shapes/components.ts";
import { Avatar } from "./avatar.tsx";
import { optionsOf } from "./controls.tsx";
import { Markdown } from "./markdown.tsx";
import { uploadFiles, useSession } from "./session.ts";
import { keepUnsent, useUnsent } from "./unsent.ts";

type BoxEvent = { currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement };

export function OpenForm() {
  const { form } = useUnsent(useSession().view);
  return form ? <FormDialog key={form.id} {...form} /> : null;
}

function FormDialog({ id, modal, values }: Form & { values?: FormValues }) {
  const { view, act } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState<string>();
  const sending = useRef(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function valuesIn(form: HTMLFormElement): FormValues {
    const entered = new FormData(form);
    const labels = modal.components.filter((it) => it.type === 18);
    const pairs = labels.map(({ component: { type, custom_id } }) => {
      const all = entered.getAll(custom_id).filter((value) => typeof value === "string");
      return [custom_id, type === 4 ? all.join("") : all.filter(Boolean)] as const;
    });
    return Object.fromEntries(pairs);
  }

  async function submit(form: HTMLFormElement) {
    if (sending.current) return;
    sending.current = true;
    const { files, error } = await uploadFiles(form);
    const result = error
      ? { error }
      : await act({ kind: "submit", formId: id, values: { ...valuesIn(form), ...files } });
    sending.current = false;
    setError(result.error);
    if (!result.error) close();
  }

  function close() {
    // Closing gives the focus back to the button that opened the form, which removing the form would not.
    dialog.current?.close();
    keepUnsent(view, { form: undefined });
  }

  return (
    <dialog ref={dialog} aria-labelledby="form-title" onClose={close}>
      <form
        onInput={({ currentTarget }) => keepUnsent(view, { form: { id, modal, values: valuesIn(currentTarget) } })}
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
          it.type === 10 ? (
            <Markdown key={it.id} source={it.content} />
          ) : (
            <Field key={it.id} label={it} restored={values?.[it.component.custom_id]} />
          ),
        )}
        {error && (
          <p class="notice" role="alert">
            {error}
          </p>
        )}
        <footer>
          <button type="button" class="button secondary" onClick={close}>
            {view.words["button-cancel"]}
          </button>
          <button type="submit" class="button primary">
            {view.words["practice-submit"]}
          </button>
        </footer>
      </form>
    </dialog>
  );
}

function Field({
  label: { label, description, component },
  restored,
}: {
  label: Label;
  restored?: FormValues[string];
}) {
  const { view } = useSession();
  const id = `field-${component.id}`;
  const required = component.required !== false;
  const common = {
    id,
    name: component.custom_id,
    required,
    "aria-describedby": description && `${id}-hint`,
    // The browser's own message is in the browser's language, not the seat's.
    onInvalid: ({ currentTarget: box }: BoxEvent) =>
      box.validity.valueMissing && box.setCustomValidity(view.words["practice-required"]),
    onInput: ({ currentTarget: box }: BoxEvent) => box.setCustomValidity(""),
  };

  function input() {
    if (component.type === 4) {
      const { style, value, placeholder, min_length, max_length } = component;
      const defaultValue = restored?.toString() ?? value;
      const text = { ...common, placeholder, defaultValue, minLength: min_length, maxLength: max_length };
      return style === 2 ? <textarea rows={4} {...text} /> : <input autocomplete="off" {...text} />;
    }
    const several = component.max_values > 1;
    if (component.type === 19) {
      const accept = component.file_types?.map((type) => (type.startsWith(".") ? type : `${type}/*`)).join();
      return <input type="file" {...common} multiple={several} accept={accept} />;
    }
    return (
      <select {...common} multiple={several}>
        {!several && <option value="">{component.placeholder ?? view.words["practice-select"]}</option>}
        {optionsOf(component, view).map((option) => (
          <option
            key={option.value}
            value={option.value}
            selected={restored ? [restored].flat().includes(option.value) : option.default}
          >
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
