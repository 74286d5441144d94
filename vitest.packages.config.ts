// `./run check-packages`: the packages' own tests, and those of the programs under Wine.

import { defineConfig } from "vitest/config";
import usual from "./vitest.config.ts";

export default defineConfig({
  ...usual,
  test: {
    projects: [
      {
        extends: true,
        test: {
          ...usual.test,
          name: "packages",
          include: ["tests/package/{npm,site}.check.ts", "tests/package/archive.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          ...usual.test,
          name: "wine",
          include: [
            "tests/package/windows.check.ts",
            "tests/cli/*.test.ts",
            "tests/server/{races,rooms,site}.test.ts",
          ],
          env: { QUADRILLE_PRESET: "wine" },
          globalSetup: "tests/package/wine.ts",
        },
      },
    ],
  },
});
