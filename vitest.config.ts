import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "build/cache/vitest",
  resolve: { alias: { "@wasm": resolve(import.meta.dirname, "build/wasm") } },
  test: {
    include: ["tests/**/*.test.ts"],
    // The default leaves one core out, and the longest tests mostly wait.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
