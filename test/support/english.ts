import { wordsIn } from "../../src/app/languages.ts";

/**
 * The English label of a button, menu or field, so that rewording it changes no test.
 * If an argument is a pattern, so is the result: `en("wrongturn-button-visit", { npc: /.+/ })`.
 */
export function en(id, args = {}) {
  const patterns = Object.entries(args).filter(([, value]) => value instanceof RegExp);
  const gaps = Object.fromEntries(patterns.map(([name]) => [name, `<${name}>`]));
  const label = wordsIn("en").plain(id, { ...args, ...gaps });
  if (patterns.length === 0) return label;
  const escaped = label.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/<(\w+)>/g, (_, name) => `(?:${args[name].source})`)}$`);
}
