import { resolve } from "node:path";
import { defineConfig, mergeConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { licenses } from "./web/build/licenses.ts";
import { noScriptPages } from "./web/build/no-script.ts";
import { offline } from "./web/build/offline.ts";
import { oneFile } from "./web/build/one-file.ts";
import { pages } from "./web/build/pages.ts";
import { policies } from "./web/build/policies.ts";
import { precompress } from "./web/build/precompress.ts";

const here = (path: string): string => resolve(import.meta.dirname, path);

// QUADRILLE_ONLY=sudoku builds a quick draft for working on one game.
const only = process.env.QUADRILLE_ONLY?.split(",");

/** What the site and quadrille.html have in common. */
const shared = defineConfig({
  root: here("web"),
  base: "./",
  cacheDir: here("build/cache/vite"),
  envPrefix: "QUADRILLE_SERVER_URL",
  resolve: { alias: { "@wasm": here("build/wasm") } },
  build: {
    // The first to have WebAssembly SIMD, light-dark() and AbortSignal.any().
    target: ["chrome123", "firefox124", "safari17.5", "ios17.5"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});

const isShell = (id: string): boolean =>
  /web\/shell\/pages\/(game|summary)-page\.tsx|web\/board\/(grid\.tsx|taps\.ts)|node_modules\/lucide\//.test(
    id,
  );

const site = defineConfig({
  appType: "mpa",
  // The pages exist only in a plugin, so Vite cannot find these by reading them.
  optimizeDeps: {
    include: [...Object.keys(manifest.dependencies), "preact/hooks", "preact/jsx-dev-runtime"],
  },
  server: { fs: { allow: [here(".")] } },
  plugins: [
    pages({ siteUrl: process.env.QUADRILLE_SITE_URL || undefined, only }),
    (only?.includes("fifteen") ?? true) && noScriptPages(),
    // Each of these works on the files of those before it.
    only === undefined && [licenses(), oneFile(shared), offline(), precompress()],
    policies(),
  ],
  build: {
    outDir: here("dist/share/quadrille/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Left alone, the code that every game needs at once would come as a dozen small files.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: "shell", test: isShell }] },
        // Chromium then compiles the first board's code off the page's thread, and not call by call.
        postBanner: ({ name, isEntry }) =>
          isEntry || name === "shell" ? "//# allFunctionsCalledOnLoad" : "",
      },
    },
  },
});

export default mergeConfig(shared, site);
