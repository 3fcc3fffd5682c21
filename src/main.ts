#!/usr/bin/env node
import { keepHeapSmall } from "./cli/heap.ts";

// Before any other import, because loading discord.js is enough to grow the heap for good.
keepHeapSmall();
await import("./program.ts");
