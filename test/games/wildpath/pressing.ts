import { isRefusal } from "../../../src/engine/outcome.ts";
import { wildpath as game } from "../../../src/games/wildpath/index.ts";
import { listed } from "../../../src/ui/markup.ts";

// The game's own buttons, commands and screens, on a table from story.ts.

export const people = { name: (seat) => seat.toUpperCase() };

const sceneAt = ({ world }) => ({
  ...people,
  pace: world.pace,
  host: "dee",
  awaited: (seats) => listed(seats.map(people.name)),
  deadline: () => null,
});

function viewer({ table, seat, view }) {
  return { seat, host: false, view, scene: sceneAt(table), randomInt: () => 0, serverList: () => [] };
}

export function read(blocks) {
  const buttons = blocks.flatMap((block) => block.buttons ?? block.button ?? []);
  return {
    text: blocks
      .flatMap(({ markup }) => markup?.source ?? [])
      .join("\n")
      .replace(/\*\*|\\/g, ""),
    labels: buttons.map(({ label }) => label),
    choices: blocks.flatMap(({ choices }) => choices ?? []).map(({ label }) => label),
    control: (label) => buttons.find((one) => one.label === label).control,
  };
}

export const promptOf = (table) => read(game.screens.prompt(table.view, sceneAt(table)));
export const castOf = (table) => read(game.screens.recapCast(table.view, people)).text;
export const sheetOf = (person) => read(game.screens.me(viewer(person)).privateBlocks);

/** Gives a refusal's words, a screen, a form, or the types of the events that the move made. */
function fulfil(person, wish) {
  const { table, seat } = person;
  let outcome = wish;
  if (wish.move) outcome = game.rules.move(table.state, { seat, host: false }, wish.move, table.world);
  if (wish.open) outcome = game.forms[wish.open].open(wish.args ?? [], viewer(person));
  if (isRefusal(outcome)) return { refused: read([{ markup: game.screens.refusal(outcome.refused, people) }]).text };
  if (wish.show) return read(wish.show.privateBlocks);
  return wish.open ? { form: outcome } : { events: table.accept(outcome) };
}

export function press(person, { name, args }) {
  const strings = args.map(String);
  return fulfil(person, game.presses[name]?.(strings, viewer(person)) ?? { open: name, args: strings });
}

const inputOf = (values) => ({ text: (name) => values[name], integer: (name) => values[name] });

export function run(person, line, values = {}) {
  const [command, subcommand] = line.split(" ");
  return fulfil(person, game.commands[command].subcommands[subcommand].run(inputOf(values), viewer(person)));
}

export function submit(person, name, form, values) {
  return fulfil(person, game.forms[name].submit(inputOf(values), form.args.map(String), viewer(person)));
}
