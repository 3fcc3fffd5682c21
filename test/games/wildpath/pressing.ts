import { wordsIn } from "../../../src/app/languages.ts";
import { isRefusal } from "../../../src/engine/outcome.ts";

// The game's own buttons, commands and screens, on a table from story.ts.

export const t = wordsIn("en");
export const people = { t, name: (seat) => seat.toUpperCase(), isComputer: () => false };

const sceneAt = ({ world }) => ({
  ...people,
  isComputer: world.isComputer,
  pace: world.pace,
  adjourned: world.pause === "adjourned",
  chapter: 1,
  host: "dee",
  awaited: (seats) => t.list(seats.map(people.name)),
  deadline: () => null,
  explains: () => true,
});

export function viewer({ table, seat, view }) {
  const savedCharacters = () => [];
  return { ...table.world, savedCharacters, seat, host: false, view, scene: sceneAt(table), t, randomInt: () => 0 };
}

export function read(blocks) {
  const buttons = blocks.flatMap((block) => block.buttons ?? block.button ?? []);
  return {
    text: blocks
      .flatMap(({ heading, markup }) => [heading?.source, markup?.source].filter(Boolean))
      .join("\n")
      .replace(/\*\*|\\/g, ""),
    labels: buttons.map(({ label }) => label),
    choices: blocks.flatMap(({ choices }) => choices ?? []).map(({ label }) => label),
    control: (label) => buttons.find((one) => one.label === label).control,
  };
}

export const boardOf = (table, scene = {}) =>
  read(table.game.screens.board(table.view, { ...sceneAt(table), ...scene }));
export const castOf = (table) => read(table.game.screens.recapCast(table.view, people)).text;
export const sheetOf = (person) => read(person.table.game.screens.sheet(viewer(person)).privateBlocks);

/** Gives a refusal's words, a screen, a form, or the types of the events that the move made. */
function fulfil(person, intent) {
  const { table, seat } = person;
  const { game } = table;
  let outcome = intent;
  if (intent.move) outcome = game.rules.move(table.state, { seat, host: false }, intent.move, table.world);
  if (intent.open) outcome = game.controls.forms[intent.open].open(intent.args ?? [], viewer(person));
  if (isRefusal(outcome)) return { refused: read([{ markup: game.screens.refusal(outcome.refused, people) }]).text };
  if (intent.show) return read(intent.show.privateBlocks);
  return intent.open ? { form: outcome } : { events: table.accept(outcome) };
}

export function press(person, { name, args }) {
  const strings = args.map(String);
  return fulfil(
    person,
    person.table.game.controls.presses[name]?.(strings, viewer(person)) ?? { open: name, args: strings },
  );
}

/** The private choices behind the board's Follow up. */
export const followUpsOf = (person) =>
  press(person, boardOf(person.table).control(t.plain("wildpath-button-follow-up")));

const inputOf = (values) => ({
  text: (name) => values[name],
  integer: (name) => values[name],
  picture: (name) => values[name] && { id: values[name] },
});

export function run(person, line, values = {}) {
  const [command, subcommand] = line.split(" ");
  return fulfil(person, person.table.game.controls.commands[command][subcommand].run(inputOf(values), viewer(person)));
}

export function submit(person, name, form, values) {
  return fulfil(
    person,
    person.table.game.controls.forms[name].submit(inputOf(values), form.args.map(String), viewer(person)),
  );
}
