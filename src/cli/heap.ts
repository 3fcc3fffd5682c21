// On a roomy machine V8 lets the heap grow far beyond what is in use, and nearly all of that is garbage here.
// main.ts imports this first, because loading discord.js is enough to grow the young generation to its largest.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--heap-growing-percent=20");
setFlagsFromString("--semi-space-growth-factor=1");
