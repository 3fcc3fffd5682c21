/** Two extra commands that hand a game any setup or move at all, legal or not, by the app's ordinary way in. */
export function withBackDoor(game) {
  const simulated = {
    start: {
      options: [],
      setup: (input) => JSON.parse(input.text("setup")),
      computerStarts: (input) => input.text("director") === "computer",
    },
    move: { run: (input) => ({ move: JSON.parse(input.text("move")) }) },
  };
  return { ...game, controls: { ...game.controls, commands: { ...game.controls.commands, simulated } } };
}
