import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build, type Plugin } from "vite";
import english from "../locales/en/shell.json" with { type: "json" };
import { GAMES } from "../shell/games.ts";
import { filesIn } from "./files.ts";
import { APP_ICONS, ONE_FILE, PAGE_COLORS } from "./names.ts";

const MANIFEST = {
  name: "Quadrille",
  short_name: "Quadrille",
  description: english["home.tagline"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: PAGE_COLORS.dark,
  theme_color: PAGE_COLORS.dark,
  categories: ["games", "education"],
  icons: APP_ICONS.map(({ file, side, purpose }) => ({
    src: file,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose,
  })),
  shortcuts: GAMES.map((game) => ({ name: english[`game.${game}`], url: `${game}/` })),
};

/** Omok's network is kept by the page that first needs it. */
const isNeededOffline = (file: string): boolean =>
  !file.startsWith("previews/") && !file.endsWith(".network") && file !== ONE_FILE;

/** With its hash, a stale copy from a cache or a half-finished upload fails the whole update. */
async function entryFor(folder: string, url: string) {
  const hash = createHash("sha256").update(await readFile(join(folder, url)));
  const digest = hash.digest("base64");
  const revision = url.startsWith("assets/") ? null : digest.slice(0, 12);
  return { url, revision, integrity: `sha256-${digest}` };
}

/** Writes a service worker that keeps the files that are in `folder` now. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const files = (await filesIn(folder)).filter(isNeededOffline);
  const entries = await Promise.all(files.map((file) => entryFor(folder, file)));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { SITE_FILES: JSON.stringify(entries), "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: resolve(import.meta.dirname, "../service-worker.ts"),
        formats: ["iife"],
        name: "worker",
        fileName: () => "sw.js",
      },
    },
  });
}

/** Makes the site an app that can be installed and works offline. */
export function offline(): Plugin {
  return {
    name: "quadrille-offline",
    writeBundle: {
      sequential: true,
      async handler({ dir = "." }) {
        await writeFile(join(dir, "manifest.webmanifest"), JSON.stringify(MANIFEST));
        await writeServiceWorker(dir);
      },
    },
  };
}
