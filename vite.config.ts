import { resolve } from "node:path";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { noScriptPages } from "./web/build/no-script.ts";
import { pages } from "./web/build/pages.ts";
import { precompress } from "./web/build/precompress.ts";

const here = (path: string): string => resolve(import.meta.dirname, path);

// QUADRILLE_ONLY=sudoku builds a quick draft for working on one game.
const only = process.env.QUADRILLE_ONLY?.split(",");

export default defineConfig({
  root: here("web"),
  base: "./",
  appType: "mpa",
  cacheDir: here("build/cache/vite"),
  envPrefix: "QUADRILLE_SERVER_URL",
  resolve: { alias: { "@wasm": here("build/wasm") } },
  // The pages exist only in a plugin, so Vite cannot find these by reading them.
  optimizeDeps: {
    include: [...Object.keys(manifest.dependencies), "preact/hooks", "preact/jsx-dev-runtime"],
  },
  server: { fs: { allow: [here(".")] } },
  plugins: [
    pages({ siteUrl: process.env.QUADRILLE_SITE_URL || undefined, only }),
    (only?.includes("fifteen") ?? true) && noScriptPages(),
    only === undefined && precompress(),
  ],
  build: {
    outDir: here("dist/share/quadrille/site"),
    emptyOutDir: true,
    // The first to have both WebAssembly SIMD and light-dark().
    target: ["chrome123", "firefox120", "safari17.5"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
