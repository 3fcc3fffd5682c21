import { defineConfig } from "vitest/config";
import { ClosingLine } from "./test/support/closing-line.ts";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    reporters: ["default", new ClosingLine()],
    // Generous, because end-to-end tests start real processes on whatever machine they find.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
