import { nameKey } from "../engine/text.ts";
import type { Model } from "../engine/world.ts";
import { NO_GAME, type Pressed, parseControlId } from "../ui/control-id.ts";
import type { Game, Intent, Option } from "../ui/game.ts";
import { md } from "../ui/markup.ts";
import { control, type Form } from "../ui/screen.ts";
import { type Call, Refused, startCommands } from "./call.ts";
import { TABLE_COMMAND } from "./catalogue.ts";
import { EPILOGUE_FORM } from "./commands/ending.ts";
import { TABLE } from "./commands/index.ts";
import { LISTS_FORM } from "./commands/lists.ts";
import { start } from "./commands/start.ts";
import { saveLine } from "./commands/story.ts";
import type { Answer, Ask, Values } from "./request.ts";
import { stampOf } from "./table.ts";

export const EDIT_AGAIN = "game.edit-again";
const MOST_SUGGESTIONS = 25;

function outOfDate(): Refused {
  return new Refused(md`I no longer know that command or button. \`/game table\` posts the current ones.`, "prompt");
}

function known<T>(all: Record<string, T>, name: string): T {
  const found = Object.hasOwn(all, name) ? all[name] : undefined;
  if (!found) throw outOfDate();
  return found;
}

function withTyped(form: Form, typed: Values): Form {
  const fields = form.fields.map((field) => {
    const value = typed[field.id];
    return typeof value === "string" ? { ...field, value } : field;
  });
  return { ...form, fields };
}

function openForm(call: Call, name: string, args: string[], typed: Values = {}): Answer {
  const form =
    TABLE.forms[name]?.open(call, args) ??
    call.unlessRefused(known(call.table.game.forms, name).open(args, call.viewer));
  if (form.fields.some(({ kind, required }) => required && kind !== "choice")) call.requireMayWrite();
  const stamp = TABLE.timeless.includes(name) ? NO_GAME : stampOf(call.table);
  return { kind: "form", form: withTyped(form, typed), submits: control(name, ...form.args), stamp };
}

function fulfil(call: Call, intent: Intent<Model>, secretOptions = false): Answer {
  const wish = call.unlessRefused(intent);
  if ("show" in wish) return call.show(wish.show);
  if ("open" in wish) return openForm(call, wish.open, wish.args ?? []);
  const { table } = call;
  return call.play(table.game.rules.move(table.state, call.actor, wish.move, call.venue.worldOf(table)), {
    secretOptions,
  });
}

function gameWith(call: Call, command: string): Game {
  const game = call.venue.games.find((one) => Object.hasOwn(one.commands, command));
  if (!game) throw outOfDate();
  return game;
}

function checkTypedOptions(call: Call, options: Option<never>[] = [], values: Values): void {
  const isTyped = (option: Option<never>) => option.type === "name" || (option.type === "text" && !option.choices);
  if (options.some((option) => isTyped(option) && values[option.name])) call.requireMayWrite();
}

function command(call: Call, ask: Extract<Ask, { kind: "command" }>): Answer {
  const input = call.input(ask.values);
  if (ask.command === TABLE_COMMAND) return known(TABLE.subcommands, ask.subcommand).run(call, input);
  const game = gameWith(call, ask.command);
  const subcommand = known(known(game.commands, ask.command).subcommands, ask.subcommand);
  if ("options" in subcommand) checkTypedOptions(call, subcommand.options, ask.values);
  if ("setup" in subcommand) return start(call, game, subcommand.setup(input), input.text("pace"));
  if ("editsLists" in subcommand) return openForm(call, LISTS_FORM, [game.key]);
  if (call.anyTable?.game !== game) {
    throw new Refused(
      md`\`/${ask.command}\` is for a game that is not being played here. Start it with ${startCommands([game])}, in a channel or thread that is free.`,
    );
  }
  return fulfil(call, subcommand.run(input, call.viewer), subcommand.secretOptions);
}

function suggest(call: Call, ask: Extract<Ask, { kind: "suggest" }>): Answer {
  const candidates = <V>(options: Option<V>[] | undefined, viewer: V) => {
    const option = options?.find(({ name }) => name === ask.focused);
    return option?.type === "name" ? option.suggest(viewer, call.input(ask.values)) : [];
  };
  const all = () => {
    if (ask.command === TABLE_COMMAND) return candidates(known(TABLE.subcommands, ask.subcommand).options, call);
    const subcommand = known(known(call.table.game.commands, ask.command).subcommands, ask.subcommand);
    return "options" in subcommand ? candidates(subcommand.options, call.viewer) : [];
  };
  const typed = nameKey(String(ask.values[ask.focused] ?? ""));
  const matching = all().filter(({ label }) => nameKey(label).includes(typed));
  return { kind: "choices", choices: matching.slice(0, MOST_SUGGESTIONS) };
}

function requireThisGame(call: Call, { stamp }: Pressed, name: string): void {
  if (TABLE.timeless.includes(name) || stamp.game === call.table.number) return;
  if (name === EPILOGUE_FORM && stamp.game === call.gameBeforeLobby?.number) return;
  throw new Refused(md`That is from an earlier game. This is where the current one stands.`, "prompt");
}

function currentControl(call: Call, controlId: string): Pressed {
  const pressed = parseControlId(controlId);
  if (!pressed) throw outOfDate();
  const { name, stamp, args } = pressed;
  requireThisGame(call, pressed, name === EDIT_AGAIN ? (args[1] ?? "") : name);
  if (!name.startsWith("game.") && stamp.epoch !== call.table.meta.epoch) {
    throw new Refused(md`That is from before an undo. Use these instead.`, "prompt");
  }
  return pressed;
}

function press(call: Call, ask: Extract<Ask, { kind: "press" }>): Answer {
  const { name, stamp, args } = currentControl(call, ask.controlId);
  const chosen = typeof ask.chosen === "object" ? call.input({ chosen: ask.chosen }).seat("chosen") : ask.chosen;
  if (chosen !== undefined) args.push(chosen);
  if (name === EDIT_AGAIN) {
    const [draftId, form = "", ...formArgs] = args;
    const draft = call.venue.drafts.get(call.request.person.id)?.find(({ id }) => id === draftId);
    return openForm(call, form, formArgs, draft?.values);
  }
  const ofTable = TABLE.presses[name];
  if (ofTable) return ofTable(call, args, stamp);
  const ofGame = !TABLE.forms[name] && call.table.game.presses[name];
  return ofGame ? fulfil(call, ofGame(args, call.viewer)) : openForm(call, name, args);
}

function submit(call: Call, ask: Extract<Ask, { kind: "form" }>): Answer {
  const { name, args } = currentControl(call, ask.controlId);
  if (ask.typed) call.requireMayWrite();
  const input = call.input(ask.values);
  return (
    TABLE.forms[name]?.submit(call, input, args) ??
    fulfil(call, known(call.table.game.forms, name).submit(input, args, call.viewer))
  );
}

export function opensLobby(ask: Ask): boolean {
  if (ask.kind === "command") return ask.subcommand === "start";
  return ask.kind === "press" && parseControlId(ask.controlId)?.name === "game.again";
}

/** A slash command, a button, a menu and a form all come this way to the same rules. */
export function route(call: Call): Answer {
  const { ask } = call.request;
  switch (ask.kind) {
    case "command":
      return command(call, ask);
    case "suggest":
      return suggest(call, ask);
    case "press":
      return press(call, ask);
    case "form":
      return submit(call, ask);
    case "save-line":
      return saveLine(call, ask);
  }
}
