import { useRef, useState } from "preact/hooks";
import type { Deed } from "../protocol.ts";
import type { Choice, CommandOption } from "../stand-in/shapes/commands.ts";
import { type Draft, draftFrom, type Entry, fixedChoices, valuesOf } from "./draft.ts";
import { useSession } from "./session.ts";
import { SuggestingInput } from "./suggesting-input.tsx";
import { keepUnsent, unsentAt, useUnsent } from "./unsent.ts";

export function Composer({ title }: { title: string }) {
  const { view, act } = useSession();
  const { line = "", draft } = useUnsent(view);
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

  function run(ready: Draft) {
    send({ kind: "command", path: ready.command.path, options: valuesOf(ready, view.seats) }, () => open(ready));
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
    else if (line.trim()) send({ kind: "say", text: line.trim() });
  }

  const sought = line.startsWith("/") ? line.slice(1).trim().toLowerCase() : undefined;
  const commands = view.commands
    .filter(({ path }) => sought !== undefined && path.includes(sought))
    .sort((a, b) => Number(b.path === sought) - Number(a.path === sought));

  return (
    <form class="composer" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && draft && open(undefined)}>
      {draft ? (
        <div class="draft">
          <p>
            <b>/{draft.command.path}</b> <small>{draft.command.description}</small>
            <button type="button" aria-label="Cancel the command" onClick={() => open(undefined)}>
              ✕
            </button>
          </p>
          {draft.command.options.map((option) => (
            <OptionBox key={option.name} option={option} draft={draft} onChange={open} />
          ))}
        </div>
      ) : (
        <SuggestingInput
          label="Message"
          placeholder={`Message ${title}, or type /`}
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
      <button type="submit" class="send" aria-label="Send">
        ➤
      </button>
    </form>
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
    const options = { ...valuesOf(draft, view.seats), [name]: typed };
    const { choices = [] } = await act({ kind: "autocomplete", path: draft.command.path, focused: name, options });
    if (turn === asked.current) setOffered(choices);
  }

  const fixed = fixedChoices(option, view.seats).filter(
    (choice) => picked !== undefined || choice.value === text || choice.name.toLowerCase().includes(text.toLowerCase()),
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
