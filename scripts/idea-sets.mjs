// Writes the list of Inspire me's sets from the catalogue, where a comment gives each idea's part and abilities.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "@fluent/syntax";

const SOURCE = "locales/en/wildpath-ideas.ftl";

const sets = [];
for (const { type, id, comment } of parse(readFileSync(SOURCE, "utf8"), {}).body) {
  if (type !== "Message") continue;
  const [part, ...abilities] = comment?.content.match(/\w+/g) ?? [];
  if (part === "premise") sets.push({ cues: `${id.name}.cues`, ideas: [] });
  if (!part || sets.length === 0) throw new Error(`${SOURCE}: ${id.name} needs its part in a set, as in "# villain"`);
  sets.at(-1).ideas.push({ part, name: { id: id.name }, text: { id: `${id.name}.text` }, abilities });
}

const entries = sets.map(
  ({ cues, ideas }) =>
    `  { cues: "${cues}", ideas: [\n${ideas.map((one) => `    ${JSON.stringify(one)},\n`).join("")}  ] },\n`,
);
writeFileSync(
  "src/games/wildpath/rules/model/written-ideas.ts",
  `// biome-ignore-all format: made from ${SOURCE} by scripts/idea-sets.mjs
export const WRITTEN_SETS = [\n${entries.join("")}] as const;\n`,
);
