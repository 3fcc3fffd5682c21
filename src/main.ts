#!/usr/bin/env node
// On a roomy machine V8 lets the heap grow far beyond what is in use, and nearly all of that is garbage here.
// These come before any import, because loading discord.js is enough to grow the young generation for good.
import { setFlagsFromString } from "node:v8";

setFlagsFromString("--heap-growing-percent=10");
setFlagsFromString("--semi-space-growth-factor=1");
// The only WebAssembly is the HTTP parser. Optimising it takes memory that is never given back.
setFlagsFromString("--no-wasm-tier-up");
setFlagsFromString("--no-wasm-dynamic-tiering");

await import("./program.ts");
