import { useRef, useState } from "preact/hooks";
import type { Choice, CommandOption } from "../stand-in/shapes/commands.ts";
import { type Draft, draftFrom, type Entry, fixedChoices, valuesOf } from "./draft.ts";
import { useSession } from "./session.ts";
import { SuggestingInput } from "./suggesting-input.tsx";

export function Composer({ title }: { title: string }) {
  const { view, act } = useSession();
  const [line, setLine] = useState("");
  const [draft, setDraft] = useState<Draft>();
  // The box takes the focus back after a command, but not on arrival: that would raise a phone's keyboard.
  const used = useRef(false);

  function open(opened: Draft | undefined) {
    used.current = true;
    setLine("");
    setDraft(opened);
  }

  async function run(ready: Draft) {
    open(undefined);
    const { error } = await act({ kind: "command", path: ready.command.path, options: valuesOf(ready, view.seats) });
    if (error) open(ready);
  }

  function start(started: Draft) {
    if (started.command.options.length && !Object.keys(started.entries).length) open(started);
    else run(started);
  }

  async function submit(event: Event) {
    event.preventDefault();
    const typed = draftFrom(line.trim(), view.commands);
    if (draft) run(draft);
    else if (typed) start(typed);
    else if (line.trim()) {
      setLine("");
      if ((await act({ kind: "say", text: line.trim() })).error) setLine(line);
    }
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
            <OptionBox key={option.name} option={option} draft={draft} onChange={setDraft} />
          ))}
        </div>
      ) : (
        <SuggestingInput
          label="Message"
          placeholder={`Message ${title}, or type /`}
          value={line}
          preselect
          focusAtFirst={used.current}
          onType={setLine}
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
