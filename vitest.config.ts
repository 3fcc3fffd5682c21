import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Generous, because end-to-end tests start real processes on whatever machine they find.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
