/** Two extra commands that hand a game any setup or move at all, legal or not, by the table's ordinary way in. */
export function withBackDoor(game) {
  const subcommands = {
    start: { description: "", options: [], setup: (input) => JSON.parse(input.text("setup")) },
    move: { description: "", run: (input) => ({ move: JSON.parse(input.text("move")) }) },
  };
  return { ...game, commands: { ...game.commands, simulated: { description: "", subcommands } } };
}
