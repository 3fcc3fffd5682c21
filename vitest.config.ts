import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { ClosingLine } from "./test/support/closing-line.ts";
import { LongestFirst } from "./test/support/longest-first.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: ["default", new ClosingLine()],
    sequence: { sequencer: LongestFirst },
    // A worker loads the source and Discord's schema once for all its files, so a test must put back what it changes.
    isolate: false,
    // An end-to-end test spends some of its time waiting for the bot.
    maxWorkers: Math.min(availableParallelism() + 1, 12),
    // Generous, because end-to-end tests start real processes on whatever machine they find.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
