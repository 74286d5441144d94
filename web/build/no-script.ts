import { readdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Plugin } from "vite";
import { unwrap } from "../engine/error.ts";
import { instantiate } from "../engine/instance.ts";
import { noScriptPage } from "../games/fifteen/no-script-name.ts";
import { LANGUAGE_CODES } from "../shell/i18n/languages.ts";

const web = resolve(import.meta.dirname, "..");

/** What the engine needs to write the site's page in one language. */
export function pageOrder(language: string) {
  const pictures = resolve(web, "games/fifteen/pictures");
  const wording = readFileSync(resolve(web, "locales", language, "fifteen-page.json"), "utf8");
  const stock = readdirSync(pictures)
    .sort()
    .map((file) => ({
      name: basename(file, ".svg"),
      base64: readFileSync(resolve(pictures, file), "base64"),
    }));
  const styleSheet = readFileSync(resolve(web, "games/fifteen/no-script/look.css"), "utf8");
  return { wording: JSON.parse(wording), style_sheet: styleSheet, stock, own: [] };
}

async function writePage(language: string): Promise<string> {
  const wasm = readFileSync(resolve(web, "../build/wasm/fifteen.wasm"));
  const call = await instantiate(await WebAssembly.compile(wasm));
  return (unwrap(call("fifteen.page", pageOrder(language))) as { html: string }).html;
}

/** Adds the 15-puzzle without scripts to the site, in each language, as the engine writes it. */
export function noScriptPages(): Plugin {
  const pathOf = (language: string) => `fifteen/${noScriptPage(language)}`;
  return {
    name: "quadrille-no-script",
    async generateBundle() {
      for (const language of LANGUAGE_CODES) {
        const source = await writePage(language);
        this.emitFile({ type: "asset", fileName: pathOf(language), source });
      }
    },
    configureServer(server) {
      for (const language of LANGUAGE_CODES) {
        server.middlewares.use(`/${pathOf(language)}`, (_request, response, next) => {
          response.setHeader("Content-Type", "text/html; charset=utf-8");
          writePage(language).then((html) => response.end(html), next);
        });
      }
    },
  };
}
