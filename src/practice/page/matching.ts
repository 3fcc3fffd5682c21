/** The items whose name holds what was typed: the whole name first, then whole words, then the start of a word. */
export function bestMatches<Item>(typed: string, items: readonly Item[], namesOf: (item: Item) => string[]): Item[] {
  const sought = wordsOf(typed);
  function rankOf(name: string): number {
    const words = ` ${wordsOf(name)} `;
    const fits = [words === ` ${sought} `, ...[` ${sought} `, ` ${sought}`, sought].map((it) => words.includes(it))];
    return fits.includes(true) ? fits.indexOf(true) : Infinity;
  }
  return items
    .map((item) => ({ item, rank: Math.min(...namesOf(item).map(rankOf)) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((one, other) => one.rank - other.rank)
    .map(({ item }) => item);
}

function wordsOf(text: string): string {
  return text.trim().toLowerCase().replace(/^[@#]/, "").replace(/\s+/g, " ");
}
