// `./run screens`: a picture of every screen, in build/screens/. Each option narrows that down by a
// regular expression, as in `--scene sudoku-hint --size '320|1440' --theme dark --language ru`.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { LANGUAGE_CODES } from "../../../web/shell/i18n/languages.ts";
import { root, site } from "../../support/paths.ts";
import { startServer } from "../../support/server.ts";
import { chromiumBrowser } from "../support/browsers.ts";
import { resize, SCENES, type Size, Stage, speak } from "./stage.ts";

const FOLDER = join(root, "build/screens");
const SIZES = { touch: ["320x568", "568x320", "390x844", "820x1180"], mouse: ["1440x900"] };
const THEMES = ["dark", "light"] as const;

const filter = { type: "string", default: "" } as const;
const { values: wanted } = parseArgs({
  options: { scene: filter, size: filter, theme: filter, language: filter },
});
const only = <T extends string>(names: readonly T[], pattern: string): T[] =>
  names.filter((name) => new RegExp(pattern).test(name));

function sizeOf(name: string): Size {
  const [width = 0, height = 0] = name.split("x").map(Number);
  return { width, height };
}

const scenes = Object.entries(SCENES)
  .flatMap(([group, scenes]) =>
    scenes.map((scene) => ({ ...scene, name: `${group}-${scene.name}` })),
  )
  .filter(({ name }) => new RegExp(wanted.scene).test(name));

async function photograph(stage: Stage, scene: (typeof scenes)[number]): Promise<string[]> {
  const files: string[] = [];
  for (const [pointer, all] of Object.entries(SIZES)) {
    const sizes = only(all, wanted.size);
    if (sizes[0] === undefined) continue;
    const device = { hasTouch: pointer === "touch", viewport: sizeOf(sizes[0]) };
    await using page = await stage.show(scene, device);
    for (const language of only(LANGUAGE_CODES, wanted.language)) {
      await speak(page, language);
      for (const size of sizes) {
        await resize(page, sizeOf(size));
        for (const theme of only(THEMES, wanted.theme)) {
          const file = `${scene.name}.${language}.${theme}.${size}.png`;
          await page.emulateMedia({ colorScheme: theme });
          await page.screenshot({ path: join(FOLDER, file) });
          files.push(file);
        }
      }
    }
  }
  return files.sort();
}

await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
const server = await startServer(site);
const browser = await chromium.launch(chromiumBrowser()?.launchOptions);
try {
  const stage = new Stage(browser, server.url);
  let index = "<!doctype html><title>Screens</title><style>img { zoom: 0.5; margin: 8px }</style>";
  for (const scene of scenes) {
    const pictures = (await photograph(stage, scene)).map(
      (file) => `<a href="${file}"><img src="${file}" alt="${file}" loading="lazy"></a>`,
    );
    index += `<h2>${scene.name}</h2>${pictures.join("")}`;
  }
  await writeFile(join(FOLDER, "index.html"), index);
  console.log(`See ${join(FOLDER, "index.html")}`);
} finally {
  await browser.close();
  await server.stop();
}
