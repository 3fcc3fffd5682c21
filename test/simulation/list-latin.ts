// Prints, as JSON, how many things a few evenings sent and the lines with Latin words that nobody typed.
// It is run in a copy of the package that has the pseudo-language.
import "../checks/foreign-intl.mjs";
import { latinLines } from "../checks/pseudo-language.ts";
import { simulations } from "./games.ts";
import { simulate } from "./simulate.ts";

// What the simulated people are called, and what they type. A refusal hands back the JSON of a move too.
const TYPED =
  /^\{"type".*|^x+".*|\bs\d+|\b(Esq|Name|Nobody|Nonsense|Map|coal|geese|Old Tom|everyone|a line|of two|two words|With a|flourish|So it goes|A brave turnip|unclosed|big|x+|a{9,})\b|Café|A \W*dark\W* night/gi;

const sent = [];
const seeds = Array.from({ length: Number(process.argv[2]) }, (_, index) => index + 1);
for (const simulation of simulations) {
  for (const seed of seeds)
    simulate({ ...simulation, twin: () => null }, seed, { onReceived: (all) => sent.push(...all) });
}
console.log(JSON.stringify({ sent: sent.length, latin: latinLines(sent, TYPED) }));
