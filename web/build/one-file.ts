import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, type InlineConfig, mergeConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import english from "../locales/en/shell.json" with { type: "json" };
import { earlyScript } from "./early.ts";
import { ONE_FILE } from "./names.ts";
import { documentOf } from "./template.ts";

const web = resolve(import.meta.dirname, "..");
const page = resolve(web, ONE_FILE);

async function html(): Promise<string> {
  const icon = readFileSync(resolve(web, "public/icons/home.svg"), "base64");
  return documentOf({
    title: english["home.title"],
    about: english["home.tagline"],
    root: "./",
    head: [
      `<link rel="icon" href="data:image/svg+xml;base64,${icon}">`,
      `<script>${await earlyScript()}</script>`,
      `<script type="module" src="/one-file.ts"></script>`,
    ],
  });
}

/** Adds quadrille.html: the whole app in one file, built a second time from `shared` settings. */
export function oneFile(shared: InlineConfig): Plugin {
  const config: InlineConfig = {
    configFile: false,
    mode: "one-file",
    logLevel: "warn",
    publicDir: false,
    // A page from disk can start a worker only from a blob, and not as a module.
    resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
    worker: { format: "iife" },
    plugins: [
      {
        name: "quadrille-one-file-page",
        resolveId: (id) => (id === page ? id : undefined),
        load: (id) => (id === page ? html() : undefined),
      },
      viteSingleFile(),
    ],
    build: { emptyOutDir: false, rolldownOptions: { input: page } },
  };
  return {
    name: "quadrille-one-file",
    writeBundle: {
      sequential: true,
      async handler({ dir }) {
        await build(mergeConfig(mergeConfig(shared, config), { build: { outDir: dir } }));
      },
    },
  };
}
