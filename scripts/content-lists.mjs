// Lists the content of the catalogue for the rules, which cannot read a file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "@fluent/syntax";

/** Writes the constant `name` to `target`, with the entries that `entriesOf` makes of the messages in `source`. */
function writeList(source, target, name, entriesOf) {
  const messages = parse(readFileSync(source, "utf8"), {}).body.filter(({ type }) => type === "Message");
  const entries = entriesOf(messages, source).map((entry) => `  ${entry},\n`);
  const header = `// biome-ignore-all format: made from ${source} by scripts/content-lists.mjs`;
  writeFileSync(target, `${header}\nexport const ${name} = [\n${entries.join("")}] as const;\n`);
}

/** The sets of Inspire me. A comment gives each idea's part and abilities. */
function ideaSets(messages, source) {
  const sets = [];
  for (const { id, comment } of messages) {
    const [part, ...abilities] = comment?.content.match(/\w+/g) ?? [];
    if (part === "premise") sets.push({ cues: `${id.name}.cues`, ideas: [] });
    if (!part || sets.length === 0) throw new Error(`${source}: ${id.name} needs its part in a set, as in "# villain"`);
    sets.at(-1).ideas.push({ part, name: { id: id.name }, text: { id: `${id.name}.text` }, abilities });
  }
  return sets.map(
    ({ cues, ideas }) =>
      `{ cues: "${cues}", ideas: [\n${ideas.map((one) => `    ${JSON.stringify(one)},\n`).join("")}  ] }`,
  );
}

/** A pitch's message id names the secret word and the kind of card, so each has a code that names neither. Games store it. */
function shops(messages) {
  return messages.map(({ id: { name } }) => {
    const code = (pitch) => createHash("sha256").update(`${name}.${pitch}`).digest("hex").slice(0, 10);
    return JSON.stringify({ id: name, codes: { good: code("good"), bad: code("bad"), useless: code("useless") } });
  });
}

writeList("locales/en/wildpath-ideas.ftl", "src/games/wildpath/rules/model/written-ideas.ts", "WRITTEN_SETS", ideaSets);
writeList("locales/en/wrongturn-shops.ftl", "src/games/wrongturn/rules/written-shops.ts", "WRITTEN_SHOPS", shops);
