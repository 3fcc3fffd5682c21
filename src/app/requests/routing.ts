import { isOver } from "../../engine/rules.ts";
import { nameKey } from "../../engine/text.ts";
import type { Model } from "../../engine/world.ts";
import { NO_GAME, type Pressed, parseControlId } from "../../ui/control-id.ts";
import type { Intent, Option } from "../../ui/game.ts";
import { type Control, control, type PrivateScreen } from "../../ui/screen.ts";
import { adventureChoices } from "../controls/adventures.ts";
import { Context, RefusalError } from "../controls/context.ts";
import { EPILOGUE_FORM } from "../controls/ending.ts";
import type { RunCommands } from "../controls/handlers.ts";
import { home } from "../controls/home.ts";
import { TABLE_CONTROL_HANDLERS as TABLE } from "../controls/index.ts";
import { LISTS_FORM } from "../controls/lists.ts";
import { perform } from "../controls/perform.ts";
import { saveLine } from "../controls/saved-lines.ts";
import { sheetOf } from "../controls/sheet.ts";
import { languageToStart, start } from "../controls/start.ts";
import type { Ask, AskOf, Reply, Values } from "../request.ts";
import { startCommands } from "../screens/refusals.ts";
import { stampOf } from "../tables/load.ts";
import { HOME_COMMAND, TABLE_COMMAND } from "./command-list.ts";

export const EDIT_AGAIN = "game.edit-again";
const MOST_SUGGESTIONS = 25;

function lookUp<T>(all: Record<string, T> | undefined, name: string): T | undefined {
  return all && Object.hasOwn(all, name) ? all[name] : undefined;
}

function known<T>(context: Context, found: T | null | undefined): T {
  if (!found) throw new RefusalError(context.t("refusal-unknown-control"), "board");
  return found;
}

function openForm(context: Context, name: string, args: string[], typed: Values = {}): Reply {
  const form =
    lookUp(TABLE.forms, name)?.open(context, args) ??
    context.requireOfGame(known(context, lookUp(context.table.game.controls.forms, name)).open(args, context.viewer));
  if (form.fields.some(({ kind, required }) => required && kind !== "choice")) context.requireMayWrite();
  const fields = form.fields.map((field) => {
    const value = typed[field.id];
    return typeof value === "string" ? { ...field, value } : field;
  });
  const stamp = TABLE.anyGame.includes(name) ? NO_GAME : stampOf(context.table);
  return { kind: "form", form: { ...form, fields }, submits: control(name, ...form.args), stamp };
}

/** What this press shows now, or else the sheet. */
function redrawn(context: Context, press: Control | undefined): PrivateScreen {
  const { table, viewer } = context;
  const { controls } = table.game;
  const intent = press && lookUp(controls.presses, press.name)?.(press.args.map(String), viewer);
  return intent && "show" in intent ? intent.show : sheetOf(context);
}

function fulfil(context: Context, asked: Intent<Model>, secretOptions = false): Reply {
  const intent = context.requireOfGame(asked) as Exclude<Intent<Model>, { refused: unknown }>;
  if ("show" in intent) return context.show(intent.show);
  if ("open" in intent) return openForm(context, intent.open, intent.args ?? []);
  if ("forgetCharacter" in intent) {
    context.app.store.characters.forget(context.request.person.id, intent.forgetCharacter);
    return context.show(redrawn(context, intent.redraw));
  }
  // An onlooker has no sheet to go back to.
  const hasScreen = () => (context.isPlayer || intent.redraw !== undefined) && !isOver(context.table.state);
  const redraw = () => (hasScreen() ? redrawn(context, intent.redraw) : undefined);
  return perform(
    context,
    { type: "move", command: intent.move },
    { secretOptions, redraw, redrawsAfterCommand: intent.redraw !== undefined },
  );
}

function command(context: Context, ask: AskOf<"command">): Reply {
  if (ask.command === HOME_COMMAND) return home(context);
  const input = context.input(ask.values);
  if (ask.command === TABLE_COMMAND)
    return known(context, lookUp(TABLE.subcommands, ask.subcommand)).run(context, input);

  const subcommandOf = ({ controls }: Context["table"]["game"]) =>
    lookUp(lookUp(controls.commands, ask.command), ask.subcommand);
  const game = known(context, context.app.games.find(subcommandOf));
  const subcommand = known(context, subcommandOf(game));
  if ("editsLists" in subcommand) return openForm(context, LISTS_FORM, [game.key]);
  const isFreeText = (option: Option<never>) => option.type === "name" || (option.type === "text" && !option.choices);
  if (subcommand.options?.some((option) => isFreeText(option) && ask.values[option.name])) context.requireMayWrite();
  if ("setup" in subcommand)
    return start(context, game, subcommand.setup(input), input, subcommand.computerStarts?.(input));

  // A variant has its own version of the commands that it shares.
  const here = context.anyTable && subcommandOf(context.anyTable.game);
  if (here && "run" in here) return fulfil(context, here.run(input, context.viewer), here.secretOptions);
  const { t } = context;
  const asked = { command: `${ask.command} ${ask.subcommand}`, commands: startCommands(t, [game]) };
  throw new RefusalError(t("refusal-other-game", asked));
}

/** Runs commands as if this person had typed them, all or none, and answers with a pointer to the game. */
function runCommands(context: Context, { commands, trial }: RunCommands): Reply {
  const { app, request, backlog } = context;
  for (const [at, [line, values]] of commands.entries()) {
    const [name = "", subcommand = ""] = line.split(" ");
    const ask = { kind: "command", command: name, subcommand, values } as const;
    // Each step needs an id of its own. The words are ours, so the person need not be allowed to write.
    const reply = command(
      new Context(app, { ...request, id: at ? `${request.id}-${at}` : request.id, muted: false, trial, ask }, backlog),
      ask,
    );
    if (reply.kind === "needs-thread") return reply;
  }
  return { ...context.say(context.t("home-started")), publicMove: true };
}

function suggest(context: Context, ask: AskOf<"suggest">): Reply {
  const candidates = <V>(options: Option<V>[] | undefined, viewer: V) => {
    const option = options?.find(({ name }) => name === ask.focused);
    return option?.type === "name" ? option.suggest(viewer, context.input(ask.values)) : [];
  };
  const all = () => {
    if (ask.command === TABLE_COMMAND) return candidates(lookUp(TABLE.subcommands, ask.subcommand)?.options, context);
    if (ask.subcommand === "start")
      return adventureChoices(context, languageToStart(context, context.input(ask.values).text("language")));
    const subcommand = lookUp(lookUp(context.table.game.controls.commands, ask.command), ask.subcommand);
    return subcommand && "options" in subcommand ? candidates(subcommand.options, context.viewer) : [];
  };
  const typed = nameKey(String(ask.values[ask.focused] ?? ""));
  const matching = all().filter(({ label }) => nameKey(label).includes(typed));
  return { kind: "choices", choices: matching.slice(0, MOST_SUGGESTIONS) };
}

/** Refuses a control from another game, or from before an undo. */
function currentControl(context: Context, controlId: string): Pressed {
  const pressed = known(context, parseControlId(controlId));
  const { name, stamp, args } = pressed;
  const does = name === EDIT_AGAIN ? (args[1] ?? "") : name;
  if (TABLE.anyGame.includes(does)) return pressed;
  const isItsGame = (table = context.table) => stamp.game === table.row.buttonNumber;
  if (!isItsGame() && !(does === EPILOGUE_FORM && isItsGame(context.gameBeforeLobby))) {
    throw new RefusalError(context.t("refusal-earlier-game"), "board");
  }
  if (!name.startsWith("game.") && stamp.undos !== context.table.meta.undos) {
    throw new RefusalError(context.t("refusal-before-undo"), "board");
  }
  return pressed;
}

function press(context: Context, ask: AskOf<"press">): Reply {
  const { name, stamp, args } = currentControl(context, ask.controlId);
  const chosen = typeof ask.chosen === "object" ? context.input({ chosen: ask.chosen }).seat("chosen") : ask.chosen;
  if (chosen !== undefined) args.push(chosen);
  if (name === EDIT_AGAIN) {
    const [draftId, form = "", ...formArgs] = args;
    const draft = context.app.drafts.get(context.request.person.id)?.find(({ id }) => id === draftId);
    return openForm(context, form, formArgs, draft?.values);
  }
  const ofTable = lookUp(TABLE.presses, name)?.(context, args, stamp);
  if (ofTable) return "commands" in ofTable ? runCommands(context, ofTable) : ofTable;
  const ofGame = !lookUp(TABLE.forms, name) && lookUp(context.table.game.controls.presses, name);
  return ofGame ? fulfil(context, ofGame(args, context.viewer)) : openForm(context, name, args);
}

function submit(context: Context, ask: AskOf<"form">): Reply {
  const { name, args } = currentControl(context, ask.controlId);
  if (ask.typed) context.requireMayWrite();
  const input = context.input(ask.values);
  return (
    lookUp(TABLE.forms, name)?.submit(context, input, args) ??
    fulfil(context, known(context, lookUp(context.table.game.controls.forms, name)).submit(input, args, context.viewer))
  );
}

export function opensLobby(ask: Ask): boolean {
  if (ask.kind === "command") return ask.subcommand === "start";
  return ask.kind === "press" && TABLE.opensLobby.includes(parseControlId(ask.controlId)?.name ?? "");
}

/** A slash command, a button, a menu and a form all come this way to the same rules. */
export function route(context: Context): Reply {
  const { ask } = context.request;
  switch (ask.kind) {
    case "command":
      return command(context, ask);
    case "suggest":
      return suggest(context, ask);
    case "press":
      return press(context, ask);
    case "form":
      return submit(context, ask);
    case "save-line":
      return saveLine(context, ask);
  }
}
