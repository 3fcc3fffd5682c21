// Writes the types by which the compiler catches a wrong message id or a missing argument.
// It also lists the figures, since the rules cannot read a file.
import { writeFileSync } from "node:fs";
import "./content-lists.mjs";
import { figuresIn, readCatalogue } from "./catalogue.mjs";

const catalogue = readCatalogue("locales/en");
const { messages, problems } = catalogue;
const union = (names) => [...names].map((name) => `"${name}"`).join(" | ") || "never";
const fields = [...messages].map(([id, { variables }]) => `  "${id}": ${union(variables)};\n`);
writeFileSync(
  "src/engine/message-ids.ts",
  `// Made from locales/en by scripts/message-ids.mjs.
export interface MessageArguments {
${fields.join("")}}

export type MessageId = keyof MessageArguments;

export const FIGURES = ${JSON.stringify(figuresIn(catalogue), null, 2)} as const;
`,
);
if (problems.length > 0) throw new Error(problems.join("\n"));
