import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Deed } from "../protocol.ts";
import type { Choice, CommandOption } from "../stand-in/shapes/commands.ts";
import { ATTACHMENT, type Draft, draftFrom, type Entry, fixedChoices, valuesOf } from "./draft.ts";
import { bestMatches } from "./matching.ts";
import { DM_CHANNEL, uploadFiles, useSession } from "./session.ts";
import { SuggestingInput } from "./suggesting-input.tsx";
import { keepUnsent, unsentAt, useUnsent } from "./unsent.ts";

export function Composer() {
  const { view, act, showError } = useSession();
  const { line = "", draft, character } = useUnsent(view);
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef(false);
  const open = (opened: Draft | undefined) => keepUnsent(view, { line: "", draft: opened });

  /** What was typed stays until it is known to have been sent, and so does anything typed meanwhile. */
  async function send(deed: Deed, ifRefused?: () => void) {
    if (sending.current) return;
    sending.current = true;
    const { error } = await act(deed);
    sending.current = false;
    if (error) return ifRefused?.();
    const now = unsentAt(view).line ?? "";
    keepUnsent(view, { line: now.startsWith(line) ? now.slice(line.length) : now, draft: undefined });
  }

  async function run(ready: Draft) {
    if (sending.current || !form.current) return;
    sending.current = true;
    const { files, error } = await uploadFiles(form.current);
    sending.current = false;
    if (error) return showError(error);
    const attached = Object.entries(files).flatMap(([name, uploads]) => uploads.map((it) => [name, it] as const));
    const options = { ...valuesOf(ready, view), ...Object.fromEntries(attached) };
    send({ kind: "command", path: ready.command.path, options }, () => open(ready));
  }

  function start(started: Draft) {
    if (started.command.options.length && !Object.keys(started.entries).length) open(started);
    else run(started);
  }

  function submit(event: Event) {
    event.preventDefault();
    const typed = draftFrom(line.trim(), view.commands);
    if (draft) run(draft);
    else if (typed) start(typed);
    else if (line.trim()) send({ kind: "say", text: line.trim(), character: character?.trim() });
  }

  const commands = line.startsWith("/") ? bestMatches(line.slice(1), view.commands, ({ path }) => [path]) : [];

  return (
    <form
      class="composer"
      ref={form}
      onSubmit={submit}
      onKeyDown={({ key }) => key === "Escape" && draft && open(undefined)}
    >
      {!draft && character !== undefined && (
        <label class="option character">
          <span>Speak as</span>
          <input
            value={character}
            maxLength={80}
            placeholder="A character's name"
            onInput={({ currentTarget }) => keepUnsent(view, { character: currentTarget.value })}
          />
        </label>
      )}
      {draft ? (
        <div class="draft">
          <p>
            <b>/{draft.command.path}</b> <small>{draft.command.description}</small>
            <button type="button" aria-label="Cancel the command" onClick={() => open(undefined)}>
              ✕
            </button>
          </p>
          {draft.command.options.map((option) =>
            option.type === ATTACHMENT ? (
              <FileBox key={option.name} option={option} focusAtFirst={option === draft.command.options[0]} />
            ) : (
              <OptionBox key={option.name} option={option} draft={draft} onChange={open} />
            ),
          )}
        </div>
      ) : (
        <SuggestingInput
          label="Message"
          placeholder={view.words["practice-message-box"]}
          value={line}
          preselect
          onType={(typed) => keepUnsent(view, { line: typed })}
          suggestions={commands.map((command) => ({
            label: `/${command.path}`,
            description: command.description,
            pick: () => start({ command, entries: {} }),
          }))}
        />
      )}
      {!draft && view.channel !== DM_CHANNEL && (
        <button
          type="button"
          class="proxy"
          aria-label="Use a character's name"
          title="Send lines under a character's name, as a proxy bot does"
          aria-pressed={character !== undefined}
          onClick={() => keepUnsent(view, { character: character === undefined ? "" : undefined })}
        >
          🎭
        </button>
      )}
      <button type="submit" class="send" aria-label="Send">
        ➤
      </button>
    </form>
  );
}

function FileBox({
  option: { name, description, required },
  focusAtFirst,
}: {
  option: CommandOption;
  focusAtFirst: boolean;
}) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (focusAtFirst) input.current?.focus();
  }, []);
  return (
    <div class="option" data-required={Boolean(required)}>
      <span aria-hidden="true">{name}</span>
      <input type="file" ref={input} name={name} aria-label={name} title={description} />
    </div>
  );
}

function OptionBox({ option, draft, onChange }: { option: CommandOption; draft: Draft; onChange(to: Draft): void }) {
  const { view, act } = useSession();
  const [offered, setOffered] = useState<Choice[]>([]);
  const asked = useRef(0);
  const { name, description, required } = option;
  const { text, picked } = draft.entries[name] ?? { text: "" };
  const set = (entry: Entry) => onChange({ ...draft, entries: { ...draft.entries, [name]: entry } });

  async function askBot(typed: string) {
    if (!option.autocomplete) return;
    const turn = ++asked.current;
    const options = { ...valuesOf(draft, view), [name]: typed };
    const { choices = [] } = await act({ kind: "autocomplete", path: draft.command.path, focused: name, options });
    if (turn === asked.current) setOffered(choices);
  }

  // A choice's value counts only whole, since that of a person or a channel is a long number.
  const fixed = bestMatches(picked === undefined ? text : "", fixedChoices(option, view), (choice) =>
    choice.value === text ? [text] : [choice.name],
  );

  return (
    <div class="option" data-required={Boolean(required)}>
      <span aria-hidden="true">{name}</span>
      <SuggestingInput
        label={name}
        placeholder={description}
        value={text}
        preselect={!option.autocomplete && text !== "" && picked === undefined}
        focusAtFirst={option === draft.command.options[0]}
        onFocus={() => askBot(text)}
        onType={(typed) => {
          set({ text: typed });
          askBot(typed);
        }}
        suggestions={[...fixed, ...offered].map((choice) => ({
          label: choice.name,
          pick: () => set({ text: choice.name, picked: choice.value }),
        }))}
      />
    </div>
  );
}
