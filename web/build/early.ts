import { resolve } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

export const EARLY_SCRIPT = "early.js";

/** Bundled apart and not as a module, since only a classic script runs before the first paint. */
export async function earlyScript(): Promise<string> {
  const entry = resolve(import.meta.dirname, "../shell/early/main.ts");
  const [bundle] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: { write: false, lib: { entry, formats: ["iife"], name: "early" } },
  })) as [Rolldown.RolldownOutput];
  return bundle.output[0].code;
}

/** Adds early.js to the site. */
export function early(): Plugin {
  return {
    name: "quadrille-early",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: EARLY_SCRIPT, source: await earlyScript() });
    },
    configureServer(server) {
      server.middlewares.use(`/${EARLY_SCRIPT}`, (_request, response, next) => {
        response.setHeader("Content-Type", "text/javascript");
        earlyScript().then((code) => response.end(code), next);
      });
    },
  };
}
