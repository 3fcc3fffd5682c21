// Prints measures as a Markdown table, and sets the exit code if a "must" does not hold.

export const count = (games, test) => games.filter(test).length;
export const share = (games, test) => count(games, test) / games.length;
export const percent = (part) => `${Math.round(part * 100)}%`;
export const rounds = (games) => games.map((game) => game.rounds).sort((a, b) => a - b);

/** Each column has a `heading` and its `games`. A figure is in brackets where its row does not apply. */
export function report(rows, columns) {
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const headings = ["Measure", "Must", "Aim", ...columns.map(({ heading }) => heading)];
  print(headings);
  print(headings.map(() => "---"));
  for (const {
    label,
    must = "",
    aim = "",
    appliesTo = () => true,
    measure,
    show = String,
    holds = () => true,
  } of rows) {
    const cells = columns.map((column) => {
      const value = measure(column.games);
      if (!appliesTo(column)) return `(${show(value)})`;
      if (!holds(value)) process.exitCode = 1;
      return holds(value) ? show(value) : `${show(value)} FAILS`;
    });
    print([label, must, aim, ...cells]);
  }
}
