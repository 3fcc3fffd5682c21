// Writes the types by which the compiler catches a wrong message id or a missing argument.
import { writeFileSync } from "node:fs";
import { readCatalogue } from "./catalogue.mjs";

const { messages, problems } = readCatalogue("locales/en");
const union = (names) => [...names].map((name) => `"${name}"`).join(" | ") || "never";
const fields = [...messages].map(([id, { variables }]) => `  "${id}": ${union(variables)};\n`);
writeFileSync(
  "src/engine/message-ids.ts",
  `// Made from locales/en by scripts/message-ids.mjs.
export interface MessageArguments {
${fields.join("")}}

export type MessageId = keyof MessageArguments;
`,
);
if (problems.length > 0) throw new Error(problems.join("\n"));
